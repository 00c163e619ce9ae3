//! The layout that both games share: scores above, the table and its buttons, and words below.

mod buttons;
mod felt;
mod hotdice;
mod pig;
mod result;
mod scores;
mod sheet;
mod words;

use play::{DieState, GameKind, Mode, View};
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;

use super::GameScreen;
use crate::ui::{Button, Canvas, Die, Key, Look, ink, row, rows_from, shorten};

const BUTTON_WIDTH: u16 = 15;
/// With this many rows, plus one for each player, the layout gets large dice and more spacing.
const TALL: usize = 26;

pub(super) fn draw(game: &GameScreen, canvas: &mut Canvas) {
    let view = game.shown();
    let keys = if view.mode == Mode::ScorePad { sheet::keys(game) } else { buttons::key_bar(game) };
    let facts =
        view.facts.iter().cloned().chain(view.seed.iter().map(|seed| format!("Seed {seed}")));
    let body = canvas.chrome(&view.title, &Vec::from_iter(facts).join(" · "), &keys);
    if view.mode == Mode::ScorePad {
        sheet::draw(game, canvas, body)
    } else {
        draw_table(game, canvas, body)
    }
    if let Some(question) = &view.question {
        let keys = [Key::letter('y', &question.yes), Key::letter('n', &question.no)];
        canvas.dialog(&question.title, &question.text, &keys);
    }
}

fn draw_table(game: &GameScreen, canvas: &mut Canvas, body: Rect) {
    let view = game.shown();
    let tall = usize::from(body.height) >= TALL + view.players.len();
    let (board, notes) = (scores::Scoreboard::new(view, tall), notes(view, body.width));
    let heights =
        [board.height() + notes.len() as u16 + u16::from(tall), if tall { 13 } else { 10 }];
    let heights = heights.map(Constraint::Length).into_iter().chain([Constraint::Fill(1)]);
    let [top, middle, bottom] = Layout::vertical(heights).areas(body);
    board.draw(canvas, top);
    canvas.lines(rows_from(top, board.height()), notes);

    let widths = [Constraint::Fill(1), Constraint::Length(BUTTON_WIDTH)];
    let [table, side] = Layout::horizontal(widths).spacing(1).areas(middle);
    let felt = felt::draw(game, canvas, table);
    match view.game {
        GameKind::Pig => pig::draw(game, canvas, felt),
        GameKind::HotDice => hotdice::draw(game, canvas, felt),
    }
    for (index, button) in (0..).zip(buttons::beside_the_table(game)) {
        let place = rows_from(side, index * (Button::HEIGHT + u16::from(tall)));
        canvas.button(Rect { height: Button::HEIGHT, ..place }, &button);
    }

    let mut bottom = rows_from(bottom, u16::from(tall));
    if view.players.iter().any(|player| player.chance.is_some()) {
        scores::draw_meter(view, canvas, row(bottom, 0));
        bottom = rows_from(bottom, 1);
    }
    match view.run.filter(|run| run.is_over()) {
        Some(_) => result::draw(game, canvas, bottom),
        None => words::draw(game, canvas, bottom),
    }
}

/// The small print under the scores: what is special about the turn, or else who the computer is.
fn notes(view: &View, width: u16) -> Vec<Line<'static>> {
    let line = |words: Option<&String>, style| {
        let words = format!("  {}", words.map_or("", String::as_str));
        Line::styled(shorten(&words, width.into()), style)
    };
    let from_mover = view.players.iter().cycle().skip(view.to_move).take(view.players.len());
    let first = match &view.alert {
        Some(alert) => line(Some(alert), ink::CAUTION),
        None => line(from_mover.filter_map(|player| player.about.as_ref()).next(), ink::MUTED),
    };
    [first].into_iter().chain(view.run.map(|_| line(view.outlook.as_ref(), ink::MUTED))).collect()
}

/// A die of the view as it is drawn in this place.
fn die(game: &GameScreen, place: usize, die: &play::Die) -> Die {
    let look = match die.state {
        DieState::Plain => Look::Plain,
        DieState::Kept => Look::Kept,
        DieState::Bust => Look::Bust,
        DieState::Idle | DieState::Tumbling => Look::Idle,
    };
    Die { face: game.tumble.as_ref().map(|tumble| tumble.face(place)).or(die.face), look }
}
