//! Hot Dice's turn, swept backwards from its horizon for a block of pairs at once.

use dice_core::Dice;
use fearless_simd::{Level, Simd, dispatch};
use hotdice_core::Rules;

use super::board::Board;
use super::program::{BANK, Known, Program, SLOTS};
use crate::solver::{Block, Closing, LANES, Lanes, Row, Sweep, Table};
use crate::{Error, Options};

/// Differences this small are rounding, and do not cost a sweep its shorter programs.
const ROUNDING: f64 = 2e-15;

/// Best play through a turn, against an opponent whose last turn makes `closing` what it is.
#[derive(Debug)]
pub(super) struct TurnSweep {
    pub(super) board: Board,
    pub(super) closing: Closing,
    pub(super) level: Level,
    /// By number of dice less one.
    general: Vec<Program>,
    /// By the most dice with which banking is best, then as `general`.
    rising: Vec<Vec<Program>>,
    /// The most steps scored by a keep that leaves each number of dice.
    longest_gain: [usize; SLOTS],
}

/// The values through the turns of a block.
#[derive(Default)]
pub(super) struct TurnTable {
    /// The turn total of the first row.
    lowest: usize,
    /// The turn total from which banking is best in every lane, with any dice.
    pub(super) horizon: usize,
    /// [`SLOTS`] for each turn total. Past the horizon, only the bank's is sure to be filled.
    slots: Vec<Row>,
}

impl TurnTable {
    /// Fills every slot for `beyond` totals past the horizon, and returns the number of rows.
    pub(super) fn fill_past_horizon(&mut self, beyond: usize) -> usize {
        let top = self.horizon - self.lowest;
        for slots in self.slots.chunks_exact_mut(SLOTS).skip(top).take(beyond) {
            let bank = slots[BANK];
            slots.fill(bank);
        }
        top + beyond
    }

    /// The slots from this turn total up.
    #[inline(always)]
    pub(super) fn from(&self, total: usize) -> &[Row] {
        &self.slots[(total - self.lowest) * SLOTS..]
    }

    /// The better of banking and rolling, up to one keep past the horizon.
    #[inline(always)]
    pub(super) fn best(&self, total: usize, dice: usize) -> &Row {
        &self.from(total)[if total < self.horizon { dice } else { BANK }]
    }
}

impl TurnSweep {
    pub(super) fn against_best(rules: &Rules, options: &Options) -> Result<Self, Error> {
        let board = Board::new(rules, options)?;
        let closing = board.best_closing.clone();
        Ok(Self::new(board, closing, options.level()?))
    }

    pub(super) fn new(board: Board, closing: Closing, level: Level) -> Self {
        let (odds, all_dice) = (board.rules().odds(), board.rules().dice());
        let compile =
            |known| (1..=all_dice).map(|dice| Program::compile(odds, dice, known)).collect();
        let general: Vec<Program> = compile(Known::Nothing);
        let rising: Vec<Vec<Program>> =
            (0..=all_dice).map(|banks_with| compile(Known::Rising { banks_with })).collect();
        let mut longest_gain = [0; Dice::MAX + 1];
        for gain in (1..=all_dice).flat_map(|dice| odds.classes(dice)).flat_map(|c| c.gains()) {
            longest_gain[gain.dice_left] = longest_gain[gain.dice_left].max(gain.steps);
        }
        Self { board, closing, level, general, rising, longest_gain }
    }

    /// Fills `turn` for the turn totals from `lowest` up.
    pub(super) fn fill(
        &self,
        passed: &Table,
        block: Block,
        bust: &Row,
        lowest: usize,
        turn: &mut TurnTable,
    ) {
        let horizons = (0..block.len).map(|lane| self.horizon(block.scores(lane), bust.0[lane]));
        turn.lowest = lowest;
        turn.horizon = horizons.fold(lowest + 1, usize::max);
        self.fill_banks(passed, block, turn);
        let bust = Row(std::array::from_fn(|lane| bust.0[lane.min(block.len - 1)]));
        dispatch!(self.level, simd => self.fill_rolls(simd, &bust, turn));
    }

    /// A turn total from which banking is best for good.
    ///
    /// A roll is worth at most 1 unless it busts, and no roll busts less often than one of all the
    /// dice. Past the goal a bank is worth at least `best_closing`, which only rises.
    fn horizon(&self, (me, opponent): (usize, usize), bust: f64) -> usize {
        let rules = self.board.rules();
        let roll_at_most = 1.0 - rules.odds().bust(rules.dice()) * (1.0 - bust);
        let past_goal =
            self.board.best_closing.row(opponent).partition_point(|&v| v < roll_at_most);
        (self.board.goal - me + past_goal).max(self.board.least_bank_at(me))
    }

    fn fill_banks(&self, passed: &Table, block: Block, turn: &mut TurnTable) {
        let rows = turn.horizon + self.board.rules().odds().best_gain() - turn.lowest;
        turn.slots.resize(turn.slots.len().max(rows * SLOTS), Row::default());
        let pairs: [_; LANES] = std::array::from_fn(|lane| block.scores(lane));
        let closings = pairs.map(|(_, opponent)| self.closing.row(opponent));
        let goal = self.board.goal;
        let all_legal = self.board.least_bank_at(pairs[LANES - 1].0);
        for (total, slots) in (turn.lowest..).zip(turn.slots.chunks_exact_mut(SLOTS)).take(rows) {
            let banks = &mut slots[BANK].0;
            if total >= all_legal && pairs[0].0 + total < goal {
                let cells = passed.lanes(block.sum + total, block.first);
                banks.copy_from_slice(&cells[..LANES]);
                banks[block.len..].fill(cells[block.len - 1]);
            } else if total >= all_legal && pairs[LANES - 1].0 + total >= goal {
                for ((bank, (me, _)), closing) in banks.iter_mut().zip(&pairs).zip(&closings) {
                    *bank = closing.get(me + total - goal).copied().unwrap_or(1.0);
                }
            } else {
                for (bank, &(me, opponent)) in banks.iter_mut().zip(&pairs) {
                    let legal = total >= self.board.least_bank_at(me);
                    *bank =
                        if legal { self.closing.bank(passed, me + total, opponent) } else { 0.0 };
                }
            }
        }
    }

    #[inline(always)]
    fn fill_rolls<S: Simd>(&self, simd: S, bust: &Row, turn: &mut TurnTable) {
        let (odds, all_dice) = (self.board.rules().odds(), self.board.rules().dice());
        let (bust, rounding) = (Lanes::load(simd, &bust.0), Lanes::splat(simd, ROUNDING));
        let top = turn.horizon - turn.lowest;
        // What holds for every higher total: see `Known`.
        let (mut rising, mut banks_with) = (true, all_dice);
        let mut least_bank_above = Lanes::splat(simd, 1.0);
        let mut last_roll = [Row([1.0; LANES]); SLOTS];
        // Numbers of dice above this have their slots filled past the horizon.
        let mut filled_above = all_dice;
        for row in (0..top + odds.best_gain()).rev() {
            let bank = Lanes::load(simd, &turn.slots[row * SLOTS + BANK].0);
            if row < top {
                let (programs, unread) = if rising {
                    (&self.rising[banks_with], banks_with)
                } else {
                    (&self.general, 0)
                };
                while filled_above > unread {
                    for past in top..=row + self.longest_gain[filled_above] {
                        turn.slots[past * SLOTS + filled_above] = turn.slots[past * SLOTS + BANK];
                    }
                    filled_above -= 1;
                }
                let values = &mut turn.slots[row * SLOTS..];
                for (dice, program) in (1..).zip(programs) {
                    // While more points are never worse, a roll from here is worth no more than
                    // the last one that was valued.
                    if rising && !Lanes::load(simd, &last_roll[dice].0).any_above(bank + rounding) {
                        values[dice] = bank.row();
                        continue;
                    }
                    let roll =
                        program.run(simd, values, bust * Lanes::splat(simd, odds.bust(dice)));
                    last_roll[dice] = roll.row();
                    if dice <= banks_with && roll.any_above(bank + rounding) {
                        banks_with = dice - 1;
                    }
                    values[dice] = roll.max(bank).row();
                }
            }
            rising &= !bank.any_above(least_bank_above + rounding);
            least_bank_above = least_bank_above.min(bank);
        }
    }
}

impl Sweep for TurnSweep {
    type Scratch = TurnTable;

    const TOLERANCE: f64 = 2e-11;

    fn sweep(&self, passed: &Table, block: Block, bust: &Row, turn: &mut TurnTable) -> Row {
        self.fill(passed, block, bust, 0, turn);
        *turn.best(0, self.board.rules().dice())
    }
}
