//! Bad input gets one error that names the cause, and leaves nothing behind.

use crate::home::Home;

#[test]
fn bad_arguments_exit_with_2() {
    let home = Home::new();
    for (line, cause) in [
        ("hotdice score 117", "a die shows 1 to 6, not 7"),
        ("hotdice score 1111111", "at most 6 dice"),
        ("hotdice score 111111 --rules greed", "these rules have 5 dice"),
        ("hotdice banker --rules farkel", "unknown preset `farkel`"),
        ("hotdice solve --goal 0", "goal must be from 1"),
        ("hotdice solve --goal 100,050", "over the limit of 100,000"),
        ("hotdice play --opening 100,000", "a game would not end"),
        ("hotdice play --players Ada,perfect,Bo", "use `expert`"),
        (
            "hotdice play --players Ada,perfect --goal 200,000",
            "levels that go by points still play",
        ),
        ("hotdice play --players Ada,near-perfect --goal 200,000", "levels that go by points"),
        ("hotdice play --players A,B,C,D,E,F,G,H,I", "1 to 8 players, not 9"),
        ("hotdice play --players Ada,exprt", "expert"),
        ("hotdice advise --turn 75 --left 3", "steps of 50"),
        ("hotdice advise --turn 50 --left 7", "1 to 6 dice"),
        ("hotdice advise --turn -50 --left 1", "not -50"),
        ("hotdice advise --turn 0 --left 6 --me 10000 --opponent 0", "the game is over"),
        ("hotdice simulate expert --opener 2", "from 1 to 1"),
        ("pig solve --goal 0", "the goal must be from 1"),
        ("pig solve --sides 1", "from 2 to 1,000 sides"),
        ("pig solve --goal 1,00", "whole number"),
        ("pig solve --threads 0", "from 1 to 1,024"),
        ("pig advise --me 90 --opponent 0 --turn 10", "100 points reach the goal"),
        ("pig advise --me -1 --opponent 0", "must not be negative"),
        ("pig versus optimel race", "optimal"),
        ("pig versus race best-response", "give it first"),
        ("pig versus \u{1b}[2J race", "\\u{1b}"),
        ("pig play --goal 50", "--players"),
        ("pig play --name A\u{1b}[31m", "plain text"),
        ("pig play --name \u{200B}", "a character that can be seen"),
        ("pig play --players hold-20,hold-25 --goal 1000000 --seed 1", "lower the goal"),
        ("pig", "a command is missing"),
    ] {
        home.refuses(line, 2, cause);
    }
    assert!(!home.path("data").exists());
}

#[test]
fn bad_files_exit_with_1() {
    let home = Home::new();
    home.write("typo.toml", "goal = 5000\nopenning = 500\n");
    home.write("short.csv", "me,opponent,hold_from,hold_to\n0,0,20,99\n");
    home.write("deep.json", "[".repeat(1_000_000));
    home.write("deep.toml", format!("goal = {}", "[".repeat(60_000)));
    for (line, cause) in [
        (
            "hotdice rules --rules typo.toml",
            "line 2: unknown key `openning`; the nearest known key is `opening`",
        ),
        ("hotdice rules --rules deep.toml", "deep.toml: line 1"),
        ("hotdice rules --rules none.toml", "cannot read none.toml"),
        ("pig turn file:short.csv", "short.csv: there is no row for me 0, opponent 1"),
        ("review deep.json", "deep.json is damaged"),
        ("pig solve --export no/such/folder.csv", "cannot write no/such/folder.csv"),
        ("pig play --record no/such/folder.json", "cannot write no/such/folder.json"),
        ("pig play --resume", "no saved game"),
    ] {
        home.refuses(line, 1, cause);
    }
    assert!(!home.path("data").exists());
}

#[cfg(target_os = "linux")]
#[test]
fn endless_input_is_refused_within_2_gb() {
    let home = Home::new();
    for (line, limit) in [
        ("hotdice rules --rules /dev/zero", "64 KiB"),
        ("pig turn file:/dev/zero", "256 MiB"),
        ("review /dev/zero", "32 MiB"),
        ("pig advise --batch < /dev/zero", "64 KiB"),
        ("pig play < /dev/zero", "64 KiB"),
    ] {
        let script = format!("ulimit -v 2000000; exec \"$0\" {line}");
        crate::home::assert_fails(&mut home.shell(&script), 1, limit);
    }
}
