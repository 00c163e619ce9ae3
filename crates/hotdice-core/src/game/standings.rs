//! Everything that outlasts a turn: scores, whose turn it is, and who has won.

use std::ops::{Deref, DerefMut};

use dice_core::{MOST_PLAYERS, Seats};

use crate::{Ending, Points, PositionError, Rules, Standing};

pub(crate) const MOST_POINTS: Points = 1_000_000_000_000;

/// The seats, with what Hot Dice adds to them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Standings {
    pub(crate) seats: Seats<Points>,
    opened: [bool; MOST_PLAYERS],
    busts: [u8; MOST_PLAYERS],
    /// The seat at which each round starts, where the rules count rounds.
    pub(crate) opener: Option<usize>,
    /// The seat that reached the goal first.
    pub(crate) closer: Option<usize>,
}

impl Deref for Standings {
    type Target = Seats<Points>;

    #[inline]
    fn deref(&self) -> &Seats<Points> {
        &self.seats
    }
}

impl DerefMut for Standings {
    fn deref_mut(&mut self) -> &mut Seats<Points> {
        &mut self.seats
    }
}

impl Standings {
    pub(crate) fn new(
        rules: &Rules,
        players: &[Standing],
        current: usize,
    ) -> Result<Self, PositionError> {
        let mut standings = Self::unchecked_ending(rules, players, current)?;
        standings.closer =
            standings.seats_from(current).find(|&seat| rules.is_goal(players[seat].score));
        if rules.ending().has_rounds() {
            standings.opener = standings.closer.or(Some(current));
        }
        if !standings.has_turn_left(rules) {
            return Err(PositionError::Finished(rules.goal()));
        }
        Ok(standings)
    }

    /// Checks the seats and the scores, and leaves the ending to the caller.
    pub(crate) fn unchecked_ending(
        rules: &Rules,
        players: &[Standing],
        current: usize,
    ) -> Result<Self, PositionError> {
        if !(1..=MOST_PLAYERS).contains(&players.len()) {
            return Err(PositionError::Players(players.len()));
        }
        if current >= players.len() {
            return Err(PositionError::Seat(current));
        }
        let mut standings = Self {
            seats: Seats::new(&[0; MOST_PLAYERS][..players.len()], current, current),
            ..Self::default()
        };
        for (seat, &player) in players.iter().enumerate() {
            standings.set(seat, checked(rules, player)?);
        }
        Ok(standings)
    }

    #[inline]
    pub(crate) fn get(&self, seat: usize) -> Standing {
        Standing {
            score: self.scores[seat],
            opened: self.opened[seat],
            busts: self.busts[seat].into(),
        }
    }

    fn set(&mut self, seat: usize, Standing { score, opened, busts }: Standing) {
        (self.seats.scores[seat], self.opened[seat], self.busts[seat]) =
            (score, opened, busts as u8);
    }

    /// The seats after the current one that still get a turn, if this seat reached the goal first.
    fn last_turns(&self, rules: &Rules, closer: usize) -> impl Iterator<Item = usize> + use<> {
        let (seats, ends_before) = match rules.ending() {
            Ending::FirstToGoal | Ending::Exact => (0, closer),
            Ending::FinalRound => (self.players, closer),
            Ending::EqualTurns | Ending::Turns => (self.players, self.opener.unwrap_or(0)),
        };
        self.seats_from(self.current)
            .take(seats)
            .skip(1)
            .take_while(move |&seat| seat != ends_before)
    }

    /// Whether the seat to move has a turn, given who has reached the goal.
    pub(crate) fn has_turn_left(&self, rules: &Rules) -> bool {
        let at_goal = |seat: usize| self.scores[seat] >= rules.goal();
        self.closer.is_none_or(|closer| {
            let mut after_closer = self.seen_by(closer).last_turns(rules, closer);
            let mut still_to_play = self.last_turns(rules, closer);
            after_closer.any(|seat| seat == self.current)
                && !at_goal(self.current)
                && (self.opener.is_none() || !still_to_play.any(at_goal))
        })
    }

    /// The seat after the current one, unless the last turns end here.
    #[inline]
    pub(crate) fn next_seat(&self, rules: &Rules) -> Option<usize> {
        match self.are_last_turns(rules) {
            true => self.still_to_answer(rules).next(),
            false => Some(self.next()),
        }
    }

    /// Whether someone has reached the goal, or the last round has begun.
    #[inline]
    pub(crate) fn are_last_turns(&self, rules: &Rules) -> bool {
        self.closer.is_some() || rules.turns().is_some_and(|turns| self.turns + 1 >= turns)
    }

    /// Whether a bank may be offered to the seat to move.
    pub(crate) fn has_offers(&self) -> bool {
        self.closer.is_none() && !self.over && self.players > 1
    }

    /// Whether nobody would have a turn after the seat to move had reached the goal.
    #[inline]
    pub(crate) fn goal_ends_game(&self, rules: &Rules) -> bool {
        self.still_to_answer(rules).next().is_none()
    }

    /// The seats that would have a turn after the seat to move had reached the goal.
    #[inline]
    pub(crate) fn still_to_answer(&self, rules: &Rules) -> impl Iterator<Item = usize> + use<'_> {
        let seats = self.last_turns(rules, self.closer.unwrap_or(self.current));
        seats.filter(|&seat| !self.resigned[seat])
    }

    /// Ends the current turn, and gives its player this standing.
    pub(crate) fn end_turn(&mut self, rules: &Rules, player: Standing) {
        let seat = self.current;
        self.arrive(seat, player);
        if rules.is_goal(player.score) {
            self.closer.get_or_insert(seat);
        }
        let next = self.next_seat(rules);
        if self.players == 1 || rules.turns().is_some() && self.goal_ends_game(rules) {
            self.turns = self.turns.saturating_add(1);
        }
        match next {
            Some(seat) => self.current = seat,
            None => self.over = true,
        }
    }

    /// Gives a seat a score outside its turn. It is false if that would put the seat at the goal
    /// before a turn that it is still to have.
    pub(crate) fn set_score(&mut self, rules: &Rules, seat: usize, score: Points) -> bool {
        let opened = score != 0 || self.opened[seat] && rules.penalty().is_some();
        let player = Standing { score, opened, ..self.get(seat) };
        // Whoever has played since this seat did not know that it was their last turn.
        let starts_final_round = self.closer.is_none() && rules.ending() == Ending::FinalRound;
        if rules.is_goal(score) && (seat == self.current || starts_final_round) {
            self.current = seat;
            self.end_turn(rules, player);
            return true;
        }
        self.arrive(seat, player);
        let mut seats = self.seats_from(self.closer.unwrap_or(seat));
        self.closer = seats.find(|&seat| rules.is_goal(self.scores[seat]));
        let Some(closer) = self.closer else { return true };
        let mut after_closer = self.seen_by(closer).last_turns(rules, closer);
        self.over = !after_closer.any(|seat| seat == self.current);
        // Under equal turns, whoever sits later in the round has yet to play in it.
        let place = |seat| self.seats_from(self.opener.unwrap_or(closer)).position(|it| it == seat);
        let has_turn = place(seat) > place(self.current) && place(self.current) > Some(0);
        !(has_turn && score >= rules.goal())
    }

    fn arrive(&mut self, seat: usize, player: Standing) {
        self.seats.arrive(seat, player.score);
        self.set(seat, player);
    }

    /// The same standings, with another seat to move.
    fn seen_by(&self, current: usize) -> Self {
        Self { seats: Seats { current, ..self.seats }, ..*self }
    }

    /// As [`Seats::resize`].
    pub(crate) fn resize(&mut self, rules: &Rules, players: usize) -> bool {
        let is_named = [self.opener, self.closer].iter().flatten().any(|&seat| seat >= players);
        let first_changed = self.players.min(players);
        if is_named || !self.seats.resize(players) {
            return false;
        }
        for seat in first_changed..MOST_PLAYERS {
            let newcomer = checked(rules, Standing::new(0)).ok().filter(|_| seat < players);
            self.set(seat, newcomer.unwrap_or_default());
        }
        true
    }

    pub(crate) fn resign(&mut self, rules: &Rules, seat: usize) {
        self.seats.resign(seat);
        if !self.over && seat == self.current {
            self.end_turn(rules, self.get(seat));
        }
    }
}

fn checked(rules: &Rules, player: Standing) -> Result<Standing, PositionError> {
    let Standing { score, opened, busts } = player;
    let (floor, counts) = rules.penalty().map_or((0, 1), |penalty| (penalty.floor, penalty.busts));
    if score < floor && floor < 0 {
        return Err(PositionError::BelowFloor { score, floor });
    }
    check_points(rules, if score < floor { score } else { score.abs() })?;
    if busts >= counts {
        return Err(PositionError::Busts { busts, most: counts - 1 });
    }
    // Busts count from the first turn where there is a penalty and no opening.
    let starts_open = rules.penalty().is_some() && rules.opening() == 0;
    Ok(Standing { score, opened: opened || starts_open || score != 0 || busts > 0, busts })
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
