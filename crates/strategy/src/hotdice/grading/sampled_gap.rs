//! A player's distance from perfect play, from sampled games.
//!
//! Against perfect play, a player's chance of winning falls only by what their own decisions give
//! away. So the mean of those costs is their gap, and the luck of the dice hardly enters it.

use std::sync::{Mutex, PoisonError};

use hotdice_core::{Decision, Game, Move};

use crate::hotdice::simulation::games::{play, starts, turns};
use crate::hotdice::simulation::seated::Seated;
use crate::hotdice::{Player, Solution};

use crate::{Error, Estimate, Options, Study, Tally};

/// Costs are summed as integer multiples of this, so that the order of the games cannot matter.
const UNIT: f64 = 1.0 / (1_u64 << 36) as f64;

/// What [`sampled_gap`] found.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct SampledGap {
    /// How much less often the player wins than perfect play would in its seat.
    pub gap: f64,
    /// A 95% interval for that.
    pub interval95: [f64; 2],
    /// The games themselves, with the player in seat 0.
    pub tally: Tally,
}

/// Plays a player against perfect play, and adds up the exact cost of each of its decisions. This
/// suits one that reads the scores or keeps state, which [`versus`](crate::hotdice::versus) is too
/// slow for or cannot take. `player` makes it anew from each game's number.
///
/// ```
/// use strategy::hotdice::{ByTurn, Solution, sampled_gap, versus};
/// use strategy::{Options, Study};
///
/// let (rules, options) = (hotdice_core::Rules::builder().goal(2000).build()?, Options::new());
/// let perfect = Solution::solve(&rules, &options)?;
/// let sampled = sampled_gap(&perfect, |_| Box::new(ByTurn::relaxed()), Study::new(2000, 1), &options)?;
/// let exact = 0.5 - versus(&rules, &ByTurn::relaxed(), &perfect, &options)?.mean();
/// assert!(sampled.interval95[0] < exact && exact < sampled.interval95[1]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn sampled_gap<'a>(
    perfect: &Solution,
    player: impl Fn(u64) -> Box<dyn Player + 'a> + Sync,
    study: Study,
    options: &Options,
) -> Result<SampledGap, Error> {
    perfect.check_perfect()?;
    let (starts, sums) = (starts(perfect.rules(), 2)?, Mutex::new([0_u128; 2]));
    let tally = study.run(2, turns(perfect.rules()), options, |number, opener| {
        let mut judged = Judged { player: player(number), perfect, cost: 0.0 };
        judged.player.check_game(perfect.rules(), 2)?;
        let mut seats: [&mut dyn Player; 2] = [&mut judged, &mut Seated::new(perfect, &starts[0])];
        let ended = play(&starts[opener], study, number, &mut seats, |seat| &mut **seat)?;
        let units = (judged.cost / UNIT).round() as u128;
        let [sum, squares] = &mut *sums.lock().unwrap_or_else(PoisonError::into_inner);
        (*sum, *squares) = (*sum + units, squares.saturating_add(units * units));
        Ok(ended)
    })?;
    let [sum, squares] = sums.into_inner().unwrap_or_else(PoisonError::into_inner);
    let Estimate { mean, interval95 } =
        Estimate::of(tally.games() as f64, [sum as f64 * UNIT, squares as f64 * UNIT * UNIT]);
    Ok(SampledGap { gap: mean, interval95: interval95.map(|it| it.clamp(0.0, 1.0)), tally })
}

/// A player, and what its decisions in this game have cost.
struct Judged<'a> {
    player: Box<dyn Player + 'a>,
    perfect: &'a Solution,
    cost: f64,
}

impl Player for Judged<'_> {
    fn play(&mut self, decision: &Decision) -> Move {
        let choice = self.player.play(decision);
        let moves = self.perfect.moves(decision).unwrap_or_default();
        // Illegal moves are not listed, and the game refuses them. Rolling on after landing on the
        // goal is not listed either.
        if let Some(made) = moves.iter().find(|it| decision.is_same_move(it.to_move(), choice)) {
            self.cost += (moves[0].value - made.value).max(0.0);
        }
        choice
    }

    fn piggybacks(&mut self, game: &Game) -> bool {
        let takes = self.player.piggybacks(game);
        if let Ok(Some(values)) = self.perfect.piggyback(game) {
            self.cost += values.best() - if takes { values.take } else { values.decline };
        }
        takes
    }
}
