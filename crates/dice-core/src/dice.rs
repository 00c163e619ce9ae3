use std::iter;

use crate::{DiceError, DiceSource, Hand};

/// A handful of up to six six-sided dice: a roll, or the dice kept from one.
///
/// It parses from `115` or `⚀⚀⚄`, with any spaces or punctuation between the faces, as in
/// `1 / 1 / 5` or `[1, 1, 5]`. It shows as `1 1 5`, and serializes as an ascending array of faces.
///
/// Fair dice are interchangeable, so they have no order. Dice that differ are *placed*: each has an
/// index in the player's set, and two handfuls are equal only if every index has the same face. The
/// format `{:#}` shows the indices, as in `1xx5wx`, where `w` is a [wild](Self::WILD) and `x` is a
/// die that is not in the handful. [`read_placed`](Self::read_placed) reads that form, and `parse`
/// reads only plain faces. Placed dice and wilds serialize as text.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Dice {
    /// Four bits for each face, from the wild up to the joker as face 7: how many dice show it.
    counts: u32,
    /// Four bits for each place: its die's face plus one, or 0. All 0 unless the dice are placed.
    places: u32,
}

/// The value of `counts` for one die of each face, the wild and the joker included.
const EACH_FACE: u32 = 0x1111_1111;
/// A joker's face in `counts` and `places`. Taking a face modulo this turns a joker into a wild.
const JOKER: u8 = 7;
/// By the four bits of a place, the counts of just that die.
const COUNT_OF_ONE: [u32; 16] =
    [0, 1, 1 << 4, 1 << 8, 1 << 12, 1 << 16, 1 << 20, 1 << 24, 1 << 28, 0, 0, 0, 0, 0, 0, 0];

#[inline]
fn four_bits(word: u32, index: usize) -> u8 {
    (word >> (4 * index) & 0xF) as u8
}

impl Dice {
    /// The most dice in a handful.
    pub const MAX: usize = crate::hand::MOST_DICE;

    /// No dice.
    pub const NONE: Self = Self { counts: 0, places: 0 };

    /// The number that stands for a wild among [`faces`](Self::faces). No fair die has one.
    pub const WILD: u8 = 0;

    /// Stands for a *joker* in [`placed`](Self::placed): a wild that may also count as a plain 1.
    /// It is shown and typed as any other wild, since its die says which kind it is.
    #[doc(hidden)]
    pub const JOKER: u8 = u8::MAX;

    /// The dice that show these faces, from 1 to 6.
    pub fn new(faces: impl IntoIterator<Item = u8>) -> Result<Self, DiceError> {
        faces.into_iter().try_fold(Self::NONE, |dice, face| dice.with(face.into()))
    }

    /// The dice that show these faces in these places, from 0. A face may be [wild](Self::WILD).
    #[inline]
    pub fn placed(dice: impl IntoIterator<Item = (usize, u8)>) -> Result<Self, DiceError> {
        dice.into_iter().try_fold(Self::NONE, |dice, (place, face)| match (place, face) {
            (Self::MAX.., _) => Err(DiceError::TooMany),
            (_, 7..) if face != Self::JOKER => Err(DiceError::Face(face.into())),
            _ if four_bits(dice.places, place) > 0 => Err(DiceError::Twice(place)),
            _ => Ok(dice.with_placed(place, face.min(JOKER))),
        })
    }

    /// Rolls `count` fair dice.
    #[inline]
    pub fn roll(count: usize, source: &mut (impl DiceSource + ?Sized)) -> Result<Self, DiceError> {
        (0..count).try_fold(Self::NONE, |dice, _| dice.with(source.roll(6)))
    }

    #[inline]
    pub(crate) fn with(self, face: u32) -> Result<Self, DiceError> {
        if !(1..=6).contains(&face) {
            return Err(DiceError::Face(face));
        }
        if self.len() == Self::MAX {
            return Err(DiceError::TooMany);
        }
        Ok(Self { counts: self.counts + (1 << (4 * face)), places: 0 })
    }

    #[inline]
    fn with_placed(self, place: usize, face: u8) -> Self {
        Self {
            counts: self.counts + (1 << (4 * face)),
            places: self.places | u32::from(face + 1) << (4 * place),
        }
    }

    /// These faces and this many more wilds, in no order.
    pub fn with_wilds(self, wilds: usize) -> Result<Self, DiceError> {
        if wilds > Self::MAX - self.len() {
            return Err(DiceError::TooMany);
        }
        Ok(Self { counts: self.counts + wilds as u32, places: 0 })
    }

    /// How many of the wilds are jokers.
    #[doc(hidden)]
    #[inline]
    pub fn jokers(self) -> usize {
        four_bits(self.counts, JOKER.into()).into()
    }

    /// These faces, unordered, with this many of the wilds as jokers. `None` if there are fewer.
    #[doc(hidden)]
    #[inline]
    pub fn with_jokers(self, jokers: usize) -> Option<Self> {
        let others = self.count(Self::WILD).checked_sub(jokers)? as u32;
        Some(Self { counts: self.counts & 0x0FFF_FFF0 | others | (jokers as u32) << 28, places: 0 })
    }

    /// How many dice there are.
    #[inline]
    pub fn len(self) -> usize {
        // Multiplying by `EACH_FACE` sums all eight counts into the highest group of four bits.
        four_bits(self.counts.wrapping_mul(EACH_FACE), 7).into()
    }

    /// Whether there are no dice.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.counts == 0
    }

    /// How many dice show each face, from the 1s to the 6s.
    #[inline]
    pub fn counts(self) -> [u8; 6] {
        std::array::from_fn(|index| four_bits(self.counts, index + 1))
    }

    /// How many dice show this face, which may be [wild](Self::WILD).
    #[inline]
    pub fn count(self, face: u8) -> usize {
        // The jokers are counted with the wilds, which needs no branch on the face.
        let counts = (self.counts & 0x0FFF_FFFF) + (self.counts >> 28);
        four_bits(counts, face.min(JOKER).into()).into()
    }

    /// The faces, ascending.
    pub fn faces(self) -> impl Iterator<Item = u8> {
        (0..=6).flat_map(move |face| iter::repeat_n(face, self.count(face)))
    }

    /// Whether each die knows its place in a set.
    #[inline]
    pub fn is_placed(self) -> bool {
        self.places != 0
    }

    /// The same faces, in no order.
    #[inline]
    #[must_use]
    pub fn unplaced(self) -> Self {
        Self { places: 0, ..self }
    }

    /// The places of these dice. Dice that are not placed take places 0, 1, 2, … by ascending face.
    #[inline]
    pub fn hand(self) -> Hand {
        if self.is_placed() { self.places_where(|_| true) } else { Hand::first(self.len()) }
    }

    /// Each die's place in the [`hand`](Self::hand), and its face.
    #[inline]
    pub fn in_order(self) -> impl Iterator<Item = (usize, u8)> + Clone {
        let places = self.lined_up().places;
        (0..Self::MAX).filter_map(move |place| {
            Some((place, four_bits(places, place).checked_sub(1)? % JOKER))
        })
    }

    /// These dice, placed. Unless they already are, they take places 0, 1, 2, … by ascending face.
    #[inline]
    fn lined_up(self) -> Self {
        if self.is_placed() { self } else { self.in_first_places() }
    }

    // Kept out of line, so that the methods that call `lined_up` stay small enough to inline.
    #[inline(never)]
    fn in_first_places(self) -> Self {
        let faces = iter::repeat_n(JOKER, self.jokers()).chain(self.faces().skip(self.jokers()));
        faces.enumerate().fold(Self::NONE, |dice, (place, face)| dice.with_placed(place, face))
    }

    // This and `only` have no branch on a face, since a turn graph calls them for every roll.
    #[inline]
    fn places_where(self, is_wanted: impl Fn(u8) -> bool) -> Hand {
        let places = self.lined_up().places;
        Hand::of_places_where(|place| {
            let code = four_bits(places, place);
            (code > 0) & is_wanted(code.saturating_sub(1) % JOKER)
        })
    }

    /// The dice in this part of the [`hand`](Self::hand).
    #[inline]
    #[must_use]
    pub fn only(self, part: Hand) -> Self {
        let mask: u32 = (0..Self::MAX).map(|at| (u32::from(part.has(at)) * 0xF) << (4 * at)).sum();
        let places = self.lined_up().places & mask;
        let counts = (0..Self::MAX).map(|at| COUNT_OF_ONE[usize::from(four_bits(places, at))]);
        Self { counts: counts.sum(), places: if self.is_placed() { places } else { 0 } }
    }

    /// Every part of the [`hand`](Self::hand) that shows just these faces, the earliest first.
    #[inline]
    pub fn hands_showing(self, faces: Self) -> impl Iterator<Item = Hand> {
        // A die is forced if every die with its face is wanted. Only the others leave a choice.
        let used = self.places_where(|face| faces.count(face) > 0);
        let forced = self.places_where(|face| faces.count(face) == self.count(face));
        let free = used.without(forced);
        let wanted = faces.len().wrapping_sub(forced.len());
        let chosen = free.parts().filter(move |chosen| chosen.len() == wanted);
        let hands = chosen.map(move |chosen| used.without(free.without(chosen)));
        // Forced dice have the faces wanted, unless a joker stands where a plain wild should.
        let is_sure = free.is_empty() && self.jokers() + faces.jokers() == 0;
        hands.filter(move |&hand| is_sure || self.only(hand).counts == faces.counts)
    }

    /// Whether these dice include all the given faces, counting repeats.
    pub fn has_faces(self, faces: Self) -> bool {
        (0..=6).all(|face| faces.count(face) <= self.count(face))
    }

    /// The dice left after removing `part`, or `None` if some of it is missing. Places are compared
    /// only if both handfuls are placed.
    #[inline]
    pub fn without(self, part: Self) -> Option<Self> {
        if self.is_placed() && part.is_placed() {
            let rest = self.hand().without(part.hand());
            return (self.only(part.hand()) == part).then(|| self.only(rest));
        }
        // All the counts are subtracted at once. Each first gets a guard bit above it, which is
        // borrowed if `part` has more dice of that face than we do.
        let (guards, places) = (8 * EACH_FACE, if part.is_empty() { self.places } else { 0 });
        let left = (self.counts | guards) - part.counts;
        (left & guards == guards).then_some(Self { counts: left & !guards, places })
    }

    /// Every distinct non-empty selection of these faces, the whole handful first.
    pub fn selections(self) -> impl Iterator<Item = Self> {
        // Counts down like an odometer: one die fewer of the lowest face, and the faces below it
        // are filled up again.
        let next = move |part: &Self| {
            let lowest_face = 1_u32.checked_shl(part.counts.trailing_zeros() & !3)?;
            Some(Self { counts: part.counts - lowest_face + self.counts % lowest_face, places: 0 })
        };
        iter::successors(Some(self.unplaced()), next).filter(|part| !part.is_empty())
    }
}

impl TryFrom<Vec<u8>> for Dice {
    type Error = DiceError;

    fn try_from(faces: Vec<u8>) -> Result<Self, DiceError> {
        Self::new(faces)
    }
}

impl From<Dice> for Vec<u8> {
    fn from(dice: Dice) -> Self {
        dice.faces().collect()
    }
}
