//! The real binary in a pseudo-terminal.

#![cfg(unix)]

#[path = "terminal/window.rs"]
mod window;

use std::path::Path;

use formats::Books;
use play::{Rolls, Seat, Session};
use store::Store;
use tempfile::TempDir;
use window::{Window, command};

const BINARY: &str = env!("CARGO_BIN_EXE_pushluck");
const NOTHING: [&str; 0] = [];
/// Its first two rolls are a 2 and a 1.
const EARLY_BUST: &str = "pig play --players Ada,Bo --seed 3";

fn pushluck(home: &Path, line: &str) -> Window {
    Window::open(command(BINARY, home, line))
}

fn only_save_id(home: &Path) -> String {
    store::Store::at(home).saves().unwrap()[0].id().to_string()[..8].into()
}

#[test]
fn the_menu_starts_a_game_and_quitting_restores_the_terminal() {
    let home = TempDir::new().unwrap();
    let mut window = pushluck(home.path(), "");
    window.click("Pig run").click("R  Roll").wait_for("Player rolls").press("q");
    assert!(window.wait_for_exit().success());
    assert_eq!(window.leftovers(), NOTHING);
    let id = only_save_id(home.path());
    assert_eq!(window.text(), format!("Saved. Go on with `pushluck pig play --resume {id}`."));
}

#[test]
fn ctrl_c_restores_the_terminal_in_the_middle_of_a_solve() {
    let home = TempDir::new().unwrap();
    let mut window = pushluck(
        home.path(),
        "hotdice play --players Ada,perfect --goal 90000 --seed 5 --threads 1",
    );
    window.wait_for("Space rolls").press(" ").wait_for("Select dice").press("ab");
    window.wait_for("Phoenix waits for the game").wait_for("an exact solve of about").press("\x03");
    assert!(window.wait_for_exit().success());
    assert_eq!(window.leftovers(), NOTHING);
}

#[test]
fn a_signal_restores_the_terminal_and_writes_the_record() {
    for signal in ["TERM", "INT", "HUP"] {
        let home = TempDir::new().unwrap();
        let mut window = pushluck(home.path(), &format!("{EARLY_BUST} --record game.json"));
        window.wait_for("Space rolls").press("r").wait_for("Ada rolls 2").signal(signal);
        assert!(window.wait_for_exit().signal().is_some());
        assert_eq!(window.leftovers(), NOTHING);
        let record = store::read_record(&home.path().join("game.json")).unwrap();
        assert_eq!(record.games()[0].actions().len(), 1);
    }
}

/// The binary has no way to panic on demand, so this test runs itself in the terminal, as a
/// program that seats a faulty bot at the same screen.
#[test]
fn a_panic_restores_the_terminal_and_shows_its_message() {
    const INSIDE: &str = "PUSHLUCK_TEST_FAULTY_BOT";
    if std::env::var_os(INSIDE).is_some() {
        let bot = |_: &pig_core::Position| -> pig_core::Move { panic!("the bot has a bug") };
        let seats = [Seat::for_pig("Ada").unwrap(), Seat::pig_bot("bot".parse().unwrap(), bot)];
        let session =
            Session::pig(pig_core::Game::new(Default::default()), seats, Rolls::Chosen(3));
        let store = Store::locate().unwrap();
        let sitting = store.begin(session.unwrap()).unwrap();
        tui::run(store, tui::Start::Game(Box::new(sitting), Vec::new()), strategy::Options::new())
            .unwrap();
        return;
    }
    let home = TempDir::new().unwrap();
    let this_test = "--exact a_panic_restores_the_terminal_and_shows_its_message --nocapture";
    let mut program = command(std::env::current_exe().unwrap(), home.path(), this_test);
    program.env(INSIDE, "1");
    program.env("RUST_BACKTRACE", "0");
    let mut window = Window::open(program);
    assert!(!window.wait_for("Space rolls").press("rh\r").wait_for_exit().success());
    assert_eq!(window.leftovers(), NOTHING);
    assert!(window.text().contains("the bot has a bug"), "{}", window.text());
}

#[test]
fn the_program_ends_with_its_terminal_even_if_no_signal_says_so() {
    for controlling in [true, false] {
        let home = TempDir::new().unwrap();
        let mut program = command(BINARY, home.path(), EARLY_BUST);
        program.set_controlling_tty(controlling);
        let mut window = Window::open(program);
        window.wait_for("Space rolls").press("r").wait_for("Ada rolls 2");
        assert_ne!(window.hang_up().exit_code(), 101, "that is a panic's status");
        pushluck(home.path(), "pig play --resume").wait_for("hold and bank 2?");
    }
}

#[test]
fn a_kill_does_not_undo_a_bust() {
    let home = TempDir::new().unwrap();
    let mut window = pushluck(home.path(), EARLY_BUST);
    window.wait_for("Space rolls").press("rr").wait_for("BUST").signal("KILL").wait_for_exit();
    // Nothing can tidy up after this signal, which shows that the other tests would notice.
    assert_eq!(window.leftovers().len(), 5, "{:?}", window.leftovers());
    pushluck(home.path(), "pig play --resume").wait_for("Ada loses 2").wait_for("Your turn, Bo");
}

fn lines_that_win_a_match(seed: u64) -> String {
    let (mut session, mut lines) =
        (Session::ladder(None, Rolls::Chosen(seed)).unwrap(), String::new());
    while session.run().unwrap().streak() == 0 {
        let line = if session.game().turn_total() < 20 { "r\n" } else { "h\n" };
        session.act(if line == "r\n" { play::Request::Roll } else { play::Request::Stop }).unwrap();
        session.advance_all().unwrap();
        lines += line;
    }
    lines
}

#[test]
fn a_finished_run_is_entered_once_however_often_it_is_resumed() {
    let home = TempDir::new().unwrap();
    let store = Store::at(home.path());
    // Line play makes the save: a lock taken here could live on in another test's fork.
    assert_cmd::Command::new(BINARY)
        .args(["pig", "play", "--seed", "2"])
        .env("PUSHLUCK_HOME", home.path())
        .write_stdin(lines_that_win_a_match(2))
        .assert()
        .success();

    let mut window = pushluck(home.path(), "pig play --resume");
    window.wait_for("Streak 1").press("xy").wait_for("Your name").press("\x03").wait_for_exit();
    let game = store.history().unwrap().remove(0);
    let save = store.save_of(&game).unwrap();
    let bytes = std::fs::read(save.path()).unwrap();
    for _ in 0..2 {
        std::fs::write(save.path(), &bytes).unwrap();
        let mut window = pushluck(home.path(), &format!("pig play --resume {}", game.id));
        window.wait_for("Your name").press("Ada\r").wait_for("Place 1 of 1").press("q");
        assert!(window.wait_for_exit().success());
    }
    assert_eq!(store.read::<hall_of_fame::HallOfFame>().unwrap().entries().len(), 1);
    pushluck(home.path(), "pig play --resume").wait_for("no saved game");
}

#[test]
fn the_screen_follows_a_resize() {
    let home = TempDir::new().unwrap();
    let mut window = pushluck(home.path(), EARLY_BUST);
    window.wait_for("Quit").resize(60, 20).wait_for("too small: 60×20");
    window.resize(140, 45).click("R  Roll").wait_for("Ada rolls 2");
}

#[test]
fn real_dice_and_hints_work_on_the_screen() {
    let home = TempDir::new().unwrap();
    let mut window = pushluck(home.path(), "hotdice play --players A,B,C --real-dice --hints");
    window.wait_for("type what fell").press("111234\r").wait_for("Hint · Keep 1 1 1");
    assert!(window.screen().alternate_screen());
}

#[test]
fn no_color_leaves_every_cell_in_the_terminals_own_colours() {
    for (setting, expected) in [("1", false), ("", true)] {
        let home = TempDir::new().unwrap();
        let mut program = command(BINARY, home.path(), EARLY_BUST);
        program.env("NO_COLOR", setting);
        let mut window = Window::open(program);
        let screen = window.wait_for("Quit").screen();
        let cells = (0..24).flat_map(|row| (0..80).filter_map(move |col| screen.cell(row, col)));
        let mut colours = cells.flat_map(|cell| [cell.fgcolor(), cell.bgcolor()]);
        assert_eq!(colours.any(|colour| colour != vt100::Color::Default), expected);
    }
}

#[test]
fn plain_play_leaves_the_terminal_alone() {
    let home = TempDir::new().unwrap();
    let mut window = pushluck(home.path(), &format!("{EARLY_BUST} --plain"));
    window.press("r\r").wait_for("Ada rolls 2");
    assert_eq!(window.leftovers(), NOTHING);
}

#[test]
fn a_person_at_line_play_is_asked_before_resigning() {
    let home = TempDir::new().unwrap();
    let mut window = pushluck(home.path(), "pig play --plain --seed 2");
    window.press("resign\r").wait_for("Resign? (y/n)").press("n\rr\r").wait_for("Player rolls");
    window.press("resign\ry\r").wait_for("The run ends");
}

#[test]
fn long_work_shows_a_bar_with_the_time_left() {
    let home = TempDir::new().unwrap();
    let line = "hotdice simulate expert relaxed --games 1000000000 --threads 1";
    pushluck(home.path(), line).wait_for("left  Ctrl-C cancels").press("\x03").wait_for_exit();
}
