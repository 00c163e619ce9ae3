//! The words under the table: the tutor, a hint, and as much of the log as then fits.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::game::GameScreen;
use crate::ui::{Canvas, ink, shorten, wrap};

pub(super) fn draw(game: &GameScreen, canvas: &mut Canvas, area: Rect) {
    let (height, width) = (usize::from(area.height), area.width);
    let mut lines = Vec::new();
    // A paragraph is shown whole or not at all.
    for paragraph in advice(game, width) {
        if lines.len() + paragraph.len() <= height {
            lines.extend(paragraph);
        }
    }
    if lines.len() + 2 <= height {
        lines.push(Line::styled("─".repeat(width.into()), ink::MUTED));
    } else {
        lines.resize(height, Line::default());
    }
    let log = &game.shown().log;
    let first = log.len().saturating_sub(height - lines.len());
    lines.extend(log.iter().enumerate().skip(first).map(|(index, (seat, words))| {
        let style = if index + 1 == log.len() { ink::PLAIN } else { ink::MUTED };
        let words = shorten(words, usize::from(width) - 2);
        Line::from(vec![Span::styled("▎ ", ink::seat(*seat)), Span::styled(words, style)])
    }));
    canvas.lines(area, lines);
}

fn advice(game: &GameScreen, width: u16) -> Vec<Vec<Line<'static>>> {
    let (view, mut paragraphs) = (game.shown(), Vec::new());
    let mut add = |words: String, style| paragraphs.push(wrap(&words, width, style));
    match (&game.solving, &view.long_wait) {
        (Some(job), Some(warning)) => {
            add(format!("{warning} {}% is solved.", job.percent()), ink::CAUTION)
        }
        (Some(job), None) if view.aids_wait => {
            add(
                format!("Working out the advice… {}%. You can play on.", job.percent()),
                ink::MUTED,
            );
        }
        _ => {}
    }
    view.standing.iter().chain(&game.wins).for_each(|words| add(words.clone(), ink::GOOD));
    if let Some(critique) = &view.critique {
        add(format!("Tutor · {critique}"), ink::CAUTION);
    }
    if let Some(hint) = &view.hint {
        add(format!("Hint · {}", hint.headline), ink::GOOD);
        hint.reasons.iter().for_each(|reason| add(format!("• {reason}"), ink::PLAIN));
    }
    paragraphs
}
