//! Pig's turn, swept backwards from the goal for a block of pairs at once.

use fearless_simd::{Simd, dispatch};
use pig_core::Rules;

use super::roll::Roll;
use crate::solver::{
    Banks, Block, Ceilings, InstructionSet, LANES, Lanes, NO_CEILING, Part, Row, Sweep, Table,
    Vector,
};
use crate::{Error, Options};

/// Looking for a lower ceiling doubles the cost of a sweep. One that is left alone rises by a point
/// with each sum, and is still a ceiling.
const SUMS_BETWEEN_SEARCHES: usize = 16;

pub(super) struct PigSweep {
    instructions: InstructionSet,
    /// The sides of the die, if only its 1 busts.
    plain_sides: Option<usize>,
    roll: Roll,
}

impl PigSweep {
    pub(super) fn new(rules: Rules, options: &Options) -> Result<Self, Error> {
        let plain_sides = (rules.bad_face() == Some(1)).then_some(rules.sides() as usize);
        Ok(Self { instructions: options.instructions()?, plain_sides, roll: Roll::of(rules) })
    }
}

impl Sweep for PigSweep {
    type Scratch = Vec<Row>;

    const TOLERANCE: f64 = 1e-13;
    const IS_QUICK: bool = true;

    fn sweep(&self, banks: &Banks, block: Block, bust: &Row, values: &mut Vec<Row>) -> Row {
        self.sweep_below(banks, block, bust, &mut [NO_CEILING; LANES], values)
    }

    fn sweep_below(
        &self,
        banks: &Banks,
        block: Block,
        bust: &Row,
        ceilings: &mut Ceilings,
        values: &mut Vec<Row>,
    ) -> Row {
        let table = banks.table;
        match self.plain_sides {
            None => {
                dispatch!(self.instructions, simd => any_roll(simd, &self.roll, banks, block, bust, values))
            }
            Some(6) => {
                dispatch!(self.instructions, simd => six_sides(simd, table, block, bust, ceilings))
            }
            Some(sides) => {
                dispatch!(self.instructions, simd => any_sides(simd, sides, table, block, bust, values))
            }
        }
    }
}

/// The usual die, whose five safe faces fit in registers.
#[inline(always)]
fn six_sides<S: Simd>(
    simd: S,
    table: &Table,
    block: Block,
    bust: &Row,
    ceilings: &mut Ceilings,
) -> Row {
    let mut values = Row::default();
    for lane in (0..block.len).step_by(Part::<S>::LEN) {
        let len = Part::<S>::LEN.min(block.len - lane);
        let (part, ceilings) = (
            Block { first: block.first + lane, len, ..block },
            &mut ceilings[lane..][..Part::<S>::LEN],
        );
        let highest = ceilings.iter().copied().fold(0, u16::max).into();
        let (value, found) =
            six_sides_part(simd, table, part, Part::load(simd, &bust.0[lane..]), highest);
        value.store(&mut values.0[lane..]);
        ceilings.iter_mut().for_each(|ceiling| *ceiling = (found as u16).min(*ceiling));
    }
    values
}

/// The turn's value, and its ceiling. That is the first of six totals in a row at which every lane
/// holds, since no roll can jump over those.
#[inline(always)]
fn six_sides_part<S: Simd>(
    simd: S,
    table: &Table,
    block: Block,
    bust: Part<S>,
    ceiling: usize,
) -> (Part<S>, usize) {
    let winning = table.winning_total(block);
    let mut ceiling = winning.min(ceiling);
    // There is an origin for each turn total from 1 up.
    let (origins, cells) =
        table.columns(block.sum + 1..block.sum + winning.min(ceiling + 6), block.first);
    let (mut undecided, held) = origins.split_at(ceiling - 1);
    let mut above = Above::all_won(simd, bust);
    for &origin in held.iter().rev() {
        above.push(hold(simd, cells, origin));
    }
    if block.sum.is_multiple_of(SUMS_BETWEEN_SEARCHES) {
        // A total that wins counts as a hold, but a ceiling up there would save nothing.
        let (mut holds_in_a_row, mut is_found) = (6, ceiling < winning);
        while let Some(&origin) = undecided.split_off_last() {
            let (roll, hold, total) =
                (above.roll(), hold(simd, cells, origin), undecided.len() + 1);
            above.push(roll.max(hold));
            let any_rolls = (roll * Part::load(simd, block.in_use())).beats(hold);
            holds_in_a_row = if any_rolls { 0 } else { holds_in_a_row + 1 };
            if holds_in_a_row >= 6 {
                (ceiling, is_found) = (total, is_found || total + 6 <= winning);
            } else if is_found {
                break;
            }
        }
    }
    // Over four totals each of `above.pairs` comes back to its own register, so none is moved.
    let (lowest, fours) = undecided.as_rchunks::<4>();
    for four in fours.iter().rev() {
        for &origin in four.iter().rev() {
            above.push(above.roll().max(hold(simd, cells, origin)));
        }
    }
    for &origin in lowest.iter().rev() {
        above.push(above.roll().max(hold(simd, cells, origin)));
    }
    (above.roll(), ceiling)
}

/// What holding is worth, at the turn total with this origin.
#[inline(always)]
fn hold<S: Simd>(simd: S, cells: &[f64], origin: u32) -> Part<S> {
    Part::load(simd, &cells[origin as usize..origin as usize + Part::<S>::LEN])
}

/// What a roll of the usual die needs to know of the six turn totals above the one in hand.
struct Above<S: Simd> {
    /// The values one and two points on.
    nearest: [Part<S>; 2],
    /// The sums of the values 2 and 3, 3 and 4, 4 and 5, and 5 and 6 points on.
    pairs: [Part<S>; 4],
    /// A bust's part of a roll's worth.
    from_bust: Part<S>,
    sixth: Part<S>,
}

impl<S: Simd> Above<S> {
    #[inline(always)]
    fn all_won(simd: S, bust: Part<S>) -> Self {
        let (one, sixth) = (Part::splat(simd, 1.0), Part::splat(simd, 1.0 / 6.0));
        Self { nearest: [one; 2], pairs: [one + one; 4], from_bust: bust * sixth, sixth }
    }

    /// The nearest values are the last to be ready, so they are added last.
    #[inline(always)]
    fn roll(&self) -> Part<S> {
        let far = self.pairs[3].mul_add(self.sixth, self.from_bust);
        self.nearest[1].mul_add(self.sixth, self.pairs[1].mul_add(self.sixth, far))
    }

    /// Takes the value of the total in hand, and moves down one.
    #[inline(always)]
    fn push(&mut self, value: Part<S>) {
        let ([next, second], [first, middle, last, _]) = (self.nearest, self.pairs);
        self.pairs = [next + second, first, middle, last];
        self.nearest = [value, next];
    }
}

#[inline(always)]
fn any_sides<S: Simd>(
    simd: S,
    sides: usize,
    table: &Table,
    block: Block,
    bust: &Row,
    values: &mut Vec<Row>,
) -> Row {
    let top = table.winning_total(block);
    values.resize(values.len().max(top + sides), Row::default());
    values[top..top + sides].fill(Lanes::splat(simd, 1.0).row());
    let share = Lanes::splat(simd, 1.0 / sides as f64);
    // The sum over all faces slides along, and is added up afresh before its rounding can build.
    let mut faces = Lanes::splat(simd, 0.0);
    for (slides, total) in (0..sides).cycle().zip((0..top).rev()) {
        if slides == 0 {
            faces = Lanes::of(simd, bust);
            for value in &values[total + 2..=total + sides] {
                faces = faces + Lanes::of(simd, value);
            }
        } else {
            let leaving = Lanes::of(simd, &values[total + sides + 1]);
            faces = faces + (Lanes::of(simd, &values[total + 2]) - leaving);
        }
        let mut value = faces * share;
        if total > 0 {
            value = value.max(Lanes::load(simd, table.lanes(block.sum + total, block.first)));
        }
        values[total] = value.row();
    }
    values[0]
}

#[inline(always)]
fn any_roll<S: Simd>(
    simd: S,
    roll: &Roll,
    &Banks { table, wiped_out, .. }: &Banks,
    block: Block,
    bust: &Row,
    values: &mut Vec<Row>,
) -> Row {
    let (top, share) = (table.winning_total(block), Lanes::splat(simd, 1.0 / roll.all));
    values.resize(values.len().max(top + roll.longest()), Row::default());
    values[top..top + roll.longest()].fill(Lanes::splat(simd, 1.0).row());
    let mut lost = Lanes::of(simd, bust) * Lanes::splat(simd, roll.bust);
    if roll.wipe_out > 0.0 {
        let wiped_out = block.row(|(_, opponent)| wiped_out[opponent]);
        lost = Lanes::of(simd, &wiped_out).mul_add(Lanes::splat(simd, roll.wipe_out), lost);
    }
    for total in (0..top).rev() {
        let (above, mut sum) = (&values[total..], lost);
        for &(points, weight) in roll.adds.iter().rev() {
            sum = Lanes::of(simd, &above[points]).mul_add(Lanes::splat(simd, weight), sum);
        }
        let mut value = sum * share;
        if total > 0 {
            value = value.max(Lanes::load(simd, table.lanes(block.sum + total, block.first)));
        }
        values[total] = value.row();
    }
    values[0]
}
