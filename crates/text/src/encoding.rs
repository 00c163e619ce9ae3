use alloc::string::String;

/// The bytes are neither UTF-8 nor UTF-16.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("it is not text in UTF-8 or UTF-16")]
pub struct NotText;

/// Decodes a file as editors and spreadsheets save it: UTF-8 or UTF-16, with or without a
/// byte-order mark, and with any line ending. Lines come back ending in `\n`.
///
/// Bytes that are not UTF-8 become U+FFFD, so a comment or title in a legacy code page does no
/// harm, and a parser still rejects them anywhere else.
pub fn decode(bytes: &[u8]) -> Result<String, NotText> {
    let mut text = match bytes {
        [0xFF, 0xFE, ..] | [1..=0x7F, 0, ..] => utf16(bytes, u16::from_le_bytes)?,
        [0xFE, 0xFF, ..] | [0, 1..=0x7F, ..] => utf16(bytes, u16::from_be_bytes)?,
        _ => String::from_utf8_lossy(bytes).into_owned(),
    };
    if text.contains('\0') {
        return Err(NotText);
    }
    text.drain(..text.len() - text.trim_start_matches('\u{FEFF}').len());
    // In place, as a file may be large.
    let (mut bytes, mut before) = (text.into_bytes(), 0);
    bytes.retain_mut(|byte| {
        let pair = [core::mem::replace(&mut before, *byte), *byte];
        if *byte == b'\r' {
            *byte = b'\n';
        }
        pair != *b"\r\n"
    });
    String::from_utf8(bytes).map_err(|_| NotText)
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, NotText> {
    let (pairs, []) = bytes.as_chunks() else {
        return Err(NotText);
    };
    char::decode_utf16(pairs.iter().copied().map(unit))
        .collect::<Result<_, _>>()
        .map_err(|_| NotText)
}
