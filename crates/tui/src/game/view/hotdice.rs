//! Hot Dice's table: the roll, the selection and the dice set aside.

use dice_core::Dice;
use hotdice_core::{Decision, Game, Keep, Move, MoveError, Points};
use play::{Command, Waiting};
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use text::Grouped;

use super::note;
use crate::game::GameScreen;
use crate::game::hand::Selection;
use crate::game::scene::{Scene, TurnEnd};
use crate::ui::{Canvas, Die, DieSize, Look, ink, row, rows_from, sentence};

/// The choice before a person, once the dice have landed.
pub(super) fn decision(game: &GameScreen) -> Option<Decision<'_>> {
    let is_theirs = game.tumble.is_none() && matches!(game.session().waiting(), Waiting::Person(_));
    game.scene.table.as_hotdice().filter(|_| is_theirs)?.decision()
}

/// The selected dice as a keep, or why they are none.
pub(super) fn selected(game: &GameScreen, decision: &Decision) -> Result<Keep, MoveError> {
    decision.check(Move::roll(game.hand.selection.dice(decision.roll().unwrap_or_default())))
}

pub(super) fn selected_points(game: &GameScreen) -> Points {
    decision(game).and_then(|decision| selected(game, &decision).ok()).map_or(0, Keep::points)
}

/// Whether this seat's next bank has to be larger than later ones.
pub(super) fn must_open(game: &Game, seat: usize) -> bool {
    !game.has_opened(seat) && game.rules().least_bank(false) > game.rules().least_bank(true)
}

/// What is special about this turn.
pub(super) fn standing(game: &GameScreen) -> Line<'static> {
    let table = game.shown().table.as_hotdice().filter(|table| table.winner().is_none());
    let Some(table) = table else { return Line::default() };
    let (seat, name, least) =
        (table.current(), game.name(table.current()), Grouped(table.least_bank()));
    let words = match table.score_to_beat().map(Grouped) {
        Some(leader) if must_open(table, seat) => {
            format!("LAST TURN for {name}: {leader} to beat, and {least} to open.")
        }
        Some(leader) => format!("LAST TURN for {name}: {leader} to beat."),
        None if must_open(table, seat) => {
            format!("{name} has yet to open: a first bank needs {least}.")
        }
        None => {
            let style = game.session().seats()[seat].describe();
            return style.map(|style| note(format!("{name} {style}."))).unwrap_or_default();
        }
    };
    Line::styled(format!("  {words}"), ink::CAUTION)
}

pub(super) fn prompt(game: &GameScreen) -> (String, Style) {
    let Some(decision) = decision(game) else { return (String::new(), ink::FELT) };
    match selected(game, &decision) {
        Err(MoveError::KeepFirst) => {
            ("Select dice to keep: click, or press their numbers.".into(), ink::FELT)
        }
        Err(refusal) => (format!("✗ {}", sentence(refusal)), ink::FELT_ALARM),
        Ok(keep) => {
            let [points, total] = [keep.points(), decision.total_after(keep)].map(Grouped);
            let hot = if Some(keep.dice()) == decision.roll() { " HOT DICE!" } else { "" };
            (format!("✓ Worth {points}, making {total} this turn.{hot}"), ink::FELT_GOLD)
        }
    }
}

pub(super) fn draw(game: &GameScreen, canvas: &mut Canvas, area: Rect) {
    let mut scene = game.shown().clone();
    // Real dice replace the last roll as they are typed. Until then a turn's end stays in view.
    if game.takes_faces() && (scene.end.is_none() || !game.hand.typed.is_empty()) {
        scene.pick_up(scene.table.current());
    }
    let large = DieSize::Large.cells();
    let has_room =
        area.width >= Dice::MAX as u16 * (large.width + 1) && area.height >= large.height + 4;
    let size = if has_room { DieSize::Large } else { DieSize::Small };
    let (cells, dice) = (size.cells(), dice(game, &scene));
    let area = rows_from(area, (area.height - cells.height - 2) / 2);
    let left = area.x + (area.width + 1).saturating_sub(dice.len() as u16 * (cells.width + 1)) / 2;
    let selectable = decision(game).is_some();
    let hinted = match game.coach.hint.as_ref().map(|hint| hint.command) {
        Some(Command::Move(best)) => Selection::of(best.keep, scene.roll),
        _ => Selection::default(),
    };
    for ((place, key), &die) in (0..).zip('1'..).zip(&dice) {
        let spot =
            Rect::new(left + place * (cells.width + 1), area.y, cells.width, cells.height + 1);
        canvas.die(spot.as_position(), size, die);
        // A hint names faces, and the keys go by place.
        let hint = if hinted.has(place.into()) { " hint" } else { "" };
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
    draw_aside(canvas, row(area, cells.height + 1), &scene);
}

/// The dice in the middle of the table.
fn dice(game: &GameScreen, scene: &Scene) -> Vec<Die> {
    if scene.roll.is_empty() {
        let Some(table) = scene.table.as_hotdice() else { return Vec::new() };
        let aside: usize = scene.aside.iter().map(|dice| dice.len()).sum();
        let count =
            if game.tumble.is_some() { table.rules().dice() - aside } else { table.dice_in_hand() };
        let in_hand = |place| match (&game.tumble, game.hand.typed.chars().nth(place)) {
            (Some(tumble), _) => Die { face: Some(tumble.face(place)), look: Look::Idle },
            (None, typed) => {
                Die { face: typed.and_then(|digit| digit.to_digit(10)), look: Look::Plain }
            }
        };
        return (0..count).map(in_hand).collect();
    }
    let kept = scene.kept.map_or(game.hand.selection, |dice| Selection::of(dice, scene.roll));
    let keeps = decision(game).map(|decision| decision.keeps());
    let scores = |face| {
        keeps.is_none_or(|keeps| {
            keeps.iter().any(|keep| keep.dice().faces().any(|kept| kept == face))
        })
    };
    let die = |(place, face): (usize, u8)| {
        let look = match scene.end {
            Some(TurnEnd::Bust(_)) => Look::Bust,
            _ if kept.has(place) => Look::Kept,
            None if scores(face) => Look::Plain,
            _ => Look::Idle,
        };
        Die { face: Some(face.into()), look }
    };
    scene.roll.faces().enumerate().map(die).collect()
}

fn draw_aside(canvas: &mut Canvas, area: Rect, scene: &Scene) {
    let area = Rect { x: area.x + 1, width: area.width - 2, ..area };
    let total = if scene.end.is_none() { scene.turn_total } else { 0 };
    if total > 0 {
        let total = Span::styled(Grouped(total).to_string(), ink::FELT_GOLD);
        canvas.put(
            area,
            Line::from(vec![Span::styled("So far ", ink::FELT_MUTED), total]).right_aligned(),
        );
    }
    if scene.aside.is_empty() {
        return;
    }
    let mut spans = vec![Span::styled("Set aside ", ink::FELT_MUTED)];
    for dice in &scene.aside {
        for face in dice.faces() {
            let chip = if canvas.has_colour() { format!(" {face} ") } else { format!("[{face}]") };
            spans.extend([Span::styled(chip, ink::DIE.bold()), Span::raw(" ")]);
        }
        spans.push(Span::raw(" "));
    }
    canvas.put(area, Line::from(spans));
}
