//! Pig's table: one large die, the turn total, and the rival.

use play::Waiting;
use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::text::{Line, Span};
use text::Grouped;

use super::note;
use crate::game::GameScreen;
use crate::game::scene::TurnEnd;
use crate::ui::{Canvas, Die, DieSize, Look, ink, row, rows_from};

/// The digits from 0 to 9, three rows high and three cells wide.
const NUMERALS: [&str; 3] = [
    "█▀█▄█ ▀▀█▀▀██ ██▀▀█▀▀▀▀██▀██▀█",
    "█ █ █ █▀▀ ▀█▀▀█▀▀██▀█  ██▀█▀▀█",
    "▀▀▀▀▀▀▀▀▀▀▀▀  ▀▀▀▀▀▀▀  ▀▀▀▀▀▀▀",
];
const TALLY_WIDTH: u16 = 32;

/// How the computers at the table play, and in a run when the rival next gets smarter.
pub(super) fn rival(game: &GameScreen) -> Vec<Line<'static>> {
    let session = game.seen();
    let styles = session.seats().iter().filter_map(|seat| Some((seat.name(), seat.describe()?)));
    let mut notes: Vec<String> = styles.map(|(name, style)| format!("{name} {style}.")).collect();
    notes.extend(session.run().map(|run| match run.next_rival() {
        _ if run.is_over() => String::new(),
        _ if session.waiting() == Waiting::NextMatch => {
            let again = session.seats()[1].name().as_str() == run.rival().to_string();
            match again {
                true => format!("Next is {} again.", run.rival()),
                false => format!("Next: {} {}.", run.rival(), run.rival().describe()),
            }
        }
        Some((streak, rival)) => format!("At streak {streak} the rival gets smarter: {rival}."),
        None => "No rival is smarter than this one.".into(),
    }));
    notes.resize(notes.len().max(1), String::new());
    notes.into_iter().map(note).collect()
}

pub(super) fn prompt(game: &GameScreen) -> String {
    let roll = if game.takes_faces() { "Type the next face" } else { "Roll again" };
    format!("{roll}, or hold and bank {}?", Grouped(game.scene.turn_total))
}

pub(super) fn draw(game: &GameScreen, canvas: &mut Canvas, area: Rect) {
    let (scene, size) = (game.shown(), DieSize::Large.cells());
    let area = rows_from(area, (area.height + 1 - size.height) / 2);
    let widths = [size.width, TALLY_WIDTH].map(Constraint::Length);
    let layout = Layout::horizontal(widths).spacing(5).flex(Flex::Center);
    let [place, tally] = layout.areas(Rect { height: size.height, ..area });

    let (label, total, look) = match scene.end {
        Some(TurnEnd::Bust(lost)) => ("Lost", lost, Look::Bust),
        Some(TurnEnd::Banked(points)) => ("Banked", points, Look::Idle),
        None => ("This turn", scene.turn_total, Look::Plain),
    };
    let die = match &game.tumble {
        Some(tumble) => Die { face: Some(tumble.face(0)), look: Look::Idle },
        None if !game.hand.typed.is_empty() => {
            Die { face: game.hand.typed.parse().ok(), look: Look::Kept }
        }
        None => Die { face: scene.faces.last().copied(), look },
    };
    canvas.die(place.as_position(), DieSize::Large, die);

    let tally = rows_from(tally, 1);
    canvas.put(row(tally, 0), Line::styled(label, ink::FELT_MUTED));
    let style = if look == Look::Bust { ink::FELT_MUTED } else { ink::FELT_GOLD };
    canvas.lines(rows_from(tally, 1), large_number(total).map(|line| Line::styled(line, style)));
    canvas.put(row(tally, 4), trail(&scene.faces, look == Look::Bust));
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
