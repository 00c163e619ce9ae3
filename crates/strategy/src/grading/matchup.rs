use super::{Side, Spread};
use crate::solver::{Block, Closing, LANES, Layer, Reply, Solved, Sweep, Table};
use crate::workers::{self, Workers};
use crate::{Error, Options};

/// The exact chance that one policy beats another.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Matchup {
    /// When it plays first.
    pub opening: f64,
    /// When it plays second.
    pub answering: f64,
    /// The most that was left of any turn's probability when grading stopped following it: under
    /// 1e-15, and 0 in Pig.
    pub unfollowed: f64,
}

impl Matchup {
    /// The mean of both seats.
    pub fn mean(self) -> f64 {
        (self.opening + self.answering) / 2.0
    }
}

/// The best play against one policy.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct BestResponse<P> {
    /// The response. Its values are its own chances of winning against that policy.
    pub policy: P,
    /// How it does.
    pub matchup: Matchup,
}

/// A side of a match, and what reaching the goal is worth to it against the other.
pub(crate) struct Entrant<'a, S> {
    pub(crate) side: &'a S,
    pub(crate) closing: &'a Closing,
}

/// A turn's value: `wins`, plus what a bust is worth times `1 - banks`.
#[derive(Clone, Copy)]
pub(super) struct Line {
    pub(super) wins: f64,
    pub(super) banks: f64,
    unfollowed: f64,
}

impl Line {
    pub(super) fn of(spread: &Spread, bank: impl Fn(usize) -> f64) -> Self {
        let mut line = Self { wins: 0.0, banks: 0.0, unfollowed: spread.unfollowed };
        for (steps, chance) in spread.possible() {
            line.wins += chance * bank(steps);
            line.banks += chance;
        }
        line
    }
}

/// The chance that one turn each ends in a bank.
pub(super) fn progress(mine: f64, theirs: f64) -> f64 {
    mine + theirs - mine * theirs
}

/// What `read` makes of a side's turn in each pair with this sum, by the opponent's score.
pub(super) fn read_layer<S: Side, T: Send>(
    side: &S,
    blocks: impl DoubleEndedIterator<Item = Block>,
    scratch: &mut [S::Scratch],
    options: &Options,
    read: impl Fn((usize, usize), &Spread) -> T + Sync,
) -> Result<Vec<T>, Error> {
    let mut jobs: Vec<_> = blocks.rev().map(|block| (block, Vec::new(), Ok(()))).collect();
    workers::each(&mut jobs, scratch, |(block, found, result), scratch| {
        found.reserve(block.len);
        let mut visit = |spread: &Spread| found.push(read(block.scores(found.len()), spread));
        *result =
            options.check_cancelled().and_then(|()| side.spreads(*block, scratch, &mut visit));
    });
    let mut layer = Vec::new();
    for (_, found, result) in jobs.into_iter().rev() {
        result?;
        layer.extend(found);
    }
    Ok(layer)
}

impl<S: Side> Entrant<'_, S> {
    fn lines(
        &self,
        sum: usize,
        passed: &Table,
        scratch: &mut [S::Scratch],
        options: &Options,
    ) -> Result<Vec<Line>, Error> {
        read_layer(self.side, passed.blocks(sum), scratch, options, |(me, opponent), spread| {
            Line::of(spread, |steps| self.closing.bank(passed, me + steps, opponent))
        })
    }
}

/// How the first entrant does against the second.
pub(crate) fn versus<S: Side>(
    goal: usize,
    entrants: [Entrant<S>; 2],
    workers: Workers,
    options: &Options,
) -> Result<Matchup, Error> {
    let (mut passed, mut scratch) = ([Table::new(goal), Table::new(goal)], workers.scratch());
    let mut unfollowed: f64 = 0.0;
    for sum in passed[0].sums().rev() {
        let first = entrants[0].lines(sum, &passed[0], &mut scratch, options)?;
        // One side in both seats has one table, and its turns need following only once.
        let second = if std::ptr::eq(entrants[0].side, entrants[1].side) {
            first.clone()
        } else {
            entrants[1].lines(sum, &passed[1], &mut scratch, options)?
        };
        let lines = [first, second];
        for (seat, passed) in passed.iter_mut().enumerate() {
            let pairs = lines[seat].iter().zip(lines[1 - seat].iter().rev());
            for (cell, (mine, theirs)) in passed.layer_mut(sum).iter_mut().zip(pairs) {
                let progress = progress(mine.banks, theirs.banks);
                let wins = theirs.banks - theirs.wins + (1.0 - theirs.banks) * mine.wins;
                // A NaN spreads to just those pairs from which play can get here.
                *cell = if progress > S::LEAST_PROGRESS { wins / progress } else { f64::NAN };
                unfollowed = unfollowed.max(mine.unfollowed);
            }
        }
        options.report(passed[0].share_done(sum))?;
    }
    matchup(&passed[0], &passed[1], unfollowed)
}

fn matchup(mine: &Table, theirs: &Table, unfollowed: f64) -> Result<Matchup, Error> {
    let [opening, answering] = [1.0 - theirs.get(0, 0), mine.get(0, 0)].map(|p| p.clamp(0.0, 1.0));
    if opening.is_nan() || answering.is_nan() {
        return Err(Error::Endless);
    }
    Ok(Matchup { opening, answering, unfollowed })
}

/// Solves for the best play against the target.
pub(crate) fn respond<S: Side, G: Sweep>(
    goal: usize,
    game: &G,
    target: Entrant<S>,
    workers: Workers,
    options: &Options,
) -> Result<BestResponse<Solved>, Error> {
    let mut solved = Solved::new(goal);
    let (mut theirs, mut scratch) = (Table::new(goal), workers.scratch());
    let mut layer = Layer::new(goal, options.level()?, workers);
    let (mut wins, mut busts) = (vec![0.0; goal + LANES], vec![0.0; goal + LANES]);
    let mut unfollowed: f64 = 0.0;
    for sum in theirs.sums().rev() {
        let lines = target.lines(sum, &theirs, &mut scratch, options)?;
        for (score, line) in theirs.opponents(sum).rev().zip(lines) {
            (wins[score], busts[score]) = (line.wins, 1.0 - line.banks);
            unfollowed = unfollowed.max(line.unfollowed);
            if line.banks <= S::LEAST_PROGRESS {
                solved.stalled.insert((sum - score, score));
            }
        }
        let reply = Reply::Fixed { wins: &wins, busts: &busts };
        let residual = layer.settle(sum, game, reply, &mut solved.passed, options)?;
        solved.residual = solved.residual.max(residual);
        for (score, cell) in theirs.opponents(sum).rev().zip(theirs.layer_mut(sum)) {
            *cell = 1.0 - layer.win_chance(score);
        }
        options.report(theirs.share_done(sum))?;
    }
    let matchup = matchup(&solved.passed, &theirs, unfollowed)?;
    Ok(BestResponse { policy: Solved { theirs: Some(theirs), ..solved }, matchup })
}
