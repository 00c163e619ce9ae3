//! Filling the tables of a game whose scores only rise: one pass, from the highest sum down.
//!
//! A bust changes nothing but who is to move. So a pair of scores depends on pairs with a higher
//! sum, and on its mirror image, and the two are settled together.

use super::contest::Work;
use super::estimate::Reply;
use super::layer::{Layer, Task};
use super::{LANES, Plane, Sweep, progress};
use crate::Error;

impl<G: Sweep> Work<'_, G> {
    /// Fills the planes with no busts in a row, to this tolerance. That is this share of the whole work.
    pub(super) fn settle_rising(&mut self, tolerance: f64, share: f64) -> Result<(), Error> {
        let (layout, instructions) = (self.contest.layout, self.options.instructions()?);
        let planes: Vec<Plane> =
            layout.planes(self.solved.roles).filter(|it| it.busts + it.their_busts == 0).collect();
        let links = planes.iter().map(|&plane| [plane, self.solved.mirror(plane)]);
        let mut links: Vec<_> = links
            .filter(|[plane, mirror]| plane <= mirror)
            .map(|link| (link, Layer::new(layout.goal, instructions)))
            .collect();
        for sum in self.solved.tables[0].sums().rev() {
            for (link, layer) in &mut links {
                match self.best(link[0]) {
                    Some(_) => self.settle_best(*link, sum, tolerance, layer)?,
                    None => self.settle_fixed(*link, sum)?,
                }
            }
            planes.iter().try_for_each(|&plane| self.price_offers(plane, sum))?;
            match share * self.solved.tables[0].share_done(sum) {
                0.0 => self.options.check_cancelled()?,
                done => self.options.report(done)?,
            }
        }
        Ok(())
    }

    /// Best play against itself, or against a policy.
    fn settle_best(
        &mut self,
        link: [Plane; 2],
        sum: usize,
        tolerance: f64,
        layer: &mut Layer,
    ) -> Result<(), Error> {
        let (lines, opponents) = (self.lines(link[1], sum)?, self.solved.tables[0].opponents(sum));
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
        let task =
            Task { sum, games: self.contest.best, banks, reply, tolerance, options: self.options };
        let residual = layer.settle(&task, &mut self.scratch)?;
        self.solved.residual = self.solved.residual.max(residual);
        for estimate in layer.settled() {
            let block = estimate.block;
            let cells = self.solved.table_mut(link[estimate.track]).layer_mut(sum);
            block.write(&estimate.next_bust.0, &mut cells[block.first - opponents.start..]);
            if !lines.is_empty() {
                // When the policy passes the turn, it wins unless the best play does.
                let cells = self.solved.table_mut(link[1]).layer_mut(sum).iter_mut().rev();
                for (lane, cell) in (0..block.len).zip(cells.skip(block.first - opponents.start)) {
                    *cell = 1.0 - estimate.win_chance(lane);
                }
            }
        }
        Ok(())
    }

    /// Two policies. A pair and its mirror are two linear equations, with no need to iterate.
    fn settle_fixed(&mut self, link: [Plane; 2], sum: usize) -> Result<(), Error> {
        let first = self.lines(link[0], sum)?;
        let second = if link[0] == link[1] { first.clone() } else { self.lines(link[1], sum)? };
        let (lines, least) = ([first, second], self.least_progress());
        let mut is_endless = false;
        for (index, plane) in link.into_iter().enumerate() {
            let if_endless = f64::from(u8::from(plane.role == self.contest.endless_counts_for));
            let pairs = lines[index].iter().zip(lines[1 - index].iter().rev());
            let cells = self.solved.table_mut(plane).layer_mut(sum);
            for (cell, (mine, theirs)) in cells.iter_mut().zip(pairs) {
                let progress = progress(mine.banks, theirs.banks);
                let wins = theirs.banks - theirs.wins + (1.0 - theirs.banks) * mine.wins;
                *cell = if progress > least { wins / progress } else { if_endless };
                is_endless |= progress <= least;
            }
        }
        self.solved.has_endless_scores |= is_endless;
        Ok(())
    }
}
