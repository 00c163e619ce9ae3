//! The rows of each game's form, and the session that they describe.

mod house_rules;
mod players;
mod row;
mod rulebooks;

use hotdice_core::{Die, Preset, RulesBuilder};
use play::{Game, GameKind, Mode, NewGame, Rolls, Rules, Session};
use report::hotdice::read_scores;
use store::{Store, fresh_rolls};
use text::{excerpt, parse_number};

pub(crate) use house_rules::RulesForm;
pub(crate) use row::steer;

use crate::problem::Problem;
use players::SeatChoice;
use row::{AnyRow, Choice, Row};
use rulebooks::{Rulebook, check_is_file};

const COMMON_OPENING: hotdice_core::Points = 500;

/// What a form sets up.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum FormKind {
    Pig,
    HotDice,
    ScorePad,
    PigPad,
}

impl FormKind {
    pub(crate) fn is_pig(self) -> bool {
        matches!(self, Self::Pig | Self::PigPad)
    }
}

/// What both games ask.
struct Form {
    players: Vec<Row<SeatChoice>>,
    goal: Row<()>,
    real_dice: Row<bool>,
}

/// Every form. They keep their answers from one game to the next, and a score pad shares its rules
/// and its dice with Hot Dice on screen.
pub(crate) struct Forms {
    pig: Form,
    hotdice: Form,
    house_rules: Row<Rulebook>,
    /// `None` leaves the house rules' own.
    opening: Row<Option<hotdice_core::Points>>,
    /// The first player's dice, and those of all the others.
    dice: [Row<()>; 2],
    has_followed_dice: bool,
    pad_players: Vec<Row<SeatChoice>>,
    pad_scores: Row<()>,
    pig_rules: Row<pig_core::Rules>,
    bad_face: Row<u32>,
    pig_pad_players: Vec<Row<SeatChoice>>,
    /// Which game a score pad is for.
    pad_game: Row<FormKind>,
}

/// A form's players and then its settings, borrowed as `$($borrow)+` says.
macro_rules! rows {
    ($forms:ident, $kind:ident, $($borrow:tt)+) => {{
        let Forms { pig, hotdice, house_rules, opening, dice: [own, others], pad_players, pad_scores, pig_rules, bad_face, pig_pad_players, pad_game, .. } = $forms;
        let Form { players, goal, real_dice } = if $kind.is_pig() { pig } else { hotdice };
        let (players, settings): (_, Vec<$($borrow)+ dyn AnyRow>) = match $kind {
            FormKind::Pig => (players, vec![goal, real_dice, pig_rules, bad_face]),
            FormKind::PigPad => (pig_pad_players, vec![pad_game, pig_rules, bad_face, goal, pad_scores]),
            FormKind::HotDice => (players, vec![house_rules, goal, opening, real_dice, own, others]),
            FormKind::ScorePad => (pad_players, vec![pad_game, house_rules, goal, opening, pad_scores, own, others]),
        };
        (players.len(), Vec::from_iter(players.into_iter().map(|row| row as _).chain(settings)))
    }};
}

impl Forms {
    pub(crate) fn new(store: &Store) -> Self {
        let openings = vec![
            Choice::new(None, "by the rules", ""),
            Choice::new(Some(COMMON_OPENING), "yes", "a first bank needs 500 or more"),
            Choice::new(Some(0), "no", "a first bank is like any other"),
        ];
        let preset = |name| {
            let rules = pig_core::Rules::preset(name).ok()?;
            Some(Choice::new(rules, name, rules.variant().map_or("one die", |it| it.about)))
        };
        let pad_games =
            [(FormKind::ScorePad, GameKind::HotDice), (FormKind::PigPad, GameKind::Pig)];
        Self {
            pig_rules: Row::new(
                "Rules",
                pig_core::Rules::presets().filter_map(preset).collect(),
                0,
            ),
            bad_face: Row::new(
                "Bad face",
                (1..=6).map(|face| Choice::new(face, face, "with one die")).collect(),
                0,
            ),
            pig_pad_players: players::rows(GameKind::Pig, None),
            pad_game: Row::new(
                "Game",
                pad_games.map(|(kind, game)| Choice::new(kind, game.title(), "")).into(),
                0,
            ),
            pig: Form::new(GameKind::Pig, pig_core::Rules::STANDARD.goal()),
            hotdice: Form::new(GameKind::HotDice, "by the rules"),
            house_rules: rulebooks::row(store, &Rulebook::Preset(Preset::Classic)),
            opening: Row::new("Open with 500", openings, 0),
            dice: [
                Row::typed("Player 1's dice", "fair, or a list such as 3 weighted, odd"),
                Row::typed("Others' dice", "fair"),
            ],
            has_followed_dice: false,
            pad_players: players::rows(GameKind::HotDice, None),
            pad_scores: Row::typed("Scores so far", "none, or as on paper: 1200, 800"),
        }
    }

    /// The form that stands for this one, now that a score pad's game may have been changed.
    pub(crate) fn current(&self, kind: FormKind) -> FormKind {
        if matches!(kind, FormKind::ScorePad | FormKind::PigPad) {
            *self.pad_game.value()
        } else {
            kind
        }
    }

    /// How many of the rows are players, and the rows.
    pub(crate) fn rows(&self, kind: FormKind) -> (usize, Vec<&dyn AnyRow>) {
        rows!(self, kind, &)
    }

    /// The same rows, to change.
    pub(crate) fn rows_mut(&mut self, kind: FormKind) -> Vec<&mut dyn AnyRow> {
        rows!(self, kind, &mut).1
    }

    pub(crate) fn session(&self, kind: FormKind) -> Result<Session, Problem> {
        let (mode, players, typed, rolls) = match kind {
            FormKind::Pig => (Mode::Match, &self.pig.players, None, self.pig.rolls()),
            FormKind::HotDice => (Mode::Match, &self.hotdice.players, None, self.hotdice.rolls()),
            FormKind::ScorePad | FormKind::PigPad => {
                let players = if kind.is_pig() { &self.pig_pad_players } else { &self.pad_players };
                (Mode::ScorePad, players, self.pad_scores.text(), fresh_rolls(None))
            }
        };
        let seats = players::seats(players)?;
        let rules = self.rules(kind, seats.len())?;
        let scores = read_scores(typed, seats.len(), rules.step())?;
        Ok(NewGame { mode, rules, seats, scores, rolls }.start()?)
    }

    /// A new game for two, under the rules that the form now describes.
    pub(crate) fn game(&self, kind: FormKind) -> Result<Game, Problem> {
        Ok(Game::new(self.rules(kind, 2)?, &[0, 0])?)
    }

    fn rules(&self, kind: FormKind, players: usize) -> Result<Rules, Problem> {
        if kind.is_pig() {
            let preset = self.pig_rules.value().with_bad_face(*self.bad_face.value())?;
            return Ok(Rules::Pig(preset.with_goal(self.pig.goal(preset.goal())?)?));
        }
        let mut rules = self.hotdice_rules()?;
        for (row, seats) in self.dice.iter().zip([0..1, 1..players]) {
            let dice = read_dice(row)?;
            rules = seats.fold(rules, |rules, seat| rules.seat_dice(seat, dice.clone()));
        }
        Ok(Rules::HotDice(rules.build()?))
    }

    /// The first time that a die of *Kingdom Come* is named, the classic rules give way to that
    /// game's, as they do on the command line.
    pub(crate) fn follow_dice(&mut self, store: &Store) {
        let mut dice = self.dice.iter().flat_map(|row| read_dice(row).unwrap_or_default());
        if !self.has_followed_dice
            && *self.house_rules.value() == Rulebook::Preset(Preset::Classic)
            && dice.any(|die| die.is_of_the_games())
        {
            self.house_rules = rulebooks::row(store, &Rulebook::Preset(Preset::KingdomCome));
            self.has_followed_dice = true;
        }
    }

    /// The form of every setting, starting from the rules that are chosen.
    pub(crate) fn house_rules(&self) -> Result<RulesForm, Problem> {
        let kept =
            if let Rulebook::Kept(name, _) = self.house_rules.value() { Some(name) } else { None };
        Ok(RulesForm::new(self.hotdice_rules()?, kept.cloned()))
    }

    /// Chooses the rules of that form, and keeps them if it names them.
    pub(crate) fn adopt(&mut self, form: &RulesForm, store: &Store) -> Result<(), Problem> {
        let rules = form.rules()?;
        let kept = form.name().map(|name| store.keep_rules(name, &rules, form.edited.as_deref()));
        let kept = kept.transpose()?.and_then(|name| Some((store.kept_rules(&name)?, name)));
        let own = || Rulebook::Own(rules.to_builder().into());
        let chosen = kept.map_or_else(own, |(path, name)| Rulebook::Kept(name, path));
        // The goal and the opening are part of those rules now.
        let Self { hotdice, opening, .. } = Self::new(store);
        (self.hotdice.goal, self.opening) = (hotdice.goal, opening);
        self.house_rules = rulebooks::row(store, &chosen);
        Ok(())
    }

    fn hotdice_rules(&self) -> Result<RulesBuilder, Problem> {
        let mut rules = rulebooks::read(&self.house_rules)?;
        if self.hotdice.goal.text().is_some() {
            rules = rules.goal(self.hotdice.goal(0)?);
        }
        if let Some(opening) = *self.opening.value() {
            rules = rules.opening(opening);
        }
        Ok(rules)
    }
}

fn read_dice(row: &Row<()>) -> Result<Vec<Die>, Problem> {
    let Some(typed) = row.text() else { return Ok(Vec::new()) };
    store::dice_file(typed).map_or(Ok(()), |path| check_is_file(typed, path))?;
    Ok(store::read_dice(typed)?)
}

impl Form {
    fn new(kind: GameKind, usual_goal: impl ToString) -> Self {
        let dice = vec![
            Choice::new(false, "on screen", ""),
            Choice::new(true, "real", "you roll for everyone and type the faces"),
        ];
        Self {
            players: players::rows(kind, Some(kind.default_rival())),
            goal: Row::typed("Goal", usual_goal),
            real_dice: Row::new("Dice", dice, 0),
        }
    }

    fn goal<T: TryFrom<i128>>(&self, usual: T) -> Result<T, Problem> {
        let Some(typed) = self.goal.text() else { return Ok(usual) };
        let number = parse_number(typed).and_then(|number| number.try_into().ok());
        Ok(number
            .ok_or_else(|| format!("`{}` is not a number of points to play to", excerpt(typed)))?)
    }

    fn rolls(&self) -> Rolls {
        if *self.real_dice.value() { Rolls::Real } else { fresh_rolls(None) }
    }
}
