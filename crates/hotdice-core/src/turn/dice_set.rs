use std::convert::Infallible;
use std::sync::{Arc, OnceLock};

use dice_core::{Dice, DiceError, DiceSource, Hand};

use super::{PointTables, Scoring, TurnGraph};
use crate::{Die, Points, RollError, dice};

/// One seat's dice, in order. Fair dice fill the set up to the number in play.
///
/// ```
/// use hotdice_core::{Die, Preset};
///
/// let rules = Preset::KingdomCome.builder().seat_dice(0, Die::read_list("3 weighted")?).build()?;
/// let (mine, theirs) = (rules.dice_of(0), rules.dice_of(1));
/// let three = dice_core::Hand::first(3);
/// assert!(mine.bust(three) < 0.02 && theirs.bust(three) > 0.27);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct DiceSet {
    dice: Vec<Die>,
    sides: Vec<[(u8, u32); 6]>,
    is_fair: bool,
    graph: Arc<TurnGraph>,
    /// The tables of expected points, by the steps that the player still needs. Empty for fair
    /// dice, whose one table serves every score and belongs to the banker.
    by_need: Arc<[OnceLock<PointTables>]>,
}

impl DiceSet {
    /// A set with this graph, for players who may need up to this many steps.
    pub(crate) fn new(dice: Vec<Die>, graph: Arc<TurnGraph>, most_needed: usize) -> Self {
        let is_fair = dice.iter().all(Die::is_fair);
        let by_need = (0..if is_fair { 0 } else { most_needed + 1 }).map(|_| OnceLock::new());
        let sides = dice.iter().map(Die::sides).collect();
        Self { dice, sides, is_fair, graph, by_need: by_need.collect() }
    }

    /// A set of these dice that shares this one's tables, if they roll alike.
    pub(crate) fn renamed(&self, dice: &[Die]) -> Option<Self> {
        self.sides.iter().copied().eq(dice.iter().map(Die::sides)).then(|| Self {
            dice: dice.into(),
            sides: self.sides.clone(),
            is_fair: self.is_fair,
            graph: self.graph.clone(),
            by_need: self.by_need.clone(),
        })
    }

    /// The dice, by place.
    pub fn dice(&self) -> &[Die] {
        &self.dice
    }

    /// Whether every die is fair, whatever its name.
    #[inline]
    pub fn is_fair(&self) -> bool {
        self.is_fair
    }

    /// Whether both sets roll alike, place by place.
    pub fn rolls_like(&self, other: &Self) -> bool {
        self.sides == other.sides
    }

    /// Whether all these dice roll alike, so that it does not matter which is which.
    pub fn are_alike(&self, hand: Hand) -> bool {
        let mut sides = hand.places().map(|place| self.sides.get(place));
        sides.next().is_none_or(|first| sides.all(|other| other == first))
    }

    /// All the dice.
    #[inline]
    pub fn all(&self) -> Hand {
        Hand::first(self.dice.len())
    }

    /// The chance that a roll of these dice has no keep; 0 if they are not all in the set.
    pub fn bust(&self, hand: Hand) -> f64 {
        if self.holds(hand) { self.graph.nodes()[self.graph.node_of(hand)].bust } else { 0.0 }
    }

    /// These dice by their short names, as in `2 Weighted, Odd, fair`.
    pub fn names(&self, hand: Hand) -> String {
        let names = hand.places().filter_map(|place| self.dice.get(place)).map(Die::short_name);
        let item = |alike: &[&str]| match alike {
            [name] => String::from(*name),
            _ => format!("{} {}", alike.len(), alike[0]),
        };
        Vec::from_iter(Vec::from_iter(names).chunk_by(|a, b| a == b).map(item)).join(", ")
    }

    /// Reads a roll or a keep with one character for each die in hand, or for each in the set.
    pub fn read(&self, text: &str, in_hand: Hand) -> Result<Dice, DiceError> {
        let read = |hand| Dice::read_placed(text, hand);
        read(Hand::first(Dice::MAX)).or_else(|_| read(self.all())).or_else(|_| read(in_hand))
    }

    /// A placed roll as these dice show it, unless it has a face that its die cannot show.
    pub fn check(&self, roll: Dice) -> Result<Dice, RollError> {
        self.place(roll, roll.hand())
    }

    #[doc(hidden)]
    #[inline]
    pub fn graph(&self) -> &TurnGraph {
        &self.graph
    }

    /// The tables of expected points for a player with this score, solved on first use. They cap a
    /// bank at the points that the player still needs, or with a fixed number of turns at the goal.
    /// `None` for fair dice, which have no cap.
    #[doc(hidden)]
    #[inline]
    pub fn capped_points(&self, scoring: &Scoring, score: Points) -> Option<&PointTables> {
        if self.is_fair {
            return None;
        }
        let score = if scoring.flow.turns.is_some() { 0 } else { score };
        // A score that was written by hand counts as the nearest one below it that play can reach.
        let steps = scoring.steps(scoring.settings.goal - score).clamp(1, self.by_need.len() - 1);
        let short_of_step =
            scoring.steps(scoring.settings.goal) as Points * scoring.step() - scoring.settings.goal;
        let (tables, need) =
            (&self.by_need[steps], steps as Points * scoring.step() - short_of_step);
        Some(tables.get_or_init(|| {
            let unwatched = |_| Ok::<(), Infallible>(());
            let Ok(tables) = PointTables::solve(scoring, &self.graph, Some(need), unwatched);
            tables
        }))
    }

    /// Whether these are one or more of the set's dice.
    #[inline]
    pub(crate) fn holds(&self, hand: Hand) -> bool {
        !hand.is_empty() && hand.without(self.all()).is_empty()
    }

    /// The hand of this many dice, or an error if the dice differ so that a count does not say
    /// which they are.
    pub(crate) fn hand_of(&self, count: usize) -> Result<Hand, RollError> {
        let is_clear = self.is_fair || count == self.dice.len() || self.are_alike(self.all());
        if is_clear { Ok(Hand::first(count)) } else { Err(RollError::WhichDice) }
    }

    /// Rolls these dice, in the order of their places.
    #[inline]
    pub(crate) fn roll(
        &self,
        hand: Hand,
        source: &mut (impl DiceSource + ?Sized),
    ) -> Result<Dice, DiceError> {
        if self.is_fair {
            return Dice::roll(hand.len(), source);
        }
        let mut faces = [0; Dice::MAX];
        for place in hand.places() {
            faces[place] = dice::roll(&self.sides[place], source)?;
        }
        Dice::placed(hand.places().map(|place| (place, faces[place])))
    }

    /// The roll, if these dice could have made it. It is placed, unless they are all fair.
    #[inline]
    pub(crate) fn checked_roll(&self, roll: Dice, hand: Hand) -> Result<Dice, RollError> {
        let is_plain = self.is_fair && !roll.is_placed() && roll.count(Dice::WILD) == 0;
        if is_plain { Ok(roll) } else { self.place(roll, hand) }
    }

    fn place(&self, roll: Dice, hand: Hand) -> Result<Dice, RollError> {
        let roll = match roll.is_placed() {
            true if roll.hand() != hand => return Err(RollError::InHand(hand)),
            true => roll,
            false if !self.are_alike(hand) => return Err(RollError::WhichFace),
            false => Dice::placed(hand.places().zip(roll.faces())).unwrap_or(roll),
        };
        // The die's own side says whether a wild is a joker.
        let mut shown = [0; Dice::MAX];
        for (place, face) in roll.in_order() {
            let sides = self.sides.get(place).ok_or(RollError::InHand(self.all()))?;
            let ((side, weight), has_wild) = (sides[usize::from(face.max(1)) - 1], sides[0].0 != 1);
            if weight == 0 || face <= 1 && has_wild != (face == Dice::WILD) {
                return Err(RollError::CannotShow { place, face, has_wild });
            }
            shown[place] = side;
        }
        Ok(Dice::placed(roll.hand().places().map(|place| (place, shown[place]))).unwrap_or(roll))
    }
}

impl std::fmt::Debug for DiceSet {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("DiceSet").field(&self.dice).finish()
    }
}
