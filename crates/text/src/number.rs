use std::fmt;

/// Reads a whole number written `10000`, `10,000`, `10.000`, `10'000`, `10_000` or `10 000`.
///
/// All the thousands must use the same mark. `1,5`, `0.500` and `1,000.500` are refused.
pub fn parse_number(text: &str) -> Option<i128> {
    const MARKS: [char; 8] = [',', '.', '\'', '’', '_', ' ', '\u{A0}', '\u{202F}'];
    let text = text.trim();
    let (sign, digits) = match text.strip_prefix(['-', '−']) {
        Some(rest) => (-1, rest),
        None => (1, text.strip_prefix('+').unwrap_or(text)),
    };
    let mark = digits.chars().find(|it| MARKS.contains(it)).unwrap_or(',');
    let groups: Vec<&str> = digits.split(mark).collect();
    let (first, rest) = groups.split_first()?;
    let thousands = (1..=3).contains(&first.len())
        && !first.starts_with('0')
        && rest.iter().all(|group| group.len() == 3);
    let digits = groups.concat();
    if !(rest.is_empty() || thousands) || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    digits.parse::<i128>().ok().map(|number| sign * number)
}

/// Reads a number, or adds up several that are written as in `100+50+300`.
pub fn parse_sum(text: &str) -> Option<i64> {
    let text = text.trim();
    let mut parts = text.strip_prefix('+').unwrap_or(text).split('+');
    parts.try_fold(0_i64, |sum, part| sum.checked_add(parse_number(part)?.try_into().ok()?))
}

/// As [`parse_number`], into any type of integer, or else with the reason in words.
pub fn whole_number<T: TryFrom<i128>>(text: &str) -> Result<T, &'static str> {
    let number = parse_number(text).ok_or("it must be a whole number, such as 500 or 10,000")?;
    T::try_from(number)
        .map_err(|_| if number < 0 { "it must not be negative" } else { "it is too large" })
}

/// Shows a whole number with commas between its thousands.
#[derive(Clone, Copy, Debug)]
pub struct Grouped<T>(pub T);

impl<T: fmt::Display> fmt::Display for Grouped<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let plain = self.0.to_string();
        let mut grouped = String::new();
        for (index, digit) in plain.char_indices() {
            if (plain.len() - index).is_multiple_of(3) && grouped.ends_with(char::is_numeric) {
                grouped.push(',');
            }
            grouped.push(digit);
        }
        f.pad(&grouped)
    }
}

/// Shows a chance as a percentage, to one decimal unless the format asks for more.
///
/// A chance that would round to 0% or 100% without being so reads `<0.1%` or `>99.9%`.
#[derive(Clone, Copy, Debug)]
pub struct Percent(pub f64);

impl Percent {
    /// The percentage with a word such as `about ` in front. The word is left out where the chance
    /// is certain, or already reads as a bound such as `<0.1%`.
    pub fn after(self, about: &str) -> String {
        let shown = self.to_string();
        let is_certain = self.0 <= 0.0 || self.0 >= 1.0;
        if is_certain || shown.starts_with(['<', '>']) { shown } else { format!("{about}{shown}") }
    }
}

impl fmt::Display for Percent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let decimals = f.precision().unwrap_or(1);
        let least = (0..decimals).fold(1.0, |unit, _| unit / 10.0);
        let percent = self.0 * 100.0;
        let text = if percent > 0.0 && percent < least / 2.0 {
            format!("<{least:.decimals$}%")
        } else if percent < 100.0 && percent >= 100.0 - least / 2.0 {
            format!(">{:.decimals$}%", 100.0 - least)
        } else {
            format!("{percent:.decimals$}%")
        };
        write!(f, "{text:>0$}", f.width().unwrap_or(0))
    }
}

/// A number with its noun: `1 die`, `3 dice`.
pub fn count(number: impl fmt::Display, one: &str, many: &str) -> String {
    let number = Grouped(number).to_string();
    format!("{number} {}", if number == "1" { one } else { many })
}
