/// The bytes are binary data, or UTF-16 with no byte-order mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("it is not text; save it as UTF-8")]
pub struct NotText;

/// Decodes UTF-8, or UTF-16 with its byte-order mark.
///
/// Other bytes become U+FFFD. So a comment in a legacy code page does no harm, and a parser still
/// rejects them anywhere else.
pub fn decode(bytes: &[u8]) -> Result<String, NotText> {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    if text.contains('\0') { Err(NotText) } else { Ok(text.into()) }
}

/// The text with every line ending as `\n`.
pub fn unix_lines(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}
