//! The end of a run: its score, the player's name, and its place in the Hall of Fame.

use formats::Placing;
use play::Ask;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::game::{Ending, GameScreen};
use crate::ui::{Canvas, entry_line, ink, row, rows_from};

const NAME_LABEL: &str = "Your name for the Hall of Fame: ";

pub(super) fn draw(game: &GameScreen, canvas: &mut Canvas, area: Rect) {
    let view = game.shown();
    canvas.lines(rows_from(area, 1), view.standing.iter().map(|words| Line::from(words.as_str())));
    let area = rows_from(area, 1 + view.standing.len() as u16);
    match &game.ending {
        _ if view.ask == Ask::Name => {
            let (line, indent) = (row(area, 1), NAME_LABEL.len() as u16);
            canvas.put(line, Span::styled(NAME_LABEL, ink::ACCENT));
            let place = Rect { x: line.x + indent, width: line.width - indent, ..line };
            game.name.draw(canvas, place, "type it and press Enter", true);
        }
        Ending::Done(Some(placing)) => draw_placing(canvas, area, placing),
        Ending::Unwritten => {
            let words = "The run is saved, but not yet entered. Enter tries again.";
            canvas.put(row(area, 0), Line::from(words));
        }
        _ => {}
    }
}

/// The run among its neighbours.
fn draw_placing(canvas: &mut Canvas, area: Rect, placing @ Placing { rank, hall }: &Placing) {
    let (entries, room) = (hall.entries(), usize::from(area.height.saturating_sub(1)));
    let first = rank.saturating_sub(room / 2 + 1).min(entries.len().saturating_sub(room));
    let rows = (1..).zip(entries).skip(first);
    let rows = rows.map(|(place, entry)| entry_line(place, entry, place == *rank, area.width));
    canvas.lines(area, [Line::styled(placing.to_string(), ink::GOOD)].into_iter().chain(rows));
}
