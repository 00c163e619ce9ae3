//! The variants of Pig. A new one is a `static` here, and its place in [`Variant::ALL`].

use std::{fmt, hash, ptr};

use crate::Pieces;

/// What a roll does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Effect {
    /// These points are added to the turn total.
    Add(u32),
    /// The turn total is lost.
    Bust,
    /// The banked score is lost too.
    WipeOut,
}

/// Another way to roll in Pig: what is thrown, and what each roll does.
///
/// ```
/// use pig_core::{Effect, Pieces, Rules, Variant};
///
/// static ODDS_ONLY: Variant = Variant {
///     name: "odds-only",
///     about: "An odd face scores, and an even one busts.",
///     pieces: Pieces::Die,
///     weights: &[1; 6],
///     effect: &|face, _| if face % 2 == 1 { Effect::Add(face) } else { Effect::Bust },
/// };
/// let rules = Rules::STANDARD.with_variant(&ODDS_ONLY)?;
/// assert_eq!(rules.outcomes().last(), Some(&(Effect::Bust, 3)));
/// # Ok::<(), pig_core::RulesError>(())
/// ```
///
/// A game can be stored only if its variant is one of [`ALL`](Self::ALL).
pub struct Variant {
    /// Its name on the command line and in files.
    pub name: &'static str,
    /// What the rolls do, in a sentence or two.
    pub about: &'static str,
    /// What is thrown.
    pub pieces: Pieces,
    /// How often a piece shows each face, from the 1.
    pub weights: &'static [u32],
    /// What these faces do. The second is 0 if only one piece is thrown.
    pub effect: &'static (dyn Fn(u32, u32) -> Effect + Sync),
}

static TWO_DICE: Variant = Variant {
    name: "two-dice",
    about: "Two dice score their sum. One 1 busts, and two 1s wipe out your banked score too.",
    pieces: Pieces::TwoDice,
    weights: &[1; 6],
    effect: &|first, second| match (first, second) {
        (1, 1) => Effect::WipeOut,
        (1, _) | (_, 1) => Effect::Bust,
        _ => Effect::Add(first + second),
    },
};

static BIG_PIG: Variant = Variant {
    name: "big-pig",
    about: "Two dice score their sum, and doubles twice their sum. One 1 busts, but two 1s score 25.",
    pieces: Pieces::TwoDice,
    weights: &[1; 6],
    effect: &|first, second| match (first, second) {
        (1, 1) => Effect::Add(25),
        (1, _) | (_, 1) => Effect::Bust,
        _ => Effect::Add((first + second) * if first == second { 2 } else { 1 }),
    },
};

static TOSSED_PIGS: Variant = Variant {
    name: "tossed-pigs",
    about: "A pig scores 5 on its back or its feet, 10 on its snout, and 15 on its ear. Two pigs \
            score their sum, doubled if they land alike. On the same side they score 1, and on \
            different sides they bust.",
    pieces: Pieces::TwoPigs,
    // As J. C. Kern counted them, in "Pig Data and Bayesian Inference on Multinomial Probabilities".
    weights: &[349, 302, 224, 88, 30, 6],
    effect: &|first, second| {
        let points = |face: u32| {
            [0, 0, 5, 5, 10, 15].get((face as usize).wrapping_sub(1)).copied().unwrap_or(0)
        };
        match (points(first) + points(second), first == second) {
            (0, true) => Effect::Add(1),
            (0, false) => Effect::Bust,
            (sum, is_double) => Effect::Add(if is_double { 2 * sum } else { sum }),
        }
    },
};

impl Variant {
    /// The variants that have a name here.
    pub const ALL: &'static [&'static Self] = &[&TWO_DICE, &BIG_PIG, &TOSSED_PIGS];
}

impl PartialEq for Variant {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        ptr::eq(self, other)
    }
}

impl Eq for Variant {}

impl hash::Hash for Variant {
    fn hash<H: hash::Hasher>(&self, state: &mut H) {
        self.name.hash(state);
    }
}

impl Variant {
    /// Every roll's effect and weight.
    pub(crate) fn rolls(&self) -> impl Iterator<Item = (Effect, u32)> {
        let faces = || (1..).zip(self.weights.iter().copied()).filter(|&(_, weight)| weight > 0);
        let is_pair = self.pieces.count() == 2;
        let seconds = move || faces().filter(move |_| is_pair).chain((!is_pair).then_some((0, 1)));
        faces().flat_map(move |(first, weight)| {
            seconds().map(move |(second, its)| {
                ((self.effect)(first, second), weight.saturating_mul(its))
            })
        })
    }
}

/// Solved tables are cached under this, so it has the whole table and not only the name.
impl fmt::Debug for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple(self.name).field(&Vec::from_iter(self.rolls())).finish()
    }
}
