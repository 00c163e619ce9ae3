//! Which dice a keep sets aside, where several that differ show the same face.
//!
//! A *keep* names faces, such as "a 1". A *pick* is a keep of particular dice, such as "the 1 on
//! the weighted die".

use std::borrow::Cow;

use dice_core::{Dice, Hand};

use crate::{Decision, Keep, Move, MoveError, Then};

impl<'a> Decision<'a> {
    /// Every legal keep of particular dice, with the most points first. Where several have the same
    /// faces and leave dice that roll alike, only the first is listed. Unless the roll is placed,
    /// these are the [`keeps`](Self::keeps).
    ///
    /// ```
    /// use dice_core::{Dice, Hand};
    /// use hotdice_core::{Decision, Die, Game, Rules};
    ///
    /// let rules = Rules::builder().seat_dice(0, Die::read_list("weighted, odd")?).build()?;
    /// let game = Game::new(rules, 2)?;
    /// let decision = Decision::after_roll(&game, 0, Dice::read_placed("112346", Hand::first(6))?)?;
    /// let picks = decision.picks();
    /// assert_eq!(Vec::from_iter(picks.iter().map(|it| format!("{:#}", it.dice()))), ["11xxxx", "1xxxxx", "x1xxxx"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn picks(&self) -> Cow<'a, [Keep]> {
        self.picks_among(self.keeps())
    }

    /// The picks that have the faces of these keeps.
    #[doc(hidden)]
    #[inline]
    pub fn picks_among<'k>(&self, keeps: &'k [Keep]) -> Cow<'k, [Keep]> {
        match self.roll().filter(|roll| roll.is_placed()) {
            None => Cow::Borrowed(keeps),
            Some(roll) => Cow::Owned(self.all_picks(roll, keeps)),
        }
    }

    fn all_picks(&self, roll: Dice, keeps: &[Keep]) -> Vec<Keep> {
        // Pushing to room that is already there is much faster than collecting a `flat_map`.
        let mut picks = Vec::with_capacity(4 * keeps.len());
        keeps.iter().for_each(|&keep| self.picks_of(roll, keep).for_each(|pick| picks.push(pick)));
        picks
    }

    /// The ways to make this keep: one for each turn-graph node that they can lead to.
    fn picks_of(&self, roll: Dice, keep: Keep) -> impl Iterator<Item = Keep> {
        let mut seen = 0_u128;
        roll.hands_showing(keep.dice()).map(move |hand| keep.placed_in(roll, hand)).filter(
            move |&pick| {
                let before = seen;
                seen |= 1 << self.node_after(pick);
                seen != before
            },
        )
    }

    /// Of these picks, the first that leaves the most expected points for rolling on.
    #[doc(hidden)]
    pub fn best_pick(&self, picks: impl IntoIterator<Item = Keep>) -> Option<Keep> {
        let (game, rules) = (self.game(), self.rules());
        let worth = |pick: Keep| {
            let tables = game.dice().capped_points(rules.scoring(), self.me());
            let (total, node) = (rules.steps(self.total_after(pick)), self.node_after(pick));
            tables.map_or(0.0, |tables| tables.of(game.mover()).roll(total, node))
        };
        picks.into_iter().reduce(|best, pick| if worth(pick) > worth(best) { pick } else { best })
    }

    /// The particular dice that this keep sets aside, if the player rolls on.
    #[inline]
    pub(crate) fn pick(&self, keep: Keep) -> Keep {
        match self.roll().filter(|roll| roll.is_placed() && !keep.dice().is_placed()) {
            Some(roll) => self.best_pick(self.picks_of(roll, keep)).unwrap_or(keep),
            None => keep,
        }
    }

    /// The move with its jokers marked, since they are typed and stored as any other wild. Where
    /// only faces are given, it takes the fewest jokers that make a legal keep.
    pub(crate) fn with_jokers(&self, Move { keep, then, .. }: Move) -> Move {
        let roll = self.roll().unwrap_or_default();
        let marked = if keep.is_placed() {
            Some(roll.only(keep.hand())).filter(|there| there.in_order().eq(keep.in_order()))
        } else {
            let mut readings = (keep.jokers()..).map_while(|jokers| keep.with_jokers(jokers));
            readings.find(|&dice| self.keeps().iter().any(|legal| legal.dice() == dice))
        };
        Move::new(marked.unwrap_or(keep), then)
    }

    /// The particular dice of a move that has the faces of this legal keep.
    pub(crate) fn place(&self, keep: Keep, choice: Move) -> Result<Keep, MoveError> {
        let roll = self.roll().unwrap_or_default();
        match choice.then {
            _ if choice.keep.is_placed() => roll
                .without(choice.keep)
                .map(|_| keep.placed_in(roll, choice.keep.hand()))
                .ok_or(MoveError::NotThere(choice.keep)),
            // Nothing is left to roll, so any of them will do.
            Then::Bank => Ok(self.picks_of(roll, keep).next().unwrap_or(keep)),
            Then::Roll => Ok(self.pick(keep)),
        }
    }

    /// Whether two moves have the same effect: they keep the same faces for the same points, and
    /// either both bank, or both roll on with dice that roll alike.
    #[inline]
    pub fn is_same_move(&self, a: Move, b: Move) -> bool {
        let node = |choice| self.check(choice).map(|keep| self.node_after(keep));
        let points = |choice| self.check(choice).map(Keep::points);
        (a.then, a.keep.with_jokers(0)) == (b.then, b.keep.with_jokers(0))
            && (a.keep == b.keep
                || points(a) == points(b) && (a.then == Then::Bank || node(a) == node(b)))
    }

    /// The move in words. A kept die is named if a different kind of die shows the same face and is
    /// not kept, as in `keep 1 (Odd) 5 and roll`.
    pub fn describe(&self, choice: Move) -> String {
        let kept = self.check(choice).map_or(choice.keep, Keep::dice);
        let left = self.roll().and_then(|roll| roll.without(kept));
        let Some(left) = left.filter(|_| kept.is_placed() && choice.then == Then::Roll) else {
            return Move::new(choice.keep.unplaced(), choice.then).to_string();
        };
        let dice = self.game().dice().dice();
        let mut faces = Vec::from_iter(kept.in_order().map(|(place, face)| {
            let has_rival = left
                .in_order()
                .any(|(other, its_face)| its_face == face && !dice[other].rolls_like(&dice[place]));
            let shown = kept.only(Hand::NONE.toggled(place));
            match has_rival {
                true => format!("{shown} ({})", dice[place].short_name()),
                false => shown.to_string(),
            }
        }));
        faces.sort();
        format!("keep {} and {}", faces.join(" "), choice.then)
    }
}
