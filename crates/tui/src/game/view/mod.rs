//! The layout that both games share: scores above, the table and its buttons, and words below.

mod buttons;
mod felt;
mod hotdice;
mod pig;
mod result;
mod scores;
mod words;

use hall_of_fame::Name;
use play::{Session, Waiting};
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;
use text::Grouped;

use super::scene::Scene;
use super::{GameScreen, Question, title};
use crate::ui::{Button, Canvas, Key, ink, row, rows_from, short_name};

const BUTTON_WIDTH: u16 = 15;
/// This many rows, and one for each player, leave room for air and for large dice.
const TALL: usize = 26;

pub(super) fn draw(game: &GameScreen, canvas: &mut Canvas) {
    let body = canvas.chrome(title(game.session()), &game.setting(), &buttons::key_bar(game));
    let tall = usize::from(body.height) >= TALL + game.session().seats().len();
    let notes = match game.scene.table.as_hotdice() {
        Some(_) => vec![hotdice::standing(game)],
        None => pig::rival(game),
    };
    let board = scores::Board::new(game, tall);
    let heights =
        [board.height() + notes.len() as u16 + u16::from(tall), if tall { 13 } else { 10 }];
    let heights = heights.map(Constraint::Length).into_iter().chain([Constraint::Fill(1)]);
    let [top, middle, bottom] = Layout::vertical(heights).areas(body);
    board.draw(canvas, top);
    canvas.lines(rows_from(top, board.height()), notes);

    let widths = [Constraint::Fill(1), Constraint::Length(BUTTON_WIDTH)];
    let [table, side] = Layout::horizontal(widths).spacing(1).areas(middle);
    let felt = felt::draw(game, canvas, table);
    match game.scene.table.as_hotdice() {
        Some(_) => hotdice::draw(game, canvas, felt),
        None => pig::draw(game, canvas, felt),
    }
    for (index, button) in (0..).zip(buttons::beside_the_table(game)) {
        let place = rows_from(side, index * (Button::HEIGHT + u16::from(tall)));
        canvas.button(Rect { height: Button::HEIGHT, ..place }, &button);
    }

    let mut bottom = rows_from(bottom, u16::from(tall));
    let chance = game.tumble.as_ref().map_or(game.coach.chance, |tumble| tumble.chance);
    if let Some(chance) = chance.filter(|_| game.seen().table().winner().is_none()) {
        scores::draw_meter(game, canvas, row(bottom, 0), chance);
        bottom = rows_from(bottom, 1);
    }
    match game.seen().run().filter(|run| run.is_over()) {
        Some(run) => result::draw(game, canvas, bottom, run),
        None => words::draw(game, canvas, bottom),
    }
    if let Some(question) = &game.question {
        ask(canvas, question, game.session().run().is_some());
    }
}

fn ask(canvas: &mut Canvas, question: &Question, in_run: bool) {
    let (title, words, yes, no) = match question {
        Question::Mark(_) => (
            "Play this run with hints?",
            "A hint, the tutor or the meter marks this run in the Hall of Fame as played with hints.",
            "Yes, mark it",
            "No, play on alone",
        ),
        Question::Unwise(_, warning) => {
            ("Bank and lose?", warning.as_str(), "Bank anyway", "Go back")
        }
        Question::Resign if in_run => {
            ("Resign?", "You lose this match, which ends the run.", "Resign", "Play on")
        }
        Question::Resign => {
            ("Resign?", "You leave this game and cannot win it.", "Resign", "Play on")
        }
    };
    canvas.dialog(title, words, &[Key::letter('y', yes), Key::letter('n', no)]);
}

/// A line of small print under the scores.
fn note(words: String) -> Line<'static> {
    Line::styled(format!("  {words}"), ink::MUTED)
}

impl GameScreen {
    /// The scene in view, which is behind the session while dice are in the air.
    fn shown(&self) -> &Scene {
        self.tumble.as_ref().map_or(&self.scene, |tumble| &tumble.scene)
    }

    /// The session as far as the player has seen it.
    fn seen(&self) -> &Session {
        self.tumble.as_ref().map_or(self.session(), |tumble| &tumble.session)
    }

    fn name(&self, seat: usize) -> Name {
        self.session()
            .game()
            .players()
            .get(seat)
            .map(|who| short_name(&who.name))
            .unwrap_or_default()
    }

    /// The right side of the title bar.
    fn setting(&self) -> String {
        let session = self.seen();
        let over = session.waiting() == Waiting::Over;
        let opener = session.game().start().current();
        let is_pig_match = session.table().as_pig().is_some_and(|game| game.winner().is_none());
        let parts = [
            session.run().map(|run| format!("Streak {}", run.streak())),
            is_pig_match.then(|| format!("{} opens", self.name(opener))),
            (!over).then(|| format!("Goal {}", Grouped(session.table().goal()))),
            session.seed().map(|seed| format!("Seed {seed}")),
            session.has_real_dice().then(|| "Real dice".into()),
            (session.is_hinted() && session.run().is_some()).then(|| "With hints".into()),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }
}
