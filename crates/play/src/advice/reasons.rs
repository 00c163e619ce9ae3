//! What the rules and the position have to say about a Hot Dice move.

use dice_core::Hand;
use hotdice_core::{Decision, Ending, Game, Keep, Move, MoveError, Points, Preset, Then};
use strategy::hotdice::NearPerfect;
use text::{Grouped, Percent, count, sentence};

use super::Objective;

/// Why some advice's values are estimates, if they are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Basis {
    /// Three or more are still playing.
    is_many: bool,
    /// They come from a quick table.
    is_quick: bool,
}

impl Basis {
    /// A game's final turn is exact with any table.
    pub(super) fn of(table: &NearPerfect, game: &Game) -> Self {
        let is_open = !game.is_final_turn();
        Self {
            is_many: is_open && NearPerfect::estimates(game),
            is_quick: is_open && table.is_quick(),
        }
    }

    pub(super) fn is_estimate(self) -> bool {
        self.is_many || self.is_quick
    }
}

/// The points that the player to move still needs at this turn total, if the goal is exact and no
/// further away than the largest keep.
pub(crate) fn exact_need(game: &Game, turn_total: Points) -> Option<Points> {
    let rules = game.rules();
    let need = rules.goal() - game.scores()[game.current()] - turn_total;
    (rules.ending() == Ending::Exact && rules.steps(need) <= game.dice().graph().longest())
        .then_some(need)
}

/// The facts that bear on making this keep and then rolling or banking, with the weightiest first.
pub(super) fn facts(decision: &Decision, keep: Keep, then: Then) -> impl Iterator<Item = String> {
    let (game, rules) = (decision.game(), decision.rules());
    let (total, dice) = (decision.total_after(keep), decision.hand_after(keep));
    let blank = decision.is_no_score().then(|| {
        format!("A roll with nothing in it scores {}, and is hot dice.", Grouped(rules.no_score()))
    });
    let short = game.score_to_beat().filter(|_| decision.falls_short(keep)).map(|leader| {
        let steps = rules.steps((leader - decision.me() + 1).max(game.least_bank()) - total);
        let need = steps as i64 * rules.step();
        format!("This is your last turn: you need {} more to pass the leader.", Grouped(need))
    });
    let no_bank = match decision.check(Move::bank(keep.dice())) {
        Err(must_roll @ (MoveError::MustRoll | MoveError::Unconfirmed)) => {
            Some(sentence(must_roll))
        }
        Err(_) if total > 0 => {
            Some(format!("You cannot bank under {}.", Grouped(game.least_bank())))
        }
        _ => None,
    };
    let exact =
        exact_need(game, total).map(|it| format!("You then need exactly {} more.", Grouped(it)));
    let offered = offer_after(decision, Move::new(keep.dice(), then))
        .map(|offer| format!("The next player may then piggyback on {offer}."));
    risks(game, total, dice).chain([blank, short, no_bank, exact, offered].into_iter().flatten())
}

/// What rolling these dice at this turn total puts at stake.
pub(super) fn risks(
    game: &Game,
    total: Points,
    dice: Hand,
) -> impl Iterator<Item = String> + use<> {
    let names = (!game.dice().is_fair()).then(|| format!(" ({})", game.dice().names(dice)));
    let risk = format!(
        "Rolling {}{} busts {} of the time, with {} at stake.",
        count(dice.len(), "die", "dice"),
        names.unwrap_or_default(),
        Percent(game.bust_chance(total, dice)),
        Grouped(total),
    );
    let penalty = Some(game.penalty_for_a_bust())
        .filter(|&points| points > 0)
        .map(|points| format!("A bust now would also bring a penalty of {}.", Grouped(points)));
    [risk].into_iter().chain(penalty)
}

/// What the values leave out or take for granted, where that makes a difference.
pub(super) fn caveats(
    game: &Game,
    objective: Objective,
    basis: Basis,
) -> impl Iterator<Item = String> + use<> {
    let (rules, score) = (game.rules(), game.mover().score);
    let is_near_floor = rules.penalty().is_some_and(|it| score - it.points < it.floor);
    let (for_points, need) = (
        objective == Objective::Points,
        Grouped(rules.goal() - if rules.turns().is_some() { 0 } else { score }),
    );
    let caveats = [
        (basis.is_many, "With three or more players, these chances are estimates.".into()),
        (
            basis.is_quick,
            "These chances are estimates from a quick table, as the exact one is slow to solve."
                .into(),
        ),
        (
            objective != Objective::Win && NearPerfect::check_dice(game).is_err(),
            "The players' dice differ, so this does not play for the win.".into(),
        ),
        (
            for_points && exact_need(game, 0).is_some(),
            "These points leave the exact goal aside, and count turns that would pass it.".into(),
        ),
        (
            for_points && is_near_floor,
            "These points count a penalty in full, though the floor would spare you some.".into(),
        ),
        (
            (for_points || objective == Objective::Score) && !game.dice().is_fair(),
            match rules.turns() {
                None => format!("A bank counts for no more than the {need} that you need."),
                Some(_) => format!("A bank counts for no more than {need}."),
            },
        ),
        (
            rules.to_builder() == Preset::KingdomCome.builder().goal(rules.goal()),
            "This takes every die to be fair, as none was named.".into(),
        ),
    ];
    caveats.into_iter().filter_map(|(applies, words)| applies.then_some(words))
}

fn offer_after(decision: &Decision, choice: Move) -> Option<hotdice_core::Piggyback> {
    let mut game = decision.to_game();
    game.play(choice).ok()?;
    game.piggyback()
}

/// Why the best move for the win is not the best for points, as a clause.
pub(super) fn against_points(decision: &Decision, for_win: Move, for_points: Move) -> &'static str {
    let total = decision.check(for_points).map_or(0, |keep| decision.total_after(keep));
    let (is_behind, has_goal) =
        (decision.opponent() > decision.me(), decision.rules().turns().is_none());
    if decision.game().is_final_turn() {
        "only passing the leader counts now"
    } else if decision.game().score_to_beat().is_some() {
        "a bank must pass the leader, and outlast the turns to come"
    } else if for_points.then == Then::Bank
        && has_goal
        && decision.me() + total >= decision.rules().goal()
    {
        "that reaches the goal with a lead that a last turn can beat"
    } else if exact_need(decision.game(), total).is_some() {
        "the goal must be hit exactly"
    } else if offer_after(decision, for_points).is_some_and(|offer| offer.dice >= 3) {
        "that leaves the next player a good piggyback"
    } else if is_behind && for_win.then == Then::Roll {
        "you are behind, which makes risk pay"
    } else if !is_behind && for_win.then == Then::Bank {
        "sure points are worth more at these scores"
    } else if has_goal {
        "the distance to the goal changes what points are worth"
    } else {
        "the lead and the turns left change what points are worth"
    }
}
