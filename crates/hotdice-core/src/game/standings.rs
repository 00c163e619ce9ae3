//! Everything that outlasts a turn: scores, whose turn it is, and who has won.

use crate::settings::MOST_PLAYERS;
use crate::{Ending, Points, PositionError, Rules, Standing};

pub(crate) const MOST_POINTS: Points = 1_000_000_000_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Standings {
    pub(crate) players: usize,
    pub(crate) current: usize,
    pub(crate) scores: [Points; MOST_PLAYERS],
    opened: [bool; MOST_PLAYERS],
    busts: [u8; MOST_PLAYERS],
    pub(crate) resigned: [bool; MOST_PLAYERS],
    /// The seats in the order in which they reached their scores, which settles ties.
    pub(crate) arrival: [u8; MOST_PLAYERS],
    /// The seat at which each round starts, where the rules count rounds.
    pub(crate) opener: Option<usize>,
    /// The seat that reached the goal first.
    pub(crate) closer: Option<usize>,
    pub(crate) over: bool,
}

impl Standings {
    pub(crate) fn new(
        rules: &Rules,
        players: &[Standing],
        current: usize,
    ) -> Result<Self, PositionError> {
        let mut standings = Self::unchecked_ending(rules, players, current)?;
        let from_current = standings.seats_from(current);
        standings.closer = from_current.clone().find(|&seat| players[seat].score >= rules.goal());
        if rules.ending() == Ending::EqualTurns {
            standings.opener = standings.closer.or(Some(current));
        }
        if !standings.has_turn_left(rules) {
            return Err(PositionError::Finished(rules.goal()));
        }
        // No history is given, so take the seats to have reached their scores in the order of play,
        // starting with the seat to move.
        for (place, seat) in standings.arrival.iter_mut().zip(from_current) {
            *place = seat as u8;
        }
        Ok(standings)
    }

    /// Checks the seats and the scores, and leaves the ending to the caller.
    pub(crate) fn unchecked_ending(
        rules: &Rules,
        players: &[Standing],
        current: usize,
    ) -> Result<Self, PositionError> {
        if !(2..=MOST_PLAYERS).contains(&players.len()) {
            return Err(PositionError::Players(players.len()));
        }
        if current >= players.len() {
            return Err(PositionError::Seat(current));
        }
        let mut standings = Self { players: players.len(), current, ..Self::default() };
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
        (self.scores[seat], self.opened[seat], self.busts[seat]) = (score, opened, busts as u8);
    }

    pub(crate) fn seats_from(&self, first: usize) -> impl Iterator<Item = usize> + Clone + use<> {
        let players = self.players;
        (0..players).map(move |offset| (first + offset) % players)
    }

    pub(crate) fn is_playing(&self, seat: usize) -> bool {
        seat < self.players && !self.resigned[seat]
    }

    /// The seats still playing, in the order in which they reached their scores.
    pub(crate) fn playing(&self) -> impl Iterator<Item = usize> {
        let seats = self.arrival[..self.players].iter().map(|&seat| usize::from(seat));
        seats.filter(|&seat| !self.resigned[seat])
    }

    /// Of equal scores, the one reached first leads.
    pub(crate) fn leader(&self) -> Option<usize> {
        self.playing().min_by_key(|&seat| -self.scores[seat])
    }

    /// The highest score among the others who are still playing.
    #[inline]
    pub(crate) fn best_rival(&self) -> Option<Points> {
        self.playing().filter(|&seat| seat != self.current).map(|seat| self.scores[seat]).max()
    }

    /// The seats after the current one that still get a turn, if this seat reached the goal first.
    fn last_turns(&self, rules: &Rules, closer: usize) -> impl Iterator<Item = usize> + use<> {
        let (seats, ends_before) = match rules.ending() {
            Ending::FirstToGoal | Ending::Exact => (0, closer),
            Ending::FinalRound => (self.players, closer),
            Ending::EqualTurns => (self.players, self.opener.unwrap_or(0)),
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
            let mut after_closer = Self { current: closer, ..*self }.last_turns(rules, closer);
            let mut still_to_play = self.last_turns(rules, closer);
            after_closer.any(|seat| seat == self.current)
                && !at_goal(self.current)
                && (self.opener.is_none() || !still_to_play.any(at_goal))
        })
    }

    /// The seat after the current one, unless the last turns end here.
    #[inline]
    pub(crate) fn next_seat(&self, rules: &Rules) -> Option<usize> {
        match self.closer {
            Some(closer) => self.last_turns(rules, closer).find(|&seat| !self.resigned[seat]),
            None => self.seats_from(self.current).skip(1).find(|&seat| !self.resigned[seat]),
        }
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
        if player.score >= rules.goal() {
            self.closer.get_or_insert(seat);
        }
        match self.next_seat(rules) {
            Some(seat) => self.current = seat,
            None => self.over = true,
        }
    }

    /// Gives a seat a score outside its turn. It is false if that would put the seat at the goal
    /// before a turn that it is still to have.
    pub(crate) fn set_score(&mut self, rules: &Rules, seat: usize, score: Points) -> bool {
        let opened = score != 0 || self.opened[seat] && rules.penalty().is_some();
        let player = Standing { score, opened, ..self.get(seat) };
        if seat == self.current && score >= rules.goal() {
            self.end_turn(rules, player);
            return true;
        }
        self.arrive(seat, player);
        let mut seats = self.seats_from(self.closer.unwrap_or(seat));
        self.closer = seats.find(|&seat| self.scores[seat] >= rules.goal());
        let Some(closer) = self.closer else { return true };
        let mut after_closer = Self { current: closer, ..*self }.last_turns(rules, closer);
        self.over = !after_closer.any(|seat| seat == self.current);
        // Under equal turns, whoever sits later in the round has yet to play in it.
        let place = |seat| self.seats_from(self.opener.unwrap_or(closer)).position(|it| it == seat);
        let has_turn = place(seat) > place(self.current) && place(self.current) > Some(0);
        !(has_turn && score >= rules.goal())
    }

    fn arrive(&mut self, seat: usize, player: Standing) {
        if player.score != self.scores[seat] {
            let order = &mut self.arrival[..self.players];
            let place = order.iter().position(|&other| usize::from(other) == seat);
            order[place.unwrap_or(0)..].rotate_left(1);
        }
        self.set(seat, player);
    }

    /// Adds seats whose players have yet to join, or drops the last ones.
    pub(crate) fn resize(&mut self, rules: &Rules, players: usize) {
        let kept = self.arrival[..self.players].iter().filter(|&&it| usize::from(it) < players);
        let order = Vec::from_iter(kept.copied().chain(self.players as u8..players as u8));
        self.arrival = Default::default();
        self.arrival[..players].copy_from_slice(&order);
        for seat in self.players.min(players)..MOST_PLAYERS {
            let newcomer = checked(rules, Standing::new(0)).ok().filter(|_| seat < players);
            self.set(seat, newcomer.unwrap_or_default());
            self.resigned[seat] = seat < players;
        }
        self.players = players;
    }

    pub(crate) fn resign(&mut self, rules: &Rules, seat: usize) {
        self.resigned[seat] = true;
        if self.playing().count() == 1 {
            self.over = true;
        } else if seat == self.current {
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
