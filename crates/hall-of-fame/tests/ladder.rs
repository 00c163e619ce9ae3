//! Runs, their scores and their ranks.

use hall_of_fame::{Date, Entry, Error, HallOfFame, Name, Run};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn run_with(rival_scores: &[u32]) -> Run {
    let mut run = Run::new();
    for &score in rival_scores {
        run.win(score).unwrap();
    }
    run
}

fn entry(id: u64, rival_scores: &[u32]) -> Entry {
    Entry::new(id, Name::default(), run_with(rival_scores), Date::new(2026, 12, 25).unwrap())
}

#[test]
fn rivals_get_smarter_and_openers_alternate() {
    let runs = (0..9).map(|streak| run_with(&vec![0; streak]));
    let matches: Vec<_> =
        runs.map(|run| format!("{} {}", run.rival(), run.game().current())).collect();
    let expected = "hold-15 0, hold-15 1, hold-20 0, hold-20 1, race 0, race 1, race 0, \
                    optimal 1, optimal 0";
    assert_eq!(matches.join(", "), expected);
    assert_eq!(run_with(&[0; 4]).next_rival().map(|(streak, _)| streak), Some(7));
}

#[test]
fn the_cap_is_on_the_margins_alone() {
    assert_eq!(run_with(&[62, 99]).score(), 20_039);
    assert_eq!(run_with(&[0; 120]).score(), 1_209_999);
}

#[test]
fn a_run_ends_at_its_first_loss() {
    let mut run = run_with(&[50]);
    assert_eq!(run.win(100), Err(Error::RivalScore(100)));
    run.lose().unwrap();
    assert_eq!((run.win(0), run.lose()), (Err(Error::RunOver), Err(Error::RunOver)));
    assert_eq!(run.score(), 10_050);
}

#[test]
fn equal_scores_rank_by_arrival_and_no_run_enters_twice() {
    let mut hall = HallOfFame::new();
    let arrivals =
        [entry(1, &[50]), entry(2, &[50]), entry(3, &[40]), entry(2, &[0]), entry(4, &[])];
    assert_eq!(arrivals.map(|run| hall.enter(run)), [Some(1), Some(2), Some(1), Some(3), None]);
    assert_eq!(hall.entries().iter().map(|entry| entry.id).collect::<Vec<_>>(), [3, 1, 2]);
}

#[test]
fn names_and_dates_are_checked() {
    assert_eq!(" 李 Ada ".parse::<Name>().unwrap().as_str(), "李 Ada");
    assert_eq!("a\u{1b}[31m".parse::<Name>(), Err(Error::NameCharacter('\u{1b}')));
    assert_eq!("a".repeat(201).parse::<Name>(), Err(Error::NameLength));
    assert_eq!("2000-02-29".parse::<Date>().unwrap().to_string(), "2000-02-29");
    assert!("2100-02-29".parse::<Date>().is_err());
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn a_longer_streak_always_ranks_higher(
        shorter in prop::collection::vec(0..5_u32, 1..200),
        extra in 1..3_usize,
    ) {
        let mut hall = HallOfFame::new();
        hall.enter(entry(1, &shorter));
        prop_assert_eq!(hall.enter(entry(2, &vec![99; shorter.len() + extra])), Some(1));
    }
}

#[test]
fn a_name_that_cannot_be_seen_is_refused_but_one_that_was_stored_opens() {
    use hall_of_fame::{Error, Name};
    for blank in ["\u{200B}", "\u{FEFF} \u{2060}", "\u{3164}", "\u{2800}", "\u{301}"] {
        assert_eq!(blank.parse::<Name>(), Err(Error::NameBlank), "{blank:?}");
    }
    assert!("👩\u{200D}🔬".parse::<Name>().is_ok());
    {
        let stored: Name = serde_json::from_str("\"\u{200B}\"").unwrap();
        assert_eq!((stored.as_str(), stored.to_string().as_str()), ("\u{200B}", "(blank)"));
    }
}

#[test]
fn a_name_in_two_seats_has_played_one_game() {
    let mut book = hall_of_fame::WinBook::default();
    let (date, players) =
        ("2026-12-25".parse().unwrap(), ["Ada", "ada"].map(|it| it.parse().unwrap()));
    book.enter(hall_of_fame::FinishedGame::new(1, date, players.into(), 0).unwrap());
    assert_eq!(
        Vec::from_iter(book.wins().iter().map(|it| (it.plain.games, it.plain.wins))),
        [(1, 1)]
    );
}

#[test]
fn merged_tables_are_ranked_and_hold_each_run_once() {
    let table = |runs: &[(u64, u32)]| {
        let mut hall = hall_of_fame::HallOfFame::new();
        for &(id, streak) in runs {
            let mut run = hall_of_fame::Run::new();
            (0..streak).try_for_each(|_| run.win(0).map(drop)).unwrap();
            hall.enter(hall_of_fame::Entry::new(
                id,
                Default::default(),
                run,
                "2026-12-25".parse().unwrap(),
            ));
        }
        hall
    };
    let mut ours = table(&[(1, 3), (2, 1)]);
    ours.merge(table(&[(2, 1), (3, 2), (4, 1)]));
    assert_eq!(Vec::from_iter(ours.entries().iter().map(|entry| entry.id)), [1, 3, 2, 4]);
}
