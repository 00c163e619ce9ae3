//! Chances at a table of three or more, estimated from the exact games for two. Both games use it.

/// The chance of beating everyone, found by adding up the odds against. `before` has the two-player
/// chance of beating each rival who moves sooner, and `after` that for the other rivals. Where the
/// goal ends the game, `sprint`, the player's chance of winning in one turn, corrects for every rival getting a try in each
/// round. `docs/solvers.md` has the formulas.
pub(crate) fn against_all(
    before: impl Iterator<Item = f64>,
    after: impl IntoIterator<Item = f64>,
    sprint: f64,
) -> f64 {
    let add = |overlap: f64| {
        move |all: f64, chance: f64| {
            let one = (1.0 - chance).max(0.0) / chance.max(1e-30);
            all + one + (overlap * all).max(-1.0) * one
        }
    };
    let later = after.into_iter().fold(0.0, add(-sprint / (1.0 - sprint).max(1e-30)));
    1.0 / (1.0 + before.fold(0.0, add(sprint)) + later)
}

/// Each seat's chance, given the mover's. The others share the rest by these weights.
pub(crate) fn shared_out(
    seats: usize,
    (mover, own): (usize, f64),
    weights: Vec<(usize, f64)>,
) -> Vec<f64> {
    let weights =
        Vec::from_iter(weights.into_iter().map(|(seat, it)| (seat, it.max(f64::MIN_POSITIVE))));
    let (mut chances, in_all) = (vec![0.0; seats], weights.iter().map(|it| it.1).sum::<f64>());
    weights.into_iter().for_each(|(seat, weight)| chances[seat] += (1.0 - own) * (weight / in_all));
    chances[mover] = own;
    chances
}
