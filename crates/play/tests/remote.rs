//! Players at different screens: each command has its seat and its moment.

use hotdice_core::{Game, Rules};
use play::{Action, Ask, Command, Error, Host, NotNow, Request, Rolls, Seat, Session, Waiting};

fn table(names: &[&str]) -> (Game, Vec<Seat>) {
    let seats = names.iter().map(|name| Seat::for_hotdice(name).unwrap());
    (Game::new(Rules::builder().goal(1000).build().unwrap(), names.len()).unwrap(), seats.collect())
}

fn from(seat: usize, request: impl Into<Command>) -> Command {
    Command { seat: Some(seat), ..request.into() }
}

const OUT_OF_TURN: Error = Error::NotNow(NotNow::OutOfTurn);

#[test]
fn nobody_moves_resigns_or_corrects_for_another() {
    let (game, seats) = table(&["Ada", "Bo", "Cy"]);
    let mut pad = Session::score_pad(game, seats, Rolls::Real).unwrap();
    assert_eq!(pad.act(from(1, Action::Turn(300))), Err(OUT_OF_TURN));
    pad.act(from(0, Action::Turn(300))).unwrap();
    let correction = Request::Correct { seat: 0, turn: 1, points: 50 };
    for request in [Request::Undo, correction.clone(), Request::Play(Action::Resign(0))] {
        assert_eq!(pad.act(from(1, request)), Err(OUT_OF_TURN));
    }
    assert_eq!(pad.act(from(3, Request::Undo)), Err(Error::Seat(3)));
    pad.act(from(1, Action::Turn(100))).unwrap();
    pad.act(from(0, correction)).unwrap();
    assert_eq!(pad.act(from(1, Request::Undo)), Err(OUT_OF_TURN));
    pad.act(from(0, Request::Undo)).unwrap();

    pad.act(from(0, Action::Resign(0))).unwrap();
    assert_eq!((pad.game().has_resigned(0), pad.waiting()), (true, Waiting::Person(2)));
    assert_eq!(pad.game().scores(), [300, 100, 0]);
}

#[test]
fn a_command_is_out_of_date_after_any_move_even_one_that_was_taken_back() {
    let (game, seats) = table(&["Ada", "Bo"]);
    let mut pad = Session::score_pad(game, seats, Rolls::Real).unwrap();
    let entry = Command { after: Some(pad.moves()), ..from(0, Action::Turn(300)) };
    pad.act(entry.clone()).unwrap();
    pad.act(Request::Undo).unwrap();
    let mut reloaded: Session =
        serde_json::from_str(&serde_json::to_string(&pad).unwrap()).unwrap();
    assert_eq!(reloaded.act(entry.clone()), Err(NotNow::OutOfDate.into()));
    reloaded.act(Command { after: Some(2), ..entry }).unwrap();
}

#[test]
fn each_screen_has_its_own_seats_and_its_own_question() {
    let (game, seats) = table(&["Ada", "Bo", "Cy"]);
    let mut server = Session::hotdice(game.clone(), seats.clone(), Rolls::Secret(1)).unwrap();
    let copy = Session::hotdice(game, seats, Rolls::Remote).unwrap();
    let [mut ada, mut bo] = [0, 1].map(|seat| Host::for_seats(copy.clone(), vec![seat], seat == 1));
    assert_eq!((ada.view().ask, bo.view().ask), (Ask::Roll, Ask::Others));
    assert_eq!(ada.send(Request::Hint).unwrap_err(), NotNow::NoAids.into());
    assert_eq!([&ada, &bo].map(|it| it.view().offer(&Request::Meter).is_some()), [false, true]);
    assert_eq!(bo.send(Request::Roll).unwrap_err(), OUT_OF_TURN);
    assert_eq!(bo.send(bo.read("resign").unwrap()).unwrap().request, None);
    assert_eq!(ada.send(Request::Yes).unwrap_err(), NotNow::NoQuestion.into());

    let request = ada.send(Request::Roll).unwrap().request.unwrap();
    assert_eq!(ada.view().moves, 0);
    bo.follow(&server.relay(from(0, request)).unwrap()).unwrap();
    assert_eq!((bo.view().turn.dice.len(), bo.view().selection), (6, None));
    assert_eq!(bo.send(Request::Yes).unwrap().request, Some(Request::Play(Action::Resign(1))));
}

#[test]
fn a_copy_follows_a_whole_game_and_knows_its_seed_from_any_other() {
    let dice = hotdice_core::Die::read_list("balatro, tengri, 2 weighted").unwrap();
    let rules = hotdice_core::Preset::KingdomCome.builder().seat_dice(0, dice).build().unwrap();
    let (game, seats) = (Game::new(rules, 2).unwrap(), table(&["relaxed", "expert"]).1);
    let mut server = Session::hotdice(game.clone(), seats.clone(), Rolls::Secret(5)).unwrap();
    let mut copy = Session::hotdice(game, seats, Rolls::Remote).unwrap();
    assert_eq!(copy.advance(), Err(NotNow::ServerRolls.into()));
    while !server.is_over() {
        let sent = serde_json::to_string(&server.relay(Request::Advance).unwrap()).unwrap();
        copy.follow(&serde_json::from_str(&sent).unwrap()).unwrap();
    }
    assert_eq!((copy.game(), copy.moves(), copy.seed()), (server.game(), server.moves(), None));
    assert_eq!(copy.reveal(6), Err(Error::OtherDice));
    copy.reveal(5).unwrap();
    assert_eq!(copy.record(), server.record());
}

#[test]
fn a_resignation_outlasts_a_computers_step_and_ends_a_run_between_matches() {
    let (game, seats) = table(&["relaxed", "Ada"]);
    let mut host = Host::new(Session::hotdice(game, seats, Rolls::Chosen(1)).unwrap());
    for request in [host.resignation().unwrap(), Request::Advance, Request::Yes] {
        host.send(request).unwrap();
    }
    assert_eq!(host.view().winner, Some(0));

    let mut run = Host::new(Session::ladder(None, Rolls::Real).unwrap());
    (0..17).for_each(|_| drop(run.send(Request::Play(Action::Face(6))).unwrap()));
    assert_eq!(run.view().ask, Ask::NextMatch);
    run.send(run.resignation().unwrap()).and_then(|_| run.send(Request::Yes)).unwrap();
    let ended = run.session().run().unwrap();
    assert_eq!((ended.is_over(), ended.score()), (true, 10_100));
}

#[test]
fn a_question_about_an_entry_ends_when_another_screen_makes_that_entry() {
    let (game, seats) = table(&["Ada", "Bo"]);
    let mut keeper =
        Host::for_seats(Session::score_pad(game, seats, Rolls::Real).unwrap(), vec![0, 1], false);
    keeper.send(Request::Play(Action::Turn(333))).unwrap();
    assert!(keeper.view().question.is_some());
    keeper.follow(&play::Change::Written(Request::Play(Action::Turn(300)))).unwrap();
    assert_eq!(keeper.send(Request::Yes).unwrap_err(), NotNow::NoQuestion.into());
}
