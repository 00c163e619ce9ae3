//! The table's top and bottom lines: whose turn it is, what just happened and what to do next.

use play::{EventKind, Waiting};
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType};
use text::Grouped;

use super::{hotdice, pig};
use crate::game::scene::TurnEnd;
use crate::game::{Computers, GameScreen};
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

impl GameScreen {
    /// The seat to move, as far as the player has seen.
    pub(super) fn to_move(&self) -> usize {
        self.tumble.as_ref().map_or(self.scene.table.current(), |tumble| tumble.scene.mover)
    }
}

fn headline(game: &GameScreen) -> (String, Style) {
    let scene = game.shown();
    let name = game.name(scene.mover);
    let won = scene.log.iter().rfind(|event| matches!(event.kind, EventKind::Won(_)));
    match (won, scene.end) {
        (Some(won), _) => (format!("★ {won} ★"), ink::FELT_GOLD),
        (_, Some(TurnEnd::Bust(0))) => (format!("BUST! {name} scores nothing"), ink::FELT_ALARM),
        (_, Some(TurnEnd::Bust(lost))) => {
            (format!("BUST! {name} loses {}", Grouped(lost)), ink::FELT_ALARM)
        }
        (_, Some(TurnEnd::Banked(points))) => {
            (format!("{name} banks {}", Grouped(points)), ink::FELT_GOLD)
        }
        _ if scene.hot || scene.still_hot => {
            (format!("HOT DICE! {name} rolls them all again"), ink::FELT_GOLD)
        }
        _ => (format!("{name}'s turn"), ink::FELT.bold()),
    }
}

fn prompt(game: &GameScreen) -> (String, Style) {
    if let Some(notice) = &game.notice {
        return (notice.clone(), ink::FELT_GOLD);
    }
    let (table, name) = (&game.scene.table, game.name(game.to_move()));
    let words = match game.session().waiting() {
        _ if game.tumble.is_some() => String::new(),
        Waiting::Computer(_) => {
            let words = match (game.computers, &game.solving) {
                (Computers::Stalled, _) => format!("{name} could not move. Enter tries again."),
                (Computers::Preparing { .. }, Some(job)) => {
                    format!("{name} is working out the game… {}%", job.percent())
                }
                _ if game.scene.end.is_some() => format!("{name} is next…"),
                _ => format!("{name} is playing…"),
            };
            return (words, ink::FELT_MUTED);
        }
        Waiting::Dice(_) if table.as_pig().is_some() => {
            format!("Roll for {name}, and type the face.")
        }
        Waiting::Dice(_) => format!("Roll for {name}, type the faces, and press Enter."),
        Waiting::Person(_) if !table.has_choice() => format!("Your turn, {name}. Space rolls."),
        Waiting::Person(_) if table.as_pig().is_some() => pig::prompt(game),
        Waiting::Person(_) => return hotdice::prompt(game),
        Waiting::NextMatch => "Enter begins the next match.".into(),
        _ => String::new(),
    };
    (words, ink::FELT)
}
