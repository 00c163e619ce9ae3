//! The rows of each game's form, and the session that they describe.

mod house_rules;
mod row;
mod rulebooks;

use hotdice_core::{Preset, RulesBuilder};
use play::{GameKind, Rolls, Seat, Session, Table};
use store::{Store, fresh_rolls};
use text::{excerpt, parse_number};

pub(crate) use house_rules::RulesForm;
pub(crate) use row::steer;

use crate::problem::Problem;
use row::{AnyRow, Choice, Row};
use rulebooks::{Rulebook, check_is_file};

const COMMON_OPENING: hotdice_core::Points = 500;

enum Sitter {
    Person,
    Computer(Seat),
    Nobody,
}

/// What both games ask.
struct Form {
    players: Vec<Row<Sitter>>,
    goal: Row<()>,
    real_dice: Row<bool>,
}

/// Both games' forms. They keep their answers from one game to the next.
pub(crate) struct Forms {
    pig: Form,
    hotdice: Form,
    house_rules: Row<Rulebook>,
    /// `None` leaves the house rules' own.
    opening: Row<Option<hotdice_core::Points>>,
    /// The first player's dice, and those of all the others.
    dice: [Row<()>; 2],
}

impl Forms {
    pub(crate) fn new(store: &Store) -> Self {
        let openings = vec![
            Choice::new(None, "by the rules", ""),
            Choice::new(Some(COMMON_OPENING), "yes", "a first bank needs 500 or more"),
            Choice::new(Some(0), "no", "a first bank is like any other"),
        ];
        Self {
            pig: Form::new(2, GameKind::Pig, pig_core::Rules::STANDARD.goal()),
            hotdice: Form::new(hotdice_core::Game::MAX_PLAYERS, GameKind::HotDice, "by the rules"),
            house_rules: rulebooks::row(store, &Rulebook::Preset(Preset::Classic)),
            opening: Row::new("Open with 500", openings, 0),
            dice: [
                Row::typed("Player 1's dice", "fair, or a list such as 3 weighted, odd"),
                Row::typed("Others' dice", "fair"),
            ],
        }
    }

    /// How many of the rows are players, and the rows.
    pub(crate) fn rows(&self, kind: GameKind) -> (usize, Vec<&dyn AnyRow>) {
        let (form, settings): (_, Vec<&dyn AnyRow>) = match (kind, &self.pig, &self.hotdice) {
            (GameKind::Pig, form, _) => (form, vec![&form.goal, &form.real_dice]),
            (_, _, form) => {
                let [own, others] = &self.dice;
                (
                    form,
                    vec![
                        &self.house_rules,
                        &form.goal,
                        &self.opening,
                        &form.real_dice,
                        own,
                        others,
                    ],
                )
            }
        };
        (form.players.len(), form.players.iter().map(|row| row as _).chain(settings).collect())
    }

    /// The same rows, to change.
    pub(crate) fn rows_mut(&mut self, kind: GameKind) -> Vec<&mut dyn AnyRow> {
        let Form { players, goal, real_dice } =
            if kind == GameKind::Pig { &mut self.pig } else { &mut self.hotdice };
        let settings: Vec<&mut dyn AnyRow> = match kind {
            GameKind::Pig => vec![goal, real_dice],
            _ => {
                let [own, others] = &mut self.dice;
                vec![&mut self.house_rules, goal, &mut self.opening, real_dice, own, others]
            }
        };
        players.iter_mut().map(|row| row as _).chain(settings).collect()
    }

    pub(crate) fn session(
        &self,
        kind: GameKind,
        warnings: &mut Vec<String>,
    ) -> Result<Session, Problem> {
        Ok(match kind {
            GameKind::Pig => {
                let seats = self.pig.seats()?.try_into().map_err(|_| "Pig is for two players")?;
                Session::pig(self.pig_game()?, seats, self.pig.rolls())?
            }
            _ => {
                let seats = self.hotdice.seats()?;
                Session::hotdice(
                    self.hotdice_game(seats.len(), warnings)?,
                    seats,
                    self.hotdice.rolls(),
                )?
            }
        })
    }

    /// A new game under the rules that the form now describes.
    pub(crate) fn table(&self, kind: GameKind) -> Result<Table, Problem> {
        Ok(match kind {
            GameKind::Pig => Table::Pig(self.pig_game()?),
            _ => Table::HotDice(self.hotdice_game(2, &mut Vec::new())?),
        })
    }

    fn pig_game(&self) -> Result<pig_core::Game, Problem> {
        let standard = pig_core::Rules::STANDARD;
        Ok(pig_core::Game::new(standard.with_goal(self.pig.goal(standard.goal())?)?))
    }

    fn hotdice_game(
        &self,
        players: usize,
        warnings: &mut Vec<String>,
    ) -> Result<hotdice_core::Game, Problem> {
        let mut rules = self.hotdice_rules(warnings)?;
        for (row, seats) in self.dice.iter().zip([0..1, 1..players]) {
            let Some(typed) = row.text() else { continue };
            store::dice_file(typed).map_or(Ok(()), |path| check_is_file(typed, path))?;
            let dice = store::read_dice(typed)?;
            rules = seats.fold(rules, |rules, seat| rules.seat_dice(seat, dice.clone()));
        }
        Ok(hotdice_core::Game::new(rules.build()?, players)?)
    }

    /// The form of every setting, starting from the rules that are chosen.
    pub(crate) fn house_rules(&self) -> Result<RulesForm, Problem> {
        let kept =
            if let Rulebook::Kept(name, _) = self.house_rules.value() { Some(name) } else { None };
        Ok(RulesForm::new(self.hotdice_rules(&mut Vec::new())?, kept.cloned()))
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

    fn hotdice_rules(&self, warnings: &mut Vec<String>) -> Result<RulesBuilder, Problem> {
        let mut rules = rulebooks::read(&self.house_rules, warnings)?;
        if self.hotdice.goal.text().is_some() {
            rules = rules.goal(self.hotdice.goal(0)?);
        }
        if let Some(opening) = *self.opening.value() {
            rules = rules.opening(opening);
        }
        Ok(rules)
    }
}

impl Form {
    fn new(places: usize, kind: GameKind, usual_goal: impl ToString) -> Self {
        let (rivals, usual) = (kind.rivals(), kind.default_rival());
        let usual = rivals.iter().position(|seat| seat.name() == usual.name()).unwrap_or(0);
        let player = |number: usize| {
            let person = Choice::new(Sitter::Person, "a person", "type a name").with_text();
            let computers = rivals.iter().filter_map(|seat| {
                let character = seat.character()?;
                let about = format!("({}) {}", seat.name(), character.line);
                Some(Choice::new(Sitter::Computer(seat.clone()), character.name, about))
            });
            let nobody = (places > 2).then(|| Choice::new(Sitter::Nobody, "nobody", ""));
            let choices: Vec<_> = [person].into_iter().chain(computers).chain(nobody).collect();
            let chosen = [0, 1 + usual].get(number - 1).copied().unwrap_or(choices.len() - 1);
            Row::new(format!("Player {number}"), choices, chosen)
        };
        let dice = vec![
            Choice::new(false, "on screen", ""),
            Choice::new(true, "real", "you roll for everyone and type the faces"),
        ];
        Self {
            players: (1..=places).map(player).collect(),
            goal: Row::typed("Goal", usual_goal),
            real_dice: Row::new("Dice", dice, 0),
        }
    }

    fn seats(&self) -> Result<Vec<Seat>, Problem> {
        let seats = self.players.iter().filter_map(|row| match row.value() {
            Sitter::Person => Some(row.text().unwrap_or(&row.label).parse().map(Seat::person)),
            Sitter::Computer(seat) => Some(Ok(seat.clone())),
            Sitter::Nobody => None,
        });
        Ok(seats.collect::<Result<_, _>>()?)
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
