//! Where a policy falls short of the best response to its opponent.
//!
//! Each decision's loss against the best response, times how often it arises, adds up over all
//! decisions to exactly the gap between the two win chances.

use super::Visit;
use crate::{Error, Options, Theme};

const MOST_MISTAKES: usize = 10_000;
/// A loss this small counts as a tie in the solvers.
const NO_LOSS: f64 = 1e-11;

/// A decision in which a policy falls short of the best response to its opponent.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Mistake<Position, Move> {
    /// Where it arises.
    pub position: Position,
    /// The policy's move.
    pub played: Move,
    /// The best response's.
    pub better: Move,
    /// If it answers a piggyback, whether the policy takes it; the best response does the other.
    /// Both moves are then a roll that keeps nothing.
    pub takes_piggyback: Option<bool>,
    /// How many times a game it arises, averaged over both seats.
    pub frequency: f64,
    /// The chance of winning that it loses each time.
    pub loss: f64,
    /// Its kind.
    pub theme: Theme,
}

impl<Position, Move> Mistake<Position, Move> {
    /// The chance of winning that it loses over a game: its frequency times its loss.
    pub fn cost(&self) -> f64 {
        self.frequency * self.loss
    }
}

/// All of a policy's mistakes of one kind.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ThemeCost<Position, Move> {
    /// The chance of winning that they lose over a game.
    pub cost: f64,
    /// A costly one, which names the theme.
    pub example: Mistake<Position, Move>,
}

/// Where a policy falls short of the best response to its opponent.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Diagnosis<Position, Move> {
    /// Its costliest decisions, with the worst first.
    pub mistakes: Vec<Mistake<Position, Move>>,
    /// Costliest first. Their costs add up to all that it loses.
    pub themes: Vec<ThemeCost<Position, Move>>,
}

/// What a search has found so far.
pub(crate) struct Findings<P, M> {
    count: usize,
    found: Diagnosis<P, M>,
    /// While one turn's cost is being shared out, each theme's part of it.
    shares: Option<Vec<(Theme, f64)>>,
    /// That turn is followed until this little of its cost is left.
    least: f64,
}

impl<P, M> Findings<P, M> {
    pub(crate) fn new(count: usize) -> Result<Self, Error> {
        Error::check_size("the number of mistakes", count, MOST_MISTAKES, "ask for fewer")?;
        Ok(Self {
            count,
            found: Diagnosis { mistakes: Vec::new(), themes: Vec::new() },
            shares: None,
            least: 0.0,
        })
    }

    /// The cost at which the rest of a turn is of no interest.
    pub(crate) fn bar(&self) -> f64 {
        match self.found.mistakes.last() {
            _ if self.shares.is_some() => self.least,
            _ if self.found.mistakes.len() < self.count => 0.0,
            last => last.map_or(f64::INFINITY, Mistake::cost),
        }
    }

    /// Takes in a decision. `describe` gives its position, the move played and the better one.
    pub(crate) fn offer(
        &mut self,
        [frequency, loss]: [f64; 2],
        takes_piggyback: Option<bool>,
        theme: impl FnOnce() -> Theme,
        describe: impl FnOnce() -> Option<(P, M, M)>,
    ) {
        let cost = frequency * loss;
        if loss <= NO_LOSS || self.shares.is_none() && cost <= self.bar() {
            return;
        }
        let (theme, Diagnosis { mistakes, themes }) = (theme(), &mut self.found);
        let mistake = || {
            describe().map(|(position, played, better)| Mistake {
                position,
                played,
                better,
                takes_piggyback,
                frequency,
                loss,
                theme,
            })
        };
        let Some(shares) = &mut self.shares else {
            let place = mistakes.partition_point(|listed| listed.cost() >= cost);
            mistakes.splice(place..place, mistake());
            return mistakes.truncate(self.count);
        };
        match shares.iter_mut().find(|it| it.0 == theme) {
            Some(share) => share.1 += cost,
            None => shares.push((theme, cost)),
        }
        match themes.iter_mut().find(|it| it.example.theme == theme) {
            Some(known) if known.example.cost() >= cost => {}
            Some(known) => mistake().into_iter().for_each(|it| known.example = it),
            None => themes.extend(mistake().map(|example| ThemeCost { cost: 0.0, example })),
        }
    }

    /// Examines the costliest turns, until the rest cannot hold a mistake that would be listed. Then it
    /// shares the whole cost out among the themes, as `most_turns` turns do that are spread evenly through it.
    pub(crate) fn search(
        mut self,
        mut visits: Vec<Visit>,
        most_turns: usize,
        options: &Options,
        mut examine: impl FnMut(&Visit, &mut Self) -> Result<(), Error>,
    ) -> Result<Diagnosis<P, M>, Error> {
        let whole: f64 = visits.iter().map(|visit| visit.cost).sum();
        let (stride, mut passed) = (whole / most_turns as f64, 0.0);
        for visit in visits.iter().filter(|_| most_turns > 0) {
            let strides = |cost: f64| (cost / stride).round();
            let is_sampled = visits.len() > most_turns;
            let weight = if is_sampled {
                stride * (strides(passed + visit.cost) - strides(passed))
            } else {
                visit.cost
            };
            passed += visit.cost;
            if weight > 0.0 {
                options.report(passed / whole)?;
                (self.shares, self.least) =
                    (Some(Vec::new()), if is_sampled { visit.cost / 1000.0 } else { 0.0 });
                examine(visit, &mut self)?;
                self.share_out(weight);
            }
        }
        let themes = &mut self.found.themes;
        let found: f64 = themes.iter().map(|it| it.cost).sum();
        themes.iter_mut().for_each(|it| it.cost *= whole / found);
        themes.sort_by(|a, b| b.cost.total_cmp(&a.cost));

        visits.sort_by(|a, b| b.cost.total_cmp(&a.cost));
        for visit in &visits {
            if visit.cost <= self.bar() {
                break;
            }
            options.check_cancelled()?;
            examine(visit, &mut self)?;
        }
        Ok(self.found)
    }

    fn share_out(&mut self, weight: f64) {
        let shares = self.shares.take().unwrap_or_default();
        let in_all: f64 = shares.iter().map(|it| it.1).sum();
        for (theme, cost) in shares {
            let known = self.found.themes.iter_mut().find(|it| it.example.theme == theme);
            known.into_iter().for_each(|it| it.cost += weight * cost / in_all);
        }
    }
}
