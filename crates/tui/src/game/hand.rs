//! What the person has chosen or typed, and has yet to play.

use dice_core::Dice;

/// Which dice of a roll are selected, by place.
#[derive(Clone, Copy, Default)]
pub(super) struct Selection([bool; Dice::MAX]);

impl Selection {
    /// The first places in `roll` that show these dice.
    pub(super) fn of(keep: Dice, roll: Dice) -> Self {
        let (mut wanted, mut places) = (keep.counts(), [false; Dice::MAX]);
        for (place, face) in places.iter_mut().zip(roll.faces()) {
            let left = &mut wanted[usize::from(face) - 1];
            *place = *left > 0;
            *left = left.saturating_sub(1);
        }
        Self(places)
    }

    pub(super) fn has(self, place: usize) -> bool {
        self.0.get(place) == Some(&true)
    }

    pub(super) fn toggle(&mut self, place: usize) {
        if let Some(selected) = self.0.get_mut(place) {
            *selected = !*selected;
        }
    }

    pub(super) fn dice(self, roll: Dice) -> Dice {
        let faces =
            roll.faces().zip(self.0).filter_map(|(face, selected)| selected.then_some(face));
        Dice::new(faces).unwrap_or_default()
    }
}

#[derive(Default)]
pub(super) struct Hand {
    pub(super) selection: Selection,
    /// With real dice, the digits typed so far.
    pub(super) typed: String,
}
