use formats::Books;
use hotdice_core::Preset;
use ratatui::crossterm::event::Event;
use ratatui::crossterm::event::KeyCode::{self, Down, Esc, Left, Right};

use super::desk::Desk;

fn names(desk: &Desk) -> Vec<String> {
    desk.saved().seats().iter().map(|seat| seat.name().to_string()).collect()
}

#[test]
fn every_item_opens_by_arrows_and_by_a_click() {
    let items = [
        ("Pig run", "Streak 0"),
        ("Pig match", "New Pig match"),
        ("Farkle", "New Hot Dice game"),
        ("Score pad", "New score pad"),
        ("Saved games", "No game is waiting"),
        ("History", "Each game that you finish"),
        ("Hall of Fame", "Nobody is here yet"),
        ("Hot Dice wins", "has been finished yet"),
        ("How to play Pig", "Hold to bank"),
        ("How to play Hot Dice", "three pairs"),
    ];
    for (index, (item, screen)) in items.into_iter().enumerate() {
        Desk::menu().click(item).wait_for(screen).key(Esc).expect("push your luck");
        let mut desk = Desk::menu();
        for _ in 0..index {
            desk.key(Down);
        }
        desk.keys("\n").wait_for(screen);
    }
}

#[test]
fn the_pig_form_sets_the_players_and_the_goal() {
    let mut desk = Desk::menu();
    desk.keys("2Quinn").key(Down).key(Right).key(Right);
    (3..=8).for_each(|_| _ = desk.key(Down));
    desk.key(Down).keys("1,000\nr");
    assert_eq!(names(&desk), ["Quinn", "race"]);
    assert_eq!(desk.saved().game().goal(), 1000);
}

#[test]
fn the_hot_dice_form_sets_players_rules_opening_and_dice() {
    let mut desk = Desk::menu();
    desk.keys("3").click("Player 3").key(Right).keys("Bo").click("Player 5").key(Left).key(Left);
    desk.click("classic").click("Goal").keys("5000").key(Down).key(Left).click("on screen");
    desk.click("Enter  Start").expect("Roll 6 dice for Player 1").keys("123446\n");

    assert_eq!(names(&desk), ["Player 1", "expert", "Bo", "near-perfect"]);
    let (session, rules) = (desk.saved(), Preset::Farkle.builder().goal(5000).opening(0));
    assert_eq!(session.game().as_hotdice().unwrap().rules(), &rules.build().unwrap());
    assert!(session.has_real_dice());
}

#[test]
fn a_form_that_cannot_be_played_says_why_and_keeps_its_answers() {
    let mut desk = Desk::menu();
    desk.keys("3Ada").click("Goal").keys("lots\n").expect("`lots` is not a number").keys("\n");
    for _ in "lots".chars() {
        desk.key(KeyCode::Backspace);
    }
    desk.click("Player 3").key(Left).keys("\n").expect("two players").keys("\n").expect("Ada");
    assert!(desk.store.saves().unwrap().is_empty());
}

#[test]
fn house_rules_from_a_file_reach_the_guide_and_the_game() {
    let mut desk = Desk::menu();
    let file = desk.home.path().join("house.toml");
    desk.keys("3").click("House rules").key(Left).send(Event::Paste(file.display().to_string()));
    desk.keys("\n").expect("Cannot read").keys("\n");

    std::fs::write(&file, "goal = 7000\n[scoring]\nstraight = 1250").unwrap();
    desk.key(KeyCode::F(1)).wait_for("1,250").key(Esc).keys("\n").expect("Goal 7,000");
    desk.keys("i").wait_for("1,250");
}

#[test]
fn a_pasted_name_stays_text() {
    let mut desk = Desk::menu();
    desk.keys("2").send(Event::Paste("A\u{1b}[2Jd\u{9b}\u{202e}a\r\n".into())).keys("\nr");
    assert_eq!(names(&desk)[0], "A[2Jda");
}

#[test]
fn a_long_hall_of_fame_scrolls_to_its_end() {
    let mut desk = Desk::menu();
    for id in 0..30 {
        let mut run = hall_of_fame::Run::new();
        run.win(id).and_then(|_| run.lose()).unwrap();
        let (name, date) = (format!("Guest {id}").parse().unwrap(), "2026-01-02".parse().unwrap());
        desk.store
            .change(|hall: &mut hall_of_fame::HallOfFame| {
                _ = hall.enter(hall_of_fame::Entry::new(id.into(), name, run, date))
            })
            .unwrap();
    }
    desk.keys("7").expect("Guest 0").expect_no("Guest 29");
    desk.key(KeyCode::End).expect("Guest 29").expect_no("Guest 0");
}

#[test]
fn a_rule_file_that_may_be_misread_is_refused() {
    let mut desk = Desk::menu();
    let file = desk.home.path().join("house.toml");
    std::fs::write(&file, "[scoring]\nones = [100, 0, 1,500, 2,500]").unwrap();
    desk.keys("3").click("House rules").key(Left).send(Event::Paste(file.display().to_string()));
    desk.keys("\n").expect("That did not work").expect("1,500");
}
