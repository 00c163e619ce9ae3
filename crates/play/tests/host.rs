//! The view, the requests, and the tables behind them.

use hotdice_core::{Game, Preset, Rules};
use play::{Ask, DieState, Error, Host, NotNow, Request, Rolls, Seat, Session, Tables, Waiting};
use strategy::{Options, PlayerFn, hotdice};

fn session(rules: Rules, scores: &[i64], seats: &[&str], rolls: Rolls) -> Session {
    let seats = seats.iter().map(|seat| Seat::for_hotdice(seat).unwrap()).collect();
    Session::hotdice(Game::from_scores(rules, scores, 0).unwrap(), seats, rolls).unwrap()
}

fn to(goal: i64) -> Rules {
    Rules::builder().goal(goal).build().unwrap()
}

/// Types each line, and does whatever solving the host would wait for.
fn enter(host: &mut Host, lines: &[&str]) -> Result<(), Error> {
    for line in lines {
        host.send(host.read(line)?)?;
        while let Some(work) = host.work().filter(play::Work::is_brief) {
            work.run(&Options::new())?;
        }
    }
    Ok(())
}

#[test]
fn the_view_has_the_selection_its_worth_or_fault_and_the_dice_set_aside() {
    let mut host = Host::new(session(to(1000), &[0, 0], &["Ada", "Bo"], Rolls::Real));
    enter(&mut host, &["123446", "1", "r", "22256", "22"]).unwrap();
    let view = host.view();
    assert_eq!(view.turn.set_aside, [[1]]);
    assert_eq!(
        view.selection.unwrap().fault.unwrap(),
        "Every kept die must score, and 2 2 do not."
    );
    let states: Vec<_> = view.turn.dice.iter().map(|die| die.state).collect();
    use DieState::{Idle, Kept, Plain};
    assert_eq!(states, [Kept, Kept, Plain, Plain, Idle]);

    host.send(Request::Toggle(2)).unwrap();
    let view = host.view();
    let stop = view.offer(&Request::Stop).unwrap();
    assert_eq!(
        (stop.label.as_str(), &stop.refusal, view.players[0].at_risk),
        ("Bank 300", &None, 300)
    );
    enter(&mut host, &["b"]).unwrap();
    assert_eq!(host.session().game().scores(), [300, 0]);
}

#[test]
fn a_request_is_refused_beforehand_just_if_it_would_fail() {
    let rules = Preset::Farkle.builder().goal(1500).build().unwrap();
    let seated = session(rules, &[0; 3], &["Ada", "relaxed", "Bo"], Rolls::Chosen(4));
    for mut host in [seated, Session::ladder(None, Rolls::Chosen(2)).unwrap()].map(Host::new) {
        for step in 0..100 {
            let (view, session) = (host.view(), host.session());
            let decision = session.game().as_hotdice().and_then(Game::decision);
            let roll = decision.and_then(|it| it.roll()).unwrap_or_default();
            let lines =
                roll.selections().flat_map(|dice| [format!("{dice} r"), format!("{dice} b")]);
            let lines = lines.chain(["r", "h", "b", "undo"].map(String::from));
            let mut legal = Vec::from_iter(lines.flat_map(|line| host.read(&line)));
            legal.retain(|request| {
                let (mut tried, is_legal) =
                    (session.clone(), session.check(&request.clone().into()).is_ok());
                assert_eq!(tried.act(request.clone()).is_ok(), is_legal);
                assert_eq!(tried.record() != session.record(), is_legal);
                is_legal
            });
            for offer in &view.offers {
                assert_eq!(
                    offer.refusal.is_none(),
                    host.clone().send(offer.request.clone()).is_ok()
                );
            }
            let _ = host
                .send(legal.get(step % legal.len().max(1)).cloned().unwrap_or(Request::Advance));
        }
    }
}

#[test]
fn a_resignation_is_asked_about_and_any_other_request_is_a_no() {
    let mut host = Host::new(Session::ladder(None, Rolls::Chosen(2)).unwrap());
    enter(&mut host, &["resign"]).unwrap();
    assert_eq!(host.view().question.unwrap().title, "Resign?");
    assert_eq!(enter(&mut host, &["r", "y"]), Err(NotNow::NoQuestion.into()));
    enter(&mut host, &["resign", "resign"]).unwrap();
    assert_eq!(host.view().ask, Ask::Choice);
    enter(&mut host, &["y"]).unwrap();
    assert_eq!(host.view().ask, Ask::Nothing);
}

#[test]
fn the_view_in_the_air_gives_nothing_away() {
    let mut host = Host::new(Session::ladder(None, Rolls::Chosen(3)).unwrap());
    enter(&mut host, &["meter", "y", "r"]).unwrap();
    let (before, air) = (host.view(), host.send(Request::Roll).unwrap().in_the_air.unwrap());
    assert!(host.view().headline.text.starts_with("BUST"));
    assert!(before.players[0].chance.is_some());
    assert_eq!((air.players, air.log, air.turn.dice[0].face), (before.players, before.log, None));
}

#[test]
fn a_winning_bank_comes_first_and_the_tutor_misses_it_at_any_table() {
    let first_to_goal = (Preset::KingdomCome.rules(), [3900, 0, 0]);
    for (rules, scores) in [first_to_goal, (to(1000), [950, 1000, 0])] {
        for seats in [2, 3] {
            let names = &["Ada", "Bo", "Cy"][..seats];
            let mut host = Host::new(session(rules.clone(), &scores[..seats], names, Rolls::Real));
            enter(&mut host, &["123466", "tutor", "?"]).unwrap();
            assert_eq!(host.view().hint.unwrap().headline, "Keep 1 and bank: that wins the game.");
            enter(&mut host, &["1 r"]).unwrap();
            let said = "Better: keep 1 and bank. That would have won the game.";
            assert_eq!(host.view().critique.unwrap(), said);
        }
    }
}

#[test]
fn while_the_exact_table_is_slow_play_goes_by_a_quick_one_unless_it_must_be_repeatable() {
    let zilch = || Preset::Zilch.builder().build().unwrap();
    let mut host = Host::new(session(zilch(), &[0, 0], &["perfect", "Ada"], Rolls::Real));
    enter(&mut host, &["111124"]).unwrap();
    assert_eq!(host.view().prompt.text, "Phoenix plays by estimates, with no exact table yet…");
    host.send(Request::Advance).unwrap();
    enter(&mut host, &["meter", "153466", "?"]).unwrap();
    let view = host.view();
    let hint = view.hint.unwrap();
    assert!(hint.headline.contains("you win about") && hint.to_string().contains("quick table"));
    assert!(view.has_estimates && view.players[1].chance.is_some() && view.long_wait.is_none());
    assert!(!host.work().unwrap().is_brief() && !host.session().tables().is_solved());

    let mut seeded = Host::new(session(zilch(), &[0, 0], &["perfect", "Ada"], Rolls::Chosen(1)));
    assert!(seeded.view().long_wait.unwrap().contains("wait for an exact solve of about"));
    enter(&mut seeded, &["meter"]).unwrap();
    assert_eq!(seeded.view().ask, Ask::Work);
}

#[test]
fn the_exact_table_takes_over_from_the_quick_one() {
    let rules = Preset::Zilch.builder().goal(1000).build().unwrap();
    let mut host = Host::new(session(rules, &[0, 0], &["Ada", "Bo"], Rolls::Real));
    let tables = host.session().tables().clone();
    tables.solve_within(std::time::Duration::ZERO, &Options::new()).unwrap();
    enter(&mut host, &["153466"]).unwrap();
    host.send(Request::Meter).unwrap();
    assert!(host.view().has_estimates);
    while let Some(work) = host.work() {
        work.run(&Options::new()).unwrap();
    }
    host.send(Request::Hint).unwrap();
    let view = host.view();
    assert!(!view.has_estimates && !view.hint.unwrap().to_string().contains("about"));
}

#[test]
fn no_solve_starts_unasked_that_is_too_long_or_too_large_and_the_game_ends_all_the_same() {
    let too_large = Preset::Zilch.builder().piggyback(true).goal(14_000).build().unwrap();
    let too_long = Rules::builder().alike(5, [55, 0, 500, 1000, 2000, 4000]).build().unwrap();
    for (rules, scores) in [(too_large, [13_000, 13_000]), (too_long, [9000, 9000])] {
        let mut host = Host::new(session(rules, &scores, &["perfect", "Ada"], Rolls::Secret(1)));
        while !host.session().is_over() {
            let view = host.view();
            let is_bankable = view.selection.as_ref().and_then(|it| it.worth).map(|it| it.can_bank);
            host.send(match (view.ask, is_bankable) {
                _ if view.question.is_some() => Request::Yes,
                (Ask::Choice, Some(true)) => Request::Stop,
                (Ask::Choice, None) if view.selection.is_some() => Request::SelectAll,
                (Ask::Choice | Ask::Roll, _) => Request::Roll,
                _ => Request::Advance,
            })
            .unwrap();
            assert!(host.work().is_none_or(|work| work.is_brief()));
        }
        assert!(host.session().tables().is_quick());
    }
}

#[test]
fn one_table_serves_many_sessions_and_only_its_own_rules() {
    let solvers = hotdice::Solvers::new(to(1000));
    solvers.insert(hotdice::Solution::solve(&to(1000), &Options::new()).unwrap()).unwrap();
    let tables = Tables::HotDice(solvers);
    let mut game = session(to(1000), &[0, 0], &["perfect", "Ada"], Rolls::Chosen(1));
    game = serde_json::from_str(&serde_json::to_string(&game).unwrap()).unwrap();
    assert_eq!(game.advance_all(), Err(NotNow::Unsolved.into()));
    assert!(!game.tables().is_solved());
    game.use_tables(&tables).unwrap();
    game.advance_all().unwrap();
    assert!(game.tables().is_solved());
    let refused = session(to(950), &[0, 0], &["Ada", "Bo"], Rolls::Real).use_tables(&tables);
    assert_eq!(refused, Err(strategy::Error::OtherRules.into()));
}

#[test]
fn any_seat_may_resign_and_a_closure_with_state_may_play() {
    let mut game = session(to(1000), &[0; 3], &["expert", "Ada", "relaxed"], Rolls::Chosen(1));
    let mut moves = 0;
    let counting = PlayerFn(move |now: &hotdice_core::Decision| {
        moves += 1;
        assert_eq!(moves, 1);
        hotdice_core::Move::bank(now.best_keep().dice())
    });
    game.reseat(0, Seat::hotdice_bot(Default::default(), counting)).unwrap();
    assert_eq!(game.act(play::Action::Resign(9)), Err(Error::Seat(9)));
    game.act(play::Action::Resign(2)).unwrap();
    game.advance_all().unwrap();
    assert_eq!(game.waiting(), Waiting::Person(1));
    game.act(play::Action::Resign(0)).unwrap();
    assert_eq!(game.game().winner(), Some(1));
    let rival = Session::ladder(None, Rolls::Secret(1)).unwrap().act(play::Action::Resign(1));
    assert_eq!(rival, Err(NotNow::FixedSeat.into()));
}

#[test]
fn characters_are_for_display_and_give_way_to_a_persons_name() {
    let game = session(to(1000), &[0; 4], &["expert", "Blaze", "expert", "relaxed"], Rolls::Real);
    let shown = Host::new(game.clone()).view().players.into_iter().map(|who| who.name.to_string());
    assert_eq!(Vec::from_iter(shown), ["Blaze 2", "Blaze", "Blaze 3", "Ember"]);
    assert_eq!(game.record().games()[0].players()[0].name.as_str(), "expert");
}

#[test]
fn views_steps_and_requests_serialize_and_keep_the_seed_secret() {
    fn assert_survives<T>(value: &T)
    where
        T: serde::Serialize + serde::de::DeserializeOwned + PartialEq + std::fmt::Debug,
    {
        let json = serde_json::to_string(value).unwrap();
        assert!(!json.contains("987654"));
        assert_eq!(serde_json::from_str::<T>(&json).unwrap(), *value);
    }
    let mut host = Host::new(session(to(1000), &[0, 0], &["Ada", "Bo"], Rolls::Secret(987_654)));
    for line in ["r", "?", "a", "r"] {
        let request = host.read(line).unwrap();
        assert_survives(&request);
        assert_survives(&host.send(request).unwrap());
        enter(&mut host, &["t"]).unwrap();
        assert_survives(&(host.view(), host.session().waiting()));
    }
}

#[test]
fn pigs_tutor_goes_by_points_past_the_solvers_limit() {
    let critique = |lines: &[&str]| {
        let game = pig_core::Game::new(pig_core::Rules::STANDARD.with_goal(3000).unwrap());
        let seats = ["Ada", "Bo"].map(|name| Seat::for_pig(name).unwrap());
        let mut host = Host::new(Session::pig(game, seats, Rolls::Real).unwrap());
        enter(&mut host, &[&["tutor"], lines].concat()).unwrap();
        host.view().critique
    };
    // From 6, holding at 20 makes 10.67 on average.
    assert_eq!(critique(&["6", "h"]).unwrap(), "Better: roll. That cost you 4.7 points.");
    // A roll at 54 gains 20/6 and loses 54/6.
    assert_eq!(critique(&["6"; 10]).unwrap(), "Better: hold. That cost you 5.7 points.");
    for sound_or_close in [&["6", "6"][..], &["6", "6", "6", "h"], &["6", "6", "6", "6", "h"]] {
        assert_eq!(critique(sound_or_close), None);
    }
}
