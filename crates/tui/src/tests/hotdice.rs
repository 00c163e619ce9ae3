use hotdice_core::Move;
use play::{Action, Host, Request, Rolls, Session, Waiting};
use ratatui::crossterm::event::KeyCode;

use super::desk::{Desk, hotdice};

/// With real dice, a test chooses every roll.
fn table(goal: i64, opening: i64) -> Desk {
    Desk::game(hotdice(&["Ada", "Bo"], goal, opening, Rolls::Real))
}

/// Keeps all that score, and banks whenever that is legal and of use.
fn simple_request(session: &Session) -> Request {
    let Some(decision) = session.game().as_hotdice().unwrap().decision() else {
        return Request::Roll;
    };
    let keep = decision.best_keep();
    let banks = decision.can_bank(keep) && !decision.falls_short(keep);
    Request::Play(Action::Move(if banks {
        Move::bank(keep.dice())
    } else {
        Move::roll(keep.dice())
    }))
}

/// Plays a game on the screen and off it, and checks that the two agree after every move.
fn play_both_ways(mut session: Session, enter: impl Fn(&mut Desk, &Session, Request)) {
    let mut desk = Desk::game(session.clone());
    session.advance_all().unwrap();
    while session.waiting() != Waiting::Over {
        let saved = desk.settle().saved_if_any().map(|saved| saved.record());
        assert_eq!(saved, session.has_begun().then(|| session.record()));
        let request = simple_request(&session);
        enter(&mut desk, &session, request.clone());
        session.act(request).unwrap();
        session.advance_all().unwrap();
    }
    desk.settle().expect(&Host::new(session.clone()).view().headline.text);
    desk.expect("Review");
}

fn banks(request: Request) -> bool {
    matches!(request, Request::Play(Action::Move(choice)) if choice.then == hotdice_core::Then::Bank)
}

#[test]
fn eight_players_finish_a_game_by_keys() {
    let players = ["Ada", "relaxed", "Bo", "careful", "expert", "Cy", "bank-400", "expert"];
    play_both_ways(hotdice(&players, 2000, 500, Rolls::Chosen(5)), |desk, _, request| {
        desk.keys(if banks(request) { "ab\n" } else { "a \n" });
    });
}

#[test]
fn a_game_against_perfect_is_played_by_mouse_alone() {
    let session = hotdice(&["perfect", "Ada"], 2000, 500, Rolls::Chosen(1));
    play_both_ways(session, |desk, session, request| {
        if let Some(decision) = session.game().as_hotdice().unwrap().decision() {
            let keep = decision.best_keep().dice();
            for (place, face) in (1..).zip(decision.roll().unwrap().faces()) {
                if keep.faces().any(|kept| kept == face) {
                    let (column, label) = desk.find(&format!("({place})"));
                    desk.click_at(column, label - 3);
                }
            }
        }
        desk.click(if banks(request) { "B  Bank" } else { "R  Roll" });
    });
}

#[test]
fn the_selection_shows_its_points_or_why_it_is_no_keep() {
    let mut desk = table(10_000, 0);
    desk.keys("122256\n").expect("Select dice to keep");
    desk.keys("1").expect("Worth 100").expect("Roll 5").expect("+100");
    desk.keys("23").expect("✗ Every kept die must score, and 2 2 do not.");
    desk.keys("rb").keys("4").expect("Worth 300").keys("1").expect("Worth 200");
    desk.keys("a").expect("Worth 350").expect("Bank 350");
    desk.key(KeyCode::Backspace).keys("b").expect("Set aside at least one scoring die");
    assert_eq!(desk.saved().game_record().actions().len(), 1);
}

#[test]
fn dice_set_aside_stay_in_view_until_hot_dice() {
    let mut desk = table(10_000, 0);
    desk.keys("123446\nar").keys("22236\nar").expect("Set aside  1    2   2   2 ");
    desk.keys("15\na").expect("450 this turn. HOT DICE!").keys("r");
    desk.keys("123446\n").expect("HOT DICE! Ada").expect_no("Set aside").expect("So far 450");
    desk.keys("ar").expect_no("HOT DICE").keys("23446\n").expect("BUST! Ada loses 550");
}

#[test]
fn a_player_who_has_yet_to_open_cannot_bank_short() {
    let mut desk = table(10_000, 500);
    desk.expect("Ada has yet to open: a first bank needs 500.");
    desk.keys("123446\nab").expect("A first bank needs a turn total of 500.");
    desk.keys("r").keys("44423\nab").expect("Ada banks 500").expect("Bo has yet to open");
}

#[test]
fn a_last_turn_names_the_score_to_beat_and_warns_of_a_short_bank() {
    let mut desk = table(1000, 0);
    desk.keys("111234\nab").expect("LAST TURN for Bo: 1,000 to beat.");
    desk.keys("123446\nab").expect("does not pass 1,000").keys("n").expect("Worth 100");
    desk.keys("by").expect("Ada wins with 1,000!");
}

#[test]
fn real_dice_of_the_wrong_number_are_refused() {
    let mut desk = table(10_000, 0);
    desk.keys("115\n").expect("This roll is of 6 dice.").keys("234\n").expect("rolls 1 1 2 3 4 5");
    desk.keys("u").expect("Roll 6 dice for Ada");
    assert!(desk.saved().game_record().actions().is_empty());
}

#[test]
fn the_log_keeps_only_the_end_of_earlier_turns() {
    let mut desk = table(10_000, 0);
    desk.keys("111234\nab").expect("Ada keeps").keys("123446\n");
    desk.expect("Ada banks 1,000 and has 1,000.").expect_no("Ada keeps").expect("Bo rolls");
}

#[test]
fn the_others_play_on_after_a_resignation() {
    let mut desk = Desk::game(hotdice(&["Ada", "relaxed", "expert"], 1500, 0, Rolls::Chosen(1)));
    desk.keys("xy").expect("resigned").settle().expect("wins with").expect_no("Ada wins");
}
