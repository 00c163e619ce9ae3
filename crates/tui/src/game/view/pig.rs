//! Pig's table: one large die, and the turn total.

use play::TurnEnd;
use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::text::{Line, Span};

use crate::game::GameScreen;
use crate::ui::{Canvas, Die, DieSize, Look, ink, row, rows_from};

/// The digits from 0 to 9, three rows high and three cells wide.
const NUMERALS: [&str; 3] = [
    "█▀█▄█ ▀▀█▀▀██ ██▀▀█▀▀▀▀██▀██▀█",
    "█ █ █ █▀▀ ▀█▀▀█▀▀██▀█  ██▀█▀▀█",
    "▀▀▀▀▀▀▀▀▀▀▀▀  ▀▀▀▀▀▀▀  ▀▀▀▀▀▀▀",
];
const TALLY_WIDTH: u16 = 32;

pub(super) fn draw(game: &GameScreen, canvas: &mut Canvas, area: Rect) {
    let (turn, size) = (&game.shown().turn, DieSize::Large.cells());
    let area = rows_from(area, (area.height + 1 - size.height) / 2);
    let widths = [size.width, TALLY_WIDTH].map(Constraint::Length);
    let layout = Layout::horizontal(widths).spacing(5).flex(Flex::Center);
    let [place, tally] = layout.areas(Rect { height: size.height, ..area });

    let (label, total) = match turn.end {
        Some(TurnEnd::Bust(lost)) => ("Lost", lost),
        Some(TurnEnd::Banked(points)) => ("Banked", points),
        _ => ("This turn", turn.total),
    };
    let die = match turn.dice.first().filter(|_| game.typed.is_empty()) {
        Some(die) => super::die(game, 0, die),
        None => Die { face: game.typed.parse().ok(), look: Look::Kept },
    };
    let look = die.look;
    canvas.die(place.as_position(), DieSize::Large, die);

    let tally = rows_from(tally, 1);
    canvas.put(row(tally, 0), Line::styled(label, ink::FELT_MUTED));
    let style = if look == Look::Bust { ink::FELT_MUTED } else { ink::FELT_GOLD };
    canvas.lines(rows_from(tally, 1), large_number(total).map(|line| Line::styled(line, style)));
    canvas.put(row(tally, 4), trail(&turn.faces, look == Look::Bust));
}

fn large_number(number: i64) -> [String; 3] {
    let digits: Vec<u32> = number.to_string().chars().filter_map(|c| c.to_digit(10)).collect();
    NUMERALS.map(|strip| {
        let slice = |&digit: &u32| strip.chars().skip(3 * digit as usize).take(3).chain([' ']);
        digits.iter().flat_map(slice).collect()
    })
}

/// The turn's latest faces, as many as fit.
fn trail(faces: &[u32], bust: bool) -> Line<'static> {
    let mut room = usize::from(TALLY_WIDTH) - 2;
    let mut spans = Vec::new();
    for (age, face) in faces.iter().rev().enumerate() {
        let words = format!("[{face}]");
        let Some(left) = room.checked_sub(words.len()) else {
            spans.push(Span::raw("… "));
            break;
        };
        room = left;
        spans.push(Span::styled(words, if bust && age == 0 { ink::FELT_ALARM } else { ink::FELT }));
    }
    spans.into_iter().rev().collect()
}
