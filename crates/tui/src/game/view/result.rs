//! The end of a run: its score, the player's name, and its place in the Hall of Fame.

use hall_of_fame::Run;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use store::Placing;
use text::Grouped;

use crate::game::GameScreen;
use crate::game::ending::Stage;
use crate::screens::entry_line;
use crate::ui::{Canvas, ink, row, rows_from};

const NAME_LABEL: &str = "Your name for the Hall of Fame: ";

pub(super) fn draw(game: &GameScreen, canvas: &mut Canvas, area: Rect, run: Run) {
    let score = vec![Span::styled("The run is over. ", ink::STRONG), run.explain_score().into()];
    canvas.put(row(area, 1), Line::from(score));
    let area = rows_from(area, 2);
    let words = match &game.ending.stage {
        Stage::Open => "",
        Stage::Naming(field) => {
            let (line, indent) = (row(area, 1), NAME_LABEL.len() as u16);
            canvas.put(line, Span::styled(NAME_LABEL, ink::ACCENT));
            let place = Rect { x: line.x + indent, width: line.width - indent, ..line };
            return field.draw(canvas, place, "type it and press Enter", true);
        }
        Stage::Done(Some(placing)) => return draw_placing(canvas, area, placing),
        Stage::Unwritten => "The run is saved, but not yet entered. Enter tries again.",
        Stage::Done(None) if game.session().has_real_dice() => {
            "A run with real dice enters no Hall of Fame."
        }
        Stage::Done(None) => "It takes one win to enter the Hall of Fame.",
    };
    canvas.put(row(area, 0), Line::from(words));
}

/// The run among its neighbours.
fn draw_placing(canvas: &mut Canvas, area: Rect, Placing { rank, hall }: &Placing) {
    let (entries, room) = (hall.entries(), usize::from(area.height.saturating_sub(1)));
    let words =
        format!("Place {} of {} in the Hall of Fame", Grouped(rank), Grouped(entries.len()));
    let first = rank.saturating_sub(room / 2 + 1).min(entries.len().saturating_sub(room));
    let rows = (1..).zip(entries).skip(first);
    let rows = rows.map(|(place, entry)| entry_line(place, entry, place == *rank, area.width));
    canvas.lines(area, [Line::styled(words, ink::GOOD)].into_iter().chain(rows));
}
