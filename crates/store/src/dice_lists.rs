//! Lists of dice, which may be typed out or kept in a file.

use std::path::Path;

use hotdice_core::Die;

use crate::{Error, read_text};

const MOST_BYTES: usize = 64 << 10;

/// The file that a typed list stands for, if it is no list and may be a path.
pub fn dice_file(typed: &str) -> Option<&Path> {
    let path = Path::new(typed);
    // The dot in `St. Stephen` or in `30.5` starts no extension.
    let has_extension = path.extension().and_then(|it| it.to_str()).is_some_and(|it| {
        (1..=4).contains(&it.len()) && it.bytes().all(|byte| byte.is_ascii_alphabetic())
    });
    let has_root = typed.starts_with(['/', '\\', '~'])
        || ["./", "../", ".\\", "..\\", ":\\", ":/"].iter().any(|start| typed.contains(start));
    (Die::read_list(typed).is_err() && (path.exists() || has_extension || has_root)).then_some(path)
}

/// The dice in a typed list, or in the file that it names.
pub fn read_dice(typed: &str) -> Result<Vec<Die>, Error> {
    let Some(path) = dice_file(typed) else { return Ok(Die::read_list(typed)?) };
    let fault = |reason: String| Error::Contents(path.into(), reason);
    let text = text::unix_lines(&read_text(path, MOST_BYTES)?);
    Die::read_list(&text).map_err(|error| {
        let line = text.lines().position(|line| Die::read_list(line).as_ref() == Err(&error));
        let line = line.filter(|_| error != hotdice_core::DieError::Empty);
        fault(line.map_or_else(|| error.to_string(), |line| format!("line {}: {error}", line + 1)))
    })
}
