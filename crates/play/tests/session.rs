//! Seats, commands, events and the ladder.

use dice_core::{DiceSource, SeededDice};
use hall_of_fame::Date;
use hotdice_core::{Game, MoveError, Rules};
use play::{Action, Error, EventKind, Host, Request, Rolls, Seat, Session, Waiting};
use strategy::{Options, pig};

fn hot_dice(scores: &[i64], seats: &[&str]) -> Result<Session, Error> {
    let seats = seats.iter().map(|seat| Seat::for_hotdice(seat)).collect::<Result<_, _>>()?;
    Session::hotdice(Game::from_scores(Rules::classic(), scores, 0).unwrap(), seats, Rolls::Real)
}

/// Types each line, lets the computers answer, and returns the log.
fn enter(session: &mut Session, lines: &[&str]) -> Result<String, Error> {
    let mut events = Vec::new();
    for line in lines {
        events.extend(session.act(Host::new(session.clone()).read(line)?)?);
        events.extend(session.advance_all()?);
    }
    Ok(events.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ").replace('\n', " "))
}

/// Plays a run to its end, holding at 20.
fn finish_run(session: &mut Session) {
    while session.waiting() != Waiting::Over {
        session
            .act(if session.game().turn_total() < 20 { Request::Roll } else { Request::Stop })
            .unwrap();
        session.advance_all().unwrap();
    }
}

#[test]
fn a_seat_is_a_policy_a_person_or_a_slip() {
    let read = |text| Seat::for_pig(text).map(|seat| (seat.name().to_string(), seat.is_person()));
    assert_eq!(read("OPTIMAL"), Ok(("optimal".into(), false)));
    assert_eq!(read("@optimal"), Ok(("optimal".into(), true)));
    for person in ["Ada", "bob", "Grace", "Optimus"] {
        assert_eq!(read(person), Ok((person.into(), true)));
    }
    for slip in ["optimel", "hold20", "hold-x", "Expert", "best-response", "bot:mine"] {
        assert!(matches!(read(slip), Err(Error::NearMiss(_))), "{slip}");
    }
}

#[test]
fn perfect_is_refused_at_a_larger_table_and_twins_are_numbered() {
    let refused = hot_dice(&[0; 3], &["Ada", "perfect", "Bo"]).unwrap_err();
    assert_eq!(refused, Error::Strategy(strategy::Error::TwoPlayersOnly));
    let session = hot_dice(&[0; 3], &["expert", "expert", "@expert"]).unwrap();
    let names = session.game_record().players().iter().map(|player| player.name.as_str());
    assert_eq!(names.collect::<Vec<_>>(), ["expert", "expert 2", "expert 3"]);
}

#[test]
fn a_turn_with_hot_dice_brings_on_the_last_turns() {
    let mut session = hot_dice(&[9000, 9000], &["Ada", "expert"]).unwrap();
    enter(&mut session, &["1 1 1 5 2 3", "111 R", "1,4,5", "keep 5 and roll"]).unwrap();
    assert_eq!(Host::new(session.clone()).view().turn.set_aside, [vec![1, 1, 1], vec![5]]);
    assert_eq!(
        enter(&mut session, &["15", "a r", "[1,2,3,4,4,6]", "A B", "223346"]).unwrap(),
        "Ada rolls 1 5. Ada keeps 1 5 for 150: 1,200 this turn. Hot dice! Ada rolls them all again. \
         Ada rolls 1 2 3 4 4 6. Ada keeps 1 for 100: 1,300 this turn. \
         Ada banks 1,300 and has 10,300. Ada has reached the goal. Last turns: 10,300 to beat. \
         expert rolls 2 2 3 3 4 6 and busts. Ada wins with 10,300!"
    );
}

#[test]
fn a_refused_command_changes_nothing() {
    let mut session = hot_dice(&[0, 0], &["Ada", "Bo"]).unwrap();
    enter(&mut session, &["112346"]).unwrap();
    let before = session.record();
    for line in ["r", "b", "2 r", "111 b", "7 r", "11", "h", "keep", "12345"] {
        assert!(enter(&mut session, &[line]).is_err(), "{line}");
        assert_eq!((session.record(), session.waiting()), (before.clone(), Waiting::Person(0)));
    }
    let two = "2".parse().unwrap();
    assert_eq!(enter(&mut session, &["12 b"]), Err(MoveError::DoesNotScore(two).into()));
}

#[test]
fn a_short_bank_in_a_last_turn_gets_a_warning() {
    let mut session = hot_dice(&[9900, 10_000], &["Ada", "Bo"]).unwrap();
    enter(&mut session, &["152346"]).unwrap();
    let warns = |line| {
        let mut host = Host::new(session.clone());
        host.send(host.read(line).unwrap()).unwrap();
        host.view().question.is_some()
    };
    // A tie does not pass the leader.
    assert_eq!(["1 b", "15 b", "1 r"].map(warns), [true, false, false]);
}

#[test]
fn undo_takes_back_an_entry_with_the_computers_answer_to_it() {
    let mut session = hot_dice(&[0, 0], &["expert", "Ada"]).unwrap();
    assert!(enter(&mut session, &["undo"]).is_err());
    enter(&mut session, &["111124"]).unwrap();
    assert_eq!(session.game().scores(), [2000, 0]);
    enter(&mut session, &["UNDO"]).unwrap();
    assert_eq!((session.game_record().actions(), session.waiting()), (&[][..], Waiting::Dice(0)));

    let mut seeded = Session::ladder(None, Rolls::Chosen(1)).unwrap();
    enter(&mut seeded, &["r"]).unwrap();
    assert!(enter(&mut seeded, &["undo"]).is_err() && enter(&mut seeded, &["6"]).is_err());
}

#[test]
fn each_seat_of_each_match_rolls_its_own_stream() {
    let mut session = Session::ladder(None, Rolls::Chosen(2)).unwrap();
    finish_run(&mut session);
    let record = session.record();
    assert!(record.games().len() > 1);
    for (number, game) in record.games().iter().enumerate() {
        let mut streams = [0, 1].map(|seat| SeededDice::for_seat(2, number as u64, seat));
        let mut table = game.start().clone();
        assert_eq!(table.current(), number % 2);
        for &action in game.actions() {
            if let Action::Face(face) = action {
                assert_eq!(face, streams[table.current()].roll(6));
            }
            table.apply(action).unwrap();
        }
        assert_eq!(&table, game.end());
    }
}

#[test]
fn a_run_is_scored_and_marked_and_keeps_its_seed_until_the_end() {
    let date = Date::new(2026, 12, 25).unwrap();
    for (rolls, hints, marks) in [
        (Rolls::Secret(2), false, ""),
        (Rolls::Secret(2), true, "hints"),
        (Rolls::Chosen(2), false, "chosen seed"),
    ] {
        let mut session = Session::ladder(None, rolls).unwrap();
        assert_eq!((session.record().seed(), session.entry(1, date)), (None, None));
        assert!(session.hints_would_mark() && session.hint().is_err());
        if hints {
            session.allow_hints();
        }
        finish_run(&mut session);
        assert!(session.needs_name());
        session.act(Request::Name("Ada".parse().unwrap())).unwrap();

        let (record, entry) = (session.record(), session.entry(1, date).unwrap());
        let won = &record.games()[..record.games().len() - 1];
        let score: i64 = won.iter().map(|game| 10_000 + 100 - game.end().scores()[1]).sum();
        assert_eq!((entry.score(), entry.marks()), (score as u64, marks));
        assert_eq!((entry.name.as_str(), record.seed()), ("Ada", Some(2)));
    }
    assert!(!format!("{:?}", Session::ladder(None, Rolls::Secret(987_654))).contains("987654"));
}

#[test]
fn a_run_with_real_dice_enters_no_hall_of_fame() {
    let mut session = Session::ladder(None, Rolls::Real).unwrap();
    enter(&mut session, &["6"; 17]).unwrap();
    let events = session.act(Action::Resign(0)).unwrap();
    assert!(matches!(events[2].kind, EventKind::RunEnded(run) if run.score() == 10_100));
    assert_eq!(session.entry(1, Date::new(2026, 1, 1).unwrap()), None);
}

#[test]
fn a_new_run_has_neither_the_name_nor_the_mark_of_the_last() {
    let fresh = || Session::ladder(None, Rolls::Secret(2)).unwrap();
    let mut session = Session::ladder("Ada".parse().ok(), Rolls::Secret(2)).unwrap();
    session.allow_hints();
    finish_run(&mut session);
    assert_eq!(session.rematch(Rolls::Secret(2)).unwrap().record(), fresh().record());
}

#[test]
fn a_bot_is_refused_other_rules_and_illegal_moves() {
    let short = pig_core::Rules::STANDARD.with_goal(20).unwrap();
    let table = pig::HoldTable::tabulate(short, &pig::Race, &Options::new()).unwrap();
    let bot = Seat::pig_bot(Default::default(), Box::new(table) as Box<dyn pig::Player + Send>);
    let game = pig_core::Game::new(Default::default());
    let refused = Session::pig(game, [bot.clone(), bot], Rolls::Real).unwrap_err();
    assert_eq!(refused, strategy::Error::OtherRules.into());

    let greedy = |now: &hotdice_core::Decision| hotdice_core::Move::bank(now.roll().unwrap());
    let mut session = hot_dice(&[0, 0], &["expert", "Ada"]).unwrap();
    session.reseat(0, Seat::hotdice_bot(Default::default(), greedy)).unwrap();
    let refused = enter(&mut session, &["111552"]).unwrap_err();
    assert!(matches!(refused, Error::BotMove { seat: 0, reason: MoveError::DoesNotScore(_), .. }));
    assert_eq!(session.act(Request::Roll), Err(play::NotNow::ComputersTurn.into()));
}
