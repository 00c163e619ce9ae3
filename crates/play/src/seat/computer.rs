//! What makes a seat's moves in place of a person.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use strategy::Options;
use strategy::hotdice::{self, NearPerfect};
use strategy::pig::{self, HoldTable, Policy as _};

use crate::advice::pig_move_by_points;
use crate::tables::Aim;
use crate::{Action, Character, Error, Game, Tables};

#[derive(Clone)]
pub(crate) enum Computer {
    Pig(pig::Level),
    PigTable(Arc<HoldTable>),
    PigBot(Arc<Mutex<dyn pig::Player + Send>>),
    HotDice(hotdice::Level),
    HotDiceCard(Arc<hotdice::Card>),
    HotDiceBot(Arc<Mutex<dyn hotdice::Player + Send>>),
    /// A bot, which no save can hold, until its program seats it again.
    Missing,
}

/// Locks a bot, even if an earlier call to it panicked.
fn lock<T: ?Sized>(bot: &Mutex<T>) -> MutexGuard<'_, T> {
    bot.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Computer {
    /// Refuses a game that it cannot play.
    pub(crate) fn check(&self, game: &Game, tables: &Tables) -> Result<(), Error> {
        match (self, game) {
            (Self::HotDice(hotdice::Level::Perfect), Game::HotDice(game))
                if game.scores().len() > 2 =>
            {
                return Err(strategy::Error::TwoPlayersOnly.into());
            }
            (Self::Pig(_), Game::Pig(_))
            | (Self::HotDice(_), Game::HotDice(_))
            | (Self::Missing, _) => {}
            (Self::PigTable(table), Game::Pig(game)) => {
                pig::Player::check_game(table, game.rules())?
            }
            (Self::PigBot(bot), Game::Pig(game)) => lock(bot).check_game(game.rules())?,
            (Self::HotDiceCard(card), Game::HotDice(game)) => {
                hotdice::Player::check_game(card, game.rules(), game.scores().len())?
            }
            (Self::HotDiceBot(bot), Game::HotDice(game)) => {
                lock(bot).check_game(game.rules(), game.scores().len())?
            }
            _ => return Err(Error::OtherGame),
        }
        self.aim(game).map_or(Ok(()), |aim| tables.check(aim, game))
    }

    /// Which tables it needs in this game, if any.
    pub(crate) fn aim(&self, game: &Game) -> Option<Aim> {
        use hotdice::Level::{Bank, Careful, Expert, NearPerfect, Perfect, Relaxed};
        match self {
            Self::HotDice(NearPerfect) if self.falls_back(game) => Some(Aim::Points),
            Self::Pig(pig::Level::Optimal) | Self::HotDice(Perfect | NearPerfect) => {
                Some(Aim::Exact)
            }
            Self::HotDice(Careful | Expert) => Some(Aim::Points),
            Self::Pig(pig::Level::Hold(_) | pig::Level::Race)
            | Self::HotDice(Bank(_) | Relaxed) => None,
            Self::PigTable(_)
            | Self::PigBot(_)
            | Self::HotDiceCard(_)
            | Self::HotDiceBot(_)
            | Self::Missing => None,
        }
    }

    /// Whether it would play for the win, but must go by points as the players' dice differ.
    pub(crate) fn falls_back(&self, game: &Game) -> bool {
        matches!(self, Self::HotDice(hotdice::Level::NearPerfect))
            && game.as_hotdice().is_some_and(|game| NearPerfect::check_dice(game).is_err())
    }

    /// Its next move, or `None` if it rolls. `aim` is the best that the tables allow for now.
    pub(crate) fn choose(
        &self,
        game: &Game,
        tables: &Tables,
        aim: Aim,
    ) -> Result<Option<Action>, Error> {
        if !game.has_choice() {
            return Ok(None);
        }
        let (by_points, options) = (
            aim == Aim::Points && self.aim(game) > Some(aim) || self.falls_back(game),
            &Options::new(),
        );
        let hold = |choice| Ok((choice == pig_core::Move::Hold).then_some(Action::Hold));
        match (
            self,
            game.as_pig().and_then(pig_core::Game::position),
            game.as_hotdice(),
            tables.inner(),
        ) {
            (Self::Pig(_), Some(at), ..) if by_points => hold(pig_move_by_points(&at)),
            (Self::Pig(pig::Level::Optimal), Some(at), _, Tables::Pig(solvers)) => {
                match game.as_pig() {
                    _ if game.is_alone() => hold(solvers.alone(options)?.decide(&at)),
                    Some(game) if game.rivals().count() > 1 => {
                        Ok((solvers.solution(options)?.hold_chance_in(game) > 0.5)
                            .then_some(Action::Hold))
                    }
                    _ => hold(solvers.solution(options)?.decide(&at)),
                }
            }
            (Self::Pig(level), Some(at), _, Tables::Pig(solvers)) => {
                hold(solvers.policy(*level, options)?.decide(&at))
            }
            (Self::PigTable(table), Some(at), ..) => hold(table.decide(&at)),
            (Self::PigBot(bot), Some(at), ..) => hold(lock(bot).play(&at)),
            (Self::HotDice(_), _, Some(game), Tables::HotDice(solvers)) if aim > Aim::Points => {
                match game.is_alone() {
                    true => checked_move(game, &mut solvers.alone(options)?.clone()),
                    false => checked_move(game, &mut solvers.within(aim.patience(), options)?),
                }
            }
            (&Self::HotDice(level), _, Some(game), Tables::HotDice(solvers)) => {
                let level = if by_points { hotdice::Level::Expert } else { level };
                checked_move(game, &mut solvers.policy(level, options)?)
            }
            (Self::HotDiceCard(card), _, Some(game), _) => checked_move(game, &mut card.clone()),
            (Self::HotDiceBot(bot), _, Some(game), _) => checked_move(game, &mut *lock(bot)),
            (Self::Missing, ..) => Err(Error::MissingBot(game.current())),
            _ => Err(Error::OtherGame),
        }
    }

    /// How a built-in policy is shown.
    pub(crate) fn character(&self) -> Option<Character> {
        match *self {
            Self::Pig(level) => Some(Character::of_pig(level)),
            Self::HotDice(level) => Some(Character::of_hotdice(level)),
            Self::PigTable(_)
            | Self::PigBot(_)
            | Self::HotDiceCard(_)
            | Self::HotDiceBot(_)
            | Self::Missing => None,
        }
    }
}

/// Asks the player what it does next, and checks that this is legal.
fn checked_move(
    game: &hotdice_core::Game,
    player: &mut dyn hotdice::Player,
) -> Result<Option<Action>, Error> {
    let Some(decision) = game.decision() else {
        return Ok(player.piggybacks(game).then_some(Action::Piggyback));
    };
    let (seat, choice) = (game.current(), player.play(&decision));
    decision.check(choice).map_err(|reason| Error::BotMove { seat, choice, reason })?;
    Ok(Some(Action::Move(choice)))
}
