//! The table of chances by lead, and how it is filled.

use hotdice_core::{Rules, Standing};

use crate::hotdice::sweep::backward::{Scratch, TurnSweep};
use crate::hotdice::sweep::horizon::{PastGoal, TAIL, partition_point};
use crate::hotdice::sweep::seat_model::SeatModel;
use crate::hotdice::sweep::slots::BANK;
use crate::hotdice::sweep::turn_table::Stakes;
use crate::solver::{LANES, Numbers, Row};
use crate::workers::{self, Workers};
use crate::{Error, Options};

/// A lead in steps, and who wins a tie. It counts from 1 for a player who is ahead, or was level
/// first, and down from 0 for the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Lead(pub(super) i64);

impl Lead {
    pub(super) fn new(steps: i64, is_ahead: bool) -> Self {
        Self(steps + i64::from(is_ahead))
    }

    pub(super) fn steps(self) -> i64 {
        self.0 - i64::from(self.0 > 0)
    }

    /// After the player's score changes by this much. Whoever draws level got there second.
    #[inline]
    pub(super) fn after(self, change: i64) -> Self {
        if change == 0 { self } else { Self::new(self.steps() + change, self.steps() + change > 0) }
    }

    pub(super) fn mirror(self) -> Self {
        Self(1 - self.0)
    }
}

/// What a player carries from turn to turn beside their score, as a number: their busts in a row, or
/// after those, that they have yet to open. A bank makes it 0.
pub(super) type Class = usize;

pub(super) fn classes(rules: &Rules) -> usize {
    rules.penalty().map_or(1, |it| it.busts) + usize::from(rules.opening() > 0)
}

pub(super) fn class_of(rules: &Rules, player: Standing) -> Class {
    if rules.opening() > 0 && !player.opened { classes(rules) - 1 } else { player.busts }
}

/// A player of this class, with a score of 0.
pub(super) fn standing(rules: &Rules, class: Class) -> Standing {
    let is_out = rules.opening() > 0 && class + 1 == classes(rules);
    if is_out { Standing::new(0) } else { Standing::new(0).opened().with_busts(class) }
}

/// Two players between turns, from the side of one of them.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pair {
    /// The turns that the two have still to play, between them.
    pub(super) turns: usize,
    /// The player's seat, which says whose dice they have.
    pub(super) seat: usize,
    /// The player's, and the rival's.
    pub(super) classes: [Class; 2],
    pub(super) lead: Lead,
}

impl Pair {
    #[inline]
    pub(super) fn after_bank(self, total: usize) -> Self {
        Self { classes: [0, self.classes[1]], lead: self.lead.after(total as i64), ..self }
    }

    pub(super) fn after_bust(self, rules: &Rules) -> Self {
        let player = standing(rules, self.classes[0]).after_bust(rules);
        let classes = [class_of(rules, player), self.classes[1]];
        Self { classes, lead: self.lead.after(player.score / rules.step()), ..self }
    }

    pub(super) fn mirror(self) -> Self {
        Self {
            seat: self.seat ^ 1,
            classes: [self.classes[1], self.classes[0]],
            lead: self.lead.mirror(),
            ..self
        }
    }

    pub(super) fn least_bank(self, rules: &Rules) -> usize {
        rules.steps(rules.least_bank(standing(rules, self.classes[0]).opened))
    }
}

/// The widest lead that can still be lost in so many turns between two players, with a chance that the
/// table would show. One turn makes `tail` steps with that chance. [`Leads::residual`] checks the rest.
pub(super) fn widest_lead(rules: &Rules, tail: usize, turns: usize) -> usize {
    let penalty = rules.steps(rules.penalty().map_or(0, |it| it.points));
    let longest = rules.dice_of(0).graph().longest().max(rules.dice_of(1).graph().longest());
    let more =
        turns.div_ceil(2) * (tail.div_ceil(10) + penalty) + rules.steps(rules.least_bank(false));
    if turns == 0 { 1 } else { tail + longest + more }
}

/// The chance of a player who has just passed the turn.
pub(crate) struct Leads {
    roles: usize,
    classes: usize,
    /// By the turns to come, the role and both classes, and then by lead. The two ends stand for any
    /// wider lead.
    passed: Vec<Vec<f64>>,
}

impl Leads {
    pub(crate) fn empty(sweeps: &[TurnSweep]) -> Self {
        let rules = sweeps[0].model.rules();
        let mut leads = Self { roles: sweeps.len(), classes: classes(rules), passed: Vec::new() };
        let tail = |sweep: &TurnSweep| {
            let reach = sweep.model.last_turn();
            partition_point(reach.steps(), |steps| reach.best_chance(steps) > TAIL)
        };
        let tail = sweeps.iter().map(tail).fold(0, usize::max);
        let row = |pair: Pair| {
            if pair.turns == 0 {
                vec![0.0, 1.0]
            } else {
                vec![0.0; 2 * widest_lead(rules, tail, pair.turns)]
            }
        };
        leads.passed = leads.planes(rules).map(row).collect();
        leads
    }

    /// A pair for each row of the table, in order.
    pub(super) fn planes(&self, rules: &Rules) -> impl Iterator<Item = Pair> + use<> {
        let (roles, classes) = (self.roles, self.classes);
        let rows = (2 * rules.turns().unwrap_or(0) as usize + 1) * roles * classes * classes;
        (0..rows).map(move |index| Pair {
            turns: index / (roles * classes * classes),
            seat: index / (classes * classes) % roles,
            classes: [index / classes % classes, index % classes],
            lead: Lead(0),
        })
    }

    fn index(&self, Pair { turns, seat, classes: [own, theirs], .. }: Pair) -> usize {
        ((turns * self.roles + seat % self.roles) * self.classes + own) * self.classes + theirs
    }

    /// The leads in this pair's row.
    pub(super) fn leads(&self, pair: Pair) -> std::ops::Range<i64> {
        let half = self.passed[self.index(pair)].len() as i64 / 2;
        1 - half..1 + half
    }

    #[inline]
    pub(super) fn passed(&self, pair: Pair) -> f64 {
        cell(&self.passed[self.index(pair)], pair.lead)
    }

    /// The most that a chance moves in this many steps at either end of a row.
    pub(crate) fn residual(&self, steps: usize) -> f64 {
        let slopes =
            self.passed.iter().filter(|row| row.len() > 2 * steps).flat_map(|row| {
                [row[steps] - row[0], row[row.len() - 1] - row[row.len() - 1 - steps]]
            });
        slopes.map(f64::abs).fold(0.0, f64::max)
    }

    pub(crate) fn solve(sweeps: &[TurnSweep], options: &Options) -> Result<Self, Error> {
        // This leaves the solver's code out of the page's first download.
        if cfg!(pushluck_loads_tables) {
            return Err(Error::NotATable);
        }

        let (mut leads, rules) = (Self::empty(sweeps), sweeps[0].model.rules());
        Workers::run(options, |workers| {
            let mut scratch = workers.scratch::<Scratch>();
            for (index, plane) in leads.planes(rules).enumerate().filter(|(_, it)| it.turns > 0) {
                let mover = Pair { turns: plane.turns - 1, ..plane.mirror() };
                let (sweep, all) = (&sweeps[mover.seat % sweeps.len()], leads.leads(plane));
                let blocks = Vec::from_iter(all.clone().step_by(LANES));
                let rows = workers::map(blocks.into_iter(), &mut scratch, |first, scratch| {
                    options.check_cancelled()?;
                    Ok(leads.fresh_turns(sweep, mover, first, scratch))
                })?;
                let fresh = rows.iter().flat_map(|row| row.0);
                leads.passed[index]
                    .iter_mut()
                    .rev()
                    .zip(fresh)
                    .for_each(|(cell, it)| *cell = (1.0 - it).clamp(0.0, 1.0));
                options.report((index + 1) as f64 / leads.passed.len() as f64)?;
            }
            Ok(())
        })?;
        Ok(leads)
    }

    /// The mover's chance at the start of a turn, for a lane of leads from `first` up.
    fn fresh_turns(
        &self,
        sweep: &TurnSweep,
        mover: Pair,
        first: i64,
        scratch: &mut Scratch,
    ) -> Row {
        let (model, least_bank) = (&sweep.model, mover.least_bank(sweep.model.rules()));
        let (leads, banks) = (
            std::array::from_fn::<_, LANES, _>(|lane| Lead(first + lane as i64)),
            &self.passed[self.index(mover.after_bank(1))],
        );
        let bank = |lead: Lead, total: usize| {
            if total < least_bank { 0.0 } else { cell(banks, lead.after(total as i64)) }
        };
        let bust =
            Row(leads.map(|lead| self.passed(Pair { lead, ..mover }.after_bust(model.rules()))));
        let horizons = leads
            .iter()
            .zip(bust.0)
            .map(|(&lead, bust)| horizon(model, (0, least_bank), bust, |total| bank(lead, total)));
        let turn = &mut scratch.turn;
        let rows = turn.resize(model, 0, horizons.fold(1, usize::max));
        for (total, slots) in turn.slots.chunks_exact_mut(turn.width).take(rows).enumerate() {
            slots[BANK] = Row(leads.map(|lead| bank(lead, total)));
        }
        sweep.fresh_turns(
            &Stakes { bust, needs: Row([f64::MAX; LANES]), horizon_wins: false },
            scratch,
        )
    }
}

#[inline]
fn cell(row: &[f64], lead: Lead) -> f64 {
    row[(lead.0 - 1 + row.len() as i64 / 2).clamp(0, row.len() as i64 - 1) as usize]
}

/// The horizon of a turn that is swept from `lowest`, whose banks never fall.
pub(super) fn horizon(
    model: &SeatModel,
    (lowest, need): (usize, usize),
    bust: f64,
    bank: impl Fn(usize) -> f64,
) -> usize {
    let reach = model.last_turn();
    let steps = lowest
        + model.graph().longest().min(lowest)
        + partition_point(reach.steps(), |steps| reach.best_chance(steps) > TAIL);
    // Where the game is all but won, rounding alone would make every bank look too small.
    let top = bank(u32::MAX as usize / 2) - TAIL / 10.0;
    PastGoal { need, steps, top, bank: |past| bank(need + past) }.horizon(model, bust, lowest, need)
}

impl Numbers for Leads {
    fn numbers(&self) -> (Vec<&[f64]>, Vec<&[u32]>) {
        (self.passed.iter().map(Vec::as_slice).collect(), Vec::new())
    }

    fn numbers_mut(&mut self) -> (Vec<&mut [f64]>, Vec<&mut [u32]>) {
        (self.passed.iter_mut().map(Vec::as_mut_slice).collect(), Vec::new())
    }
}
