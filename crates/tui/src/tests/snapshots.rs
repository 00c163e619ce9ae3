//! Every screen as text. `cargo insta review` shows what a change did to them.

use play::Rolls;
use ratatui::crossterm::event::KeyCode;

use super::desk::{Desk, hotdice, pig, run};

const CROWD: [&str; 8] = [
    "Ada",
    "山田太郎のとても長い名前",
    "Bartholomew Featherstonehaugh III",
    "🎲 Zoë",
    "relaxed",
    "careful",
    "expert",
    "expert",
];

/// Compares the screen with its snapshot, whatever today's date is.
fn check(name: &str, desk: &Desk) {
    let is_date = |word: &str| word.parse::<hall_of_fame::Date>().is_ok();
    let is_time = |word: &str| word.len() == 5 && word.split(':').all(|it| it.len() == 2);
    let text = desk.text();
    let words: Vec<_> = text
        .split(' ')
        .map(|word| {
            if is_date(word) {
                "YYYY-MM-DD"
            } else if is_time(word) {
                "HH:MM"
            } else {
                word
            }
        })
        .collect();
    insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!(name, words.join(" "));
    });
}

#[test]
fn the_menu_and_its_pages() {
    let mut desk = Desk::menu();
    check("menu", &desk);
    for (key, name) in
        [("2", "pig_form"), ("3", "hotdice_form"), ("4", "score_pad_form"), ("9", "pig_guide")]
    {
        check(name, desk.play(key));
        desk.key(KeyCode::Esc);
    }
    check("hotdice_guide", desk.play("0"));
    check("hotdice_guide_end", desk.key(KeyCode::End));
    check("too_small", desk.resize(50, 10));
}

#[test]
fn a_pig_run() {
    let mut desk = Desk::game(run(None, 2));
    check("pig_start", desk.settle());
    check("pig_asks_before_a_hint", desk.play("rrr?"));
    check("pig_with_aids", desk.play("ym"));
    check("pig_match_won", desk.play_pig_until("next match"));
    check("pig_asks_for_a_name", desk.play_pig_until("Your name"));
    check("pig_run_over", desk.play("Ada\n"));
    check("review", desk.play("v"));
    check("review_of_an_earlier_match", desk.key(KeyCode::Left));
    check("hall_of_fame", desk.key(KeyCode::Esc).play("f"));
}

#[test]
fn pig_without_colour() {
    let mut desk = Desk::colourless(pig(["Ada", "Bo"], 100, Rolls::Chosen(3)));
    check("pig_bust_without_colour", desk.play("rr"));
}

#[test]
fn a_game_of_hot_dice() {
    let mut desk = Desk::colourless(hotdice(&["Ada", "expert"], 1500, 500, Rolls::Real));
    check("hotdice_typing_real_dice", desk.play("1234"));
    check("hotdice_illegal_keep", desk.play("46\nar22256\n12"));
    check("hotdice_keep_and_hint", desk.play("3?"));
    check("hotdice_hot", desk.play("ar1\nar111234\n"));
    check("hotdice_last_turn", desk.play("ar155\nab"));
    check("hotdice_over", desk.play("223346\n"));
}

#[test]
fn eight_players_with_long_and_wide_names() {
    let mut desk = Desk::game(hotdice(&CROWD, 10_000, 0, Rolls::Chosen(5)));
    check("eight_players", desk.play("rabrabrabrabra"));
    check("eight_players_large", desk.resize(120, 38));
    check("saved_games", desk.resize(80, 24).key(KeyCode::Esc).play("5"));
}

#[test]
fn a_score_pad_for_eight() {
    let rules = hotdice_core::Preset::Facebook
        .builder()
        .goal(3000)
        .penalty(hotdice_core::Penalty::new(500, 1));
    let game = hotdice_core::Game::new(rules.build().unwrap(), 8).unwrap();
    let seats = CROWD.map(|name| play::Seat::for_hotdice(name).unwrap());
    let mut desk =
        Desk::game(play::Session::score_pad(game, seats.into(), Rolls::Chosen(5)).unwrap());
    desk.play("1050\n300\nb450\n2000\n600\n300\nbb350\n?1534 with 200\n");
    check("score_pad", &desk);
}
