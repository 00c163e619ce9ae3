//! Everything that outlasts a turn: scores, whose turn it is, and who has won.

use crate::{Ending, Points, PositionError, Rules};

pub(crate) const MOST_PLAYERS: usize = 8;
const MOST_POINTS: Points = 1_000_000_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Standings {
    pub(crate) players: usize,
    pub(crate) current: usize,
    pub(crate) scores: [Points; MOST_PLAYERS],
    pub(crate) resigned: [bool; MOST_PLAYERS],
    /// The seats in the order in which they reached their scores, which settles ties.
    pub(crate) arrival: [u8; MOST_PLAYERS],
    /// The seat that banked up to the goal first.
    pub(crate) closer: Option<usize>,
    pub(crate) over: bool,
}

impl Standings {
    pub(crate) fn new(
        rules: &Rules,
        scores: &[Points],
        current: usize,
    ) -> Result<Self, PositionError> {
        let mut standings = Self::unchecked_ending(rules, scores, current)?;
        let players = scores.len();
        let from_current = (0..players).map(|offset| (current + offset) % players);
        standings.closer = from_current.clone().find(|&seat| scores[seat] >= rules.goal());
        let has_last_turn = |closer| closer != current && rules.ending() == Ending::FinalRound;
        if !standings.closer.is_none_or(has_last_turn) {
            return Err(PositionError::Finished(rules.goal()));
        }
        // The seat to move is the one that banked longest ago.
        for (place, seat) in standings.arrival.iter_mut().zip(from_current) {
            *place = seat as u8;
        }
        Ok(standings)
    }

    /// Checks the seats and the scores, and leaves the ending to the caller.
    pub(crate) fn unchecked_ending(
        rules: &Rules,
        given: &[Points],
        current: usize,
    ) -> Result<Self, PositionError> {
        let players = given.len();
        if !(2..=MOST_PLAYERS).contains(&players) {
            return Err(PositionError::Players(players));
        }
        if current >= players {
            return Err(PositionError::Seat(current));
        }
        given.iter().try_for_each(|&score| check_points(rules, score))?;
        let mut scores = [0; MOST_PLAYERS];
        scores[..players].copy_from_slice(given);
        let (resigned, arrival) = ([false; MOST_PLAYERS], [0; MOST_PLAYERS]);
        Ok(Self { players, current, scores, resigned, arrival, closer: None, over: false })
    }

    pub(crate) fn is_playing(&self, seat: usize) -> bool {
        seat < self.players && !self.resigned[seat]
    }

    /// The seats still playing, in their order of arrival.
    pub(crate) fn playing(&self) -> impl Iterator<Item = usize> {
        let seats = self.arrival[..self.players].iter().map(|&seat| usize::from(seat));
        seats.filter(|&seat| !self.resigned[seat])
    }

    pub(crate) fn leader(&self) -> Option<usize> {
        self.playing().min_by_key(|&seat| -self.scores[seat])
    }

    /// The seat after the current one, unless the last turns end here.
    pub(crate) fn next_seat(&self) -> Option<usize> {
        (1..self.players)
            .map(|offset| (self.current + offset) % self.players)
            .take_while(|&seat| Some(seat) != self.closer)
            .find(|&seat| !self.resigned[seat])
    }

    pub(crate) fn pass_turn(&mut self) {
        match self.next_seat() {
            Some(seat) => self.current = seat,
            None => self.over = true,
        }
    }

    pub(crate) fn bank(&mut self, rules: &Rules, points: Points) {
        let seat = self.current;
        self.scores[seat] = self.scores[seat].saturating_add(points);
        self.arrival[..self.players].sort_by_key(|&other| usize::from(other) == seat);
        if self.scores[seat] >= rules.goal() {
            self.closer.get_or_insert(seat);
            if rules.ending() == Ending::FirstToGoal {
                self.over = true;
                return;
            }
        }
        self.pass_turn();
    }

    pub(crate) fn resign(&mut self, seat: usize) {
        self.resigned[seat] = true;
        if self.playing().count() == 1 {
            self.over = true;
        } else if seat == self.current {
            self.pass_turn();
        }
    }
}

#[inline]
pub(crate) fn check_points(rules: &Rules, points: Points) -> Result<(), PositionError> {
    if !(0..=MOST_POINTS).contains(&points) {
        return Err(PositionError::Points(points));
    }
    if points % rules.step() != 0 {
        return Err(PositionError::Step { points, step: rules.step() });
    }
    Ok(())
}
