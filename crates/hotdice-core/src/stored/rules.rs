use alloc::string::String;
use alloc::{format, vec, vec::Vec};
use core::fmt;

use serde::de::{DeserializeSeed, Error, MapAccess, Visitor};
use serde::ser::SerializeStruct;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::rules::{Kind, SECTIONS};
use crate::{Die, Ending, Points, Rules, RulesBuilder, Setting};

const NAME: &str = "StoredRules";
/// The one key that a rule file lacks: a list of dice for each seat.
const SEAT_DICE: &str = "seat_dice";

/// In a text format such as JSON, rules have the keys of a rule file, up to the oldest version that
/// can hold them. A binary format gets `Compact`.
impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if !serializer.is_human_readable() {
            return Compact::of(self).serialize(serializer);
        }
        Keys { rules: self.settings(), version: self.format_version(), section: "" }
            .serialize(serializer)
    }
}

impl Rules {
    /// These rules as a value that serializes with every key of a rule file, however new.
    #[doc(hidden)]
    pub fn with_every_key(&self) -> impl Serialize {
        Keys { rules: self.settings(), version: u32::MAX, section: "" }
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if !deserializer.is_human_readable() {
            return Compact::deserialize(deserializer)?.into_rules().map_err(Error::custom);
        }
        let mut rules = Self::builder();
        Reader { rules: &mut rules, section: "" }.deserialize(deserializer)?;
        rules.build().map_err(Error::custom)
    }
}

fn settings_in(section: &'static str) -> impl Iterator<Item = &'static Setting> + Clone {
    Setting::ALL.iter().filter(move |setting| setting.section == section)
}

/// The sections that stand inside this one.
fn sections_in(section: &str) -> &'static [&'static str] {
    if section.is_empty() { &SECTIONS[1..] } else { &[] }
}

#[derive(Clone, Copy)]
struct Keys<'a> {
    rules: &'a RulesBuilder,
    version: u32,
    section: &'static str,
}

impl Serialize for Keys<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let known =
            |section| settings_in(section).filter(|setting| setting.version <= self.version);
        let sections = sections_in(self.section).iter().filter(|&&it| known(it).next().is_some());
        let has_dice = self.section.is_empty() && !self.rules.seat_dice.is_empty();
        let length = known(self.section).count() + sections.clone().count() + usize::from(has_dice);
        let mut fields = serializer.serialize_struct(NAME, length)?;
        for setting in known(self.section) {
            fields.serialize_field(setting.key(), &setting.value(self.rules))?;
        }
        for &section in sections {
            fields.serialize_field(section, &Self { section, ..*self })?;
        }
        if has_dice {
            fields.serialize_field(SEAT_DICE, &self.rules.seat_dice)?;
        }
        fields.end()
    }
}

/// Reads one section's keys into the rules.
struct Reader<'a> {
    rules: &'a mut RulesBuilder,
    section: &'static str,
}

impl<'de> DeserializeSeed<'de> for Reader<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_struct(NAME, &[], self)
    }
}

impl<'de> Visitor<'de> for Reader<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the keys of a rule file")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        let mut seen: Vec<&str> = Vec::new();
        while let Some(key) = map.next_key::<String>()? {
            if seen.contains(&key.as_str()) {
                return Err(Error::custom(format!("the key `{key}` appears twice")));
            }
            if let Some(&section) = sections_in(self.section).iter().find(|&&it| it == key) {
                map.next_value_seed(Reader { rules: self.rules, section })?;
                seen.push(section);
                continue;
            }
            if key == SEAT_DICE && self.section.is_empty() {
                *self.rules = with_dice(self.rules.clone(), map.next_value()?);
                seen.push(SEAT_DICE);
                continue;
            }
            let setting = settings_in(self.section).find(|setting| setting.key() == key);
            let unknown = || Error::custom(format!("unknown key `{}`", text::excerpt(&key)));
            let setting = setting.ok_or_else(unknown)?;
            let numbers = match setting.kind {
                Kind::Number(..) => vec![map.next_value()?],
                Kind::List => map.next_value::<[Points; 6]>()?.into(),
                Kind::Word(_) => {
                    vec![setting.place_of(&map.next_value::<String>()?).map_err(Error::custom)?]
                }
                Kind::Switch => vec![map.next_value::<bool>()?.into()],
            };
            setting.put(self.rules, &numbers).map_err(Error::custom)?;
            seen.push(setting.key());
        }
        // Only the keys that came after version 1 may be left out.
        let is_needed = |setting: &&Setting| setting.version == 1;
        let keys = settings_in(self.section).filter(is_needed).map(Setting::key);
        let sections = sections_in(self.section).iter().copied();
        let mut needed =
            keys.chain(sections.filter(|&it| settings_in(it).any(|it| is_needed(&it))));
        needed.find(|key| !seen.contains(key)).map_or(Ok(()), |key| Err(Error::missing_field(key)))
    }
}

fn with_dice(rules: RulesBuilder, by_seat: Vec<Vec<Die>>) -> RulesBuilder {
    by_seat.into_iter().enumerate().fold(rules, |rules, (seat, dice)| rules.seat_dice(seat, dice))
}

/// Rules in a binary format. These are version 1's fields, which can never change, so newer rules
/// go whole into [`CompactEnding::File`].
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Compact {
    dice: usize,
    goal: Points,
    opening: Points,
    minimum_bank: Points,
    ending: CompactEnding,
    scoring: CompactScoring,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum CompactEnding {
    FinalRound,
    FirstToGoal,
    /// The whole rules, as a rule file, and each seat's dice.
    File(String, Vec<Vec<Die>>),
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct CompactScoring {
    ones: [Points; 6],
    twos: [Points; 6],
    threes: [Points; 6],
    fours: [Points; 6],
    fives: [Points; 6],
    sixes: [Points; 6],
    straight: Points,
    low_straight: Points,
    high_straight: Points,
    three_pairs: Points,
    four_and_pair: Points,
    two_triples: Points,
}

impl Compact {
    fn of(rules: &Rules) -> Self {
        let &RulesBuilder { dice, goal, opening, minimum_bank, alike, combos, .. } =
            rules.settings();
        let ending = match rules.ending() {
            Ending::FinalRound if rules.format_version() == 1 => CompactEnding::FinalRound,
            Ending::FirstToGoal if rules.format_version() == 1 => CompactEnding::FirstToGoal,
            _ => CompactEnding::File(rules.to_toml(), rules.settings().seat_dice.clone()),
        };
        let [ones, twos, threes, fours, fives, sixes] = alike;
        let [straight, low_straight, high_straight, three_pairs, four_and_pair, two_triples, ..] =
            combos;
        let scoring = CompactScoring {
            ones,
            twos,
            threes,
            fours,
            fives,
            sixes,
            straight,
            low_straight,
            high_straight,
            three_pairs,
            four_and_pair,
            two_triples,
        };
        Self { dice, goal, opening, minimum_bank, ending, scoring }
    }

    fn into_rules(self) -> Result<Rules, String> {
        let Self { dice, goal, opening, minimum_bank, ending, scoring: s } = self;
        let ending = match ending {
            CompactEnding::FinalRound => Ending::FinalRound,
            CompactEnding::FirstToGoal => Ending::FirstToGoal,
            CompactEnding::File(file, dice) => {
                let rules = RulesBuilder::from_toml(file).map_err(|error| format!("{error}"))?;
                return with_dice(rules, dice).build().map_err(|error| format!("{error}"));
            }
        };
        let alike = [s.ones, s.twos, s.threes, s.fours, s.fives, s.sixes];
        let mut rules =
            RulesBuilder { dice, goal, opening, minimum_bank, ending, alike, ..Rules::builder() };
        let combos = [
            s.straight,
            s.low_straight,
            s.high_straight,
            s.three_pairs,
            s.four_and_pair,
            s.two_triples,
        ];
        rules.combos[..combos.len()].copy_from_slice(&combos);
        rules.build().map_err(|error| format!("{error}"))
    }
}
