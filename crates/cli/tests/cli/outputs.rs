//! An output never destroys anything that the command was given.

use crate::home::Home;

#[test]
fn an_output_that_is_an_input_or_another_output_is_refused_before_the_work() {
    let home = Home::new();
    home.text("pig play --players race,race --record game.json");
    home.write("ours.toml", "goal = 100000");
    home.write("empty.toml", "");
    home.write("data/hall-of-fame.json", "kept");
    std::fs::hard_link(home.path("game.json"), home.path("twin.json")).unwrap();
    let mut lines = vec![
        "review game.json --chart game.json",
        "review game.json --chart data/../twin.json",
        "hotdice solve --rules ours.toml --export ./ours.toml",
        "hotdice play --rules empty.toml --record empty.toml",
        "pig solve --export new --chart ./new",
        "pig solve --export - --chart -",
        "pig solve --export data/hall-of-fame.json",
    ];
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("ours.toml", home.path("link")).unwrap();
        std::os::unix::fs::symlink("new", home.path("dangling")).unwrap();
        lines.extend([
            "hotdice solve --rules ours.toml --chart link",
            "pig solve --export new --chart dangling",
        ]);
    }
    let files = || {
        ["game.json", "ours.toml", "empty.toml", "data/hall-of-fame.json"].map(|it| home.read(it))
    };
    let before = files();
    lines.into_iter().for_each(|line| home.refuses(line, 2, "which is the same file"));
    assert!(files() == before && !home.path("new").exists());
}

#[test]
fn a_dash_is_standard_output() {
    let home = Home::new();
    home.text("pig solve --goal 2 --export table.csv");
    let printed = home.command("pig solve --goal 2 --export -").output().unwrap();
    assert_eq!(printed.stdout, home.read("table.csv").as_bytes());
    for (players, input, told) in [
        ("race,race", "", " wins with "),
        ("Ada,Bo", "r\nwhat\nresign\n", "Final score"),
        ("Ada,Bo", "r\nq\n", "Saved."),
    ] {
        let play = home.command(&format!("pig play --players {players} --record -"));
        let done = assert_cmd::Command::from(play).write_stdin(input).assert().success();
        serde_json::from_slice::<play::Record>(&done.get_output().stdout).unwrap();
        assert!(String::from_utf8_lossy(&done.get_output().stderr).contains(told));
    }
    assert!(!home.path("-").exists());
    home.refuses("pig solve --export - --json", 2, "standard output");
}

#[cfg(unix)]
#[test]
fn an_open_log_is_added_to_and_a_dangling_link_is_followed() {
    let home = Home::new();
    for flags in ["/dev/stdout >> log", "/dev/stderr 2>> log", "/dev/fd/3 3>> log", "log >> log"] {
        home.write("log", "earlier\n");
        home.shell(&format!("\"$0\" pig solve --goal 2 --export {flags}")).assert().success();
        assert!(home.read("log").starts_with("earlier\nme,opponent"), "{flags}");
    }
    std::os::unix::fs::symlink("real.csv", home.path("link")).unwrap();
    home.text("pig solve --goal 2 --export link");
    assert!(home.path("link").is_symlink() && home.read("real.csv").starts_with("me,opponent"));
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "a long stress test"]
fn long_answers_take_little_memory_and_a_long_games_chart_stays_small() {
    let home = Home::new();
    let entry = |id| {
        let rest = r#""name":"A","streak":1,"margins":1,"date":"2026-01-01","hinted":false,"seeded":false"#;
        format!(r#"{{"id":"{id:x}",{rest}}}"#)
    };
    let entries = Vec::from_iter((0..100_000).map(entry)).join(",");
    let hall = format!(r#"{{"format":"pushluck-hall-of-fame","version":1,"entries":[{entries}]}}"#);
    home.write("data/hall-of-fame.json", hall);
    // A tenth of the most entries, under a tenth of 2 GB.
    home.shell("ulimit -d 100000; exec \"$0\" fame --json > /dev/null").assert().success();

    home.text("pig play --players hold-250,hold-250 --goal 250 --seed 1 --record game.json");
    let actions = store::read_record(&home.path("game.json")).unwrap().games()[0].actions().len();
    home.text("review game.json --chart game.svg");
    assert!(actions > 20_000 && home.read("game.svg").len() < 100_000, "{actions}");
}

#[test]
fn a_record_replaces_only_an_earlier_one_of_the_same_game() {
    let (home, line) = (Home::new(), "pig play --players Ada,Bo --real-dice --record game.json");
    home.text(line);
    home.typing(line, "4\nh\n");
    let begun = home.read("game.json");
    for other in [line, "hotdice play --record game.json"] {
        home.refuses(other, 1, "game.json holds another game");
        assert_eq!(home.read("game.json"), begun);
    }
    home.typing("pig play --resume", "5\nh\n");
    home.typing("pig play --resume --record game.json", "6\nundo\n3\nresign\n");
    let finished = home.read("game.json");
    assert!(finished.contains("roll 5") && finished.contains("resign 0"), "{finished}");
    home.refuses(line, 1, "holds another game");
    assert_eq!(home.read("game.json"), finished);
}
