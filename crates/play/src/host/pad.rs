//! What a score pad adds to a host: questions in mid-turn, and what each player needs.

use dice_core::Dice;
use hotdice_core::{Decision, Game, Points, PositionError};
use text::count;

use super::{Host, Request};
use crate::{Error, NotNow, Table};

/// What someone has asked about.
#[derive(Clone, Debug)]
pub(super) enum PadQuestion {
    /// The game as it would stand in mid-turn.
    Position(Table),
    Bust(Dice),
}

impl Host {
    pub(super) fn pad_game(&self) -> Result<&Game, Error> {
        let game = self.session.table().as_hotdice().filter(|_| self.session.is_score_pad());
        Ok(game.ok_or(NotNow::NoScorePad)?)
    }

    /// The position that a request asks about.
    pub(super) fn pad_question(&self, request: &Request) -> Result<PadQuestion, Error> {
        let game = self.pad_game()?;
        if !self.is_persons_move() {
            return Err(NotNow::NotYourMove.into());
        }
        self.check_advice_fits()?;
        let decision = match *request {
            Request::AskAboutRoll { turn_total, roll } => {
                Decision::after_roll(game, turn_total, roll)
            }
            Request::AskAboutLeft { turn_total, left } => {
                Decision::after_keep_with(game, turn_total, left)
            }
            _ => return Err(NotNow::NoScorePad.into()),
        };
        let decision = match decision {
            Err(PositionError::Bust(roll)) => return Ok(PadQuestion::Bust(roll)),
            Err(PositionError::Roll(error)) => {
                return Err(Error::CannotShow(error.naming(game.dice())));
            }
            decision => decision?,
        };
        if decision.turn_total() == 0 && decision.in_hand() != game.dice().all() {
            return Err(NotNow::NothingSetAside.into());
        }
        let mut game =
            game.clone().with_turn_and_hand(decision.turn_total(), decision.in_hand())?;
        decision.placed_roll().map(|roll| game.apply_roll(roll)).transpose()?;
        Ok(PadQuestion::Position(Table::HotDice(game)))
    }

    /// The points that bring a seat to the goal, or in the last turns past the leader. `None` if it
    /// has no turn to come, or nobody to pass.
    pub(super) fn need(&self, seat: usize) -> Option<Points> {
        let game = self.session.table().as_hotdice().filter(|game| game.winner().is_none())?;
        let (rules, player) =
            (game.rules(), game.standing(seat).filter(|_| !game.has_resigned(seat))?);
        if game.score_to_beat().is_none() {
            return Some(rules.goal() - player.score);
        }
        // The leader has nobody to pass. They can still have a turn to come, if the player who
        // reached the goal has left.
        let leader = game.scores()[game.leader().filter(|&leader| leader != seat)?];
        let has_turn = seat == game.current() || game.last_turns_to_come().any(|it| it == seat);
        let steps = rules.steps((leader + 1 - player.score).max(rules.least_bank(player.opened)));
        has_turn.then(|| steps as Points * rules.step())
    }

    /// Why a person should think again about a correction, if they should.
    pub(super) fn doubt_about_correction(
        &self,
        seat: usize,
        turn: usize,
        points: Points,
    ) -> Option<String> {
        let correction = self.session.correction(seat, turn, points).ok()?;
        let dropped = (correction.dropped > 0).then(|| {
            let entries = count(correction.dropped, "later entry", "later entries");
            format!("The game would have ended sooner, and {entries} would be dropped.")
        });
        correction.objection.into_iter().chain(dropped).reduce(|first, next| first + " " + &next)
    }
}
