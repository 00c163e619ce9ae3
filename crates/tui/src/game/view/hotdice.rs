//! Hot Dice's table: the roll, the selection and the dice set aside.

use play::Turn;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use text::Grouped;

use crate::game::GameScreen;
use crate::ui::{Canvas, Die, DieSize, Look, ink, row, rows_from, shorten};

const MOST_DICE: u16 = 6;

pub(super) fn draw(game: &GameScreen, canvas: &mut Canvas, area: Rect) {
    let (view, large) = (game.shown(), DieSize::Large.cells());
    let has_room = area.width >= MOST_DICE * (large.width + 1) && area.height >= large.height + 4;
    let size = if has_room { DieSize::Large } else { DieSize::Small };
    // The faces of real dice replace the last roll once the first is typed, so that a bust stays in
    // view until then. Named dice replace it at once, as the player must see their order before
    // typing.
    let typing = view.throw.as_ref().filter(|it| !game.typed.is_empty() || !it.names.is_empty());
    let typed = |place| Die {
        face: game.typed.get(place..=place).and_then(|it| it.replace('w', "0").parse().ok()),
        look: Look::Plain,
    };
    let dice: Vec<Die> = match typing {
        Some(throw) => (0..throw.dice).map(typed).collect(),
        None => {
            view.turn.dice.iter().enumerate().map(|(at, die)| super::die(game, at, die)).collect()
        }
    };
    let (cells, selectable) = (size.cells(), view.selection.is_some());
    let names = match typing {
        Some(throw) => throw.names.clone(),
        None => view.turn.dice.iter().filter_map(|die| die.name.clone()).collect(),
    };
    let name_rows = u16::from(!names.is_empty());
    let area = rows_from(area, (area.height - cells.height - 2 - name_rows) / 2);
    let (name_row, area) = (row(area, 0), rows_from(area, name_rows));
    let left = area.x + (area.width + 1).saturating_sub(dice.len() as u16 * (cells.width + 1)) / 2;
    for ((place, key), &die) in (0..).zip('1'..).zip(&dice) {
        let spot =
            Rect::new(left + place * (cells.width + 1), area.y, cells.width, cells.height + 1);
        canvas.die(spot.as_position(), size, die);
        if let Some(name) = names.get(usize::from(place)) {
            let name = Line::styled(fitted(name, cells.width.into()), ink::FELT_MUTED);
            canvas.put(Rect { x: spot.x, width: spot.width, ..name_row }, name.centered());
        }
        // A hint names faces, but the keys select by place, so the hinted dice are labelled.
        let is_hinted = view.turn.dice.get(usize::from(place)).is_some_and(|die| die.is_hinted);
        let hint = if is_hinted { " hint" } else { "" };
        let label = match die.look {
            Look::Kept if selectable => Span::styled(format!("✓ {key}{hint}"), ink::FELT_GOLD),
            Look::Kept => Span::styled("✓", ink::FELT_GOLD),
            _ if selectable => Span::styled(format!("({key}){hint}"), ink::FELT_MUTED),
            _ => Span::default(),
        };
        canvas.put(row(spot, cells.height), Line::from(label).centered());
        if selectable {
            canvas.on_click(spot, KeyCode::Char(key));
        }
    }
    if typing.is_none() || view.turn.end.is_none() {
        draw_aside(canvas, row(area, cells.height + 1), &view.turn);
    }
}

fn draw_aside(canvas: &mut Canvas, area: Rect, turn: &Turn) {
    let area = Rect { x: area.x + 1, width: area.width - 2, ..area };
    if turn.end.is_none() && turn.total > 0 {
        let total = Span::styled(Grouped(turn.total).to_string(), ink::FELT_GOLD);
        let so_far = Line::from(vec![Span::styled("So far ", ink::FELT_MUTED), total]);
        canvas.put(area, so_far.right_aligned());
    }
    if turn.set_aside.is_empty() {
        return;
    }
    let mut spans = vec![Span::styled("Set aside ", ink::FELT_MUTED)];
    for dice in &turn.set_aside {
        for face in dice.iter().copied().map(play::Die::written) {
            let chip = if canvas.has_colour() { format!(" {face} ") } else { format!("[{face}]") };
            spans.extend([Span::styled(chip, ink::DIE.bold()), Span::raw(" ")]);
        }
        spans.push(Span::raw(" "));
    }
    canvas.put(area, Line::from(spans));
}

/// A die's name in this many cells. A single last letter is kept, as it is all that tells
/// `Painter's die B` from `Painter's die G`.
fn fitted(name: &str, width: usize) -> String {
    match name.rsplit_once(' ') {
        Some((rest, letter)) if letter.len() == 1 => {
            format!("{} {letter}", shorten(rest, width - 2))
        }
        _ => shorten(name, width),
    }
}
