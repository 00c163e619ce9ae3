//! Filling the tables of a game whose scores only rise: one pass, from the highest sum down.
//!
//! A bust changes nothing but who is to move. So a pair of scores depends on pairs with a higher
//! sum, and on its mirror image, and the two are settled together.

use super::contest::Work;
use super::layer::{Layer, Reply};
use super::{LANES, Plane, Sweep, progress};
use crate::Error;

impl<G: Sweep> Work<'_, G> {
    /// Fills the planes with no busts in a row. That is this share of the whole work.
    pub(super) fn settle_rising(&mut self, share: f64) -> Result<(), Error> {
        let (layout, level) = (self.contest.layout, self.options.level()?);
        let planes: Vec<Plane> =
            layout.planes(self.solved.roles).filter(|it| it.busts + it.their_busts == 0).collect();
        let links = planes.iter().map(|&plane| [plane, self.solved.mirror(plane)]);
        let mut links: Vec<_> = links
            .filter(|[plane, mirror]| plane <= mirror)
            .map(|link| (link, Layer::new(layout.goal, level)))
            .collect();
        for sum in self.solved.passed[0].sums().rev() {
            for (link, layer) in &mut links {
                match self.best(link[0]) {
                    Some(_) => self.settle_best(*link, sum, layer)?,
                    None => self.settle_fixed(*link, sum)?,
                }
            }
            planes.iter().try_for_each(|&plane| self.price_offers(plane, sum))?;
            self.options.report(share * self.solved.passed[0].share_done(sum))?;
        }
        Ok(())
    }

    /// Best play against itself, or against a policy.
    fn settle_best(
        &mut self,
        link: [Plane; 2],
        sum: usize,
        layer: &mut Layer,
    ) -> Result<(), Error> {
        let (lines, opponents) = (self.lines(link[1], sum)?, self.solved.passed[0].opponents(sum));
        let padded = if lines.is_empty() { 0 } else { opponents.end + LANES };
        let (mut wins, mut busts) = (vec![0.0; padded], vec![0.0; padded]);
        for (score, line) in opponents.clone().rev().zip(&lines) {
            (wins[score], busts[score]) = (line.wins, 1.0 - line.banks);
        }
        let (reply, swept) = match lines.is_empty() {
            true => (Reply::Best, &link[..if link[0] == link[1] { 1 } else { 2 }]),
            false => (Reply::Fixed { wins: &wins, busts: &busts }, &link[..1]),
        };
        let banks = link.map(|plane| self.solved.banks(plane));
        let banks = &banks[..swept.len()];
        let games = self.contest.best;
        let residual = layer.settle(sum, games, banks, reply, &mut self.scratch, self.options)?;
        self.solved.residual = self.solved.residual.max(residual);
        for (track, &plane) in swept.iter().enumerate() {
            let cells = self.solved.passed_mut(plane).layer_mut(sum);
            for (cell, score) in cells.iter_mut().zip(opponents.clone()) {
                *cell = layer.bust(track, score);
            }
        }
        if !lines.is_empty() {
            let cells = self.solved.passed_mut(link[1]).layer_mut(sum);
            for (cell, score) in cells.iter_mut().zip(opponents.rev()) {
                *cell = 1.0 - layer.win_chance(score);
            }
        }
        Ok(())
    }

    /// Two policies. A pair and its mirror are two linear equations, with no need to iterate.
    fn settle_fixed(&mut self, link: [Plane; 2], sum: usize) -> Result<(), Error> {
        let first = self.lines(link[0], sum)?;
        let second = if link[0] == link[1] { first.clone() } else { self.lines(link[1], sum)? };
        let (lines, least) = ([first, second], self.least_progress());
        for (side, plane) in link.into_iter().enumerate() {
            let pairs = lines[side].iter().zip(lines[1 - side].iter().rev());
            let cells = self.solved.passed_mut(plane).layer_mut(sum);
            for (cell, (mine, theirs)) in cells.iter_mut().zip(pairs) {
                let progress = progress(mine.banks, theirs.banks);
                let wins = theirs.banks - theirs.wins + (1.0 - theirs.banks) * mine.wins;
                // A NaN spreads to just those pairs from which play can get here.
                *cell = if progress > least { wins / progress } else { f64::NAN };
            }
        }
        Ok(())
    }
}
