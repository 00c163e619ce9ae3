//! What both games keep of a table: the scores, whose turn it is, and who is still playing.

/// The most players at a table.
pub const MOST_PLAYERS: usize = 8;

/// The games' own state. It checks nothing, so each game checks its seats before it calls.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[doc(hidden)]
pub struct Seats<Score> {
    pub players: usize,
    pub current: usize,
    pub scores: [Score; MOST_PLAYERS],
    pub resigned: [bool; MOST_PLAYERS],
    /// The seats in the order in which they reached their scores, which settles ties.
    pub arrival: [u8; MOST_PLAYERS],
    /// The turns that the seat which opened has finished, in a game that counts them.
    pub turns: u32,
    pub over: bool,
}

impl<Score: Copy + Default + Ord> Seats<Score> {
    /// No history is given, so the seats are taken to have reached their scores in the order of
    /// play, from `first`.
    pub fn new(scores: &[Score], current: usize, first: usize) -> Self {
        let mut seats = Self { players: scores.len(), current, ..Self::default() };
        seats.scores[..scores.len()].copy_from_slice(scores);
        let order = seats.seats_from(first);
        seats.arrival.iter_mut().zip(order).for_each(|(place, seat)| *place = seat as u8);
        seats
    }

    #[inline]
    pub fn seats_from(&self, first: usize) -> impl Iterator<Item = usize> + Clone + use<Score> {
        (first..self.players).chain(0..first)
    }

    #[inline]
    pub fn is_playing(&self, seat: usize) -> bool {
        seat < self.players && !self.resigned[seat]
    }

    /// The seats still playing, in the order in which they reached their scores.
    #[inline]
    pub fn playing(&self) -> impl Iterator<Item = usize> {
        let seats = self.arrival[..self.players].iter().map(|&seat| usize::from(seat));
        seats.filter(|&seat| !self.resigned[seat])
    }

    /// The others who are still playing, in the order of play after the seat to move.
    #[inline]
    pub fn rivals(&self) -> impl Iterator<Item = usize> {
        self.seats_from(self.current).skip(1).filter(|&seat| !self.resigned[seat])
    }

    /// Of equal scores, the one reached first leads.
    pub fn leader(&self) -> Option<usize> {
        self.playing().min_by_key(|&seat| std::cmp::Reverse(self.scores[seat]))
    }

    #[inline]
    pub fn winner(&self) -> Option<usize> {
        if self.over { self.leader() } else { None }
    }

    /// The highest score among the rivals.
    #[inline]
    pub fn best_rival(&self) -> Option<Score> {
        match self.players {
            2 if !self.over => Some(self.scores[1 - self.current % 2]),
            _ => self.best_of_rivals(),
        }
    }

    /// It is kept out of line, so that the case of two players is inlined.
    #[inline(never)]
    fn best_of_rivals(&self) -> Option<Score> {
        self.rivals().map(|seat| self.scores[seat]).max()
    }

    /// The seat after the current one, which is the same for someone who plays alone.
    #[inline]
    pub fn next(&self) -> usize {
        match self.players {
            2 => 1 - self.current % 2,
            _ => self.rivals().next().unwrap_or(self.current),
        }
    }

    /// Gives a seat a score, which it is the last to have reached unless it had it already.
    pub fn arrive(&mut self, seat: usize, score: Score) {
        if std::mem::replace(&mut self.scores[seat], score) != score {
            let order = &mut self.arrival[..self.players];
            let place = order.iter().position(|&other| usize::from(other) == seat);
            order[place.unwrap_or(0)..].rotate_left(1);
        }
    }

    /// Takes a seat out. The last one left has won.
    pub fn resign(&mut self, seat: usize) {
        self.resigned[seat] = true;
        self.over |= self.playing().count() == 1;
    }

    /// Ends the game, by taking everyone else out.
    pub fn name_winner(&mut self, winner: usize) {
        (0..self.players).for_each(|seat| self.resigned[seat] = seat != winner);
        self.over = true;
    }

    /// Adds seats whose players have yet to join, or drops the last ones. It is false, and changes
    /// nothing, if there would be too many or one to drop is in the game.
    pub fn resize(&mut self, players: usize) -> bool {
        let is_needed = |seat| self.is_playing(seat) || seat == self.current;
        if players > MOST_PLAYERS || (players..self.players).any(is_needed) {
            return false;
        }
        let kept = self.arrival[..self.players].iter().filter(|&&it| usize::from(it) < players);
        let order = Vec::from_iter(kept.copied().chain(self.players as u8..players as u8));
        self.arrival = Default::default();
        self.arrival[..players].copy_from_slice(&order);
        for seat in self.players.min(players)..MOST_PLAYERS {
            (self.scores[seat], self.resigned[seat]) = (Score::default(), seat < players);
        }
        self.players = players;
        true
    }
}
