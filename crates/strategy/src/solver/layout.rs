//! What a game keeps between turns, as the solver counts it.

use super::{Offers, Table};

/// All that is known at the start of a turn, except the scores. Each plane has one table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Plane {
    /// Which of a contest's two ways of playing is to move. If both play alike, there is one role.
    pub(crate) role: usize,
    /// The mover's seat, where the rules treat the two seats differently.
    pub(crate) seat: usize,
    /// The mover's busts in a row.
    pub(crate) busts: usize,
    /// The opponent's.
    pub(crate) their_busts: usize,
}

impl Plane {
    /// The plane in which a game starts. Pig has no other, when both players play alike.
    pub(crate) const FIRST: Self = Self { role: 0, seat: 0, busts: 0, their_busts: 0 };

    pub(crate) fn after_bank(self) -> Self {
        Self { busts: 0, ..self }
    }
}

/// The scores and planes of a game. A *place* is a score, in steps above the lowest.
#[derive(Clone, Debug, Default)]
pub(crate) struct Layout {
    /// The place of the goal, which is also the number of places below it.
    pub(crate) goal: usize,
    /// The place of both players in a new game.
    pub(crate) start: usize,
    /// The place from which a bank at place 0 counts. That is 0, unless place 0 is set apart for
    /// players who have yet to open.
    pub(crate) opens_from: usize,
    /// 2 if the seats differ, and otherwise 1.
    pub(crate) seats: usize,
    /// By busts in a row and then by place, the busts and the place that one more leads to. Empty
    /// if a bust changes nothing, in which case scores only rise.
    pub(crate) after_bust: Vec<Vec<(usize, usize)>>,
    /// Whether a turn can also end with the mover back at place 0.
    pub(crate) has_wipe_outs: bool,
    /// The nodes of the turn graph, if a bank is on offer to the opponent, and otherwise 0.
    pub(crate) offer_nodes: usize,
    /// By the taker's place, the turn total from which there is no offer.
    pub(crate) offers_below: Vec<usize>,
}

impl Layout {
    /// A game whose scores are all that outlasts a turn.
    pub(crate) fn plain(goal: usize) -> Self {
        Self { goal, seats: 1, ..Self::default() }
    }

    /// How many different counts of busts in a row a player can have.
    pub(crate) fn bust_counts(&self) -> usize {
        self.after_bust.len().max(1)
    }

    /// The place to which a player's bank is added.
    #[inline]
    pub(crate) fn base(&self, place: usize) -> usize {
        if place == 0 { self.opens_from } else { place }
    }

    /// The mover's plane and place after a bust.
    #[inline]
    pub(crate) fn busted(&self, plane: Plane, place: usize) -> (Plane, usize) {
        let after = self.after_bust.get(plane.busts).map(|by_place| by_place[place]);
        after.map_or((plane, place), |(busts, place)| (Plane { busts, ..plane }, place))
    }

    /// The same position as the other player sees it.
    #[inline]
    pub(crate) fn mirror(&self, plane: Plane, roles: usize) -> Plane {
        Plane {
            role: roles - 1 - plane.role,
            seat: self.seats - 1 - plane.seat,
            busts: plane.their_busts,
            their_busts: plane.busts,
        }
    }

    /// Every plane, in the order of [`index`](Self::index).
    pub(crate) fn planes(&self, roles: usize) -> impl Iterator<Item = Plane> + use<> {
        let (seats, counts) = (self.seats, self.bust_counts());
        (0..roles * seats * counts * counts).map(move |index| Plane {
            role: index / (seats * counts * counts),
            seat: index / (counts * counts) % seats,
            busts: index / counts % counts,
            their_busts: index % counts,
        })
    }

    #[inline]
    pub(crate) fn index(&self, plane: Plane) -> usize {
        let counts = self.bust_counts();
        ((plane.role * self.seats + plane.seat) * counts + plane.busts) * counts + plane.their_busts
    }

    /// The memory of the tables of a contest with this many roles.
    pub(crate) fn bytes(&self, roles: usize) -> u64 {
        let banked = (roles * self.seats * self.bust_counts()) as u64;
        let tables = self.bust_counts() as u64 * Table::cells_for(self.goal) as u64;
        banked * (tables * size_of::<f64>() as u64 + Offers::bytes_for(self.goal, self.offer_nodes))
    }
}
