//! The turn graph: what a roll can lead to, compiled for the solvers.
//!
//! A node is what is left to roll. It has classes of rolls, each with a chance and its keeps, and a
//! keep has steps and a next node. Solvers know nothing else of dice. Fair dice have a node for
//! each number of them, and six different dice have 63. Where sets must be confirmed, a keep with no
//! single 1 or 5 leads to a *twin* of the usual node, which has the same rolls and no bank.

use std::collections::BTreeMap;

use dice_core::{Dice, Hand};

use super::rolls::{Rolls, hand_after};
use super::scoring::Scoring;
use crate::Die;

/// What a keep does to a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[doc(hidden)]
pub struct Gain {
    /// Its points, in steps of [`Rules::step`](crate::Rules::step).
    pub steps: usize,
    /// The node that it leads to.
    pub node: usize,
}

/// The scoring rolls of one node that offer the same gains.
#[derive(Clone, Debug)]
#[doc(hidden)]
pub struct RollClass {
    /// The chance of any roll of the class.
    pub chance: f64,
    /// The distinct gains on offer, ascending. Never empty.
    pub gains: Vec<Gain>,
    /// Each roll of the class, with its own chance.
    pub rolls: Vec<(Dice, f64)>,
}

impl RollClass {
    /// Fair rolls have no places, and come in ascending order.
    fn forget_places(&mut self) {
        self.rolls.iter_mut().for_each(|(roll, _)| *roll = roll.unplaced());
        self.rolls.sort_by(|a, b| a.0.faces().cmp(b.0.faces()));
    }

    /// The most steps on offer.
    #[inline]
    pub fn longest(&self) -> usize {
        self.gains.last().map_or(0, |gain| gain.steps)
    }
}

/// Some dice that are left to roll.
#[derive(Clone, Debug, Default)]
#[doc(hidden)]
pub struct Node {
    /// Which dice they are. Hands that differ only in dice that roll alike share a node, and this
    /// is the one with the earliest places.
    pub hand: Hand,
    /// Whether a keep that leads here may be followed by a bank, if the turn total allows.
    pub may_bank: bool,
    /// The chance that their roll has no keep.
    pub bust: f64,
    /// The chance that their roll wins the game at once.
    pub win: f64,
    /// Their other rolls.
    pub classes: Vec<RollClass>,
    /// The most steps that one of those can score.
    pub longest: usize,
}

impl Node {
    /// The mean, over a roll, of the best `value` on offer. A bust counts 0, and so does a roll that wins.
    #[inline]
    pub fn mean_of_best(&self, value: impl Fn(Gain) -> f64) -> f64 {
        let best = |class: &RollClass| {
            let values = class.gains.iter().map(|&gain| value(gain));
            values.fold(f64::NEG_INFINITY, |best, value| if value > best { value } else { best })
        };
        self.classes.iter().map(|class| class.chance * best(class)).sum()
    }
}

/// The nodes of a turn: the fewest dice first, and of those the likeliest to bust. The last has all
/// the dice, and is where a turn starts. Any twins come just before it, in the same order.
#[derive(Clone, Debug)]
#[doc(hidden)]
pub struct TurnGraph {
    nodes: Vec<Node>,
    /// By [`Hand::index`].
    node_of_hand: [u8; 64],
    /// The same after a keep that is not confirmed.
    twin_of_hand: [u8; 64],
    win_steps: usize,
    hot_dice_chance: f64,
    first_roll_steps: f64,
    gains: usize,
}

/// A roll that has a keep, and the ways that it can fall.
struct Scored {
    /// A code for its dice that are in any keep. Rolls with the same code have the same keeps.
    scoring_dice: u32,
    roll: Dice,
    ways: f64,
}

/// Splits a hand's rolls into the ways that it can bust, the ways that it can win, and the rolls
/// that score. Those are sorted by `scoring_dice`, so that rolls with the same keeps lie together.
fn sort_rolls(
    scoring: &Scoring,
    rolls: impl Iterator<Item = (Dice, f64)>,
) -> ([f64; 2], Vec<Scored>) {
    let (mut busts, mut wins, mut scored) = (0.0, 0.0, Vec::new());
    for (roll, ways) in rolls {
        let scores = scoring.scoring_faces(roll);
        let code = |(place, face): (usize, u8)| {
            (u32::from(scores >> face & 1) * u32::from(face + 1)) << (3 * place)
        };
        match roll.in_order().map(code).sum() {
            0 => busts += ways,
            _ if scoring.wins(roll) => wins += ways,
            scoring_dice => scored.push(Scored { scoring_dice, roll, ways }),
        }
    }
    scored.sort_unstable_by_key(|roll| roll.scoring_dice);
    ([busts, wins], scored)
}

impl TurnGraph {
    pub(crate) fn new(scoring: &Scoring, dice: &[Die]) -> Self {
        let (rolls, all) = (Rolls::of(dice), Hand::first(dice.len()));
        let hands = all.parts().skip(1).filter(|&hand| rolls.canonical(hand) == hand);
        let mut nodes = Vec::from_iter(hands.map(|hand| {
            let (ends, scored) = sort_rolls(scoring, rolls.each(hand));
            let [bust, win] = ends.map(|ways| ways / rolls.all_ways(hand));
            let may_bank = scoring.settings.may_stop_with(hand.len());
            (Node { hand, may_bank, bust, win, ..Node::default() }, scored)
        }));
        nodes.sort_by(|(a, _), (b, _)| {
            a.hand.len().cmp(&b.hand.len()).then(b.bust.total_cmp(&a.bust))
        });
        let twinned = |(node, _): &&(Node, _)| {
            node.may_bank && scoring.can_leave_unconfirmed(node.hand.len())
        };
        let twins = Vec::from_iter(
            nodes
                .iter()
                .filter(twinned)
                .map(|(node, _)| (Node { may_bank: false, ..node.clone() }, Vec::new())),
        );
        let first_twin = nodes.len() - 1;
        let twins_end = first_twin + twins.len();
        nodes.splice(first_twin..first_twin, twins);
        let mut graph = Self {
            nodes: Vec::new(),
            node_of_hand: [0; 64],
            twin_of_hand: [0; 64],
            win_steps: scoring.steps(scoring.settings.goal),
            hot_dice_chance: 0.0,
            first_roll_steps: 0.0,
            gains: 0,
        };
        for hand in all.parts() {
            let canonical = rolls.canonical(hand);
            let alike = || (0..nodes.len()).filter(|&index| nodes[index].0.hand == canonical);
            let [usual, twin] = [false, true]
                .map(|is_twin| alike().find(|it| (first_twin..twins_end).contains(it) == is_twin));
            graph.node_of_hand[hand.index()] = usual.unwrap_or(0) as u8;
            graph.twin_of_hand[hand.index()] = twin.or(usual).unwrap_or(0) as u8;
        }
        let are_fair = dice.iter().all(Die::is_fair);
        for (mut node, scored) in nodes {
            let mut merged = BTreeMap::<Vec<Gain>, Vec<(Dice, f64)>>::new();
            for alike in scored.chunk_by(|a, b| a.scoring_dice == b.scoring_dice) {
                let class = merged.entry(graph.gains_of(scoring, alike[0].roll)).or_default();
                class.extend(alike.iter().map(|it| (it.roll, it.ways)));
            }
            let all_ways = rolls.all_ways(node.hand);
            for (gains, mut rolls) in merged {
                let chance = rolls.iter().map(|(_, ways)| ways).sum::<f64>() / all_ways;
                rolls.iter_mut().for_each(|(_, ways)| *ways /= all_ways);
                graph.gains += gains.len();
                node.classes.push(RollClass { chance, gains, rolls });
            }
            if are_fair {
                node.classes.iter_mut().for_each(RollClass::forget_places);
            } else {
                // Loops of the same length side by side are easier for a processor to predict.
                node.classes.sort_by_key(|class| class.gains.len());
            }
            node.longest = node.classes.iter().map(RollClass::longest).max().unwrap_or(0);
            graph.nodes.push(node);
        }
        for twin in first_twin..twins_end {
            let usual = &graph.nodes[graph.node_of(graph.nodes[twin].hand)];
            graph.nodes[twin] = Node { may_bank: false, ..usual.clone() };
        }
        // By hand, the best chance of hot dice. The entry of all the dice stays 1 until it is last read.
        let mut chances = [1.0; 64];
        for node in graph.nodes[..first_twin].iter().chain(&graph.nodes[twins_end..]) {
            chances[node.hand.index()] =
                node.mean_of_best(|gain| chances[graph.nodes[gain.node].hand.index()]);
        }
        graph.hot_dice_chance = chances[all.index()];
        graph.first_roll_steps = graph.nodes[graph.start()].mean_of_best(|gain| gain.steps as f64);
        graph
    }

    /// The distinct gains that a placed roll offers, ascending.
    fn gains_of(&self, scoring: &Scoring, roll: Dice) -> Vec<Gain> {
        let (all, rolled) = (Hand::first(scoring.settings.dice), roll.hand());
        let mut gains = Vec::new();
        for keep in scoring.keeps(roll) {
            let steps = (keep.points() / scoring.step()).try_into().unwrap_or(usize::MAX);
            let is_confirmed = scoring.is_confirmed(keep.dice());
            let gain = |kept| Gain {
                steps,
                node: self.node_after(hand_after(all, rolled, kept), is_confirmed),
            };
            gains.extend(roll.hands_showing(keep.dice()).map(gain));
        }
        gains.sort_unstable();
        gains.dedup();
        gains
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

    /// The node of these dice, which must be in play.
    #[inline]
    pub fn node_of(&self, hand: Hand) -> usize {
        self.node_of_hand[hand.index()].into()
    }

    /// The node that a keep leads to, if it leaves these dice.
    #[inline]
    pub(crate) fn node_after(&self, hand: Hand, is_confirmed: bool) -> usize {
        if is_confirmed { self.node_of(hand) } else { self.twin_of_hand[hand.index()].into() }
    }

    /// Whether every node allows a bank.
    pub fn always_banks(&self) -> bool {
        self.nodes.iter().all(|node| node.may_bank)
    }

    /// The most that any node's roll wins at once.
    pub fn most_wins(&self) -> f64 {
        self.nodes.iter().map(|node| node.win).fold(0.0, f64::max)
    }

    /// What a roll that wins adds to the turn total, where only points are counted.
    pub fn win_steps(&self) -> usize {
        self.win_steps
    }

    /// The most steps that one keep can score.
    pub fn longest(&self) -> usize {
        self.nodes.iter().map(|node| node.longest).max().unwrap_or(0)
    }

    /// The best chance of getting from all the dice back to all of them.
    pub fn hot_dice_chance(&self) -> f64 {
        self.hot_dice_chance
    }

    /// The mean of the most steps that a roll of all the dice offers.
    pub fn first_roll_steps(&self) -> f64 {
        self.first_roll_steps
    }

    /// The gains in all the classes, which is the work of valuing one turn total.
    pub fn gains(&self) -> usize {
        self.gains
    }

    /// By node, the best chance of getting to a bank, if the turn total is no obstacle. It is 1
    /// wherever a bank is allowed, and less only where the dice must be rolled.
    pub fn safety(&self) -> Vec<f64> {
        let mut chances: Vec<f64> =
            self.nodes.iter().map(|node| u8::from(node.may_bank).into()).collect();
        self.settle(|index, node| {
            if node.may_bank {
                return 0.0;
            }
            let chance = (node.win + node.mean_of_best(|gain| chances[gain.node]))
                .max(chances[index])
                .min(1.0);
            chance - std::mem::replace(&mut chances[index], chance)
        });
        chances
    }

    /// Iterates to a fixed point: `improve` updates one node's value, and returns how much it rose.
    /// Hot dice are the only cycle in the graph, and the rules let them come at most 999 times in
    /// 1,000, so the changes die out within the limit on rounds.
    pub(crate) fn settle(&self, mut improve: impl FnMut(usize, &Node) -> f64) {
        for _ in 0..40_000 {
            let changes = self.nodes.iter().enumerate().map(|(index, node)| improve(index, node));
            if changes.fold(0.0, f64::max) <= 0.0 {
                break;
            }
        }
    }
}
