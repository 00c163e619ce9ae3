use crate::Error;

/// Of ever larger head starts, the one whose `chance` is nearest to a half, with that chance.
pub(crate) fn fairest<T: Copy + Default>(
    starts: impl Iterator<Item = T>,
    chance: impl Fn(T) -> Result<f64, Error>,
) -> Result<(T, f64), Error> {
    let mut best = (T::default(), f64::INFINITY);
    for start in starts {
        let chance = chance(start)?;
        let has_crossed = best.1.is_finite() && (chance > 0.5) != (best.1 > 0.5);
        if (chance - 0.5).abs() < (best.1 - 0.5).abs() {
            best = (start, chance);
        }
        if has_crossed {
            break;
        }
    }
    Ok(best)
}
