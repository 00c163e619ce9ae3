use crate::solver::{Contest, FixedPolicy, Layout, Plane, Solved, Sweep};
use crate::workers::Workers;
use crate::{Error, Options};

/// The exact chance that one policy beats another.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Matchup {
    /// When it plays first.
    pub opening: f64,
    /// When it plays second.
    pub answering: f64,
    /// The most that was left of any turn's probability when grading stopped following it: under
    /// 1e-15, and 0 in Pig.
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

/// How the first of two policies does against the second, or a lone one against itself.
pub(crate) fn versus<G: Sweep>(
    layout: &Layout,
    policies: &[&dyn FixedPolicy],
    workers: Workers,
    options: &Options,
) -> Result<Matchup, Error> {
    matchup(&Contest::<G> { layout, best: &[], fixed: policies }.solve(workers, options)?)
}

/// Solves for the best play against the target.
pub(crate) fn respond(
    layout: &Layout,
    game: &impl Sweep,
    target: &dyn FixedPolicy,
    workers: Workers,
    options: &Options,
) -> Result<BestResponse<Solved>, Error> {
    let policy = Contest { layout, best: std::slice::from_ref(game), fixed: &[target] }
        .solve(workers, options)?;
    Ok(BestResponse { matchup: matchup(&policy)?, policy })
}

fn matchup(solved: &Solved) -> Result<Matchup, Error> {
    let Layout { start, seats, .. } = solved.layout;
    let opening = solved.start_of_turn(Plane::FIRST, (start, start));
    let second = solved.table(Plane { seat: seats - 1, ..Plane::FIRST });
    let answering = second.get(start, start).clamp(0.0, 1.0);
    if opening.is_nan() || answering.is_nan() {
        return Err(Error::Endless);
    }
    Ok(Matchup { opening, answering, unfollowed: solved.unfollowed })
}
