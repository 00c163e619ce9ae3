//! The table's top and bottom lines: whose turn it is, what just happened and what to do next.

use play::{Ask, GameKind, Tone};
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType};

use crate::game::GameScreen;
use crate::ui::{Canvas, ink, row, shorten};

/// Draws the table, and returns the room on it for the dice.
pub(super) fn draw(game: &GameScreen, canvas: &mut Canvas, area: Rect) -> Rect {
    canvas.fill(area, ink::FELT);
    if !canvas.has_colour() {
        canvas.put(area, Block::bordered().border_type(BorderType::Rounded));
    }
    let inner = area.inner(Margin::new(1, 0));
    for (index, (words, style)) in [(0, headline(game)), (area.height - 1, prompt(game))] {
        if !words.is_empty() {
            let words = format!(" {} ", shorten(&words, usize::from(inner.width) - 2));
            canvas.put(row(inner, index), Line::from(Span::styled(words, style)).centered());
        }
    }
    area.inner(Margin::new(1, 1))
}

fn style(tone: Tone) -> Style {
    match tone {
        Tone::Quiet => ink::FELT_MUTED,
        Tone::Good | Tone::Triumph => ink::FELT_GOLD,
        Tone::Bad => ink::FELT_ALARM,
        _ => ink::FELT,
    }
}

fn headline(game: &GameScreen) -> (String, Style) {
    let headline = &game.shown().headline;
    let (words, is_triumph) = (&headline.text, headline.tone == Tone::Triumph);
    (if is_triumph { format!("★ {words} ★") } else { words.clone() }, style(headline.tone).bold())
}

/// The view's prompt, with the keys for it.
fn prompt(game: &GameScreen) -> (String, Style) {
    if let Some(notice) = &game.notice {
        return (notice.clone(), ink::FELT_GOLD);
    }
    let view = game.shown();
    let (words, tone) = (&view.prompt.text, view.prompt.tone);
    let words = match (view.ask, tone, &game.solving) {
        _ if words.is_empty() => String::new(),
        (Ask::Computer | Ask::Work, ..) if game.stalled => {
            "The computer could not move. Enter tries again.".into()
        }
        (Ask::Work, _, Some(job)) => format!("{words} {}%", job.percent()),
        (_, Tone::Good, _) => format!("✓ {words}"),
        (_, Tone::Bad, _) => format!("✗ {words}"),
        (Ask::Roll, ..) => format!("{words} Space rolls."),
        (Ask::Choice, ..) if view.selection.is_some() => {
            format!("{words} Click, or press their numbers.")
        }
        (Ask::Faces, ..)
            if view.game != GameKind::Pig
                && view.throw.as_ref().is_some_and(|it| it.names.len() < 2) =>
        {
            format!("{words} Then Enter.")
        }
        _ => words.clone(),
    };
    (words, style(tone))
}
