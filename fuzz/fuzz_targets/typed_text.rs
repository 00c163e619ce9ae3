//! Dice, seats and commands as typed: forms round-trip, and a refused line changes nothing.
#![no_main]

use std::sync::LazyLock;

use pushluck::dice::Dice;
use pushluck::hotdice::{self, Game, Rules};
use pushluck::pig;
use pushluck::play::{Host, Request, Rolls, Seat, Session};
use pushluck_fuzz::{assert_plain, through_json};

static SESSIONS: LazyLock<[Session; 4]> = LazyLock::new(|| {
    let game = Game::new(Rules::builder().goal(1000).opening(300).build().unwrap(), 3).unwrap();
    let seats = ["Ada", "relaxed", "Bo"].map(|seat| Seat::for_hotdice(seat).unwrap());
    let house = hotdice::Preset::Zilch.builder().goal(1000).piggyback(true);
    let house = Game::new(house.ending(hotdice::Ending::Exact).build().unwrap(), 3).unwrap();
    let dice = hotdice::Die::read_list("pie, 2 odd, devils head").unwrap();
    let loaded = hotdice::Preset::KingdomCome.builder().goal(1000).seat_dice(0, dice.clone());
    let loaded = Game::new(loaded.seat_dice(1, dice).build().unwrap(), 3).unwrap();
    let [plain, house, loaded] =
        [game, house, loaded].map(|it| Session::hotdice(it, seats.to_vec(), Rolls::Real));
    [Session::ladder(None, Rolls::Real), plain, house, loaded].map(Result::unwrap)
});

static PAD: LazyLock<Session> = LazyLock::new(|| {
    let rules = hotdice::Preset::Zilch.builder().goal(600).penalty(hotdice::Penalty::new(100, 2));
    let seats = ["Ada", "near-perfect", "Bo"].map(|seat| Seat::for_hotdice(seat).unwrap());
    let game = Game::new(rules.build().unwrap(), 3).unwrap();
    let pad = Session::score_pad(game, seats.into(), Rolls::Chosen(1)).unwrap();
    pad.prepare(&pushluck::Options::new()).map(|()| pad).unwrap()
});

libfuzzer_sys::fuzz_target!(|text: &str| {
    match text.parse::<Dice>() {
        Ok(dice) => assert_eq!(dice.to_string().parse(), Ok(dice)),
        Err(error) => assert_plain(error),
    }
    match hotdice::Die::read_list(text) {
        Ok(dice) => assert_eq!(hotdice::Die::read_list(&hotdice::Die::write_list(&dice)), Ok(dice)),
        Err(error) => assert_plain(error),
    }
    if let Ok(level) = text.parse::<pig::Level>() {
        assert_eq!(level.to_string().parse(), Ok(level));
    }
    if let Ok(level) = text.parse::<hotdice::Level>() {
        assert_eq!(level.to_string().parse(), Ok(level));
    }
    for seat in [Seat::for_pig(text), Seat::for_hotdice(text)] {
        seat.map_or_else(assert_plain, |seat| assert_plain(seat.name()));
    }
    let mut pad = Host::new(PAD.clone());
    for line in text.lines().take(50) {
        pad.read(line).and_then(|request| pad.send(request)).map_or_else(assert_plain, drop);
        while pad.send(Request::Advance).is_ok() {}
        let chances = pad.view().players.into_iter().filter_map(|player| player.chance);
        assert!(chances.reduce(|a, b| a + b).is_none_or(|sum| (sum - 1.0).abs() < 1e-9));
    }
    assert_eq!(through_json(pad.session()).record(), pad.session().record());
    for mut session in SESSIONS.clone() {
        for line in text.lines().take(200) {
            let before = (session.record(), session.waiting());
            match Host::new(session.clone()).read(line).and_then(|request| session.act(request)) {
                Ok(_) => drop(session.advance_all().unwrap()),
                Err(error) => {
                    assert_plain(error);
                    assert_eq!((session.record(), session.waiting()), before);
                }
            }
        }
    }
});
