use crate::solver::{Contest, FixedPolicy, Layout, Plane, Solved, Sweep};
use crate::workers::Workers;
use crate::{Error, Options};

/// Two solves with a penalty can differ by up to this, though every game ends.
const NEVER: f64 = 5e-8;

/// The exact chance that one policy beats another.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Matchup {
    /// When it plays first.
    pub opening: f64,
    /// When it plays second.
    pub answering: f64,
    /// The most probability that grading left unfollowed in any turn. It is under 1e-15, and 0 in
    /// Pig.
    pub unfollowed: f64,
}

impl Matchup {
    /// The mean of both seats.
    pub fn mean(self) -> f64 {
        (self.opening + self.answering) / 2.0
    }
}

/// The best play against one policy.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct BestResponse<P> {
    /// The response. Its values are its own chances of winning against that policy.
    pub policy: P,
    /// How it does.
    pub matchup: Matchup,
}

/// A match between two policies, which may not always end.
#[derive(Clone, Copy)]
pub(crate) struct Played {
    pub(crate) matchup: Matchup,
    /// The chance that neither wins, averaged over both seats.
    pub(crate) endless: f64,
}

impl Played {
    /// Refuses a match that may not end, since the two sides' chances would not add up to 1.
    pub(crate) fn ended(self) -> Result<Matchup, Error> {
        if self.endless > 0.0 { Err(Error::Endless) } else { Ok(self.matchup) }
    }
}

/// How the first of two policies does against the second, or a lone one against itself.
pub(crate) fn versus<G: Sweep>(
    layout: &Layout,
    policies: &[&dyn FixedPolicy],
    workers: Workers,
    options: &Options,
) -> Result<Played, Error> {
    let solve = |endless_counts_for| {
        let contest = Contest::<G> { layout, best: &[], fixed: policies, endless_counts_for };
        contest.solve(workers, options).map(|it| (matchup(&it), it.has_endless_scores))
    };
    let (matchup, has_endless_scores) = solve(1)?;
    let unbeaten = if has_endless_scores { solve(0)?.0 } else { matchup };
    // A lone policy has both roles, so its two results can come in either order.
    let gaps = [unbeaten.opening - matchup.opening, unbeaten.answering - matchup.answering];
    let endless = (gaps[0].abs() + gaps[1].abs()) / 2.0;
    Ok(Played { matchup, endless: if endless > NEVER { endless } else { 0.0 } })
}

/// Solves for the best play against the target.
pub(crate) fn respond(
    layout: &Layout,
    game: &impl Sweep,
    target: &dyn FixedPolicy,
    workers: Workers,
    options: &Options,
) -> Result<BestResponse<Solved>, Error> {
    let best = std::slice::from_ref(game);
    let policy =
        Contest { fixed: &[target], ..Contest::perfect(layout, best) }.solve(workers, options)?;
    Ok(BestResponse { matchup: matchup(&policy), policy })
}

fn matchup(solved: &Solved) -> Matchup {
    let Layout { start, seats, .. } = solved.layout;
    let opening = solved.start_of_turn(Plane::FIRST, (start, start));
    let second = solved.table(Plane { seat: seats - 1, ..Plane::FIRST });
    let answering = second.get(start, start).clamp(0.0, 1.0);
    Matchup { opening, answering, unfollowed: solved.unfollowed }
}
