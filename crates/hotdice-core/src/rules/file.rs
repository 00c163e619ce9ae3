//! The house-rule file.

use alloc::string::{String, ToString};
use alloc::{format, vec::Vec};
use core::{fmt, ops::Range};

use text::{excerpt, nearest, unknown};
use toml::de::{DeTable, DeValue};

use super::builder::FACE_KEYS;
use super::typed::tidy;
use super::{Combo, Ending, Preset, Rules, RulesBuilder};
use crate::Points;

/// The version of a file that states none.
const VERSION: i64 = 1;
const TOP_KEYS: [&str; 8] =
    ["version", "base", "dice", "goal", "opening", "minimum_bank", "ending", "scoring"];

/// Why a rule file, or a preset's name, was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct RulesFileError {
    line: Option<usize>,
    reason: String,
}

impl RulesFileError {
    pub(super) fn whole(reason: impl ToString) -> Self {
        Self { line: None, reason: reason.to_string() }
    }

    /// The line at fault, from 1, if one line is.
    pub fn line(&self) -> Option<usize> {
        self.line
    }
}

impl fmt::Display for RulesFileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.reason),
            None => f.write_str(&self.reason),
        }
    }
}

impl RulesBuilder {
    /// The most bytes in a rule file.
    pub const MAX_FILE_BYTES: usize = 64 * 1024;

    /// Reads a rule file, in UTF-8 or UTF-16, and leaves the rules open to further changes.
    ///
    /// Besides TOML, it takes curly quotes, names with no quotes, and numbers such as `10,000`.
    pub fn from_toml(file: impl AsRef<[u8]>) -> Result<Self, RulesFileError> {
        Self::from_toml_with_warnings(file).map(|(rules, _)| rules)
    }

    /// As [`from_toml`](Self::from_toml), with a warning for each line that is sound, but may not
    /// say what its writer meant.
    pub fn from_toml_with_warnings(
        file: impl AsRef<[u8]>,
    ) -> Result<(Self, Vec<String>), RulesFileError> {
        if file.as_ref().len() > Self::MAX_FILE_BYTES {
            return Err(RulesFileError::whole("a rule file may have at most 64 KiB"));
        }
        let source = text::decode(file.as_ref()).map_err(RulesFileError::whole)?;
        let tidied = tidy(&source);
        // What is sound as it stands is never rewritten.
        let rules = Self::read(&source).or_else(|_| Self::read(&tidied.toml))?;
        Ok((rules, tidied.warnings))
    }

    fn read(source: &str) -> Result<Self, RulesFileError> {
        let at = |span: Range<usize>, reason: String| {
            let before = source.bytes().take(span.start);
            RulesFileError { line: Some(1 + before.filter(|&byte| byte == b'\n').count()), reason }
        };
        let document = DeTable::parse(source).map_err(|error| {
            let span = error.span().unwrap_or_default();
            let reason = what_to_type(source, span.start, error.message());
            at(span, reason)
        })?;

        let mut entries = Vec::new();
        for (key, value) in document.get_ref() {
            match value.get_ref() {
                DeValue::Table(scoring) if key.get_ref() == "scoring" => {
                    entries.extend(scoring.iter().map(|(key, value)| (true, key, value)));
                }
                _ => entries.push((false, key, value)),
            }
        }
        // The version and the base come first wherever they stand, and the rest in order.
        entries.sort_by_key(|(_, key, _)| {
            (key.get_ref() != "version", key.get_ref() != "base", key.span().start)
        });
        entries.into_iter().try_fold(Rules::builder(), |rules, (in_scoring, key, value)| {
            let set = if in_scoring { set_scoring } else { set_top };
            set(rules, key.get_ref(), value.get_ref())
                .and_then(|rules| rules.check_ranges().map(|()| rules).map_err(|e| e.to_string()))
                .map_err(|reason| at(key.span(), reason))
        })
    }
}

/// Turns a parser's complaint about this place into advice.
fn what_to_type(source: &str, place: usize, complaint: &str) -> String {
    if complaint.starts_with("duplicate key") {
        return "this key is already set above; keep only one of them".into();
    }
    let start = source.get(..place).and_then(|before| before.rfind('\n')).map_or(0, |end| end + 1);
    let line = source[start..].lines().next().unwrap_or_default().trim();
    let advice = match line.split_once('=') {
        Some((_, value)) if value.contains('[') => {
            "write a list as in [100, 0, 1000, 2000, 4000, 8000], with no comma inside a number"
        }
        Some(_) => "write a number as in goal = 10000, and a name as in base = \"farkle\"",
        None if line.starts_with('[') => "write a heading as in [scoring]",
        None => "write each rule as in goal = 10000, and put # before a comment",
    };
    format!("cannot read `{}`; {advice}", excerpt(line))
}

fn set_top(rules: RulesBuilder, key: &str, value: &DeValue) -> Result<RulesBuilder, String> {
    let endings = &[Ending::FinalRound, Ending::FirstToGoal];
    Ok(match key {
        "version" => match number(key, value)? {
            VERSION => rules,
            ..VERSION => return Err(format!("the first version is {VERSION}")),
            newer => {
                return Err(format!("this is from a newer version of pushluck (format {newer})"));
            }
        },
        "base" => one_of("preset", word(key, value)?, Preset::ALL, Preset::name)?.builder(),
        "dice" => rules.dice(number(key, value)?.try_into().map_err(|_| "dice must be 5 or 6")?),
        "goal" => rules.goal(number(key, value)?),
        "opening" => rules.opening(number(key, value)?),
        "minimum_bank" => rules.minimum_bank(number(key, value)?),
        "ending" => rules.ending(one_of("ending", word(key, value)?, endings, Ending::name)?),
        "scoring" => return Err("scoring must be a table, headed [scoring]".into()),
        _ => return Err(unknown_key(key, false)),
    })
}

fn set_scoring(rules: RulesBuilder, key: &str, value: &DeValue) -> Result<RulesBuilder, String> {
    if let Some(&combo) = Combo::ALL.iter().find(|combo| combo.key() == key) {
        return Ok(rules.combo(combo, number(key, value)?));
    }
    let (face, _) = (1..)
        .zip(FACE_KEYS)
        .find(|&(_, known)| known == key)
        .ok_or_else(|| unknown_key(key, true))?;
    let items = value.as_array().map_or(&[][..], |array| array);
    let points: Vec<Points> =
        items.iter().map(|item| number(key, item.get_ref())).collect::<Result<_, _>>()?;
    let points = points.try_into().map_err(|_| {
        format!("{key} must list six numbers, for groups of 1 to 6 dice, with no comma inside one")
    })?;
    Ok(rules.alike(face, points))
}

fn unknown_key(key: &str, in_scoring: bool) -> String {
    let scoring_keys = FACE_KEYS.into_iter().chain(Combo::ALL.iter().map(|combo| combo.key()));
    let keys: Vec<&str> = TOP_KEYS.into_iter().chain(scoring_keys).collect();
    let place = match nearest(key, keys.iter().copied()).map(|near| TOP_KEYS.contains(&near)) {
        Some(true) if in_scoring => ", which belongs above [scoring]",
        Some(false) if !in_scoring => ", which belongs under [scoring]",
        _ => "",
    };
    unknown("key", key, &keys) + place
}

fn number(key: &str, value: &DeValue) -> Result<Points, String> {
    let whole = value
        .as_integer()
        .ok_or_else(|| format!("{key} takes whole numbers, written as in 1500, with no quotes"))?;
    Points::from_str_radix(whole.as_str(), whole.radix()).map_err(|_| format!("{key} is too large"))
}

fn word<'a>(key: &str, value: &'a DeValue) -> Result<&'a str, String> {
    value.as_str().ok_or_else(|| format!("{key} must be a name in quotes"))
}

/// The choice with this name, in any letter case.
pub(super) fn one_of<T: Copy>(
    kind: &str,
    given: &str,
    choices: &[T],
    name: fn(T) -> &'static str,
) -> Result<T, String> {
    let found = choices.iter().find(|&&choice| name(choice).eq_ignore_ascii_case(given.trim()));
    found.copied().ok_or_else(|| {
        let names: Vec<&str> = choices.iter().map(|&choice| name(choice)).collect();
        format!("unknown {kind} `{}`; the {kind}s are {}", excerpt(given), names.join(", "))
    })
}

impl Rules {
    /// Reads and checks a rule file, in UTF-8 or UTF-16.
    ///
    /// ```
    /// let rules = hotdice_core::Rules::from_toml("base = 'farkle'\ngoal = 5_000")?;
    /// assert_eq!((rules.goal(), rules.opening()), (5000, 500));
    /// # Ok::<(), hotdice_core::RulesFileError>(())
    /// ```
    pub fn from_toml(file: impl AsRef<[u8]>) -> Result<Self, RulesFileError> {
        RulesBuilder::from_toml(file)?.build().map_err(RulesFileError::whole)
    }

    /// These rules as a file to edit, with every key written out.
    pub fn to_toml(&self) -> String {
        let RulesBuilder { dice, goal, opening, minimum_bank, ending, alike, combos, .. } =
            self.to_builder();
        let noted = |setting: String, note: &str| format!("{setting:<24} # {note}\n");
        let mut file = noted(format!("dice = {dice}"), "5 or 6")
            + &format!("goal = {goal}\n")
            + &noted(format!("opening = {opening}"), "least turn total for a first bank")
            + &noted(format!("minimum_bank = {minimum_bank}"), "least turn total for every bank")
            + &noted(format!("ending = {:?}", ending.name()), "final-round or first-to-goal")
            + "\n"
            + &noted("[scoring]".into(), "for 1 to 6 dice of one face; 0 means no such group");
        for (key, points) in FACE_KEYS.into_iter().zip(alike) {
            file += &format!("{key:<6} = {points:?}\n");
        }
        for (combo, points) in Combo::ALL.iter().zip(combos) {
            file += &noted(format!("{} = {points}", combo.key()), combo.label());
        }
        file
    }
}
