//! The house-rule file.

use std::ops::Range;

use text::{excerpt, nearest, unknown};
use toml::de::{DeTable, DeValue};

use super::setting::{Kind, SECTIONS};
use super::typed::tidy;
use super::{Ending, Preset, RulesBuilder, RulesError, RulesFileError, Setting, SettingValue};
use crate::Points;

/// The newest version. A file need not state one.
const VERSION: i64 = 3;
/// The keys that are not settings.
const FILE_KEYS: [&str; 2] = ["version", "base"];

impl RulesBuilder {
    /// The most bytes in a rule file.
    pub const MAX_FILE_BYTES: usize = 64 * 1024;

    /// Reads a rule file, and leaves the rules open to further changes.
    ///
    /// Besides TOML, it takes curly quotes, names with no quotes, and numbers such as `10,000`.
    pub fn from_toml(file: &str) -> Result<Self, RulesFileError> {
        if file.len() > Self::MAX_FILE_BYTES {
            return Err(RulesFileError::whole("a rule file may have at most 64 KiB"));
        }
        let (source, classic) = (text::unix_lines(file), || Preset::Classic.builder());
        let tidied = tidy(&source)?;
        // The tidied text is only a fallback, so that valid TOML always means what TOML says.
        // Turns of 0 are out of range, so any others are the file's own.
        let classic = || RulesBuilder { turns: 0, ..classic() };
        let rules = classic().read(&source).or_else(|_| classic().read(&tidied))?;
        match (rules.turns, rules.ending) {
            (0, _) => Ok(Self { turns: super::usual_turns(), ..rules }),
            (_, Ending::Turns) => Ok(rules),
            _ => Err(RulesFileError::whole(RulesError::TurnsWithoutEnding)),
        }
    }

    fn read(self, source: &str) -> Result<Self, RulesFileError> {
        let at = |span: Range<usize>, reason: String| {
            let before = source.bytes().take(span.start);
            RulesFileError::at(1 + before.filter(|&byte| byte == b'\n').count(), reason)
        };
        let document = DeTable::parse(source).map_err(|error| {
            let span = error.span().unwrap_or_default();
            at(span.clone(), what_to_type(source, span.start, error.message()))
        })?;

        let mut entries = Vec::new();
        for (key, value) in document.get_ref() {
            let section = SECTIONS[1..].iter().find(|&section| key.get_ref() == section);
            match (value.get_ref(), section) {
                (DeValue::Table(table), Some(&section)) => {
                    entries.extend(table.iter().map(|(key, value)| (section, key, value)));
                }
                _ => entries.push(("", key, value)),
            }
        }
        // The version and the base come first wherever they stand, and the rest in order.
        entries.sort_by_key(|(_, key, _)| {
            (key.get_ref() != "version", key.get_ref() != "base", key.span().start)
        });
        entries.into_iter().try_fold(self, |rules, (section, key, value)| {
            set(rules, section, key.get_ref(), value.get_ref()).map_err(|why| at(key.span(), why))
        })
    }
}

/// Turns a parser error at this position into advice.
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

fn set(
    mut rules: RulesBuilder,
    section: &str,
    key: &str,
    value: &DeValue,
) -> Result<RulesBuilder, String> {
    let setting = Setting::ALL.iter().find(|it| (it.section, it.key()) == (section, key));
    match (setting, section, key) {
        (Some(setting), ..) => setting.put(&mut rules, &numbers(setting, value)?).map(|()| rules),
        (_, "", "version") => match number(key, value)? {
            1..=VERSION => Ok(rules),
            ..1 => Err("the first version is 1".into()),
            newer => Err(format!("this is from a newer version of pushluck (format {newer})")),
        },
        (_, "", "base") => {
            let base = word(key, value)?.parse::<Preset>().map_err(|error| error.reason)?;
            Ok(RulesBuilder { turns: rules.turns, ..base.builder() })
        }
        _ if SECTIONS[1..].contains(&key) => Err(format!("{key} must be a table, headed [{key}]")),
        _ => Err(unknown_key(key, section)),
    }
}

fn numbers(setting: &Setting, value: &DeValue) -> Result<Vec<Points>, String> {
    let key = setting.key();
    let one = match setting.kind {
        Kind::List => {
            let items = value.as_array().map_or(&[][..], |array| array);
            let is_win =
                |item: &DeValue| item.as_str().is_some_and(|it| it.eq_ignore_ascii_case("win"));
            let points =
                |item| if is_win(item) { Ok(RulesBuilder::WIN) } else { number(key, item) };
            return items.iter().map(|item| points(item.get_ref())).collect();
        }
        Kind::Number(..) => number(key, value)?,
        Kind::Word(_) => setting.place_of(word(key, value)?)?,
        Kind::Switch => value.as_bool().ok_or_else(|| format!("{key} is true or false"))?.into(),
    };
    Ok([one].into())
}

fn unknown_key(key: &str, section: &str) -> String {
    let settings = Setting::ALL.iter().map(Setting::key);
    let keys =
        Vec::from_iter(FILE_KEYS.into_iter().chain(settings).chain(SECTIONS.into_iter().skip(1)));
    let home = |near| Setting::ALL.iter().find(|it| it.key() == near).map_or("", |it| it.section);
    let place = match nearest(key, keys.iter().copied()).map(home).filter(|&home| home != section) {
        Some("") => format!(", which belongs above [{section}]"),
        Some(home) => format!(", which belongs under [{home}]"),
        None => String::new(),
    };
    unknown("key", key, &keys) + &place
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

impl RulesBuilder {
    pub(crate) fn to_toml(&self) -> String {
        let (mut file, mut section) = (format!("version = {VERSION}\n"), "");
        for setting in Setting::ALL {
            if setting.section != section {
                section = setting.section;
                file += &format!("\n[{section}]\n");
            }
            let (value, note) = match setting.value(self) {
                SettingValue::Word(word) => (format!("{word:?}"), setting.choices().join(", ")),
                list @ SettingValue::List(_) => {
                    (format!("[{list}]").replace("win", "\"win\""), "for 1 to 6 dice".into())
                }
                SettingValue::Switch(on) => (on.to_string(), setting.about().into()),
                SettingValue::Number(number) => (number.to_string(), setting.about().into()),
            };
            let unused =
                if setting.key() == "turns" && self.ending != Ending::Turns { "# " } else { "" };
            file += &format!("{:<24} # {note}\n", format!("{unused}{} = {value}", setting.key()));
        }
        file
    }
}
