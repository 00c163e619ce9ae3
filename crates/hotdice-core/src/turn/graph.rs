//! The turn graph: what a roll can lead to, compiled for the solvers. A node holds only the dice
//! left, so a rule that remembers an earlier roll needs more than a change here.
//!
//! A node is what is left to roll. It has classes of rolls, each with a chance and its keeps, and a
//! keep has steps and a next node. Solvers know nothing else of dice. Fair dice have a node for
//! each number of them, and six different dice have 63.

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

/// The nodes of a turn: the fewest dice first, and of those the likeliest to bust. A keep leads to
/// an earlier node, or else to the last, which is where a turn starts.
#[derive(Clone, Debug)]
#[doc(hidden)]
pub struct TurnGraph {
    nodes: Vec<Node>,
    /// By [`Hand::index`].
    node_of_hand: [u8; 64],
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

/// Splits a hand's rolls into the ways that it can bust, and the rolls that score. Those are sorted
/// by `scoring_dice`, so that rolls with the same keeps lie together.
fn sort_rolls(scoring: &Scoring, rolls: impl Iterator<Item = (Dice, f64)>) -> (f64, Vec<Scored>) {
    let (mut busts, mut scored) = (0.0, Vec::new());
    for (roll, ways) in rolls {
        let scores = scoring.scoring_faces(roll);
        let code = |(place, face): (usize, u8)| {
            (u32::from(scores >> face & 1) * u32::from(face + 1)) << (3 * place)
        };
        match roll.in_order().map(code).sum() {
            0 => busts += ways,
            scoring_dice => scored.push(Scored { scoring_dice, roll, ways }),
        }
    }
    scored.sort_unstable_by_key(|roll| roll.scoring_dice);
    (busts, scored)
}

impl TurnGraph {
    pub(crate) fn new(scoring: &Scoring, dice: &[Die]) -> Self {
        let (rolls, all) = (Rolls::of(dice), Hand::first(dice.len()));
        let hands = all.parts().skip(1).filter(|&hand| rolls.canonical(hand) == hand);
        let mut nodes = Vec::from_iter(hands.map(|hand| {
            let (busts, scored) = sort_rolls(scoring, rolls.each(hand));
            let may_bank = scoring.settings.may_stop_with(hand.len());
            (Node { hand, may_bank, bust: busts / rolls.all_ways(hand), ..Node::default() }, scored)
        }));
        nodes.sort_by(|(a, _), (b, _)| {
            a.hand.len().cmp(&b.hand.len()).then(b.bust.total_cmp(&a.bust))
        });

        let mut graph = Self {
            nodes: Vec::new(),
            node_of_hand: [0; 64],
            hot_dice_chance: 0.0,
            first_roll_steps: 0.0,
            gains: 0,
        };
        for hand in all.parts() {
            let canonical = rolls.canonical(hand);
            let node = nodes.iter().position(|(node, _)| node.hand == canonical);
            graph.node_of_hand[hand.index()] = node.unwrap_or(0) as u8;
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
        // By node, the best chance of hot dice. A keep that leads to no earlier node has made them.
        let mut chances: Vec<f64> = Vec::new();
        for node in &graph.nodes {
            chances.push(node.mean_of_best(|gain| chances.get(gain.node).copied().unwrap_or(1.0)));
        }
        graph.hot_dice_chance = chances[graph.start()];
        graph.first_roll_steps = graph.nodes[graph.start()].mean_of_best(|gain| gain.steps as f64);
        graph
    }

    /// The distinct gains that a placed roll offers, ascending.
    fn gains_of(&self, scoring: &Scoring, roll: Dice) -> Vec<Gain> {
        let (all, rolled) = (Hand::first(scoring.settings.dice), roll.hand());
        let mut gains = Vec::new();
        for keep in scoring.keeps(roll) {
            let steps = (keep.points() / scoring.step()).try_into().unwrap_or(usize::MAX);
            let gain = |kept| Gain { steps, node: self.node_of(hand_after(all, rolled, kept)) };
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
            let chance = node.mean_of_best(|gain| chances[gain.node]).max(chances[index]).min(1.0);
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
