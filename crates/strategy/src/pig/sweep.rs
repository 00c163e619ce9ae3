//! Pig's turn, swept backwards from the goal for a block of pairs at once.

use fearless_simd::{Level, Simd, dispatch};
use pig_core::Rules;

use crate::solver::{Banks, Block, Lanes, Row, Sweep, Table};
use crate::{Error, Options};

pub(super) struct PigSweep {
    level: Level,
    sides: usize,
}

impl PigSweep {
    pub(super) fn new(rules: Rules, options: &Options) -> Result<Self, Error> {
        Ok(Self { level: options.level()?, sides: rules.sides() as usize })
    }
}

impl Sweep for PigSweep {
    type Scratch = Vec<Row>;

    const TOLERANCE: f64 = 1e-13;

    fn sweep(&self, banks: &Banks, block: Block, bust: &Row, values: &mut Vec<Row>) -> Row {
        let passed = banks.passed;
        match self.sides {
            6 => dispatch!(self.level, simd => six_sides(simd, passed, block, bust)),
            sides => {
                dispatch!(self.level, simd => any_sides(simd, sides, passed, block, bust, values))
            }
        }
    }
}

/// The turn total that wins in every lane. Lanes that win sooner read the table's margin, where a
/// hold is worth 1.
fn winning_total(passed: &Table, block: Block) -> usize {
    passed.goal() - block.scores(block.len).0
}

/// The usual die, whose five safe faces fit in registers.
#[inline(always)]
fn six_sides<S: Simd>(simd: S, passed: &Table, block: Block, bust: &Row) -> Row {
    let (one, sixth) = (Lanes::splat(simd, 1.0), Lanes::splat(simd, 1.0 / 6.0));
    let bust = Lanes::load(simd, &bust.0);
    // The values one and two points on, and the sums of those at 2-3, 3-4, 4-5 and 5-6 points on.
    let (mut next, mut second) = (one, one);
    let mut pairs = [one + one; 4];
    let mut total = winning_total(passed, block) - 1;
    loop {
        let roll = second.mul_add(sixth, (bust + pairs[3] + pairs[1]) * sixth);
        if total == 0 {
            return roll.row();
        }
        let hold = Lanes::load(simd, passed.lanes(block.sum + total, block.first));
        pairs = [next + second, pairs[0], pairs[1], pairs[2]];
        (next, second) = (roll.max(hold), next);
        total -= 1;
    }
}

#[inline(always)]
fn any_sides<S: Simd>(
    simd: S,
    sides: usize,
    passed: &Table,
    block: Block,
    bust: &Row,
    values: &mut Vec<Row>,
) -> Row {
    let top = winning_total(passed, block);
    values.resize(values.len().max(top + sides), Row::default());
    values[top..top + sides].fill(Lanes::splat(simd, 1.0).row());
    let share = Lanes::splat(simd, 1.0 / sides as f64);
    // The sum over all faces slides along, and is added up afresh before its rounding can build.
    let mut faces = Lanes::splat(simd, 0.0);
    for (slides, total) in (0..sides).cycle().zip((0..top).rev()) {
        if slides == 0 {
            faces = Lanes::load(simd, &bust.0);
            for value in &values[total + 2..=total + sides] {
                faces = faces + Lanes::load(simd, &value.0);
            }
        } else {
            let leaving = Lanes::load(simd, &values[total + sides + 1].0);
            faces = faces + (Lanes::load(simd, &values[total + 2].0) - leaving);
        }
        let mut value = faces * share;
        if total > 0 {
            value = value.max(Lanes::load(simd, passed.lanes(block.sum + total, block.first)));
        }
        values[total] = value.row();
    }
    values[0]
}
