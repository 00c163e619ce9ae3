//! Pig's table: the large dice or pigs, and the turn total.

use pig_core::Pieces;
use play::{Turn, TurnEnd};
use ratatui::layout::{Constraint, Flex, Layout, Position, Rect};
use ratatui::text::{Line, Span};

use crate::game::GameScreen;
use crate::ui::{Canvas, Die, DieSize, Look, ink, row, rows_from};

/// The digits from 0 to 9, three rows high and three cells wide.
const NUMERALS: [&str; 3] = [
    "█▀█▄█ ▀▀█▀▀██ ██▀▀█▀▀▀▀██▀██▀█",
    "█ █ █ █▀▀ ▀█▀▀█▀▀██▀█  ██▀█▀▀█",
    "▀▀▀▀▀▀▀▀▀▀▀▀  ▀▀▀▀▀▀▀  ▀▀▀▀▀▀▀",
];
const TALLY_WIDTH: u16 = 28;
/// A pig on its plain side, its spotted side, its back, its feet, its snout and its ear.
const PIGS: [[&str; 3]; 6] = [
    ["  ____/\\  ", "@(_____-:)", "   ╲╲ ╲╲  "],
    ["  ____/\\  ", "@(_●___-:)", "   ╲╲ ╲╲  "],
    ["  _║__║_  ", "@(_____°:)", "      \\/  "],
    ["  ____/\\  ", "@(_____°:)", "   ║  ║   "],
    ["@(‾‾\\     ", " ═\\  \\>   ", "   ║\\°:)  "],
    ["   ═/‾‾)@ ", " ═ /  /   ", " (:°_>    "],
];

pub(super) fn draw(game: &GameScreen, canvas: &mut Canvas, area: Rect) {
    let (turn, size) = (&game.shown().turn, DieSize::Large.cells());
    let area = rows_from(area, (area.height + 1 - size.height) / 2);
    let count = turn.dice.len().max(1) as u16;
    let widths = [count * (size.width + 1) - 1, TALLY_WIDTH].map(Constraint::Length);
    let layout =
        Layout::horizontal(widths).spacing(if count > 1 { 2 } else { 5 }).flex(Flex::Center);
    let [place, tally] = layout.areas(Rect { height: size.height, ..area });

    let (label, total) = match turn.end {
        Some(TurnEnd::Bust(lost)) => ("Lost", lost),
        Some(TurnEnd::Banked(points)) => ("Banked", points),
        _ => ("This turn", turn.total),
    };
    let typed = |index| if count > 1 { game.typed.get(index..=index) } else { Some(&*game.typed) };
    for index in 0..count.into() {
        let die = match turn.dice.get(index).filter(|_| game.typed.is_empty()) {
            Some(die) => super::die(game, index, die),
            None => Die { face: typed(index).and_then(|it| it.parse().ok()), look: Look::Kept },
        };
        let corner = Position::new(place.x + index as u16 * (size.width + 1), place.y);
        canvas.die(
            corner,
            DieSize::Large,
            Die { face: die.face.filter(|_| !turn.are_pigs), ..die },
        );
        if let Some(face) = die.face.filter(|_| turn.are_pigs) {
            draw_pig(canvas, Rect::from((corner, size)), face);
        }
    }
    let is_bust = matches!(turn.end, Some(TurnEnd::Bust(_))) && game.typed.is_empty();

    let tally = rows_from(tally, 1);
    canvas.put(row(tally, 0), Line::styled(label, ink::FELT_MUTED));
    let style = if is_bust { ink::FELT_MUTED } else { ink::FELT_GOLD };
    canvas.lines(rows_from(tally, 1), large_number(total).map(|line| Line::styled(line, style)));
    canvas.put(row(tally, 4), trail(turn, is_bust));
}

fn draw_pig(canvas: &mut Canvas, area: Rect, face: u32) {
    let Some((picture, word)) =
        PIGS.get((face as usize).wrapping_sub(1)).zip(Pieces::TwoPigs.position(face))
    else {
        return;
    };
    let lines = picture.iter().copied().chain(["", word]).map(|line| Line::from(line).centered());
    canvas.lines(rows_from(area, 1), lines);
}

fn large_number(number: i64) -> [String; 3] {
    let digits: Vec<u32> = number.to_string().chars().filter_map(|c| c.to_digit(10)).collect();
    NUMERALS.map(|strip| {
        let slice = |&digit: &u32| strip.chars().skip(3 * digit as usize).take(3).chain([' ']);
        digits.iter().flat_map(slice).collect()
    })
}

/// The turn's latest faces, as many as fit.
fn trail(turn: &Turn, bust: bool) -> Line<'static> {
    let mut room = usize::from(TALLY_WIDTH) - 2;
    let mut spans = Vec::new();
    for (age, faces) in turn.rolls.iter().rev().enumerate() {
        let word = |&face: &u32| {
            Pieces::TwoPigs
                .position(face)
                .filter(|_| turn.are_pigs)
                .map_or(face.to_string(), |it| it.replace(" side", ""))
        };
        let words = format!("[{}]", Vec::from_iter(faces.iter().map(word)).join(" "));
        let Some(left) = room.checked_sub(words.len()) else {
            spans.push(Span::raw("… "));
            break;
        };
        room = left;
        spans.push(Span::styled(words, if bust && age == 0 { ink::FELT_ALARM } else { ink::FELT }));
    }
    spans.into_iter().rev().collect()
}
