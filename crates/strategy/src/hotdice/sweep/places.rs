//! Scores as the solver counts them.

use hotdice_core::{Ending, Flow, Game, Points, Rules, Standing};

use crate::Error;
use crate::solver::{Layout, MOST_STEPS, Plane};

/// A two-player position at the start of a turn: its plane, and the places of the mover's score and
/// the opponent's.
pub(crate) type Start = (Plane, (usize, usize));

/// Converts between standings and *places*. A place is a score, in steps above the lowest.
///
/// Place 0 is the lowest score. With no penalty that is 0, which is also the score of every player
/// who has yet to open. With a penalty and an opening, the two differ. Place 0 then means "not yet
/// open", and the floor is place 1.
#[derive(Clone, Debug)]
pub(crate) struct Places {
    rules: Rules,
    floor: Points,
    floor_place: usize,
    roles_by_dice: usize,
    pub(crate) layout: Layout,
}

impl Places {
    /// Refuses rules that are past a limit.
    pub(crate) fn new(rules: &Rules) -> Result<Self, Error> {
        let &Flow { ending, turns, least_bank: _, piggyback, penalty } = rules.flow();
        // With a fixed number of turns only the lead counts, so one place stands for every score.
        let penalty = penalty.filter(|_| turns.is_none());
        let (floor, goal) = (
            penalty.map_or(0, |penalty| penalty.floor),
            if turns.is_some() { 1 } else { rules.goal() },
        );
        let way_round = "an exact solve needs a lower goal or rounder points, though the levels that go \
                         by points still play these rules";
        let longest = [0, 1].map(|seat| rules.dice_of(seat).graph().longest());
        let longest = longest[0].max(longest[1]);
        let sizes = [
            ("the goal", goal),
            ("the way from the floor to the goal", goal - floor),
            ("the opening", rules.opening()),
            ("the minimum bank", rules.minimum_bank()),
            ("the best keep", longest as i64 * rules.step()),
        ];
        for (what, points) in sizes {
            let (size, limit) =
                (points.unsigned_abs(), MOST_STEPS as u64 * rules.step().unsigned_abs());
            if size > limit {
                return Err(Error::TooLarge { what, size, limit, way_round });
            }
        }

        let floor_place = usize::from(penalty.is_some() && rules.opening() > 0);
        let roles_by_dice = if rules.dice_of(0).rolls_like(rules.dice_of(1)) { 1 } else { 2 };
        let mut places = Self {
            rules: rules.clone(),
            floor,
            floor_place,
            roles_by_dice,
            layout: Layout::default(),
        };
        let goal = floor_place + rules.steps(goal - floor);
        let zero = floor_place + rules.steps(-floor);
        let after_bust = |busts| {
            let after = (0..goal).map(|place| places.standing(place, busts).after_bust(rules));
            after.map(|player| (player.busts, places.place(player))).collect()
        };
        let offers_below = |place| {
            let is_offered = |&total: &usize| {
                rules.is_offered(places.standing(place, 0), total as Points * rules.step())
            };
            (1..=goal).take_while(is_offered).count() + 1
        };
        places.layout = Layout {
            goal,
            start: if floor_place > 0 { 0 } else { zero },
            opens_from: if floor_place > 0 { zero } else { 0 },
            seats: match ending {
                Ending::EqualTurns | Ending::Turns => 2,
                Ending::FirstToGoal | Ending::FinalRound | Ending::Exact => 1,
            },
            after_bust: (0..penalty.map_or(0, |penalty| penalty.busts)).map(after_bust).collect(),
            has_wipe_outs: false,
            offer_nodes: if piggyback { rules.fair_dice().graph().nodes().len() } else { 0 },
            offers_below: (0..goal).map(offers_below).collect(),
        };
        Ok(places)
    }

    /// The roles that perfect play needs: one for each seat if their dice differ, and otherwise
    /// one.
    pub(crate) fn roles_by_dice(&self) -> usize {
        self.roles_by_dice
    }

    /// Whether a score of 0 has two places, for before opening and after.
    pub(crate) fn sets_unopened_apart(&self) -> bool {
        self.floor_place > 0
    }

    #[inline]
    pub(crate) fn standing(&self, place: usize, busts: usize) -> Standing {
        let Some(steps) = place.checked_sub(self.floor_place) else { return Standing::new(0) };
        let player = Standing::new(self.floor + steps as Points * self.rules.step());
        if self.rules.penalty().is_some() { player.opened().with_busts(busts) } else { player }
    }

    /// A score that was written by hand may lie between two places. It gets the one that needs as
    /// many steps to reach the goal.
    #[inline]
    pub(crate) fn place(&self, player: Standing) -> usize {
        let steps = self.above_floor(player).max(0) / self.rules.step();
        if player.opened { self.floor_place + steps as usize } else { 0 }
    }

    /// The points above the floor, plus what the goal lacks of a whole step.
    #[inline]
    fn above_floor(&self, player: Standing) -> Points {
        player.score - self.floor + (-self.rules.goal()).rem_euclid(self.rules.step())
    }

    /// Refuses scores entered by hand, unless rounding them to places leaves the game the same.
    pub(crate) fn check(&self, game: &Game) -> Result<(), Error> {
        // Last turns are worked out from the scores themselves.
        if game.winner().is_some() || game.score_to_beat().is_some() {
            return Ok(());
        }
        let seats = || [game.current()].into_iter().chain(game.rivals());
        let player = |seat| game.standing(seat).unwrap_or_default();
        let tabled = |seat| self.standing(self.place(player(seat)), 0);
        let odd_points = |seat| player(seat).score - tabled(seat).score;
        // *Odd points* are those left over after whole steps. A chaser with more of them than the
        // leader passes a step sooner than the tables say.
        let passes_sooner = |leader, chaser| {
            odd_points(chaser) > odd_points(leader) && self.pair(game, leader, chaser).0.seat == 0
        };
        let odd_points_count = || match self.rules.ending() {
            Ending::FirstToGoal => false,
            Ending::Exact | Ending::Turns => true,
            // A penalty's floor can take one player's odd points away.
            Ending::FinalRound | Ending::EqualTurns => {
                self.rules.penalty().is_some()
                    || seats().any(|leader| seats().any(|chaser| passes_sooner(leader, chaser)))
            }
        };
        let has_no_place = |&seat: &usize| {
            self.above_floor(player(seat)) < 0
                || self.rules.opening() > 0 && tabled(seat).opened != player(seat).opened
                || odd_points(seat) != 0 && odd_points_count()
        };
        seats()
            .find(has_no_place)
            .map_or(Ok(()), |it| Err(Error::UnreachableScore(player(it).score)))
    }

    /// Two of a table's players as a game for two, from the side of the one in seat `own`.
    pub(crate) fn pair(&self, game: &Game, own: usize, other: usize) -> Start {
        let player = |seat| game.standing(seat).unwrap_or_default();
        let (me, opponent, seats) = (player(own), player(other), game.scores().len());
        let in_round = |seat| {
            game.place_in_round().map(|first| (first - 1 + seat + seats - game.current()) % seats)
        };
        let (role, seat) = (own % self.roles_by_dice, usize::from(in_round(own) > in_round(other)));
        let plane = Plane { role, seat, busts: me.busts, their_busts: opponent.busts };
        (plane, (self.place(me), self.place(opponent)))
    }

    /// Where the turn of the seat to move started, in a game for two.
    pub(crate) fn start_of(&self, game: &Game) -> Start {
        self.pair(game, game.current(), 1 - game.current())
    }

    /// The game at this start. Seat 0 is to move, unless the role has the other seat's dice.
    pub(crate) fn game(&self, (plane, (me, opponent)): Start) -> Result<Game, Error> {
        let mut players =
            [self.standing(me, plane.busts), self.standing(opponent, plane.their_busts)];
        let mover = plane.role % self.roles_by_dice;
        players.rotate_left(mover);
        let game = Game::from_standings(self.rules.clone(), &players, mover)?;
        Ok(if self.layout.seats > 1 { game.with_place_in_round(plane.seat + 1)? } else { game })
    }
}
