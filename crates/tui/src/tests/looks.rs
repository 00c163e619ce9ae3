//! Small windows, and terminals of any colour.

use std::time::Duration;

use play::Rolls;
use ratatui::style::Color;

use super::desk::{Desk, hotdice, pig};

fn busy_table() -> play::Session {
    let players = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"];
    hotdice(&players, 10_000, 500, Rolls::Real)
}

/// A colour's relative luminance, as the Web Content Accessibility Guidelines define it.
fn luminance(colour: Color, default: f64) -> f64 {
    let Color::Indexed(index @ 16..) = colour else {
        assert_eq!(colour, Color::Reset, "a theme can change this colour");
        return default;
    };
    let step = |place: u8| [0, 95, 135, 175, 215, 255][usize::from((index - 16) / place % 6)];
    let levels = if index < 232 { [36, 6, 1].map(step) } else { [8 + 10 * (index - 232); 3] };
    let [red, green, blue] =
        levels.map(|level| ((f64::from(level) / 255.0 + 0.055) / 1.055).powf(2.4));
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

#[test]
fn words_stand_out_on_black_and_on_white() {
    let mut desk = Desk::game(busy_table());
    for keys in ["122256\n1?", "2", "ar6\n"] {
        let cells = &desk.play(keys).buffer().content;
        for cell in cells.iter().filter(|cell| cell.symbol().contains(char::is_alphanumeric)) {
            for (text, paper) in [(0.0, 1.0), (1.0, 0.0)] {
                let [ink, paper] =
                    [luminance(cell.fg, text) + 0.05, luminance(cell.bg, paper) + 0.05];
                assert!(ink.max(paper) / ink.min(paper) >= 3.0, "{cell:?}");
            }
        }
    }
}

#[test]
fn without_colour_no_cell_has_any() {
    let mut desk = Desk::colourless(busy_table());
    let cells = &desk.play("122256\n1?").buffer().content;
    assert!(cells.iter().all(|cell| cell.fg == Color::Reset && cell.bg == Color::Reset));
}

#[test]
fn nobody_moves_while_the_window_is_too_small() {
    for (width, height) in [(79, 24), (80, 23)] {
        let mut desk = Desk::game(pig(["hold-20", "Ada"], 100, Rolls::Chosen(2)));
        desk.resize(width, height).expect("too small").keys("\nr").pass(Duration::from_secs(60));
        assert_eq!(desk.app.wake_at(), None);
        assert!(desk.saved_if_any().is_none());
        desk.resize(80, 24).settle().expect("Your turn, Ada");
    }
}

#[test]
fn clicks_follow_a_resize() {
    let mut desk = Desk::game(busy_table());
    desk.keys("122256\n").resize(150, 50).click("(5)").expect("Worth 50");
}
