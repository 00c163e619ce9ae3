//! Saves, locks and the Hall of Fame on disk.

use std::fs;

use formats::Books;
use hall_of_fame::{Date, Entry, HallOfFame, Run};
use play::{Ask, GameKind, Request, Rolls, Session};
use store::{Error, Sitting, Store};
use tempfile::TempDir;

fn new_store() -> (TempDir, Store) {
    let folder = TempDir::new().unwrap();
    let store = Store::at(folder.path().join("data"));
    (folder, store)
}

/// A run, after its first roll.
fn begin(store: &Store) -> Sitting {
    let mut sitting = store.begin(Session::ladder(None, Rolls::Secret(2)).unwrap()).unwrap();
    sitting.send(Request::Roll).unwrap();
    sitting
}

fn play_to_the_end(sitting: &mut Sitting) {
    loop {
        let view = sitting.host().view();
        let request = match view.ask {
            Ask::Name => return,
            Ask::Roll | Ask::Choice if view.stake < 20 => Request::Roll,
            Ask::Choice => Request::Stop,
            _ if view.pause_ms > 0 => Request::Skip,
            _ => Request::Advance,
        };
        sitting.send(request).unwrap();
    }
}

fn entry(id: u64) -> Entry {
    let mut run = Run::new();
    run.win((id % 100) as u32).unwrap();
    Entry::new(id, Default::default(), run, Date::new(2026, 12, 25).unwrap())
}

#[test]
fn a_save_has_one_player_at_a_time_and_a_new_game_replaces_none() {
    let (_folder, store) = new_store();
    let first = begin(&store);
    let (second, played) = (begin(&store), first.session().record());
    for save in store.saves().unwrap() {
        assert!(save.is_in_use() && matches!(store.resume(&save), Err(Error::InUse(_))));
        assert!(matches!(store.discard(&save), Err(Error::InUse(_))));
    }
    assert!(matches!(store.resume_newest(GameKind::Pig, |_| true), Err(Error::NoSave)));
    drop(first);
    assert!(matches!(store.resume_newest(GameKind::HotDice, |_| true), Err(Error::NoSave)));
    assert_eq!(store.resume_newest(GameKind::Pig, |_| true).unwrap().0.session().record(), played);
    drop(second);
    assert_eq!(store.saves().unwrap().len(), 2);
}

#[test]
fn a_move_that_cannot_be_saved_is_not_made() {
    let (_folder, store) = new_store();
    let mut sitting = begin(&store);
    let save = store.saves().unwrap().remove(0);
    fs::create_dir(save.path().with_extension("tmp")).unwrap();
    assert!(matches!(sitting.send(Request::Roll), Err(Error::Write(..))));
    assert_eq!(sitting.session().game_record().actions().len(), 1);
    assert_eq!(save.peek().unwrap().game_record().actions().len(), 1);
}

#[test]
fn a_record_never_replaces_what_another_program_wrote() {
    let (folder, store) = new_store();
    let (mut sitting, path) = (begin(&store), folder.path().join("game.json"));
    fs::write(&path, "{").unwrap();
    assert!(matches!(sitting.record_to(path.clone()), Err(Error::NotARecord(_))));
    fs::remove_file(&path).unwrap();
    sitting.record_to(path.clone()).unwrap();
    sitting.send(Request::Roll).unwrap();
    assert_eq!(store::read_record(&path).unwrap(), sitting.session().record());
    fs::write(&path, "{").unwrap();
    assert!(matches!(sitting.close(), Err(Error::OtherRecord(_))));
    assert_eq!(fs::read_to_string(&path).unwrap(), "{");
}

#[test]
fn a_run_enters_at_once_and_only_once_even_if_the_history_is_lost() {
    let (_folder, store) = new_store();
    let mut sitting = begin(&store);
    assert_eq!(sitting.finish().unwrap(), None);
    play_to_the_end(&mut sitting);
    let names = || {
        Vec::from_iter(
            store.read::<HallOfFame>().unwrap().entries().iter().map(|it| it.name.to_string()),
        )
    };
    assert!(names() == ["Player"] && store.saves().unwrap().is_empty());
    sitting.send(Request::Name("Ada".parse().unwrap())).unwrap();
    let placing = sitting.finish().unwrap().unwrap();
    drop(sitting);

    fs::remove_file(store.folder().join("history.json")).unwrap();
    let save = store.saves().unwrap().remove(0);
    assert_eq!(store.resume(&save).unwrap().finish().unwrap(), Some(placing));
    assert!(names() == ["Ada"] && store.past_games().unwrap()[0].has_moves());
}

#[test]
fn a_damaged_or_newer_hall_is_kept_and_so_is_the_run_that_waits_for_it() {
    let (_folder, store) = new_store();
    store.change(|hall: &mut hall_of_fame::HallOfFame| _ = hall.enter(entry(1))).unwrap();
    let path = store.folder().join("hall-of-fame.json");
    let good = fs::read_to_string(&path).unwrap();
    fs::write(&path, "").unwrap();
    let mut sitting = begin(&store);
    play_to_the_end(&mut sitting);
    assert_eq!(store.saves().unwrap().len(), 1);
    let newer = good.replace("\"version\": 1", "\"version\": 2, \"seasons\": []");
    for bad in ["", &good[..60], &good.replace("\"streak\": 1", "\"streak\": 0"), &newer] {
        fs::write(&path, bad).unwrap();
        let error = sitting.finish().unwrap_err();
        assert!(error.to_string().contains("hall-of-fame.json"));
        assert_eq!(matches!(error, Error::Format(_, formats::Error::Newer(2))), bad == newer);
        assert_eq!(fs::read_to_string(&path).unwrap(), bad);
    }
    fs::write(&path, good).unwrap();
    assert_eq!(sitting.finish().unwrap().unwrap().hall.entries().len(), 2);
}

#[test]
#[ignore = "a long stress test"]
fn a_hall_of_100000_runs_takes_one_more() {
    let (_folder, store) = new_store();
    let mut one = HallOfFame::new();
    one.enter(entry(50));
    let mut hall = serde_json::to_value(&one).unwrap();
    let row = hall["entries"][0].take();
    let with_id = |id: u64| {
        let mut row = row.clone();
        row["id"] = format!("{:x}", 1000 + id).into();
        row
    };
    hall["entries"] = (0..100_000).map(with_id).collect();
    fs::create_dir(store.folder()).unwrap();
    fs::write(store.folder().join("hall-of-fame.json"), hall.to_string()).unwrap();
    store.change(|hall: &mut HallOfFame| assert_eq!(hall.enter(entry(50)), Some(100_001))).unwrap();
    assert_eq!(store.read::<HallOfFame>().unwrap().entries().len(), 100_001);
}

#[test]
fn a_read_only_file_is_not_replaced() {
    let (folder, _) = new_store();
    let path = folder.path().join("table.csv");
    store::write_whole(&path, b"old").unwrap();
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    assert!(store::write_whole(&path, b"new").unwrap_err().to_string().contains("read-only"));
    assert_eq!(store::read_text(&path, 3).unwrap(), "old");
    assert!(matches!(
        store::read_text(&path, 2),
        Err(Error::Format(_, formats::Error::TooLarge(2)))
    ));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn what_killed_programs_left_is_cleared_and_what_living_ones_hold_is_not() {
    let (folder, store) = new_store();
    let _playing = begin(&store);
    let names = |inside: &str| {
        let files = fs::read_dir(folder.path().join(inside)).unwrap();
        files.map(|file| file.unwrap().file_name()).collect::<std::collections::BTreeSet<_>>()
    };
    fs::write(store.folder().join("notes.lock"), "somebody else's").unwrap();
    let before = [names("data"), names("data/saves")];
    for left in ["hall-of-fame.lock", "hall-of-fame.tmp", "saves/pig-1.lock", "saves/pig-2.tmp"] {
        fs::write(store.folder().join(left), "").unwrap();
    }
    store.clear_leftovers();
    assert_eq!([names("data"), names("data/saves")], before);

    fs::write(folder.path().join(".pushluck-dead.tmp"), "").unwrap();
    let living = fs::File::create(folder.path().join(".pushluck-busy.tmp")).unwrap();
    living.lock().unwrap();
    store::write_whole(&folder.path().join("out.csv"), b"new").unwrap();
    assert_eq!(Vec::from_iter(names("")), [".pushluck-busy.tmp", "data", "out.csv"]);
}
