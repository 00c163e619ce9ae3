/// Values that differ by less than this are equal, as far as the solvers can tell.
const EQUAL: f64 = 1e-8;

/// The rank of each value in a list that has the best first. Equal values share one, as in 1, 2, 2, 4.
pub(crate) fn ranks(values: impl Iterator<Item = f64>) -> impl Iterator<Item = usize> {
    (1..).zip(values).scan((1, f64::INFINITY), |(rank, first), (place, value)| {
        if *first - value > EQUAL * value.abs().max(1.0) {
            (*rank, *first) = (place, value);
        }
        Some(*rank)
    })
}
