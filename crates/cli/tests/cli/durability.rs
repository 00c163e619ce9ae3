//! Nothing is lost to other programs, to kills or to a disk that takes no more.

use std::io::{BufRead, BufReader, Read};
use std::process::{Child, Stdio};
use std::{fs::File, thread, time::Duration};

use dice_core::{DiceSource, SeededDice};
use formats::Books;
use play::Session;

use crate::home::{Home, WINNING_SEED, four_rolls_a_turn};

fn spawn(home: &Home, line: &str) -> Child {
    let script = File::open(home.path("script")).unwrap();
    home.command(line).stdin(script).stdout(Stdio::piped()).spawn().unwrap()
}

#[test]
#[ignore = "a long stress test"]
fn thirty_two_runs_that_end_at_once_all_get_in() {
    let home = Home::new();
    home.write("script", four_rolls_a_turn());
    // Every run plays to its end and waits here, so that all of them enter together.
    home.write("data/hall-of-fame.lock", "");
    let gate = File::open(home.path("data/hall-of-fame.lock")).unwrap();
    gate.lock().unwrap();
    let mut runs: Vec<_> = (0..32)
        .map(|n| spawn(&home, &format!("pig play --seed {WINNING_SEED} --name P{n}")))
        .collect();
    let is_over = |save: &&store::Save| save.peek().is_ok_and(|session| session.is_over());
    while home.store().saves().unwrap().iter().filter(is_over).count() < 32 {
        assert!(runs.iter_mut().all(|run| run.try_wait().unwrap().is_none()));
        thread::sleep(Duration::from_millis(100));
    }
    drop(gate);
    assert!(runs.iter_mut().all(|run| run.wait().unwrap().success()));
    let hall = home.store().read::<hall_of_fame::HallOfFame>().unwrap();
    let names: std::collections::HashSet<_> = hall.entries().iter().map(|e| &e.name).collect();
    assert_eq!((names.len(), hall.entries().len()), (32, 32));
}

/// Every roll and bank so far, as line play prints it.
fn moves(session: &Session) -> Vec<String> {
    let record = session.record();
    let lines = record.games().iter().flat_map(|game| {
        let names = game.names();
        game.events().into_iter().map(move |mut event| {
            event.name = names[event.seat].clone();
            event.to_string()
        })
    });
    lines.filter(|line| is_move(line)).collect()
}

fn is_move(line: &str) -> bool {
    matches!(line.split(' ').nth(1), Some("rolls" | "banks"))
}

#[test]
#[ignore = "a long stress test"]
fn five_hundred_kills_lose_nothing_that_was_shown() {
    let (home, mut random) = (Home::new(), SeededDice::new(6));
    home.write("script", four_rolls_a_turn());
    let (mut shown, mut runs_won, mut has_won) = (Vec::new(), 0, false);
    for kill in 0..500 {
        let is_saved = !home.store().saves().unwrap().is_empty();
        let start = if is_saved { "--resume".into() } else { format!("--seed {kill}") };
        let mut game = spawn(&home, &format!("pig play {start}"));
        let (mut output, mut log) = (BufReader::new(game.stdout.take().unwrap()), String::new());
        (1..random.roll(60)).for_each(|_| drop(output.read_line(&mut log)));
        thread::sleep(Duration::from_micros(random.roll(3000).into()));
        game.kill().unwrap();
        game.wait().unwrap();
        output.read_to_string(&mut log).unwrap();
        shown.extend(log.lines().filter(|line| is_move(line)).map(String::from));
        has_won |= log.contains("by a margin of");

        let entries = home.store().read::<hall_of_fame::HallOfFame>().unwrap().entries().len();
        match &home.store().saves().unwrap()[..] {
            [] => {
                runs_won += usize::from(std::mem::take(&mut has_won));
                assert_eq!(entries, runs_won);
                shown.clear();
            }
            [save] => {
                let session = save.peek().unwrap();
                assert!(moves(&session).starts_with(&shown));
                (shown, has_won) = (moves(&session), session.run().unwrap().streak() > 0);
                assert!(entries == runs_won || entries == runs_won + 1 && has_won);
            }
            _ => panic!("one run has two saves"),
        }
    }
    assert!(runs_won > 0);
}

#[cfg(unix)]
#[test]
fn a_full_disk_leaves_every_old_file_whole() {
    let home = Home::new();
    home.typing(&format!("pig play --seed {WINNING_SEED}"), &four_rolls_a_turn());
    home.typing("pig play", "r\n");
    let save = home.store().saves().unwrap()[0].path().to_str().unwrap().to_owned();
    home.write("old", "as it was");
    home.text("pig play --players Ada,Bo --record old.json");
    let files = || ["old", "old.json", "data/hall-of-fame.json", &save].map(|name| home.read(name));
    let before = files();
    for line in [
        "pig play --resume",
        "pig play",
        "pig play --players race,race --record old.json",
        "pig solve --export old",
        "hotdice solve --goal 500 --chart old",
    ] {
        let mut full = home.shell(&format!("trap '' XFSZ; ulimit -f 0; exec \"$0\" {line}"));
        crate::home::assert_fails(full.write_stdin("r\nr\n"), 1, "cannot write");
        assert_eq!(files(), before);
    }
    let count = |folder| std::fs::read_dir(home.path(folder)).unwrap().count();
    assert_eq!((count(""), count("data/saves")), (3, 2));
}

#[test]
fn a_damaged_or_newer_save_is_named_and_left_alone() {
    let home = Home::new();
    home.typing("pig play", "r\n");
    let save = home.store().saves().unwrap()[0].path().to_str().unwrap().to_owned();
    let good = home.read(&save);
    for (bad, cause) in [
        (good[..100].to_owned(), "is damaged"),
        (good.replacen("\"version\": 3", "\"version\": 99", 1), "is from a newer version"),
    ] {
        home.write(&save, &bad);
        home.refuses("pig play --resume", 1, &format!("{save} {cause}"));
        assert_eq!(home.read(&save), bad);
    }
}

#[test]
fn a_record_replaces_no_other_file() {
    let (home, line) = (Home::new(), "pig play --players race,race --record game.json");
    home.text(line);
    let first = home.read("game.json");
    for (other, cause) in [
        (first.clone(), "holds another game"),
        ("me,opponent".into(), "is not a record"),
        (first[..100].into(), "is damaged"),
        (first.replace("\"version\": 3", "\"version\": 99"), "is from a newer version"),
    ] {
        home.write("game.json", &other);
        home.refuses(line, 1, cause);
        assert_eq!(home.read("game.json"), other);
    }
}

#[test]
fn resume_finds_the_real_game_past_an_empty_start_and_a_damaged_save() {
    let home = Home::new();
    home.typing("pig play --seed 2 --name Ada", "r\n");
    assert!(!home.text("pig play --name Nobody").contains("Saved."));
    assert_eq!(home.store().saves().unwrap().len(), 1);
    thread::sleep(Duration::from_millis(20));
    // The release saved a start with no move.
    let empty = Session::ladder(None, play::Rolls::Secret(1)).unwrap();
    home.write("data/saves/pig-1.json", serde_json::to_string(&empty).unwrap());
    home.write("data/saves/pig-2.json", "{");
    let (log, warning) = home.warning("pig play --resume", "");
    assert!(log.contains("[Ada 0") && warning.contains("pig-2.json is damaged"), "{log}");
}

#[test]
fn a_game_in_which_only_a_computer_has_moved_is_resumed_last() {
    let home = Home::new();
    home.typing("pig play --seed 4 --players Ada,race", "r\n");
    thread::sleep(Duration::from_millis(20));
    home.text("pig play --players race,Zed");
    assert!(home.text("pig play --resume").contains("[Ada 0"));
    home.typing("pig play --resume", "resign\n");
    assert!(home.text("pig play --resume").contains("Zed 0]"));
}

/// The arguments of the last command that a text suggests.
fn suggested(text: &str) -> &str {
    text.rsplit('`').nth(1).unwrap().strip_prefix("pushluck ").unwrap()
}

#[test]
fn a_suggested_command_opens_the_game_that_was_left_or_a_readable_one() {
    let home = Home::new();
    let left = home.typing("pig play --seed 2 --name Ada", "r\n");
    thread::sleep(Duration::from_millis(20));
    home.typing("pig play --seed 2 --name Bo", "r\n");
    let left_again = home.text(suggested(&left));
    assert!(left_again.contains("[Ada 0") && suggested(&left_again) == suggested(&left));

    let saves = home.store().saves().unwrap();
    std::fs::write(saves[0].path(), "{").unwrap();
    assert_eq!(suggested(&home.text("saves")), suggested(&left));
    std::fs::write(saves[1].path(), "{").unwrap();
    assert!(!home.text("saves").contains("Go on"));
}

#[test]
fn saves_are_listed_with_time_and_rules_and_resumed_by_id() {
    let home = Home::new();
    home.typing("hotdice play --rules farkle --goal 5000 --name Ada", "r\n");
    let listed = home.json("saves")["saves"][0].clone();
    home.typing("hotdice play --name Bo", "r\n");
    assert_eq!(listed["rules"], "Hot Dice, farkle to 5,000");
    assert_eq!(listed["time"].as_str().unwrap().len(), "2026-12-25 14:30".len());
    let id = &listed["id"].as_str().unwrap()[..6];
    assert!(home.text("saves").contains(id));
    assert!(home.text(&format!("hotdice play --resume {id}")).contains("[Ada 0"));
    home.refuses("hotdice play --resume xyz", 1, "`pushluck saves` and");
}

#[cfg(unix)]
#[test]
fn line_play_leaves_its_record_whatever_signal_ends_it() {
    use std::io::Write;
    for signal in ["INT", "TERM", "HUP"] {
        let home = Home::new();
        let mut command = home.command("pig play --players Ada,Bo --seed 3 --record game.json");
        let mut game = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        game.stdin.as_mut().unwrap().write_all(b"r\n").unwrap();
        let mut lines = BufReader::new(game.stdout.as_mut().unwrap()).lines();
        assert!(lines.any(|line| line.unwrap().starts_with("Ada rolls 2")));
        home.shell(&format!("kill -{signal} {}", game.id())).assert().success();
        game.wait().unwrap();
        let record = store::read_record(&home.path("game.json")).unwrap();
        assert_eq!(record.games()[0].actions().len(), 1);
    }
}

#[cfg(unix)]
#[test]
fn a_signal_sends_the_record_to_its_stream_and_ends_play_even_if_nobody_reads() {
    use std::{io::Write, os::unix::process::ExitStatusExt};
    for (signal, number, stream) in [("INT", 2, "-"), ("TERM", 15, "-"), ("TERM", 15, "unread")] {
        let home = Home::new();
        home.shell("mkfifo unread").assert().success();
        let line = format!("pig play --players Ada,Bo --seed 3 --record {stream}");
        let mut command = home.command(&line);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut game = command.spawn().unwrap();
        // Held open, as the end of the input would send the record too.
        let mut input = game.stdin.take().unwrap();
        input.write_all(b"r\n").unwrap();
        let words: &mut dyn Read = match stream {
            "-" => game.stderr.as_mut().unwrap(),
            _ => game.stdout.as_mut().unwrap(),
        };
        assert!(BufReader::new(words).lines().any(|line| line.unwrap().starts_with("Ada rolls 2")));
        home.shell(&format!("kill -{signal} {}", game.id())).assert().success();
        let done = game.wait_with_output().unwrap();
        assert_eq!(done.status.signal(), Some(number));
        if stream == "-" {
            let record: play::Record = serde_json::from_slice(&done.stdout).unwrap();
            assert_eq!(record.games()[0].actions().len(), 1);
        }
    }
}
