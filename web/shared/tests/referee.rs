//! Who may do what at a table.

use std::time::Duration;

use hotdice_core::{Die, HotDice, Preset};
use play::{Action, Change, Pace, Request};
use shared::{Context, Entry, Key, Member, Order, Referee, Rulebooks, Rules, Seat, Seed, Table};

const ADA: u8 = 0;
const BO: u8 = 1;
const WATCHER: u8 = 9;
const ROLL: Order = Order::Play(Request::Roll);

fn play(action: Action) -> Order {
    Order::Play(Request::Play(action))
}

fn pig() -> Rules {
    Rules::Pig(pig_core::Rules::STANDARD)
}

fn named(name: &str) -> Seat {
    Seat { name: name.into(), ..Seat::default() }
}

fn computer(level: &str) -> Seat {
    Seat { level: Some(level.into()), ..Seat::default() }
}

struct Fixture {
    referee: Referee,
    rulebooks: Rulebooks,
    log: Vec<String>,
    present: Vec<Member>,
    waited: Duration,
}

impl Fixture {
    /// Ada opens it with these other seats, and Bo joins.
    fn open(rules: Rules, is_pad: bool, others: &[Seat]) -> Result<Self, String> {
        let seats = [&[Seat { member: Some(0), ..named("Ada") }], others].concat();
        let table = Table { rules, is_pad, has_hints: false, pace: Pace::Fast, seats, hash: None };
        let rulebooks = Rulebooks::default();
        let (referee, log) =
            Referee::open(&Key::new([ADA; 16]), table, &rulebooks).map_err(|it| it.to_string())?;
        let mut table =
            Self { referee, rulebooks, log, present: vec![0, 1], waited: Duration::ZERO };
        table.order(BO, Order::Join("Bo".into())).map(|()| table)
    }

    fn started(rules: Rules, is_pad: bool, others: &[Seat]) -> Result<Self, String> {
        let mut table = Self::open(rules, is_pad, others)?;
        table.order(ADA, Order::Start).map(|()| table)
    }

    fn order_after(&mut self, who: u8, after: u64, order: Order) -> Result<(), String> {
        let (seed, rulebooks) = (Seed::new(987_654_321 + after, [7; 16]), &self.rulebooks);
        let context = Context { rulebooks, seed, present: &self.present, waited: self.waited };
        let entries = self.referee.order(&Key::new([who; 16]).hash(), after, order, context);
        entries.map(|it| self.log.extend(it)).map_err(|it| it.to_string())
    }

    fn order(&mut self, who: u8, order: Order) -> Result<(), String> {
        self.order_after(who, self.referee.entries(), order)
    }

    #[track_caller]
    fn refuses(&mut self, who: u8, order: Order, why: &str) {
        let refusal = self.order(who, order).unwrap_err();
        assert!(refusal.contains(why), "{refusal}");
    }

    fn entries(&self) -> Vec<Entry> {
        self.log.iter().map(|it| serde_json::from_str(it).unwrap()).collect()
    }

    fn table(&self) -> Table {
        let table = |entry| if let Entry::Table(table) = entry { Some(table) } else { None };
        self.entries().into_iter().rev().find_map(table).unwrap()
    }
}

#[test]
fn the_hash_is_the_sha256_of_the_seed_and_the_salt() {
    // From `printf 7:00000000000000000000000000000000 | sha256sum`.
    let (seed, hash) =
        (Seed::new(7, [0; 16]), "d04df26dd2ba3a72dae14a5d4131101086823580045c0254d431b4acec4a3d94");
    assert_eq!((seed.behind(hash), Seed::new(8, [0; 16]).behind(hash)), (Some(7), None));
}

#[test]
fn only_the_opener_arranges_and_starts_and_nobody_is_seated_against_their_will() {
    let mut table = Fixture::open(pig(), false, &[]).unwrap();
    let seats = table.table().seats;
    table.refuses(BO, Order::Start, "only the person who opened");
    table.refuses(BO, Order::Arrange(seats.clone()), "only the person who opened");
    table.refuses(WATCHER, Order::Join(" bo ".into()), "two players are called");
    table.refuses(WATCHER, Order::Join("you".into()), "better name");
    table.refuses(WATCHER, Order::Join("\u{1b}[2J".into()), "name");
    table.refuses(BO, Order::Join("Bo again".into()), "already have a seat");
    table.refuses(
        ADA,
        Order::Arrange(vec![Seat { name: "Fool".into(), ..seats[1].clone() }]),
        "has not joined",
    );
    table.refuses(ADA, Order::Arrange(vec![named("Nobody")]), "no such seat");

    table.order(ADA, Order::Arrange([seats.clone(), vec![computer("race"); 6]].concat())).unwrap();
    table.refuses(WATCHER, Order::Join("Cy".into()), "eight seats");
    table.order(ADA, Order::Arrange(vec![seats[0].clone()])).unwrap();
    table.refuses(BO, Order::Leave, "no seat");
    table.refuses(ADA, Order::Start, "two players");
}

#[test]
fn nobody_moves_for_another_or_names_their_dice() {
    let mut table = Fixture::started(pig(), false, &[]).unwrap();
    for order in [ROLL, play(Action::Resign(0)), Order::Play(Request::Advance)] {
        table.refuses(BO, order.clone(), "another seat");
        table.refuses(WATCHER, order, "no seat");
    }
    table.refuses(ADA, play(Action::Resign(1)), "another seat");
    table.refuses(ADA, play(Action::Face(6)), "rolled for you");
    table.refuses(ADA, play(Action::Turn(100)), "score pad");
    table.refuses(ADA, play(Action::Winner(0)), "another seat");
    table.refuses(ADA, Order::Play(Request::Undo), "real dice");
    table.refuses(ADA, Order::Rematch, "not over");
    table.refuses(WATCHER, Order::Join("Cy".into()), "only watch");
}

#[test]
fn an_order_that_is_sent_twice_counts_once() {
    let mut table = Fixture::started(pig(), false, &[]).unwrap();
    for (who, order) in [(ADA, ROLL), (BO, play(Action::Resign(1))), (BO, Order::Rematch)] {
        let after = table.referee.entries();
        table.order_after(who, after, order.clone()).unwrap();
        assert!(table.order_after(who, after, order).is_err());
    }
    // Nor does a resignation carry over into the next game.
    assert!(table.order_after(BO, 4, play(Action::Resign(1))).is_err());
}

#[test]
fn the_seed_stays_secret_until_the_end_and_a_rematch_has_another() {
    let mut table = Fixture::started(pig(), false, &[]).unwrap();
    let hash = table.table().hash.unwrap();
    table.order(ADA, ROLL).unwrap();
    assert!(!format!("{:?} {:?}", table.log, table.referee).contains("98765432"));
    table.order(BO, play(Action::Resign(1))).unwrap();
    let Some(Entry::Seed(seed)) = table.entries().pop() else { panic!("no seed") };
    assert_eq!(seed.behind(&hash), Some(987_654_323));
    table.refuses(WATCHER, Order::Rematch, "no seat");
    table.order(BO, Order::Rematch).unwrap();
    assert_ne!(table.table().hash, Some(hash));
}

#[test]
fn a_computer_stands_in_only_for_someone_absent_and_only_until_they_say() {
    let mut table =
        Fixture::open(Rules::HotDice(Preset::Farkle.builder().into()), false, &[]).unwrap();
    table.order(ADA, Order::Arrange(table.table().seats.into_iter().rev().collect())).unwrap();
    table.order(ADA, Order::Start).unwrap();
    table.refuses(ADA, Order::HandOver(0), "is connected");
    table.refuses(BO, Order::HandOver(1), "is connected");
    table.present = vec![1];
    table.refuses(WATCHER, Order::HandOver(1), "only the person who opened");
    table.order(BO, Order::HandOver(1)).and_then(|()| table.order(ADA, Order::TakeBack)).unwrap();
    assert!(table.referee.step().is_err());

    for (present, waited) in [(vec![0], 0), (vec![0, 1], 60)] {
        (table.present, table.waited) = (present, Duration::from_secs(waited));
        table.order(ADA, Order::HandOver(0)).unwrap();
        table.refuses(BO, ROLL, "take your seat back");
        table.order(BO, Order::TakeBack).unwrap();
        assert!(table.order_after(ADA, table.referee.entries() - 2, Order::HandOver(0)).is_err());
        assert_eq!(table.referee.pause(), None);
    }
    table.order(ADA, Order::HandOver(0)).unwrap();
    while table.referee.pause().is_some() {
        table.referee.step().unwrap();
    }
    table.order(ADA, ROLL).unwrap();
}

#[test]
fn while_the_opener_is_there_nobody_else_hands_a_seat_over() {
    let mut table = Fixture::open(pig(), false, &[]).unwrap();
    table.order(2, Order::Join("Cy".into())).and_then(|()| table.order(ADA, Order::Start)).unwrap();
    table.refuses(BO, Order::HandOver(2), "only the person who opened");
    table.present = vec![1];
    table.order(BO, Order::HandOver(2)).unwrap();
}

#[test]
fn after_a_game_the_opener_can_seat_other_players() {
    let mut table = Fixture::started(pig(), false, &[]).unwrap();
    table.refuses(ADA, Order::Reseat, "not over");
    table.order(BO, play(Action::Resign(1))).unwrap();
    table.refuses(BO, Order::Reseat, "only the person who opened");
    table.order(ADA, Order::Reseat).unwrap();
    // The first game's start, sent again.
    assert!(table.order_after(ADA, 2, Order::Start).is_err());
    table.referee =
        Referee::restore(table.referee.secrets().clone(), &table.log, &table.rulebooks).unwrap();
    for (who, order) in
        [(BO, Order::Leave), (WATCHER, Order::Join("Cy".into())), (ADA, Order::Start), (ADA, ROLL)]
    {
        table.order(who, order).unwrap();
    }
    assert_eq!(Vec::from_iter(table.table().seats.into_iter().map(|it| it.name)), ["Ada", "Cy"]);
}

#[test]
fn on_a_pad_the_opener_writes_anything_and_a_player_only_their_own_turns() {
    let mut pad = Fixture::started(pig(), true, &[named("Cy")]).unwrap();
    pad.refuses(BO, play(Action::Turn(20)), "another seat");
    for points in [20, 0] {
        pad.order(ADA, play(Action::Turn(points))).unwrap();
    }
    pad.order(BO, play(Action::Turn(30))).unwrap();
    let correction = Order::Play(Request::Correct { seat: 1, turn: 1, points: 9 });
    for order in [
        correction.clone(),
        play(Action::Score { seat: 2, score: 99 }),
        Order::Play(Request::Join("Di".parse().unwrap())),
    ] {
        pad.refuses(BO, order, "another seat");
    }
    pad.refuses(WATCHER, Order::Join("Bo".into()), "only watch");
    pad.order(WATCHER, Order::Join("cy".into())).unwrap();
    pad.order(WATCHER, correction.clone()).unwrap();
    for (who, release) in [(WATCHER, Order::Leave), (ADA, Order::HandOver(1))] {
        pad.order(who, release).unwrap();
        pad.refuses(WATCHER, correction.clone(), "no seat");
        pad.order(WATCHER, Order::Join("Cy".into())).unwrap();
    }

    pad.order(ADA, Order::Play(Request::Join("Di".parse().unwrap()))).unwrap();
    pad.order(3, Order::Join("Di".into())).unwrap();
    pad.order(ADA, Order::Play(Request::Undo)).unwrap();
    pad.refuses(3, play(Action::Turn(5)), "no seat");

    (1..100).for_each(|_| pad.order(ADA, correction.clone()).unwrap());
    pad.refuses(ADA, correction, "100 corrections");
}

#[test]
fn a_restored_table_rolls_on_as_the_first_would_have() {
    let mut table = Fixture::started(pig(), false, &[computer("optimal")]).unwrap();
    let mut rolls = 0;
    while rolls < 60 {
        let mut restored =
            Referee::restore(table.referee.secrets().clone(), &table.log, &table.rulebooks)
                .unwrap();
        std::mem::swap(&mut table.referee, &mut restored);
        let mut outcomes = Vec::new();
        for _ in 0..2 {
            let (log, first) = (table.log.clone(), outcomes.is_empty());
            match table.referee.step() {
                Ok(entries) => table.log.extend(entries),
                Err(_) => [(ADA, ROLL), (BO, ROLL), (BO, Order::Rematch)]
                    .into_iter()
                    .find_map(|(who, it)| table.order(who, it).ok())
                    .unwrap(),
            }
            outcomes.push(table.entries().pop());
            if first {
                (table.referee, table.log) = (restored.clone(), log);
            }
        }
        assert_eq!(outcomes[0], outcomes[1]);
        rolls += usize::from(matches!(outcomes[0], Some(Entry::Move(Change::Played(_)))));
    }
}

#[test]
fn a_table_has_a_limit_and_refuses_past_it() {
    let mut table = Fixture::open(pig(), true, &[]).unwrap();
    let seats = Vec::from_iter((0..8).map(|seat| named(&format!("{seat}{}", "🎲".repeat(199)))));
    while table.order(ADA, Order::Arrange(seats.clone())).is_ok() {}
    assert!((1 << 20..17 << 16).contains(&table.log.concat().len()));
    table.refuses(ADA, Order::Start, "open a new one");

    let mut table = Fixture::open(pig(), false, &[]).unwrap();
    while table.order(WATCHER, Order::Join("Cy".into())).is_ok() {
        table.order(WATCHER, Order::Leave).unwrap();
    }
    table.order(ADA, Order::Start).unwrap();

    let mut pad = Fixture::started(pig(), true, &[]).unwrap();
    (0..1000).for_each(|_| pad.order(ADA, play(Action::Turn(0))).unwrap());
    pad.refuses(ADA, play(Action::Turn(0)), "1,000 entries");
    pad.order(ADA, play(Action::Winner(1))).and_then(|()| pad.order(ADA, Order::Rematch)).unwrap();
}

#[test]
fn heavy_rules_crowd_out_neither_light_ones_nor_the_presets() {
    let (rulebooks, token) = (Rulebooks::default(), Key::new([ADA; 16]));
    let start = |rules: hotdice_core::RulesBuilder, rival| {
        let seats = vec![Seat { member: Some(0), ..named("Ada") }, rival];
        let table = Table {
            rules: Rules::HotDice(rules.into()),
            is_pad: false,
            has_hints: false,
            pace: Pace::Fast,
            seats,
            hash: None,
        };
        let (mut referee, _) = Referee::open(&token, table, &rulebooks)?;
        let context = Context {
            rulebooks: &rulebooks,
            seed: Seed::new(1, [1; 16]),
            present: &[],
            waited: Duration::ZERO,
        };
        referee.order(&token.hash(), 1, Order::Start, context).map(|_| referee)
    };
    let weighted = Seat {
        dice: Vec::from_iter((2..8).map(|it| format!("{it}w:1:1:1:1:1"))),
        ..computer("relaxed")
    };
    let heavy = (0..40).map_while(|it| {
        start(Preset::KingdomCome.builder().goal(4000 + it), weighted.clone()).ok()
    });
    let heavy = Vec::from_iter(heavy);
    assert!((2..40).contains(&heavy.len()));
    start(Preset::Classic.builder().goal(5000), computer("expert")).unwrap();
    start(Preset::Greed.builder(), computer("perfect")).unwrap();
}

#[test]
fn large_rules_seat_only_the_computers_that_are_cheap() {
    let hotdice = |rules: hotdice_core::RulesBuilder| Rules::HotDice(rules.into());
    let start = |rules: &Rules, seat| {
        Fixture::started(rules.clone(), false, &[seat]).err().unwrap_or_default()
    };
    let long_pig = Rules::Pig(pig_core::Rules::STANDARD.with_goal(1_000_000).unwrap());
    let long = hotdice(Preset::Classic.builder().goal(1_000_000_000));
    let fine = hotdice(Preset::Classic.builder().no_score(501));
    for (rules, strongest, refused) in [
        (long_pig, "race", "optimal"),
        (long, "expert", "near-perfect"),
        (fine, "relaxed", "careful"),
    ] {
        assert_eq!(start(&rules, computer(strongest)), "");
        assert!(start(&rules, computer(refused)).contains(&format!("stronger than “{strongest}”")));
    }

    let weighted =
        |level| Seat { dice: vec![Die::FAIR.with_wild().name().into()], ..computer(level) };
    let kingdom = hotdice(Preset::KingdomCome.builder());
    assert_eq!(start(&kingdom, weighted("relaxed")), "");
    assert!(start(&kingdom, weighted("expert")).contains("with weighted dice"));

    let differing = |seat| Seat {
        dice: Vec::from_iter((1..=6).map(|it| format!("{seat}:{it}:1:1:1:1"))),
        ..computer("relaxed")
    };
    let crowd = Fixture::started(kingdom, false, &[2, 3, 4].map(differing));
    assert!(crowd.is_err_and(|why| why.contains("too large for a shared table")));

    // These dice must roll on, so the table for points is short but that of a last turn is long.
    let forced = hotdice(Preset::Classic.builder().hot_dice(HotDice::MustRoll).no_score(500_000));
    assert!(start(&forced, computer("expert")).contains("relaxed"));

    let huge = Preset::Classic.builder().no_score(999_999_999);
    assert!(start(&hotdice(huge), computer("relaxed")).contains("too large for a shared table"));
}
