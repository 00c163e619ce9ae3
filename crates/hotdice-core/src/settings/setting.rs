//! The one table of settings, behind the rule file, the help and every form.

use std::{fmt, ops::RangeInclusive};

use strum::{VariantArray, VariantNames};

use super::{Combo, Ending, HotDice, Keeping, RulesBuilder, RulesError};
use crate::Points;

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
    get: fn(&RulesBuilder) -> Vec<Points>,
    put: fn(&mut RulesBuilder, &[Points]),
}

/// The value of a [`Setting`]. It displays as a person would type it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SettingValue {
    /// A number.
    Number(Points),
    /// The points for one to six dice. The last two may be [`RulesBuilder::WIN`].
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
                let item = |&points: &Points| {
                    if points == RulesBuilder::WIN { "win".into() } else { points.to_string() }
                };
                f.pad(&Vec::from_iter(list.iter().map(item)).join(", "))
            }
            Self::Word(word) => f.pad(word),
            Self::Switch(on) => f.pad(if *on { "yes" } else { "no" }),
        }
    }
}

/// A setting that lives in one field of the builder. `from` turns a number into the field's type.
macro_rules! setting {
    ($section:literal $key:literal, $label:literal, $about:literal, $kind:expr, $($field:ident).+ = $from:expr) => {
        Setting {
            section: $section,
            key: $key,
            label: $label,
            about: $about,
            kind: $kind,
            get: |rules| vec![rules.$($field).+ as Points],
            put: |rules, numbers| rules.$($field).+ = $from(numbers[0]),
        }
    };
}

/// A setting that is one of an enum's variants.
macro_rules! choice {
    ($key:literal, $label:literal, $about:literal, $field:ident: $type:ty) => {
        setting!("" $key, $label, $about, Kind::Word(<$type as VariantNames>::VARIANTS),
            $field = |index| <$type as VariantArray>::VARIANTS[index as usize])
    };
}

macro_rules! face {
    ($key:literal, $label:literal, $index:literal) => {
        Setting {
            section: "scoring",
            key: $key,
            label: $label,
            about: "points for 1 to 6 of them; 0 is none, and 5 or 6 can win",
            kind: Kind::List,
            get: |rules| rules.scoring.alike()[$index].to_vec(),
            put: |rules, numbers| rules.scoring.alike_mut()[$index].copy_from_slice(numbers),
        }
    };
}

macro_rules! combo {
    ($key:literal, $combo:ident, $about:literal) => {
        Setting {
            section: "scoring",
            key: $key,
            label: Combo::$combo.label(),
            about: $about,
            kind: POINTS,
            get: |rules| vec![rules.scoring.combo(Combo::$combo)],
            put: |rules, numbers| *rules.scoring.combo_mut(Combo::$combo) = numbers[0],
        }
    };
}

fn same(number: Points) -> Points {
    number
}

impl Setting {
    /// Every setting, in the order of a rule file.
    pub const ALL: &'static [Self] = &[
        setting!("" "dice", "dice", "5 or 6", Kind::Number(5, 6), dice = |dice| dice as usize),
        setting!("" "goal", "goal", "the score that brings on the ending",
            Kind::Number(1, MOST_POINTS), goal = same),
        setting!("" "opening", "opening", "least turn total for a first bank", POINTS, opening = same),
        setting!("" "minimum_bank", "minimum bank", "least turn total for every bank", POINTS,
            minimum_bank = same),
        choice!("ending", "ending", "how the game ends", ending: Ending),
        setting!("" "turns", "turns", "each player's, under the ending \"turns\"", Kind::Number(1, 100), turns = |turns| turns as u32),
        choice!("keep", "keep", "which of the scoring dice may be kept", keep: Keeping),
        choice!("hot_dice", "hot dice", "what follows using up the dice", hot_dice: HotDice),
        setting!("" "piggyback", "piggyback", "start with the last player's bank and dice",
            Kind::Switch, piggyback = |on| on == 1),
        setting!("" "confirm", "confirm", "a bank needs a single 1 or 5 in its keep", Kind::Switch, confirm = |on| on == 1),
        face!("ones", "1s", 0),
        face!("twos", "2s", 1),
        face!("threes", "3s", 2),
        face!("fours", "4s", 3),
        face!("fives", "5s", 4),
        face!("sixes", "6s", 5),
        combo!("straight", Straight, "points for one of each face"),
        combo!("low_straight", LowStraight, "points for 1-5; a sixth die may score too"),
        combo!("high_straight", HighStraight, "points for 2-6; a sixth die may score too"),
        combo!("three_pairs", ThreePairs, "points for pairs of three faces"),
        // The group's own label is too long for a form.
        Self {
            label: "four and a pair",
            ..combo!("four_and_pair", FourAndPair, "points for four alike and a pair")
        },
        combo!("two_triples", TwoTriples, "points for triples of two faces"),
        combo!("full_house", FullHouse, "points for three alike and a pair"),
        setting!("scoring" "no_score", "nothing scores", "points if no die of a full roll scores",
            POINTS, scoring.no_score = same),
        setting!("penalty" "points", "penalty", "points lost for busts in a row; 0 means none",
            POINTS, penalty.points = same),
        setting!("penalty" "busts", "busts in a row", "how many bring on the penalty, from 1 to 5",
            Kind::Number(1, 5), penalty.busts = |busts| busts as usize),
        setting!("penalty" "floor", "lowest score", "where a penalty stops: 0 or less",
            Kind::Number(-MOST_POINTS, 0), penalty.floor = same),
    ];

    /// Its key in a rule file.
    pub fn key(&self) -> &'static str {
        self.key
    }

    /// The heading that it is listed under, if any.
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

    pub(crate) fn numbers(&self, rules: &RulesBuilder) -> Vec<Points> {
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

    pub(crate) fn check(&self, numbers: &[Points]) -> Result<(), RulesError> {
        let range: RangeInclusive<Points> = match self.kind {
            Kind::Number(least, most) => least..=most,
            Kind::List => 0..=MOST_POINTS,
            Kind::Word(_) | Kind::Switch => 0..=self.choices().len() as Points - 1,
        };
        let (key, least, most) = (self.key, *range.start(), *range.end());
        let is_win =
            |&number: &Points| number == RulesBuilder::WIN && matches!(self.kind, Kind::List);
        if numbers.iter().take(4).any(is_win) {
            return Err(RulesError::SmallWin(key));
        }
        let outside = numbers.iter().find(|number| !range.contains(number) && !is_win(number));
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
