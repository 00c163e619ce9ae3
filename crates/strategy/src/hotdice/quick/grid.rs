/// The scores at which a quick table is solved. They lie closest near the goal, where a step
/// matters most.
#[derive(Debug)]
pub(super) struct Grid {
    /// The places, ascending.
    pub(super) places: Vec<usize>,
    /// By place, its index among those, with a fraction if it lies between two.
    indices: Vec<f64>,
}

impl Grid {
    /// About this many of the places below the goal.
    pub(super) fn new(goal: usize, size: usize) -> Self {
        let size = size.clamp(2, goal.max(2));
        let spare = goal.saturating_sub(size);
        let from_goal = (0..size).map(|index| 1 + index + spare * index.pow(2) / (size - 1).pow(2));
        // Place 0 may stand for a player who has yet to open, so nothing lies between it and 1.
        let mut places = Vec::from_iter(
            from_goal.map(|steps| goal.saturating_sub(steps)).chain([1.min(goal - 1)]),
        );
        places.sort_unstable();
        places.dedup();
        let spans = places.windows(2).zip(0..).flat_map(|(ends, index)| {
            let steps = ends[1] - ends[0];
            (0..steps).map(move |step| f64::from(index) + step as f64 / steps as f64)
        });
        Self { indices: spans.chain([(places.len() - 1) as f64]).collect(), places }
    }

    /// What `value` has for the grid's indices, at any place. Past the last place, that one stands.
    #[inline]
    pub(super) fn between(&self, place: f64, value: impl Fn(usize) -> f64) -> f64 {
        let index = interpolate(place, self.indices.len(), |place| self.indices[place]);
        interpolate(index, self.places.len(), value)
    }
}

/// A point on the straight lines through `len` values.
#[inline]
fn interpolate(at: f64, len: usize, value: impl Fn(usize) -> f64) -> f64 {
    let low = (at as usize).min(len - 1);
    let below = value(low);
    below + (at - low as f64) * (value((low + 1).min(len - 1)) - below)
}
