//! Records replay, saves resume, and neither takes what play could not have made.

use hotdice_core::{Game, Move, Preset};
use play::{Action, Error, Record, Request, Rolls, Seat, Session, Waiting};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde::{Serialize, de::DeserializeOwned};

fn through_json<T: Serialize + DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}

fn start(kind: usize, seed: u64) -> Session {
    let Some(preset) = Preset::ALL.get(kind) else {
        return Session::ladder(None, Rolls::Secret(seed)).unwrap();
    };
    let seats = ["Ada", "expert", "relaxed", "Bo"].map(|seat| Seat::for_hotdice(seat).unwrap());
    let game = Game::new(preset.builder().goal(2000).build().unwrap(), 4).unwrap();
    Session::hotdice(game, seats.into(), Rolls::Chosen(seed)).unwrap()
}

/// One roll or move, by whoever is due.
fn step(session: &mut Session) {
    let keep =
        session.game().as_hotdice().and_then(|game| Some(game.decision()?.best_keep().dice()));
    let requests = match keep {
        Some(keep) => {
            [Move::bank(keep), Move::roll(keep)].map(|it| Request::Play(Action::Move(it)))
        }
        None if session.game().turn_total() < 20 => [Request::Roll, Request::Roll],
        None => [Request::Stop, Request::Roll],
    };
    assert!(session.advance().is_ok() || requests.into_iter().any(|it| session.act(it).is_ok()));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48,
        rng_seed: RngSeed::Fixed(3),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn saving_and_resuming_changes_no_roll(kind in 0..8_usize, seed: u64, every in 5..40_usize) {
        let (mut straight, mut resumed) = (start(kind, seed), start(kind, seed));
        for steps in 1.. {
            if straight.waiting() == Waiting::Over {
                break;
            }
            step(&mut straight);
            step(&mut resumed);
            if steps % every == 0 {
                resumed = through_json(&resumed);
 resumed.use_tables(straight.tables()).unwrap();
            }
        }
        prop_assert_eq!(through_json(&resumed).record(), straight.record());
        prop_assert_eq!(through_json(&straight.record()), straight.record());
        prop_assert_eq!(resumed.moves(), straight.moves());
        prop_assert_eq!(resumed.run(), straight.run());
    }
}

#[test]
fn a_record_of_impossible_play_is_refused_at_the_action() {
    let mut session = Session::ladder(None, Rolls::Real).unwrap();
    [Action::Face(5), Action::Hold].into_iter().for_each(|c| drop(session.act(c).unwrap()));
    let json = serde_json::to_string(&session.record()).unwrap();
    for (good, bad, expected) in [
        ("roll 5", "roll 7", "game 1: action 1, `roll 7`: the die shows 1 to 6, not 7"),
        ("roll 5", "roll 1", "game 1: action 2, `hold`: there is nothing to hold"),
        ("\"hold\"", "\"keep 1 bank\"", "belongs to the other game"),
        ("pushluck-record", "pushluck-save", "pushluck-record"),
        ("\"version\":3", "\"version\":99", "version"),
        ("Player", "\\u001b[2J", "plain text"),
    ] {
        let error = serde_json::from_str::<Record>(&json.replace(good, bad)).unwrap_err();
        assert!(error.to_string().contains(expected), "{error}");
    }
}

#[test]
fn a_bot_is_seated_again_after_resuming() {
    let bot = Seat::pig_bot("mine".parse().unwrap(), strategy::pig::HoldAt(10));
    let seats = [bot.clone(), Seat::for_pig("race").unwrap()];
    let game = pig_core::Game::new(Default::default());
    let mut straight = Session::pig(game, seats, Rolls::Chosen(1)).unwrap();
    let mut resumed = through_json(&straight);
    assert_eq!(resumed.advance_all().err(), Some(Error::MissingBot(0)));
    resumed.reseat(0, bot).unwrap();
    for session in [&mut straight, &mut resumed] {
        session.advance_all().unwrap();
    }
    assert_eq!(resumed.record(), straight.record());
}

#[test]
fn a_threshold_below_1_still_saves() {
    let seats = [0, 1].map(|_| Seat::pig_level(strategy::pig::Level::Hold(0)));
    let pig = Session::pig(pig_core::Game::new(Default::default()), seats, Rolls::Real);
    let seats = [0, -5].map(|total| Seat::hotdice_level(strategy::hotdice::Level::Bank(total)));
    let hot =
        Session::hotdice(Game::new(Default::default(), 2).unwrap(), seats.into(), Rolls::Real);
    for session in [pig.unwrap(), hot.unwrap()] {
        assert_eq!(through_json(&session).record(), session.record());
    }
}
