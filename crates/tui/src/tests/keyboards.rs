//! Keys as crossterm reports them on Windows, and pasted dice.

use play::Rolls;
use ratatui::crossterm::event::KeyEventKind::{Press, Release};
use ratatui::crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use super::desk::{Desk, hotdice, run};
use crate::keyboard::Keyboard;

fn key(character: char, modifiers: KeyModifiers, kind: KeyEventKind) -> Event {
    Event::Key(KeyEvent::new_with_kind(KeyCode::Char(character), modifiers, kind))
}

fn strokes(text: &str) -> Vec<Event> {
    text.chars()
        .flat_map(|it| [Press, Release].map(|kind| key(it, KeyModifiers::NONE, kind)))
        .collect()
}

fn deliver(desk: &mut Desk, bursts: impl IntoIterator<Item = Vec<Event>>) {
    let mut keyboard = Keyboard::default();
    for event in bursts.into_iter().flat_map(|burst| keyboard.read(burst)) {
        desk.send(event);
    }
}

#[test]
fn keys_that_come_at_once_are_a_paste_and_make_no_move() {
    let mut desk = Desk::game(run(None, 2));
    deliver(&mut desk, [strokes("next year")]);
    assert!(desk.expect("Your turn").saved_if_any().is_none());
    deliver(&mut desk, [strokes("x"), strokes("y")]);
    desk.expect("The run is over");
}

#[test]
fn alt_codes_and_shifted_altgr_letters_reach_a_name() {
    let (mut desk, plain) = (Desk::menu(), KeyModifiers::NONE);
    let altgr = KeyModifiers::CONTROL | KeyModifiers::ALT | KeyModifiers::SHIFT;
    let shifted = [key('Ł', altgr, Press), key('l', plain, Release)];
    let events = shifted.into_iter().chain(strokes("o")).chain([key('ë', plain, Release)]);
    deliver(desk.keys("2"), events.map(|event| vec![event]));
    desk.keys("\n").expect("Your turn, Łoë.");
}

#[test]
fn ctrl_c_quits_under_caps_lock() {
    let mut desk = Desk::menu();
    assert!(desk.send(key('C', KeyModifiers::CONTROL, Press)).app.has_quit());
}

#[test]
fn pasted_dice_are_filled_in_and_wait_for_enter() {
    let mut desk = Desk::game(hotdice(&["Ada", "Bo"], 1000, 0, Rolls::Real));
    desk.send(Event::Paste("2 / 5 / 5 / 4 / 5 / 1\n".into())).expect_no("Ada rolls");
    desk.keys("\n").expect("Ada rolls 1 2 4 5 5 5.");
}
