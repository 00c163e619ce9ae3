//! Fitting text to columns, where a character may be two cells wide or none.

use hall_of_fame::Name;
use ratatui::style::Style;
use ratatui::text::Line;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

/// The most cells that a name takes in a sentence.
const NAME_WIDTH: usize = 18;

/// The text, cut to `width` cells with an ellipsis if it is wider.
pub(crate) fn shorten(text: &str, width: usize) -> String {
    if text.width() <= width {
        return text.into();
    }
    let mut used = 0;
    let fitting = text.graphemes(true).take_while(|grapheme| {
        used += grapheme.width();
        used < width
    });
    fitting.chain(["…"]).collect()
}

/// The text in exactly `width` cells.
pub(crate) fn column(text: &str, width: usize) -> String {
    let text = shorten(text, width);
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}

/// A name that leaves room for the rest of a sentence.
pub(crate) fn short_name(name: &Name) -> Name {
    shorten(&name.to_string(), NAME_WIDTH).parse().unwrap_or_default()
}

/// A paragraph as lines of at most `width` cells.
pub(crate) fn wrap(text: &str, width: u16, style: Style) -> Vec<Line<'static>> {
    let indent = if text.starts_with("• ") { "  " } else { "" };
    let options = textwrap::Options::new(width.into())
        .subsequent_indent(indent)
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(text, options).iter().map(|line| Line::styled(line.to_string(), style)).collect()
}
