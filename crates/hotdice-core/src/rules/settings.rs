//! The one table of settings, behind the rule file, serde, the help and every form.

use alloc::string::{String, ToString};
use alloc::{format, vec, vec::Vec};
use core::{fmt, ops::RangeInclusive};

use super::{Combo, Ending, HotDice, Keeping, Rules, RulesBuilder, RulesError, sentences};
use crate::{Die, Points};

const MOST_POINTS: Points = 1_000_000_000;
const POINTS: Kind = Kind::Number(0, MOST_POINTS);

/// The headings of a rule file. The first has none.
pub(crate) const SECTIONS: [&str; 3] = ["", "scoring", "penalty"];

/// What a setting holds. Whatever its kind, it is kept as numbers.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Kind {
    /// A number in this range.
    Number(Points, Points),
    /// The points for one to six dice.
    List,
    /// One of these names, kept as its index.
    Word(&'static [&'static str]),
    /// 0 or 1.
    Switch,
}

/// One key of a rule file, with all that a form or a help page needs to offer it.
///
/// ```
/// use hotdice_core::{Rules, Setting};
///
/// let ending = Setting::ALL.iter().find(|setting| setting.key() == "ending").unwrap();
/// let rules = ending.set(Rules::builder(), "exact")?;
/// assert_eq!(ending.value(&rules).to_string(), "exact");
/// # Ok::<(), hotdice_core::RulesFileError>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Setting {
    pub(crate) section: &'static str,
    key: &'static str,
    label: &'static str,
    about: &'static str,
    pub(crate) kind: Kind,
    /// The version of the formats that first had it.
    pub(crate) version: u32,
    get: fn(&RulesBuilder) -> Vec<Points>,
    put: fn(&mut RulesBuilder, &[Points]),
    sentence: fn(&Rules) -> Option<String>,
}

/// The value of a [`Setting`]. It displays as a person would type it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(untagged))]
#[non_exhaustive]
pub enum SettingValue {
    /// A number.
    Number(Points),
    /// The points for one to six dice.
    List(Vec<Points>),
    /// One of the setting's choices.
    Word(&'static str),
    /// On or off.
    Switch(bool),
}

impl fmt::Display for SettingValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::List(list) => {
                f.pad(&Vec::from_iter(list.iter().map(Points::to_string)).join(", "))
            }
            Self::Word(word) => f.pad(word),
            Self::Switch(on) => f.pad(if *on { "yes" } else { "no" }),
        }
    }
}

/// A setting that lives in one field of the builder. The arguments are its section and key; its
/// version, label, description and kind; `field = from`, where `from` turns a number into the
/// field's type; and optionally its function in `sentences`.
macro_rules! setting {
    ($section:literal $key:expr, $version:expr, $label:expr, $about:expr, $kind:expr,
     $($field:ident).+ $([$index:expr])? = $from:expr $(, $sentence:expr)?) => {
        Setting {
            section: $section,
            key: $key,
            label: $label,
            about: $about,
            kind: $kind,
            version: $version,
            get: |rules| vec![rules.$($field).+ $([$index])? as Points],
            put: |rules, numbers| rules.$($field).+ $([$index])? = $from(numbers[0]),
            sentence: [$($sentence,)? sentences::none as fn(&Rules) -> _][0],
        }
    };
}

macro_rules! face {
    ($key:literal, $label:literal, $index:literal) => {
        Setting {
            section: "scoring",
            key: $key,
            label: $label,
            about: "points for 1 to 6 of them; 0 means no such group",
            kind: Kind::List,
            version: 1,
            get: |rules| rules.alike[$index].to_vec(),
            put: |rules, numbers| rules.alike[$index].copy_from_slice(numbers),
            sentence: sentences::none,
        }
    };
}

macro_rules! combo {
    ($combo:ident, $version:literal, $about:literal) => {
        setting!("scoring" Combo::$combo.key(), $version, Combo::$combo.label(), $about, POINTS,
            combos[Combo::$combo as usize] = same)
    };
}

fn same(number: Points) -> Points {
    number
}

impl Setting {
    /// Every setting, in the order of a rule file.
    pub const ALL: &'static [Self] = &[
        setting!("" "dice", 1, "dice", "5 or 6", Kind::Number(5, 6),
            dice = |dice| dice as usize),
        setting!("" "goal", 1, "goal", "the score that brings on the ending",
            Kind::Number(1, MOST_POINTS), goal = same),
        setting!("" "opening", 1, "opening", "least turn total for a first bank", POINTS,
            opening = same, sentences::opening),
        setting!("" "minimum_bank", 1, "minimum bank", "least turn total for every bank", POINTS,
            minimum_bank = same, sentences::minimum_bank),
        setting!("" "ending", 1, "ending", "what reaching the goal brings on", Kind::Word(Ending::NAMES),
            ending = |place| Ending::ALL[place as usize], sentences::ending),
        setting!("" "keep", 2, "keep", "which of the scoring dice may be kept", Kind::Word(&["any", "all"]),
            keep = |place| [Keeping::Any, Keeping::All][place as usize], sentences::keep),
        setting!("" "hot_dice", 2, "hot dice", "what follows using up the dice",
            Kind::Word(&["may-bank", "must-roll"]),
            hot_dice = |place| [HotDice::MayBank, HotDice::MustRoll][place as usize],
            sentences::hot_dice),
        setting!("" "piggyback", 2, "piggyback", "start with the last player's bank and dice",
            Kind::Switch, piggyback = |on| on == 1, sentences::piggyback),
        face!("ones", "1s", 0),
        face!("twos", "2s", 1),
        face!("threes", "3s", 2),
        face!("fours", "4s", 3),
        face!("fives", "5s", 4),
        face!("sixes", "6s", 5),
        combo!(Straight, 1, "points for one of each face"),
        combo!(LowStraight, 1, "points for 1-5; a sixth die may score too"),
        combo!(HighStraight, 1, "points for 2-6; a sixth die may score too"),
        combo!(ThreePairs, 1, "points for pairs of three faces"),
        // The group's own label is too long for a form.
        setting!("scoring" Combo::FourAndPair.key(), 1, "four and a pair",
            "points for four alike and a pair", POINTS, combos[Combo::FourAndPair as usize] = same),
        combo!(TwoTriples, 1, "points for triples of two faces"),
        combo!(FullHouse, 2, "points for three alike and a pair"),
        setting!("scoring" "no_score", 2, "nothing scores", "points if no die of a full roll scores",
            POINTS, no_score = same, sentences::no_score),
        setting!("penalty" "points", 2, "penalty", "points lost for busts in a row; 0 means none",
            POINTS, penalty.points = same, sentences::penalty),
        setting!("penalty" "busts", 2, "busts in a row", "how many bring on the penalty, from 1 to 5",
            Kind::Number(1, 5), penalty.busts = |busts| busts as usize),
        setting!("penalty" "floor", 2, "lowest score", "where a penalty stops: 0 or less",
            Kind::Number(-MOST_POINTS, 0), penalty.floor = same),
    ];

    /// Its key in a rule file.
    pub fn key(&self) -> &'static str {
        self.key
    }

    /// The heading that it stands under, if any.
    pub fn section(&self) -> Option<&'static str> {
        Some(self.section).filter(|section| !section.is_empty())
    }

    /// Its name for people.
    pub fn label(&self) -> &'static str {
        self.label
    }

    /// What it means, in a few words.
    pub fn about(&self) -> &'static str {
        self.about
    }

    /// The words that it takes; none if it takes numbers.
    pub fn choices(&self) -> &'static [&'static str] {
        match self.kind {
            Kind::Word(names) => names,
            Kind::Switch => &["no", "yes"],
            Kind::Number(..) | Kind::List => &[],
        }
    }

    /// Its value in these rules.
    pub fn value(&self, rules: &RulesBuilder) -> SettingValue {
        let numbers = self.numbers(rules);
        match self.kind {
            Kind::Number(..) => SettingValue::Number(numbers[0]),
            Kind::List => SettingValue::List(numbers),
            Kind::Word(names) => SettingValue::Word(names[numbers[0] as usize]),
            Kind::Switch => SettingValue::Switch(numbers[0] == 1),
        }
    }

    pub(super) fn numbers(&self, rules: &RulesBuilder) -> Vec<Points> {
        (self.get)(rules)
    }

    /// Checks these numbers, and sets them.
    pub(crate) fn put(&self, rules: &mut RulesBuilder, numbers: &[Points]) -> Result<(), String> {
        if matches!(self.kind, Kind::List) && numbers.len() != 6 {
            let key = self.key;
            return Err(format!(
                "{key} must list six numbers, for groups of 1 to 6 dice, with no comma inside one"
            ));
        }
        self.check(numbers).map_err(|error| error.to_string())?;
        (self.put)(rules, numbers);
        Ok(())
    }

    pub(super) fn check(&self, numbers: &[Points]) -> Result<(), RulesError> {
        let range: RangeInclusive<Points> = match self.kind {
            Kind::Number(least, most) => least..=most,
            Kind::List => 0..=MOST_POINTS,
            Kind::Word(_) | Kind::Switch => 0..=self.choices().len() as Points - 1,
        };
        let (key, least, most) = (self.key, *range.start(), *range.end());
        let outside = numbers.iter().find(|number| !range.contains(number));
        outside.map_or(Ok(()), |&value| Err(RulesError::OutOfRange { key, value, least, most }))
    }

    /// The number that stands for one of its words, in any letter case.
    pub(crate) fn place_of(&self, word: &str) -> Result<Points, String> {
        let (choices, plain) = (self.choices(), word.trim().replace([' ', '_'], "-"));
        let place = choices.iter().position(|name| name.eq_ignore_ascii_case(&plain));
        place.map(|place| place as Points).ok_or_else(|| {
            format!(
                "unknown {} `{}`; the choices are {}",
                self.key,
                text::excerpt(word),
                choices.join(", ")
            )
        })
    }
}

impl Rules {
    /// The rules on the flow of the game, a sentence each. Scoring groups are left to a table.
    pub fn sentences(&self) -> Vec<String> {
        let settings = Setting::ALL.iter().filter_map(|setting| (setting.sentence)(self));
        settings.chain(sentences::seat_dice(self)).collect()
    }

    /// The first version of the stored formats that can hold these rules.
    #[doc(hidden)]
    pub fn format_version(&self) -> u32 {
        let (own, classic) = (self.settings(), Self::builder());
        let changed = Setting::ALL.iter().filter(|it| it.numbers(own) != it.numbers(&classic));
        let is_new_ending = !matches!(own.ending, Ending::FinalRound | Ending::FirstToGoal);
        let has_joker = own.seat_dice.iter().flatten().any(Die::is_joker);
        let least = if has_joker { 3 } else { 1 + u32::from(is_new_ending || self.names_dice()) };
        changed.map(|setting| setting.version).fold(least, u32::max)
    }
}
