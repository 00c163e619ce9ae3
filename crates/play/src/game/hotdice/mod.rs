//! Hot Dice, as a [`Game`].

mod analyst;
mod computers;
mod typed;

use dice_core::{Dice, SeededDice};
use hotdice_core::{Keep, Move, MoveError, Outcome, Piggyback, Points, Preset, Then};
use text::{Grouped, count};

pub(crate) use computers::rivals;

use super::Game;
use crate::advice::exact_need;
use crate::{
    Action, Command, Error, EventKind, GameKind, Guide, Seat, Situation, Table, Tables, Throw,
    Worth,
};

fn game(table: &Table) -> Result<&hotdice_core::Game, Error> {
    table.as_hotdice().ok_or(Error::OtherGame)
}

fn waits_for_keep(game: &hotdice_core::Game) -> bool {
    game.decision().is_some_and(|now| now.roll().is_some())
}

/// Whether this seat's next bank has to be larger than later ones.
fn must_open(game: &hotdice_core::Game, seat: usize) -> bool {
    !game.has_opened(seat) && game.rules().least_bank(false) > game.rules().least_bank(true)
}

/// A score pad asks about a turn above this, which is likelier to be a slip of the finger.
const LARGEST_LIKELY_TURN: Points = 25_000;

impl Game for hotdice_core::Game {
    fn kind(&self) -> GameKind {
        GameKind::HotDice
    }

    fn scores(&self) -> Vec<Points> {
        self.scores().into()
    }

    fn goal(&self) -> Points {
        self.rules().goal()
    }

    fn current(&self) -> usize {
        self.current()
    }

    fn turn_total(&self) -> Points {
        self.turn_total()
    }

    fn winner(&self) -> Option<usize> {
        self.winner()
    }

    fn has_choice(&self) -> bool {
        self.decision().is_some() || self.piggyback().is_some()
    }

    fn situation(&self) -> Option<Situation> {
        match self.piggyback() {
            Some(offer) => Situation::offered(self, offer),
            None => self.decision().as_ref().map(Situation::from),
        }
    }

    fn narrate(&mut self, action: Action) -> Result<Vec<EventKind>, Error> {
        let (seat, was_last_turn) = (self.current(), self.score_to_beat().is_some());
        let (outcome, dice) = match action {
            Action::Roll(roll) => match self.apply_roll(roll) {
                Err(MoveError::Roll(error)) => {
                    return Err(Error::CannotShow(error.naming(self.dice())));
                }
                outcome => (outcome?, roll),
            },
            Action::Move(choice) => (self.play(choice)?, choice.keep),
            Action::Turn(points) => (self.enter_turn(points)?, Dice::NONE),
            Action::Resign(seat) => {
                return Ok(self.resign(seat).map(|()| vec![EventKind::Resigned])?);
            }
            Action::Piggyback => return Ok(vec![EventKind::Piggybacked(self.take_piggyback()?)]),
            _ => return Err(Error::OtherGame),
        };
        let score = Game::scores(self)[seat];
        Ok(match outcome {
            Outcome::Rolled(roll) => {
                let is_blank = self.decision().is_some_and(|now| now.is_no_score());
                let blank = is_blank.then_some(EventKind::NoScore(self.rules().no_score()));
                [EventKind::Rolled(roll)].into_iter().chain(blank).collect()
            }
            Outcome::Bust { roll, lost, penalty, .. } => {
                let kinds = [
                    Some(if roll.is_empty() {
                        EventKind::Busted
                    } else {
                        EventKind::Bust { roll, lost }
                    }),
                    (!self.rules().keeps(roll).is_empty()).then_some(EventKind::Overshot),
                    (penalty > 0).then_some(EventKind::Penalized { points: penalty, score }),
                ];
                kinds.into_iter().flatten().collect()
            }
            Outcome::Kept { points, turn_total, hot_dice, banked, .. } => {
                let closed = !was_last_turn && self.score_to_beat().is_some();
                let kinds = [
                    (!dice.is_empty()).then_some(EventKind::Kept { dice, points, turn_total }),
                    (hot_dice && !banked).then_some(EventKind::HotDice),
                    banked.then_some(EventKind::Banked { points: turn_total, score }),
                    closed.then_some(EventKind::LastTurns(score)),
                ];
                kinds.into_iter().flatten().collect()
            }
            _ => Vec::new(),
        })
    }

    fn as_recorded(&self, action: Action) -> Action {
        match (action, self.decision()) {
            (Action::Roll(roll), _) => Action::Roll(self.check_roll(roll).unwrap_or(roll)),
            (Action::Move(choice), Some(decision)) => {
                let keep = decision.check(choice).map_or(choice.keep, Keep::dice);
                Action::Move(Move::new(keep, choice.then))
            }
            _ => action,
        }
    }

    fn describe(&self, command: Command) -> String {
        match (command, self.decision()) {
            (Command::Move(choice), Some(decision)) => decision.describe(choice),
            _ => command.to_string(),
        }
    }

    fn die_name(&self, seat: usize, place: usize) -> Option<String> {
        let dice = Some(self.rules().dice_of(seat)).filter(|dice| !dice.is_fair())?;
        Some(dice.dice().get(place)?.short_name().into())
    }

    fn throw(&self) -> Result<Throw, Error> {
        if waits_for_keep(self) {
            return Err(MoveError::KeepFirst.into());
        }
        let names = self.hand().places().filter_map(|place| self.die_name(self.current(), place));
        Ok(Throw { dice: self.dice_in_hand(), sides: 6, names: names.collect() })
    }

    fn roll(&self, stream: &mut SeededDice) -> Result<Action, Error> {
        Ok(Action::Roll(self.next_roll(stream)?))
    }

    #[cfg(feature = "serde")]
    fn read_roll(&self, faces: &str) -> Option<Action> {
        typed::roll(self, faces).ok().map(Action::Roll)
    }

    fn parse(&self, line: &str) -> Result<Option<Command>, Error> {
        typed::command(self, line)
    }

    fn how_to_type(&self) -> &'static str {
        typed::help(self)
    }

    fn command(&self, then: Then, selected: Dice) -> (Command, String) {
        let command = match (then, self.decision()) {
            (Then::Roll, None) => Command::Roll,
            _ => Command::Move(Move::new(selected, then)),
        };
        let label = match (then, self.worth(selected)) {
            (Then::Roll, Ok(worth)) => format!("Roll {}", worth.dice_left),
            (Then::Bank, Ok(worth)) => format!("Bank {}", Grouped(worth.turn_total)),
            (Then::Roll, _) if self.piggyback().is_some() => {
                format!("Roll {}", self.dice_in_hand())
            }
            (_, Err(_)) => text::capitalized(then),
        };
        (command, label)
    }

    fn outline(&self) -> String {
        let (rules, goal) = (self.rules().to_builder().fair_dice(), self.rules().goal());
        let preset = Preset::ALL.iter().find(|preset| preset.builder().goal(goal) == rules);
        format!("{} to {}", preset.map_or("house rules", |preset| preset.name()), Grouped(goal))
    }

    fn guide(&self) -> Guide {
        Guide::hotdice(self.rules())
    }

    fn tables(&self) -> Tables {
        strategy::hotdice::Solvers::new(self.rules().clone()).into()
    }

    fn level(&self, name: &str) -> Result<Seat, strategy::UnknownPolicy> {
        name.parse().map(Seat::hotdice_level)
    }

    #[cfg(feature = "serde")]
    fn format_version(&self) -> u32 {
        self.rules().format_version()
    }

    fn piggyback(&self) -> Option<Piggyback> {
        self.piggyback()
    }

    fn has_estimates(&self) -> bool {
        strategy::hotdice::NearPerfect::estimates(self)
    }

    fn has_resigned(&self, seat: usize) -> bool {
        self.has_resigned(seat)
    }

    fn has_keeps(&self) -> bool {
        true
    }

    fn keeps(&self) -> Vec<Keep> {
        let decision = self.decision().filter(|_| waits_for_keep(self));
        decision.map(|now| now.picks().into_owned()).unwrap_or_default()
    }

    fn worth(&self, selected: Dice) -> Result<Worth, Error> {
        let decision = self.decision().ok_or(MoveError::RollFirst)?;
        let keep = decision.check(Move::roll(selected))?;
        Ok(Worth {
            points: keep.points(),
            turn_total: decision.total_after(keep),
            dice_left: decision.dice_after(keep),
            hot_dice: Some(keep.dice().unplaced()) == decision.roll() && !decision.lands(keep),
            can_bank: decision.can_bank(keep),
            wins: decision.lands(keep),
        })
    }

    fn warning(&self, command: Command) -> Option<String> {
        let choice = match command {
            Command::Turn(points) => {
                let is_huge = points > LARGEST_LIKELY_TURN.max(self.rules().goal());
                let doubt = is_huge.then(|| "That is far more than a turn brings.".into());
                return self.objection_to_turn(points).map(text::sentence).or(doubt);
            }
            Command::Move(choice) => choice,
            _ => return None,
        };
        let (decision, leader) = (self.decision()?, Grouped(self.score_to_beat()?));
        let keep = decision.check(choice).ok()?;
        (choice.then == Then::Bank && decision.falls_short(keep)).then(|| {
            let score = Grouped(decision.me() + decision.total_after(keep));
            format!("Banking {score} does not pass {leader}, and this is your last turn.")
        })
    }

    fn status(&self, seat: usize) -> Option<String> {
        match self.standing(seat)?.busts {
            0 => must_open(self, seat).then(|| "not open".into()),
            busts => Some(count(busts, "bust", "busts")),
        }
    }

    fn alert(&self, name: &str) -> Option<String> {
        let opening = must_open(self, self.current()).then(|| Grouped(self.least_bank()));
        match (self.score_to_beat().map(Grouped), opening) {
            (Some(_), _) if self.leader() == Some(self.current()) => {
                Some(format!("LAST TURN for {name}, who leads."))
            }
            (Some(leader), Some(least)) => {
                Some(format!("LAST TURN for {name}: {leader} to beat, and {least} to open."))
            }
            (Some(leader), None) => Some(format!("LAST TURN for {name}: {leader} to beat.")),
            (None, Some(least)) => {
                Some(format!("{name} has yet to open: a first bank needs {least}."))
            }
            (None, None) => {
                let notes = house_rule_notes(self);
                (!notes.is_empty()).then(|| format!("{name} {}.", notes.join(", and ")))
            }
        }
    }
}

/// What house rules mean for this turn, as clauses about the player to move.
fn house_rule_notes(game: &hotdice_core::Game) -> Vec<String> {
    let (penalty, need) = (game.penalty_for_a_bust(), exact_need(game, game.turn_total()));
    let notes = [
        // Three clauses would overflow a line, and the prompt names the offer too.
        game.piggyback()
            .filter(|_| penalty == 0 || need.is_none())
            .map(|it| format!("may piggyback on {it}")),
        (penalty > 0).then(|| format!("would pay {} for a bust", Grouped(penalty))),
        need.map(|need| format!("needs exactly {} more", Grouped(need))),
    ];
    notes.into_iter().flatten().collect()
}
