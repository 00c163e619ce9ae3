use std::ops::Range;

use super::{Block, Row};

/// What a bank *loses* because the opponent may piggyback on it: for each pair of scores before the
/// bank, each turn total that stays below the goal, and each node that is left.
///
/// These are nearly all of such a game's memory, so each takes 32 bits. A *run* of them, with one
/// sum, total and node, shares a scale. That keeps a loss within 1.2e-10 of the run's largest, and
/// likely banks have small losses. A declined offer loses exactly nothing.
#[derive(Clone, Default)]
pub(crate) struct Offers {
    goal: usize,
    /// For each sum and turn total, where its first node's run starts.
    origins: Vec<u32>,
    /// Each run has the bits of its least loss and of its unit, and then its losses in those units.
    pub(super) words: Vec<u32>,
}

/// The words of a run's scale.
const SCALE: usize = 2;

impl Offers {
    pub(super) fn new(goal: usize, nodes: usize) -> Self {
        let mut offers = Self { goal, ..Self::default() };
        let mut next = 0;
        for sum in 0..if nodes > 0 { 2 * goal - 1 } else { 0 } {
            for total in 0..goal {
                offers.origins.push(next as u32);
                let pairs = offers.opponents(sum, total).len();
                next += if pairs > 0 { (SCALE + pairs) * nodes } else { 0 };
            }
        }
        Self { words: vec![0; next], ..offers }
    }

    pub(super) fn bytes_for(goal: usize, nodes: usize) -> u64 {
        let goal = goal as u64;
        let (losses, runs) = (goal * goal * (goal + 1) / 2, goal * (3 * goal - 1) / 2);
        (losses + SCALE as u64 * runs) * (nodes * size_of::<u32>()) as u64
    }

    /// The opponent's scores in the pairs of this sum from which this bank stays below the goal.
    #[inline]
    fn opponents(&self, sum: usize, total: usize) -> Range<usize> {
        (sum + total + 1).saturating_sub(self.goal)..self.goal.min(sum + 1)
    }

    /// The words of a run, and the opponent's score at its first loss.
    #[inline]
    fn run(&self, sum: usize, total: usize, node: usize) -> (Range<usize>, usize) {
        let opponents = self.opponents(sum, total);
        let len = SCALE + opponents.len();
        let start = self.origins[sum * self.goal + total] as usize + node * len;
        (start..start + len, opponents.start)
    }

    /// What this bank loses at these scores.
    #[inline]
    pub(crate) fn loss(&self, (me, opponent): (usize, usize), total: usize, node: usize) -> f64 {
        let (run, first) = self.run(me + opponent, total, node);
        let run = &self.words[run];
        read(run, run[SCALE + opponent - first])
    }

    /// What this bank is worth in each lane of a block, if it is worth `declined` with no offer.
    #[inline]
    pub(crate) fn banks(&self, block: Block, total: usize, node: usize, declined: &Row) -> Row {
        let (run, first) = self.run(block.sum, total, node);
        let (run, mut words) = (&self.words[run], [0; super::LANES]);
        block.write(&run[SCALE + block.first - first..], &mut words);
        let last = words[block.len - 1];
        words[block.len..].fill(last);
        Row(std::array::from_fn(|lane| declined.0[lane] - read(run, words[lane])))
    }

    /// Stores a run's losses, by the opponent's score.
    pub(super) fn set(&mut self, sum: usize, total: usize, node: usize, losses: &[f64]) {
        let (run, _) = self.run(sum, total, node);
        let (least, most) = losses.iter().fold((0.0, 0.0), |(least, most): (f64, f64), &loss| {
            (if loss < least { loss } else { least }, if loss > most { loss } else { most })
        });
        // Only a policy that takes a bad offer makes a loss negative.
        let least = if least < 0.0 { (least as f32).next_down() } else { 0.0 };
        let unit = (((most - f64::from(least)) / f64::from(u32::MAX)) as f32)
            .next_up()
            .max(f32::MIN_POSITIVE);
        let (scale, words) = self.words[run].split_at_mut(SCALE);
        scale.copy_from_slice(&[least.to_bits(), unit.to_bits()]);
        let per_unit = 1.0 / f64::from(unit);
        for (word, loss) in words.iter_mut().zip(losses) {
            // Adding 2 to the 52nd leaves the nearest whole number in the low bits.
            *word = ((loss - f64::from(least)) * per_unit + (1_u64 << 52) as f64).to_bits() as u32;
        }
    }
}

#[inline(always)]
fn read(run: &[u32], word: u32) -> f64 {
    f64::from(f32::from_bits(run[0])) + f64::from(f32::from_bits(run[1])) * f64::from(word)
}
