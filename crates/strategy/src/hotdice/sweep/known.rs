//! What a sweep knows about higher turn totals, and the keeps that this rules out.
//!
//! Nothing here is assumed of the rules. A sweep checks each fact on its way down, in every lane.
//! `docs/solvers.md` has the proofs.

use hotdice_core::{Gain, TurnGraph};

use super::slots::{BANK, slot, slots_per_total};

/// A fact may hold for only the next few turn totals. Their number is rounded down to one of these,
/// since each number needs programs of its own.
const SPANS: [usize; 10] = [0, 4, 8, 12, 16, 24, 32, 48, 64, usize::MAX];
/// A lead is rounded up to one of these.
pub(crate) const LEADS: [usize; 8] = [4, 6, 8, 12, 16, 24, 36, usize::MAX];
/// The way to an exact goal is rounded up to one of these.
const ROOMS: [usize; 8] = [4, 8, 12, 16, 24, 32, 48, 64];

#[derive(Clone, Copy)]
pub(crate) enum Known {
    /// More points are never worse over the next `span` steps, and `order` holds there.
    Rising { span: usize, order: Order },
    /// A keep of more steps than this passes an exact goal.
    Room(usize),
}

/// How the nodes compare with the bank and with each other.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Order {
    /// Banking is best at this many nodes, from the first.
    pub(crate) banked: usize,
    /// Whether no node is worth more than that of all the dice.
    pub(crate) all_dice_best: bool,
    /// A place in [`LEADS`]. With that many steps more, any node but a twin is worth as much as the
    /// best of those that lack some dice.
    pub(crate) lead: usize,
}

impl Order {
    pub(crate) const UNKNOWN: Self =
        Self { banked: 0, all_dice_best: false, lead: LEADS.len() - 1 };
}

impl Known {
    /// The number of distinct states of knowledge, after rounding.
    pub(crate) fn count(graph: &TurnGraph) -> usize {
        ROOMS.len() + SPANS.len() * 2 * LEADS.len() * (graph.nodes().len() + 1)
    }

    /// What is known with an exact goal this many steps away, if that is near enough to be of use.
    #[inline(always)]
    pub(crate) fn near_goal(room: usize) -> Option<Self> {
        (room <= ROOMS[ROOMS.len() - 1]).then_some(Self::Room(room))
    }

    /// The same with its distances rounded, and its index among the rounded states.
    #[inline(always)]
    pub(crate) fn rounded(self) -> (Self, usize) {
        match self {
            Self::Room(room) => {
                let place = ROOMS.iter().filter(|&&it| it < room).count();
                (Self::Room(ROOMS[place]), place)
            }
            Self::Rising { span, order } => {
                let place = SPANS.iter().rposition(|&it| it <= span).unwrap_or(0);
                let order = if place == 0 { Order::UNKNOWN } else { order };
                let orders = (2 * order.banked + usize::from(order.all_dice_best)) * LEADS.len()
                    + order.lead;
                (
                    Self::Rising { span: SPANS[place], order },
                    ROOMS.len() + orders * SPANS.len() + place,
                )
            }
        }
    }

    /// Puts in `slots` those of these gains that could be the best, in order.
    pub(crate) fn contenders(self, graph: &TurnGraph, gains: &[Gain], slots: &mut Vec<usize>) {
        let (span, Order { banked, all_dice_best, lead }, room) = match self {
            Self::Rising { span, order } => (span, order, usize::MAX),
            Self::Room(room) => (0, Order::UNKNOWN, room),
        };
        let (width, all_dice) = (slots_per_total(graph), graph.start());
        let gains = &gains[..gains.partition_point(|gain| gain.steps <= room)];
        let column = |gain: &Gain| {
            if gain.node < banked && gain.steps <= span { BANK } else { slot(gain.node) }
        };
        let is_no_worse = |more: &Gain, less: &Gain| {
            let [to_more, to_less, start] =
                [more.node, less.node, all_dice].map(|node| &graph.nodes()[node]);
            column(less) == column(more)
                || to_more.may_bank && to_more.hand == to_less.hand
                // Having dice to roll is worth at least the bank, wherever the player may bank.
                || graph.node_of(to_less.hand) < banked && to_more.may_bank
                || all_dice_best && more.node == all_dice
|| more.steps - less.steps >= LEADS[lead] && to_less.hand != start.hand && (to_more.may_bank || more.node == all_dice)
        };
        slots.clear();
        // Gains come by steps and then by node, so only a later one can beat an earlier.
        let known = &gains[..gains.partition_point(|gain| gain.steps <= span)];
        for (index, gain) in gains.iter().enumerate() {
            if !known.iter().skip(index + 1).rev().any(|later| is_no_worse(later, gain)) {
                slots.push(gain.steps * width + column(gain));
            }
        }
        if slots.is_empty() {
            // Every bank past an exact goal holds the worth of a bust.
            slots.push((room + 1) * width + BANK);
        }
    }
}
