use std::slice::from_mut;

use pig_core::{Move, Position, Rules};

use super::fixed::FixedPig;
use super::followed::FollowedPig;
use super::policy::hold_if;
use super::roll::Roll;
use super::sweep::PigSweep;
use super::{Policy, Solvers, expected_gain};
use crate::card_file::{self, Entry};
use crate::workers::Workers;
use crate::{CardFileError, Error, Options, grading};

/// Each try at a card is an exact match, whose time grows with the cube of the goal.
const MOST_GOAL: usize = 300;

/// A way to play Pig in eight numbers, which needs only adding and comparing. It is a [`Policy`].
///
/// ```
/// use strategy::Options;
/// use strategy::pig::{Card, HoldAt, Solvers, versus};
///
/// let rules = pig_core::Rules::STANDARD.with_goal(40)?;
/// let card = Card::fit(&Solvers::new(rules), &Options::new())?;
/// assert_eq!(Card::from_toml(rules, &card.to_toml())?, card);
/// assert!(versus(rules, &card, &HoldAt(20), &Options::new())?.mean() > 0.5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Card {
    /// The goal that it is for.
    pub goal: u32,
    /// The turn total at which it holds, while the scores are close.
    pub hold_at: i64,
    /// The lead from which it is ahead, and the total at which it then holds.
    pub ahead: [i64; 2],
    /// The same when it trails.
    pub behind: [i64; 2],
    /// It never holds once its own score, its rival's, or their sum has reached these.
    pub race_from: [i64; 3],
}

impl Card {
    /// The most bytes in a card's file.
    pub const MAX_FILE_BYTES: usize = card_file::MOST_BYTES;

    /// The card that does best against optimal play, as far as moving one number at a time can find.
    /// The goal may be at most 300.
    pub fn fit(solvers: &Solvers, options: &Options) -> Result<Self, Error> {
        let (rules, quiet) = (solvers.rules(), &options.without_progress());
        Error::check_size(
            "the goal of a card",
            rules.goal() as usize,
            MOST_GOAL,
            "lower the goal",
        )?;
        let optimal = FollowedPig::new(FixedPig::new(rules, solvers.solution(quiet)?)?, 1);
        let wins = |card: &Self| {
            let own = FixedPig::new(rules, card)?;
            let played = grading::versus::<PigSweep>(
                &Roll::of(rules).layout(),
                &[&own, &optimal],
                Workers::ALONE,
                quiet,
            )?;
            Ok::<_, Error>(played.matchup.mean())
        };
        let usual =
            (1..rules.goal()).find(|&it| expected_gain(rules, it) < 0.0).unwrap_or(rules.goal());
        let (usual, goal) = (i64::from(usual), i64::from(rules.goal()));
        let [own, rival] = [goal - usual * 3 / 2, goal - usual].map(|it| it.max(0));
        let mut card = Self {
            goal: rules.goal(),
            hold_at: usual,
            ahead: [usual / 2, usual * 4 / 5],
            behind: [usual * 4 / 5, usual * 6 / 5],
            race_from: [own, rival, 2 * goal - usual * 7 / 2].map(|it| it.max(0)),
        };
        let (mut best, mut strides) = (wins(&card)?, vec![usual.max(4) / 4; 1]);
        strides.extend([2, 1, 1]);
        for (round, &stride) in strides.iter().enumerate() {
            for index in 0..8 {
                options.report((8 * round + index) as f64 / (8 * strides.len()) as f64)?;
                for change in [stride, -stride] {
                    loop {
                        let mut tried = card.clone();
                        let number = &mut tried.entries()[index].2[0];
                        *number = (*number + change).max(0);
                        let chance = wins(&tried)?;
                        if chance <= best + crate::TIE {
                            break;
                        }
                        (card, best) = (tried, chance);
                    }
                }
            }
        }
        Ok(card)
    }

    /// Reads a card's file for these rules.
    pub fn from_toml(rules: Rules, file: &str) -> Result<Self, CardFileError> {
        let mut card = Self { goal: rules.goal(), ..Self::default() };
        card_file::read(file, "pig", rules.goal().into(), card.entries()).map(|()| card)
    }

    /// The card as a file that a person can edit.
    pub fn to_toml(&self) -> String {
        card_file::write("pig", self.goal.into(), self.clone().entries())
    }

    fn entries(&mut self) -> Vec<Entry<'_>> {
        let Self {
            hold_at,
            ahead: [lead, when_ahead],
            behind: [gap, when_behind],
            race_from: [own, rival, both],
            ..
        } = self;
        let entries = [
            ("hold_at", "Hold at this turn total.", hold_at),
            ("ahead_by", "When you lead by this much, hold at this total instead.", lead),
            ("hold_when_ahead", "", when_ahead),
            ("behind_by", "The same when you trail.", gap),
            ("hold_when_behind", "", when_behind),
            (
                "race_from_own",
                "Never hold once your score, your rival's or both together have reached these.",
                own,
            ),
            ("race_from_rival", "", rival),
            ("race_from_both", "", both),
        ];
        entries.map(|(key, comment, number)| (key, comment, from_mut(number))).into()
    }
}

impl Policy for Card {
    #[inline]
    fn decide(&self, at: &Position) -> Move {
        let (me, rival, [own, theirs, both]) =
            (i64::from(at.me()), i64::from(at.opponent()), self.race_from);
        let hold_at = match me - rival {
            lead if lead >= self.ahead[0] => self.ahead[1],
            lead if -lead >= self.behind[0] => self.behind[1],
            _ => self.hold_at,
        };
        hold_if(
            i64::from(at.turn_total()) >= hold_at
                && me < own
                && rival < theirs
                && me + rival < both,
        )
    }

    fn fits(&self, rules: Rules) -> bool {
        rules.goal() == self.goal
    }
}
