//! The turn graph: every rule within a turn, compiled for the solvers.
//!
//! A node is what is left to roll. It has classes of rolls, each with a chance and its keeps, and a
//! keep has steps and a next node. Solvers know nothing else of dice, so dice of different kinds
//! need only more nodes.

use alloc::{collections::BTreeMap, vec::Vec};

use dice_core::Dice;

use crate::RulesBuilder;
use crate::scoring::{ScoreTable, handfuls};
use crate::transitions::dice_after;

/// What a keep does to a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Gain {
    /// Its points, in steps of [`Rules::step`](crate::Rules::step).
    pub steps: usize,
    /// The node that it leads to.
    pub node: usize,
}

/// The scoring rolls of one node that offer the same gains.
#[derive(Clone, Debug)]
pub struct RollClass {
    /// The chance of any roll of the class.
    pub chance: f64,
    /// The distinct gains on offer, ascending. Never empty.
    pub gains: Vec<Gain>,
    /// Each roll of the class, with its own chance.
    pub rolls: Vec<(Dice, f64)>,
}

impl RollClass {
    /// The most steps on offer.
    #[inline]
    pub fn longest(&self) -> usize {
        self.gains.last().map_or(0, |gain| gain.steps)
    }
}

/// Some dice that are left to roll.
#[derive(Clone, Debug, Default)]
pub struct Node {
    /// How many they are.
    pub dice: usize,
    /// Whether a keep that leads here may be followed by a bank, if the turn total allows.
    pub may_bank: bool,
    /// The chance that their roll has no keep.
    pub bust: f64,
    /// Their other rolls.
    pub classes: Vec<RollClass>,
    /// The most steps that one of those can score.
    pub longest: usize,
}

impl Node {
    /// The mean, over a roll, of the best `value` on offer. A bust counts 0.
    #[inline]
    pub fn mean_of_best(&self, value: impl Fn(Gain) -> f64) -> f64 {
        let best = |class: &RollClass| {
            let values = class.gains.iter().map(|&gain| value(gain));
            values.fold(f64::NEG_INFINITY, |best, value| if value > best { value } else { best })
        };
        self.classes.iter().map(|class| class.chance * best(class)).sum()
    }
}

/// The nodes of a turn, with the fewest dice first. A keep leads to an earlier node, or else to the
/// last, which is where a turn starts.
#[derive(Clone, Debug)]
pub struct TurnGraph {
    nodes: Vec<Node>,
}

impl TurnGraph {
    pub(crate) fn new(scores: &ScoreTable, settings: &RulesBuilder) -> Self {
        let all_dice = settings.dice;
        let mut merged = BTreeMap::<(usize, Vec<Gain>), Vec<Dice>>::new();
        for roll in handfuls(all_dice) {
            let gains = scores.keeps(roll).iter().map(|keep| Gain {
                steps: (keep.points() / scores.step()).try_into().unwrap_or(usize::MAX),
                node: dice_after(all_dice, roll.len(), keep.dice().len()) - 1,
            });
            let mut gains: Vec<Gain> = gains.collect();
            gains.sort_unstable();
            gains.dedup();
            merged.entry((roll.len(), gains)).or_default().push(roll);
        }

        let empty = |dice| Node { dice, may_bank: settings.may_stop_with(dice), ..Node::default() };
        let mut nodes: Vec<Node> = (1..=all_dice).map(empty).collect();
        for ((dice, gains), rolls) in merged {
            let share = |ways: u32| f64::from(ways) / f64::from(6_u32.pow(dice as u32));
            let (node, chance) = (&mut nodes[dice - 1], share(rolls.iter().map(orderings).sum()));
            let Some(best) = gains.last() else {
                node.bust = chance;
                continue;
            };
            node.longest = node.longest.max(best.steps);
            let rolls = rolls.iter().map(|roll| (*roll, share(orderings(roll)))).collect();
            node.classes.push(RollClass { chance, gains, rolls });
        }
        Self { nodes }
    }

    /// The nodes.
    #[inline]
    pub fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    /// The node of all the dice.
    #[inline]
    pub fn start(&self) -> usize {
        self.nodes.len() - 1
    }

    /// The node of this many dice, which must be in play.
    #[inline]
    pub fn node_of(&self, dice: usize) -> usize {
        dice - 1
    }

    /// The most steps that one keep can score.
    pub fn longest(&self) -> usize {
        self.nodes.iter().map(|node| node.longest).max().unwrap_or(0)
    }

    /// The best chance of getting from all the dice back to all of them.
    pub(crate) fn hot_dice_chance(&self) -> f64 {
        let mut chances: Vec<f64> = Vec::new();
        for node in &self.nodes {
            chances.push(node.mean_of_best(|gain| chances.get(gain.node).copied().unwrap_or(1.0)));
        }
        chances[self.start()]
    }

    /// By node, the best chance of banking a turn total that is large enough already. It is 1
    /// wherever a bank is allowed.
    pub fn safety(&self) -> Vec<f64> {
        let mut chances: Vec<f64> =
            self.nodes.iter().map(|node| u8::from(node.may_bank).into()).collect();
        self.settle(|index, node| {
            let chance = node.mean_of_best(|gain| chances[gain.node]).max(chances[index]).min(1.0);
            chance - core::mem::replace(&mut chances[index], chance)
        });
        chances
    }

    /// Improves a value of each node in turn, until `improve` returns no change for any. Hot dice
    /// come at most 999 times in 1,000, so that takes a bounded number of rounds.
    pub(crate) fn settle(&self, mut improve: impl FnMut(usize, &Node) -> f64) {
        for _ in 0..40_000 {
            let changes = self.nodes.iter().enumerate().map(|(index, node)| improve(index, node));
            if changes.fold(0.0, f64::max) <= 0.0 {
                break;
            }
        }
    }
}

/// The chances of a roll under some rules.
#[derive(Clone, Debug)]
pub struct Odds(pub(crate) TurnGraph);

impl Odds {
    /// The chance that a roll of this many dice has no keep; 0 for a number not in play.
    #[inline]
    pub fn bust(&self, dice: usize) -> f64 {
        self.0.nodes.get(dice.wrapping_sub(1)).map_or(0.0, |node| node.bust)
    }

    /// The most steps that one keep can score.
    pub fn best_gain(&self) -> usize {
        self.0.longest()
    }
}

/// The number of orders in which these faces can fall.
fn orderings(dice: &Dice) -> u32 {
    let factorial = |n: usize| (1..=n as u32).product::<u32>();
    dice.counts().iter().fold(factorial(dice.len()), |ways, &alike| ways / factorial(alike.into()))
}
