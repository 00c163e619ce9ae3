use std::collections::HashSet;

use super::{Block, GoalBanks, Layout, Offers, Plane, Row, Table};
use crate::Error;

/// The tables of a contest. Each list is by plane.
pub(crate) struct Solved {
    pub(crate) layout: Layout,
    pub(crate) roles: usize,
    /// Whether both players play their best.
    pub(super) is_perfect: bool,
    pub(super) tables: Vec<Table>,
    /// Empty in the planes that no bank leads to, as `closings` is.
    pub(super) offers: Vec<Offers>,
    goal_banks: Vec<GoalBanks>,
    /// By the opponent's place, what a wipe-out is taken to be worth. Empty if there are none.
    pub(super) wiped_out: Vec<Vec<f64>>,
    /// The turns after which the opponent never banks, so that a bust costs nothing.
    pub(super) stalled: HashSet<(Plane, usize, usize)>,
    /// Whether there are scores from which neither policy banks, reached in play or not.
    pub(crate) has_endless_scores: bool,
    /// The largest gap between the two sides of any equation.
    pub(crate) residual: f64,
    /// The most of any fixed turn's probability that was not followed.
    pub(crate) unfollowed: f64,
}

/// What the banks of the turns in one plane are worth.
#[derive(Clone, Copy)]
pub(crate) struct Banks<'a> {
    pub(crate) plane: Plane,
    pub(crate) layout: &'a Layout,
    /// Below the goal, if the opponent starts afresh.
    pub(crate) table: &'a Table,
    /// Below the goal, where the opponent may piggyback instead.
    pub(crate) offers: Option<&'a Offers>,
    pub(crate) goal_banks: &'a GoalBanks,
    /// By the opponent's place, if the game has wipe-outs.
    pub(crate) wiped_out: &'a [f64],
}

impl Banks<'_> {
    /// The worth of banking this total at these scores, with this node left.
    #[inline(always)]
    pub(crate) fn worth(&self, (me, opponent): (usize, usize), total: usize, node: usize) -> f64 {
        let base = self.layout.base(me);
        match ((base + total).checked_sub(self.layout.goal), self.offers) {
            (Some(past), _) => self.goal_banks.worth(opponent, past),
            (None, Some(offers)) => {
                self.table.get(base + total, opponent) - offers.loss((base, opponent), total, node)
            }
            (None, None) => self.table.get(base + total, opponent),
        }
    }
}

impl Solved {
    /// Tables that are yet to be filled. `goal_banks` gives the worth of reaching the goal.
    pub(super) fn new(
        layout: &Layout,
        roles: usize,
        goal_banks: impl Fn(Plane) -> GoalBanks,
    ) -> Self {
        let banked = || layout.planes(roles).map(|plane| (plane.busts == 0).then_some(plane));
        let offers = |_| Offers::new(layout.goal, layout.offer_nodes);
        Self {
            layout: layout.clone(),
            roles,
            is_perfect: false,
            tables: banked().map(|_| Table::new(layout.goal)).collect(),
            offers: banked().map(|plane| plane.map(offers).unwrap_or_default()).collect(),
            goal_banks: banked().map(|plane| plane.map(&goal_banks).unwrap_or_default()).collect(),
            wiped_out: banked().map(|_| Vec::new()).collect(),
            stalled: HashSet::new(),
            has_endless_scores: false,
            residual: 0.0,
            unfollowed: 0.0,
        }
    }

    /// Refuses a best response.
    pub(crate) fn check_perfect(&self) -> Result<(), Error> {
        if self.is_perfect { Ok(()) } else { Err(Error::NotATable) }
    }

    #[inline]
    pub(crate) fn mirror(&self, plane: Plane) -> Plane {
        self.layout.mirror(plane, self.roles)
    }

    #[inline]
    pub(crate) fn table(&self, plane: Plane) -> &Table {
        &self.tables[self.layout.index(plane)]
    }

    pub(super) fn table_mut(&mut self, plane: Plane) -> &mut Table {
        &mut self.tables[self.layout.index(plane)]
    }

    #[inline]
    pub(crate) fn banks(&self, plane: Plane) -> Banks<'_> {
        let (layout, index) = (&self.layout, self.layout.index(plane.after_bank()));
        let offers = (layout.offer_nodes > 0).then(|| &self.offers[index]);
        Banks {
            plane,
            layout,
            table: &self.tables[index],
            offers,
            goal_banks: &self.goal_banks[index],
            wiped_out: &self.wiped_out[index],
        }
    }

    /// What a bust is worth.
    #[inline]
    pub(crate) fn bust(&self, plane: Plane, (me, opponent): (usize, usize)) -> f64 {
        let (plane, me) = self.layout.busted(plane, me);
        self.table(plane).get(me, opponent)
    }

    pub(super) fn busts(&self, plane: Plane, block: Block) -> Row {
        block.row(|scores| self.bust(plane, scores))
    }

    pub(crate) fn is_stalled(&self, plane: Plane, (me, opponent): (usize, usize)) -> bool {
        self.stalled.contains(&(plane, me, opponent))
    }

    /// The value of a bust when choosing a move. If the opponent never banks, waiting for a better
    /// turn is free, and the best play would wait for ever. So in that case a bust costs a little.
    pub(crate) fn bust_in_play(&self, plane: Plane, scores: (usize, usize)) -> f64 {
        const IMPATIENCE: f64 = 1e-3;
        let bust = self.bust(plane, scores);
        if self.is_stalled(plane, scores) { bust * (1.0 - IMPATIENCE) } else { bust }
    }

    /// The mover's chance of winning at the start of a fresh turn.
    pub(crate) fn start_of_turn(&self, plane: Plane, (me, opponent): (usize, usize)) -> f64 {
        (1.0 - self.table(self.mirror(plane)).get(opponent, me)).clamp(0.0, 1.0)
    }
}
