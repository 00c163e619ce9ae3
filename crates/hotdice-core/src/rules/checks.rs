//! Refusing rules that are out of range, or under which a game would not end.

use alloc::{vec, vec::Vec};

use text::Grouped;

use super::builder::Unknown;
use super::seats::MOST_WEIGHTED_STEPS;
use super::{Rules, RulesBuilder, Setting};
use crate::points::gains_points;
use crate::standings::MOST_PLAYERS;
use crate::{DiceSet, Finish, Points, Reach, TurnGraph};

const LEAST_BUST_CHANCE: f64 = 1e-3;
const LEAST_OPENING_CHANCE: f64 = 1e-4;
/// Checking a first bank or a penalty takes a table of steps, so its length is limited.
const MOST_STEPS: usize = 1_000_000;
/// Distances from an exact goal are checked this far at most.
const MOST_LANDING_STEPS: usize = 20_000;

/// Why rules were refused.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// A setting is out of range.
    #[error("{key} must be from {} to {}, not {}", Grouped(least), Grouped(most), Grouped(value))]
    #[non_exhaustive]
    OutOfRange {
        /// The setting's key in a rule file.
        key: &'static str,
        /// The value given.
        value: i64,
        /// The least value allowed.
        least: i64,
        /// The greatest value allowed.
        most: i64,
    },
    /// A player who tries to get from all the dice back to hot dice busts with this chance, which
    /// is under 1 in 1,000.
    #[error(
        "a game would not end: going for hot dice must bust at least 1 time in 1,000, and under \
         these rules it busts {}",
        how_often(*.0)
    )]
    RarelyBusts(f64),
    /// Best play makes a legal first bank, of this many points, in under 1 turn in 10,000.
    #[error(
        "a game would not end: best play must make a legal first bank in at least 1 turn in \
         10,000, and a turn total of {} is rarer than that", Grouped(.0)
    )]
    RarelyBanks(Points),
    /// No dice score at all.
    #[error("a game would not end: no dice score")]
    NothingScores,
    /// The first bank is over 1,000,000 steps of this many points.
    #[error("a first bank may need at most 1,000,000 steps, and a step here is {0}")]
    OpeningTooLong(Points),
    /// With a penalty of this many points, the best play loses points in the long run.
    #[error("a game would not end: with a penalty of {}, even the best play loses points in the long run", Grouped(.0))]
    HeavyPenalty(Points),
    /// A player with this score could never land exactly on the goal.
    #[error("a game would not end: from a score of {}, no keeps land exactly on the goal", Grouped(.0))]
    CannotLand(Points),
    /// A seat was given more dice than are in play.
    #[error("these rules have {most} dice, not {}", Grouped(given))]
    #[non_exhaustive]
    TooManyDice {
        /// The dice given.
        given: usize,
        /// The dice in play.
        most: usize,
    },
    /// Piggybacks, with dice that are not fair.
    #[error("piggybacks need fair dice, since the next player rolls the dice that were left")]
    WeightedPiggyback,
    /// With dice that are not fair, the game is too long in steps of this many points.
    #[error(
        "with dice that are not fair, the way to the goal and a first bank may each be at most {most} \
         steps, and a step here is {0}", most = Grouped(MOST_WEIGHTED_STEPS)
    )]
    WeightedTooLong(Points),
    /// With this seat's dice, a game would not end.
    #[error("a game would not end: the dice of player {} {fault}", .seat + 1)]
    #[non_exhaustive]
    EndlessDice {
        /// The seat, from 0.
        seat: usize,
        /// What the dice do, in words.
        fault: &'static str,
    },
}

fn how_often(chance: f64) -> alloc::string::String {
    if chance == 0.0 { "never".into() } else { alloc::format!("1 time in {:.0}", 1.0 / chance) }
}

pub(super) fn check_ranges(settings: &RulesBuilder) -> Result<(), RulesError> {
    let out_of_range =
        |key, value, least, most| Err(RulesError::OutOfRange { key, value, least, most });
    match settings.unknown {
        Some(Unknown::Face(face)) => return out_of_range("a face", face.into(), 1, 6),
        Some(Unknown::Seat(seat)) => {
            let seat = seat.try_into().unwrap_or(i64::MAX);
            return out_of_range("a seat", seat, 0, MOST_PLAYERS as i64 - 1);
        }
        None => {}
    }
    Setting::ALL.iter().try_for_each(|setting| setting.check(&setting.numbers(settings)))
}

/// Checks fair dice, which any seat may have, and then each seat's own.
pub(super) fn check_games_end(rules: &Rules) -> Result<(), RulesError> {
    check_dice(rules, rules.fair_dice())?;
    let sets = (0..MOST_PLAYERS).map(|seat| (seat, rules.dice_of(seat)));
    for (seat, dice) in sets.filter(|(_, dice)| !dice.is_fair()) {
        check_dice(rules, dice).map_err(|error| {
            let fault = match error {
                RulesError::NothingScores => "never score",
                RulesError::RarelyBusts(_) => {
                    "get back to hot dice more than 999 times in 1,000, which needs rules where \
                     reaching the goal ends the turn"
                }
                RulesError::HeavyPenalty(_) => "lose more to the penalty than they score",
                RulesError::CannotLand(_) => "could not land exactly on the goal from every score",
                _ => "make a legal first bank in under 1 turn in 10,000",
            };
            RulesError::EndlessDice { seat, fault }
        })?;
    }
    Ok(())
}

fn check_dice(rules: &Rules, dice: &DiceSet) -> Result<(), RulesError> {
    let (graph, cap) = (dice.graph(), (!dice.is_fair()).then(|| rules.goal()));
    if graph.longest() == 0 {
        return Err(RulesError::NothingScores);
    }
    let bust = 1.0 - graph.hot_dice_chance();
    if bust < LEAST_BUST_CHANCE - 1e-12 && !(cap.is_some() && rules.goal_ends_turn()) {
        return Err(RulesError::RarelyBusts(if bust < 1e-12 { 0.0 } else { bust }));
    }
    let first_bank = rules.least_bank(false);
    let steps = rules.steps(first_bank);
    let reach = Reach::new(graph, steps.min(MOST_STEPS), LEAST_OPENING_CHANCE);
    if reach.chance(steps.min(MOST_STEPS), graph.start()) < LEAST_OPENING_CHANCE {
        return Err(RulesError::RarelyBanks(first_bank));
    }
    if steps > MOST_STEPS {
        return Err(RulesError::OpeningTooLong(rules.step()));
    }
    if let Some(penalty) = rules.penalty()
        && !gains_points(rules, graph, cap, MOST_STEPS)
    {
        return Err(RulesError::HeavyPenalty(penalty.points));
    }
    if rules.flow().finish == Finish::Landing { check_landings(rules, graph) } else { Ok(()) }
}

/// Checks that every score can land on an exact goal, in one turn or after banks.
fn check_landings(rules: &Rules, graph: &TurnGraph) -> Result<(), RulesError> {
    let (goal, step) = (rules.goal(), rules.step());
    if goal % step != 0 {
        return Err(RulesError::CannotLand(0));
    }
    let floor = rules.penalty().map_or(0, |penalty| penalty.floor);
    let [first_bank, least_bank] = rules.flow().least_bank.map(|points| rules.steps(points));
    // Only distances up to this need checking: from farther away, some bank always leads nearer.
    let farthest = rules.steps(goal - floor).min(2 * (first_bank + graph.longest()));
    let farthest = farthest.min(MOST_LANDING_STEPS);

    // By turn total, and then by node: whether a turn can get there.
    let mut reached = vec![vec![false; graph.nodes().len()]; farthest + 1];
    reached[0][graph.start()] = true;
    for total in 0..farthest {
        let nodes: Vec<_> =
            graph.nodes().iter().zip(&reached[total]).filter(|it| *it.1).map(|it| it.0).collect();
        for gain in nodes.iter().flat_map(|node| &node.classes).flat_map(|class| &class.gains) {
            if let Some(row) = reached.get_mut(total + gain.steps) {
                row[gain.node] = true;
            }
        }
    }
    let can_bank =
        |row: &Vec<bool>| graph.nodes().iter().zip(row).any(|(node, &is)| is && node.may_bank);
    // Distances are checked from the shortest up, so a bank short of the goal leads to one that is
    // known to be sound. A score is stuck only if it can neither land nor make such a bank.
    let shortest_bank = |least| (least..=farthest).find(|&total| can_bank(&reached[total]));
    let [first_bank, least_bank] = [first_bank, least_bank].map(shortest_bank);
    let is_stuck = |&distance: &usize| {
        let bank = if distance == rules.steps(goal) { first_bank } else { least_bank };
        !reached[distance].contains(&true) && bank.is_none_or(|bank| bank > distance)
    };
    let stuck = (1..=farthest).find(is_stuck);
    stuck.map_or(Ok(()), |distance| Err(RulesError::CannotLand(goal - distance as Points * step)))
}
