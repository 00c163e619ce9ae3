//! Hot Dice for one: the fewest turns to the goal, or the highest score in a fixed number of turns.

use std::{fmt, sync::Arc};

use hotdice_core::{Decision, Game, Move, PointTables, Rules};

use super::points::prospects::Prospects;
use super::policies::valued::best_value;
use super::solved::solved_turn::{SolvedTurn, lowest_total};
use super::sweep::backward::{Scratch, TurnSweep};
use super::sweep::places::Places;
use super::{Banker, ByTurn, Policy, ValuedMove};
use crate::alone::fixed_point;
use crate::solver::{MOST_PASSES, Plane};
use crate::{Error, Options};

/// With a penalty, passes end once they change no mean by more than this share of it.
const TOLERANCE: f64 = 1e-13;

/// Hot Dice solved for someone who plays alone, with the dice of seat 0. It is the [`Policy`] that takes
/// the fewest turns on average, or with a fixed number of turns makes the highest score. Its clones
/// share one table.
///
/// ```
/// use hotdice_core::Rules;
/// use strategy::{Options, hotdice::Alone};
///
/// let ten_turns = Alone::solve(&Rules::builder().turns(10).build()?, &Options::new())?;
/// assert_eq!(ten_turns.mean().round(), 5927.0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Alone {
    banker: Banker,
    table: Arc<Table>,
}

enum Table {
    Turns(Box<ToGoal>),
    /// By the turns that follow the one in hand.
    Score(Vec<PointTables>),
}

struct ToGoal {
    sweeps: Arc<[TurnSweep]>,
    /// By busts in a row and then by place, the mean turns that are still to be played.
    turns: Vec<Vec<f64>>,
    /// The most of those.
    most: f64,
}

impl ToGoal {
    fn solve(banker: &Banker, options: &Options) -> Result<Self, Error> {
        let sweeps = TurnSweep::by_role(banker, options)?;
        let (layout, start) = (sweeps[0].model.layout().clone(), sweeps[0].model.graph().start());
        let mut table = Self {
            turns: vec![vec![1.0; layout.goal + 2]; layout.bust_counts()],
            most: 1.0,
            sweeps,
        };
        let mut scratch = Scratch::default();
        for pass in 0..MOST_PASSES {
            let mut change = 0.0_f64;
            for (place, busts) in (0..layout.goal)
                .rev()
                .flat_map(|it| (0..layout.bust_counts()).rev().map(move |busts| (it, busts)))
            {
                options.check_cancelled()?;
                let mut turns_if = |after_bust| {
                    let (turn, scale) =
                        table.turn(place, after_bust, 0, std::mem::take(&mut scratch));
                    let turns = 1.0 + scale * (1.0 - turn.best(0, start));
                    scratch = turn.into_scratch();
                    Ok(turns)
                };
                let (after, row) = (table.after_bust(busts, place), &table.turns[busts]);
                // A penalty leads to a lower score, of which the first pass knows nothing.
                let turns = match (after == (busts, place), pass) {
                    (_, 0) => fixed_point(2.0 * row[place + 1] - row[place + 2], turns_if)?,
                    (true, _) => fixed_point(row[place], turns_if)?,
                    (false, _) => turns_if(table.turns[after.0][after.1])?,
                };
                change = change.max(
                    (turns - std::mem::replace(&mut table.turns[busts][place], turns)).abs()
                        / turns,
                );
                table.most = table.most.max(turns);
            }
            if layout.after_bust.is_empty() || change <= TOLERANCE && pass > 0 {
                return Ok(table);
            }
        }
        Err(Error::Endless)
    }

    fn after_bust(&self, busts: usize, place: usize) -> (usize, usize) {
        let (plane, place) =
            self.sweeps[0].model.layout().busted(Plane { busts, ..Plane::FIRST }, place);
        (plane.busts, place)
    }

    /// A turn from this place, if a bust leaves so many turns to play. A sweep works in chances, so the
    /// turns that are left are counted down from 1, in units of the scale that is also returned.
    fn turn(
        &self,
        place: usize,
        after_bust: f64,
        lowest: usize,
        scratch: Scratch,
    ) -> (SolvedTurn<'_>, f64) {
        let (model, scale) = (&self.sweeps[0].model, 1.0 + self.most.max(after_bust));
        let (need, bust, banks) = (
            model.need(place),
            1.0 - after_bust / scale,
            &self.turns[0][model.layout().base(place)..],
        );
        let bank = move |total| {
            model.bank(place, total, bust, || {
                if total < need { 1.0 - banks[total] / scale } else { 1.0 }
            })
        };
        let horizon = if model.must_land { need } else { need.max(model.least_bank_at(place)) };
        (SolvedTurn::given(&self.sweeps[0], (lowest..horizon, need), bust, bank, scratch), scale)
    }
}

impl Alone {
    /// Solves the game to within 1e-10 of its mean. The limits on the rules are those of
    /// [`Solution::size`](super::Solution::size), but for its memory.
    pub fn solve(rules: &Rules, options: &Options) -> Result<Self, Error> {
        Self::check(rules)?;
        Self::solve_with(&Banker::solve_with(rules, &options.without_progress())?, options)
    }

    /// Refuses rules that are past those limits.
    pub fn check(rules: &Rules) -> Result<(), Error> {
        Places::new(rules).and_then(|_| Banker::size(rules)).map(drop)
    }

    pub(crate) fn solve_with(banker: &Banker, options: &Options) -> Result<Self, Error> {
        let (rules, dice) = (banker.rules(), banker.dice());
        Self::check(rules)?;
        let cap = (!dice.is_fair()).then(|| rules.goal());
        let table = match rules.turns() {
            Some(_) => {
                Table::Score(PointTables::for_turns(rules.scoring(), dice.graph(), cap, |_| {
                    options.check_cancelled()
                })?)
            }
            None => Table::Turns(ToGoal::solve(banker, options)?.into()),
        };
        Ok(Self { banker: banker.clone(), table: table.into() })
    }

    /// The rules that were solved.
    pub fn rules(&self) -> &Rules {
        self.banker.rules()
    }

    /// The mean turns of a whole game, or with a fixed number of them, its mean score.
    pub fn mean(&self) -> f64 {
        let value = Game::new(self.rules().clone(), 1).map(|game| self.value(&game));
        value
            .ok()
            .and_then(Result::ok)
            .map_or(0.0, |it| if self.rules().turns().is_some() { it } else { -it })
    }

    /// The best of the [`moves`](Self::moves)' values, at any moment of a game.
    pub fn value(&self, game: &Game) -> Result<f64, Error> {
        match (game.winner(), &*self.table) {
            (None, _) => best_value(game, |decision| self.moves(decision)),
            (Some(_), Table::Turns(_)) => Ok(-f64::from(game.turns())),
            (Some(_), Table::Score(_)) => Ok(game.scores()[0] as f64),
        }
    }

    /// Every legal move, best first. Its value is the mean final score, or minus the mean turns of the
    /// whole game, so that more is always better.
    pub fn moves(&self, decision: &Decision) -> Result<Vec<ValuedMove>, Error> {
        let (game, rules, player) = (decision.game(), self.rules(), decision.game().mover());
        self.banker.check_rules(game.rules())?;
        game.is_alone().then_some(()).ok_or(Error::OtherRules)?;
        let (moves, scale, base) = match &*self.table {
            Table::Turns(table) => {
                let places = &table.sweeps[0].model.places;
                places.check(game)?;
                let (busts, place) = table.after_bust(player.busts, places.place(player));
                let (turn, scale) = table.turn(
                    places.place(player),
                    table.turns[busts][place],
                    lowest_total(decision),
                    Scratch::default(),
                );
                (turn.moves(decision), scale, -scale - 1.0 - f64::from(game.turns()))
            }
            Table::Score(tables) => {
                let tables = &tables[..game.turns_left().unwrap_or(1) as usize];
                let [now, later] = [0, 1].map(|back| tables.iter().nth_back(back));
                let table = now.ok_or(Error::OtherRules)?.of(player);
                let prospects = Prospects { rules, graph: game.dice().graph(), table, player };
                (
                    prospects.moves(decision),
                    1.0,
                    player.score as f64 + later.map_or(0.0, |it| it.mean) * rules.step() as f64,
                )
            }
        };
        Ok(moves
            .into_iter()
            .map(|it| ValuedMove { value: base + scale * it.value, ..it })
            .collect())
    }
}

/// In any other game than the one that it was solved for, it plays as `expert`.
impl Policy for Alone {
    fn decide(&self, decision: &Decision) -> Move {
        self.moves(decision)
            .map_or_else(|_| ByTurn::expert(&self.banker).decide(decision), |it| it[0].to_move())
    }
}

impl fmt::Debug for Alone {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Alone").field("rules", self.rules()).finish_non_exhaustive()
    }
}
