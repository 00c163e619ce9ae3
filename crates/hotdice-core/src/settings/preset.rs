use std::str::FromStr;

use strum::{Display, IntoStaticStr, VariantArray};

use super::builder::{Groups, usual_turns};
use super::{Combo, Ending, Penalty, RulesBuilder, RulesFileError};
use crate::Points;

/// A well-known set of rules. It parses from its name, in any letter case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Preset {
    /// The default: six dice, doubling groups, a straight, three pairs and two triples.
    Classic,
    /// The boxed game.
    Farkle,
    /// The game in *Kingdom Come: Deliverance*. Its dice are fair unless a seat is given others.
    KingdomCome,
    /// The rules of Busche and Neller's paper.
    Minimal,
    /// The programming koan, with five dice.
    Greed,
    /// Zilch, with points for a roll with nothing in it and a penalty for three busts.
    Zilch,
    /// The game as it was on Facebook, which Matt Busche solved.
    Facebook,
}

impl Preset {
    /// Every preset.
    pub const ALL: &'static [Self] = Self::VARIANTS;

    /// The name in a rule file and on the command line.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// A builder that starts from the preset.
    pub fn builder(self) -> RulesBuilder {
        let with_larger_groups = |larger: fn(Points) -> [Points; 3]| {
            let (keep, hot_dice, penalty, seat_dice) = Default::default();
            let plain = RulesBuilder {
                dice: 6,
                goal: 10_000,
                opening: 0,
                minimum_bank: 0,
                ending: Ending::FinalRound,
                turns: usual_turns(),
                confirm: false,
                keep,
                hot_dice,
                piggyback: false,
                scoring: Groups::default(),
                penalty,
                seat_dice,
                unknown: None,
            };
            let faces = (1..).zip([(100, 1000), (0, 200), (0, 300), (0, 400), (50, 500), (0, 600)]);
            faces.fold(plain, |rules, (face, (single, triple))| {
                let [four, five, six] = larger(triple);
                rules.alike(face, [single, 0, triple, four, five, six])
            })
        };
        let doubling = with_larger_groups(|triple| [2 * triple, 4 * triple, 8 * triple]);
        let triples_only = with_larger_groups(|_| [0; 3]);
        let usual_combos = |rules: RulesBuilder| {
            rules
                .combo(Combo::Straight, 1500)
                .combo(Combo::ThreePairs, 1500)
                .combo(Combo::TwoTriples, 2500)
        };
        let with_penalty = |rules: RulesBuilder| {
            let rules = usual_combos(rules).combo(Combo::TwoTriples, 0).minimum_bank(300);
            rules.penalty(Penalty::new(500, 3).down_to(-2500))
        };
        match self {
            Self::Classic => usual_combos(doubling),
            Self::Farkle => usual_combos(with_larger_groups(|_| [1000, 2000, 3000]))
                .alike(1, [100, 0, 300, 1000, 2000, 3000])
                .combo(Combo::FourAndPair, 1500)
                .opening(500),
            Self::KingdomCome => doubling
                .combo(Combo::Straight, 1500)
                .combo(Combo::LowStraight, 500)
                .combo(Combo::HighStraight, 750)
                .goal(4000)
                .ending(Ending::FirstToGoal),
            Self::Minimal => triples_only.ending(Ending::FirstToGoal),
            Self::Greed => triples_only.dice(5).opening(300).goal(3000),
            Self::Zilch => with_penalty(doubling).combo(Combo::FourAndPair, 1500).no_score(500),
            Self::Facebook => {
                with_penalty(with_larger_groups(|triple| [2, 3, 4].map(|n| n * triple)))
                    .combo(Combo::ThreePairs, 750)
                    .ending(Ending::FirstToGoal)
            }
        }
    }
}

impl FromStr for Preset {
    type Err = RulesFileError;

    fn from_str(name: &str) -> Result<Self, RulesFileError> {
        let found = Self::ALL.iter().find(|preset| preset.name().eq_ignore_ascii_case(name.trim()));
        found.copied().ok_or_else(|| {
            let names = Vec::from_iter(Self::ALL.iter().map(|preset| preset.name())).join(", ");
            let name = text::excerpt(name);
            RulesFileError::whole(format!("unknown preset `{name}`; the presets are {names}"))
        })
    }
}
