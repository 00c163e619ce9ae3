//! What a view shows only in Hot Dice.

use dice_core::Dice;
use hall_of_fame::Name;
use hotdice_core::{Game, Keep, Move, MoveError, Points};
use text::{Grouped, count};

use super::Worth;
use crate::Error;
use crate::advice::exact_need;

/// The keeps of the roll in hand, with the most points first.
pub(super) fn keeps(game: &Game) -> Vec<Keep> {
    let decision = game.decision().filter(|now| now.roll().is_some());
    decision.map(|now| now.picks().into_owned()).unwrap_or_default()
}

pub(super) fn worth(game: &Game, selected: Dice) -> Result<Worth, Error> {
    let decision = game.decision().ok_or(MoveError::RollFirst)?;
    let keep = decision.check(Move::roll(selected))?;
    Ok(Worth {
        points: keep.points(),
        turn_total: decision.total_after(keep),
        dice_left: decision.dice_after(keep),
        hot_dice: decision.roll().is_some_and(|roll| roll.len() == keep.dice().len())
            && !decision.lands(keep),
        can_bank: decision.can_bank(keep),
        wins: decision.lands(keep),
    })
}

pub(super) fn status(game: &Game, seat: usize) -> Option<String> {
    match game.standing(seat)?.busts {
        0 => must_open(game, seat).then(|| "not open".into()),
        busts => Some(count(busts, "bust", "busts")),
    }
}

pub(super) fn alert(game: &Game, player: &Name) -> Option<String> {
    let name = player.object();
    let opening = must_open(game, game.current()).then(|| Grouped(game.least_bank()));
    match (game.score_to_beat().map(Grouped), opening) {
        (Some(_), _) if game.leader() == Some(game.current()) && game.mover().score == 0 => None,
        (Some(_), _) if game.leader() == Some(game.current()) => {
            Some(format!("LAST TURN for {name}, in the lead."))
        }
        (Some(leader), Some(least)) => {
            Some(format!("LAST TURN for {name}: {leader} to beat, and {least} to open."))
        }
        (Some(leader), None) => Some(format!("LAST TURN for {name}: {leader} to beat.")),
        (None, Some(least)) => {
            Some(format!("{} yet to open: a first bank needs {least}.", player.does("have")))
        }
        (None, None) => {
            let notes = house_rule_notes(game, player);
            (!notes.is_empty()).then(|| format!("{player} {}.", notes.join(", and ")))
        }
    }
}

/// The points that bring a seat to the goal, or in the last turns past the leader. `None` if it has
/// no turn to come, or nobody to pass.
pub(super) fn need(game: &Game, seat: usize) -> Option<Points> {
    let player =
        game.standing(seat).filter(|_| game.winner().is_none() && !game.has_resigned(seat))?;
    let rules = game.rules();
    if game.score_to_beat().is_none() {
        return rules.turns().is_none().then(|| rules.goal() - player.score);
    }
    // The leader has nobody to pass. They can still have a turn to come, if the player who
    // reached the goal has left.
    let leader = game.scores()[game.leader().filter(|&leader| leader != seat)?];
    let has_turn = seat == game.current() || game.last_turns_to_come().any(|it| it == seat);
    let steps = rules.steps((leader + 1 - player.score).max(rules.least_bank(player.opened)));
    has_turn.then(|| steps as Points * rules.step())
}

/// Whether this seat's next bank has to be larger than later ones.
fn must_open(game: &Game, seat: usize) -> bool {
    !game.has_opened(seat) && game.rules().least_bank(false) > game.rules().least_bank(true)
}

/// What house rules mean for this turn, as clauses about the player to move.
fn house_rule_notes(game: &Game, player: &Name) -> Vec<String> {
    let (penalty, need) = (game.penalty_for_a_bust(), exact_need(game, game.turn_total()));
    let notes = [
        // Three clauses would overflow a line, and the prompt names the offer too.
        game.piggyback()
            .filter(|_| penalty == 0 || need.is_none())
            .map(|it| format!("may piggyback on {it}")),
        (penalty > 0).then(|| format!("would pay {} for a bust", Grouped(penalty))),
        need.map(|need| format!("{} exactly {} more", player.verb("need"), Grouped(need))),
    ];
    notes.into_iter().flatten().collect()
}
