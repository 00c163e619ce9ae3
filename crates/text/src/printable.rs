/// Whether a character is plain text: no control code, line break or change of direction.
pub fn is_printable(character: char) -> bool {
    !character.is_control()
        && !matches!(
            character,
            '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}' | '\u{FFFE}' | '\u{FFFF}'
        )
}

/// Whether a character is visible alone. Spaces, joiners, fillers and accents are not.
pub fn is_visible(character: char) -> bool {
    is_printable(character)
        && !character.is_whitespace()
        && !matches!(
            character,
            '\u{AD}'
                | '\u{300}'..='\u{36F}'
                | '\u{61C}'
                | '\u{115F}'..='\u{1160}'
                | '\u{17B4}'..='\u{17B5}'
                | '\u{180B}'..='\u{180F}'
                | '\u{200B}'..='\u{200F}'
                | '\u{2060}'..='\u{206F}'
                | '\u{2800}'
                | '\u{3164}'
                | '\u{FE00}'..='\u{FE0F}'
                | '\u{FEFF}'
                | '\u{FFA0}'
                | '\u{FFF0}'..='\u{FFFB}'
                | '\u{1BCA0}'..='\u{1BCA3}'
                | '\u{1D173}'..='\u{1D17A}'
                | '\u{E0000}'..='\u{E0FFF}'
        )
}

/// The text with anything that could control a terminal escaped.
pub fn printable(text: &str) -> String {
    let mut safe = String::new();
    for character in text.chars() {
        if is_printable(character) {
            safe.push(character);
        } else {
            safe.extend(character.escape_default());
        }
    }
    safe
}

/// The start of a user's text, made printable, for quoting in an error.
pub fn excerpt(text: &str) -> String {
    printable(&shortened(text, 40))
}

/// The text, or if it has more than `most_chars` characters, that many and an ellipsis.
pub fn shortened(text: &str, most_chars: usize) -> String {
    match text.char_indices().nth(most_chars) {
        Some((end, _)) => String::from(&text[..end]) + "…",
        None => text.into(),
    }
}
