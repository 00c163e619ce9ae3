//! Sessions under house rules: saves, hints and what a front end is shown.

use hotdice_core::{Ending, Game, HotDice, Penalty, Piggyback, Preset, Rules};
use play::{Action, Ask, Host, Request, Rolls, Seat, Session, Waiting};

fn session(game: Game, seats: &[&str], rolls: Rolls) -> Session {
    let seats = seats.iter().map(|seat| Seat::for_hotdice(seat).unwrap());
    Session::hotdice(game, seats.collect(), rolls).unwrap()
}

fn offered(turn_total: i64, dice: usize) -> Game {
    let game = Game::new(Rules::builder().goal(2000).piggyback(true).build().unwrap(), 2);
    game.unwrap().with_piggyback(Piggyback::new(turn_total, dice)).unwrap()
}

#[test]
#[ignore = "a long cross-check"]
fn hints_are_legal_and_saves_are_whole_at_every_step() {
    let rules = Preset::Zilch.builder().goal(1000).hot_dice(HotDice::MustRoll).piggyback(true);
    let rules = rules.penalty(Penalty::new(100, 2).down_to(-100));
    let tables: [&[&str]; 2] = [&["Ada", "careful"], &["bank-500", "Ada", "expert", "relaxed"]];
    for (ending, seats) in
        [Ending::FinalRound, Ending::FirstToGoal, Ending::EqualTurns, Ending::Exact]
            .iter()
            .flat_map(|&it| tables.map(|seats| (it, seats)))
    {
        let game = Game::new(rules.clone().ending(ending).build().unwrap(), seats.len()).unwrap();
        let first = session(game, seats, Rolls::Chosen(0));
        for seed in 0..3 {
            let mut session = first.rematch(Rolls::Chosen(seed)).unwrap();
            session.allow_hints();
            session.advance_all().unwrap();
            while session.waiting() != Waiting::Over {
                let best = session.hint().unwrap().best;
                assert_eq!(session.critique(best), Ok(None));
                session.act(best.map_or(Request::Roll, Request::Play)).unwrap();
                session.advance_all().unwrap();
                let saved = serde_json::to_value(&session).unwrap();
                assert_eq!(saved["version"], 3);
                assert_eq!(
                    serde_json::from_value::<Session>(saved).unwrap().record(),
                    session.record()
                );
            }
        }
    }
}

#[test]
fn an_offer_is_a_choice_with_a_control_and_the_tutor_minds_it() {
    let mut host = Host::new(session(offered(1000, 3), &["Ada", "Bo"], Rolls::Chosen(1)));
    let (view, take) = (host.view(), Request::Play(Action::Piggyback));
    assert_eq!((view.ask, view.piggyback), (Ask::Choice, Some(Piggyback::new(1000, 3))));
    assert_eq!(view.offer(&take).unwrap().label, "Take 1,000");
    assert!(view.offer(&Request::Roll).unwrap().refusal.is_none());
    assert!(view.offer(&Request::Stop).unwrap().refusal.is_some());
    host.send(Request::Tutor).unwrap();
    while let Some(work) = host.work() {
        work.run(&Default::default()).unwrap();
    }
    host.send(Request::Roll).unwrap();
    assert!(host.view().critique.unwrap().starts_with("Better: piggyback on 1,000 with 3 dice."));
}

#[test]
fn a_computer_answers_an_offer_before_its_real_dice_are_asked_for() {
    for (dice, asked) in [(3, 3), (2, 6)] {
        let mut host = Host::new(session(offered(500, dice), &["relaxed", "Ada"], Rolls::Real));
        host.send(Request::Advance).unwrap();
        let view = host.view();
        assert_eq!((view.ask, view.throw.unwrap().dice), (Ask::Faces, asked));
    }
}

#[test]
fn a_bot_that_only_decides_moves_declines_piggybacks() {
    let bot = |now: &hotdice_core::Decision| hotdice_core::Move::roll(now.best_keep().dice());
    let seats =
        vec![Seat::hotdice_bot("old".parse().unwrap(), bot), Seat::for_hotdice("Ada").unwrap()];
    let mut session = Session::hotdice(offered(1500, 5), seats, Rolls::Real).unwrap();
    session.advance().unwrap();
    assert_eq!((session.waiting(), session.game().turn_total()), (Waiting::Dice(0), 0));
}
