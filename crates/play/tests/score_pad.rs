//! The score pad, as a front end drives it.

use hotdice_core::{Ending, Game, Penalty, Preset, RulesBuilder};
use play::{Ask, Host, Request, Rolls, Seat, Session, View};
use strategy::Options;

fn pad(rules: RulesBuilder, players: &[&str]) -> Host {
    let seats = players.iter().map(|name| Seat::for_hotdice(name).unwrap()).collect();
    let game = Game::new(rules.build().unwrap(), players.len()).unwrap();
    Host::new(Session::score_pad(game, seats, Rolls::Chosen(5)).unwrap())
}

fn short() -> RulesBuilder {
    Preset::Classic.builder().goal(1000)
}

/// Types lines that are parted by `;`, and lets the computers play.
#[track_caller]
fn typing(host: &mut Host, lines: &str) -> View {
    for line in lines.split(';') {
        host.send(host.read(line).unwrap()).unwrap();
        while let Some(work) = host.work() {
            work.run(&Options::new()).unwrap();
        }
        while host.view().ask == Ask::Computer {
            host.send(Request::Advance).unwrap();
        }
    }
    host.view()
}

fn scores(view: &View) -> Vec<i64> {
    view.players.iter().map(|player| player.score).collect()
}

#[test]
fn one_entry_a_turn_keeps_the_order_the_penalty_and_the_ending() {
    let rules = short().penalty(Penalty::new(100, 2).down_to(-500));
    let host = &mut pad(rules, &["Ada", "Bo", "Cy"]);
    let view = typing(host, "350;Bust;0;FARKLE;zilch;1,000");
    assert_eq!(scores(&view), [350, -100, 1000]);
    assert_eq!(view.players[1].turns[1].to_string(), "bust -100");
    assert_eq!(
        Vec::from_iter(view.players.iter().map(|it| it.need)),
        [Some(700), Some(1150), None]
    );
    assert!(view.has_estimates && view.alert.unwrap().contains("LAST TURN for Ada"));
    let chances: f64 = view.players.iter().map(|player| player.chance.unwrap()).sum();
    assert!((chances - 1.0).abs() < 1e-12);
    // A tie goes to whoever got there first.
    assert_eq!(typing(host, "650;bust").winner, Some(2));
}

#[test]
fn an_entry_that_the_rules_rule_out_is_asked_about_and_can_be_kept() {
    let rows = [
        (short().opening(500), "350", "first bank needs"),
        (short().minimum_bank(300), "250", "needs a turn total of 300"),
        (short(), "125", "steps of 50"),
        (short(), "-500", "less than 0"),
        (short().ending(Ending::Exact), "1050", "needs exactly 1,000"),
    ];
    for (rules, entry, cause) in rows {
        let host = &mut pad(rules, &["Ada", "Bo"]);
        assert!(typing(host, entry).question.unwrap().text.contains(cause), "{entry}");
        assert_eq!(scores(&typing(host, "n")), [0, 0]);
        assert_eq!(scores(&typing(host, &format!("{entry};y"))), [entry.parse().unwrap(), 0]);
        #[cfg(feature = "serde")]
        {
            let table = serde_json::to_string(host.session().table()).unwrap();
            assert_eq!(
                &serde_json::from_str::<play::Table>(&table).unwrap(),
                host.session().table()
            );
        }
    }
}

#[test]
fn a_correction_works_out_what_follows_and_can_be_taken_back() {
    let host = &mut pad(short().penalty(Penalty::new(100, 2)), &["Ada Lee", "Player 2"]);
    assert_eq!(scores(&typing(host, "500;50;100;50;bust;50")), [600, 150]);
    assert_eq!(scores(&typing(host, "fix ada 2 bust")), [400, 150]);
    assert_eq!(scores(&typing(host, "fix player 2 200;fix Player 2 1 100")), [400, 350]);
    let question = typing(host, "fix a 1 1000").question.unwrap();
    assert!(question.text.contains("4 later entries would be dropped"), "{question:?}");
    assert_eq!(typing(host, "y").winner, Some(0));
    assert_eq!(scores(&typing(host, "undo")), [400, 350]);
    assert_eq!(scores(&typing(host, "undo")), [400, 150]);
    let refusal =
        |line| host.read(line).and_then(|it| host.clone().send(it)).unwrap_err().to_string();
    assert_eq!(refusal("fix ada 9 50"), "Ada Lee has had turns 1 to 3");
    assert_eq!(refusal("fix bo 50"), "`bo` is not the name of one player");
}

#[test]
fn anyone_may_leave_and_the_rest_go_on() {
    let host = &mut pad(short(), &["Ada", "Bo", "Cy"]);
    let view = typing(host, "bo leaves;y;100");
    assert_eq!((view.to_move, view.has_estimates), (2, false));
    assert_eq!((view.players[1].status.as_deref(), view.players[1].chance), (Some("left"), None));
    assert_eq!(typing(host, "undo;undo;100").to_move, 1);
}

#[test]
fn a_roll_can_be_asked_about_without_ending_the_turn() {
    let host = &mut pad(Preset::Classic.builder().goal(2000), &["Ada", "Bo", "Cy"]);
    let before = typing(host, "1650;1900;1900");
    for line in ["? 1534 with 200", "?200 1 5 3 4"] {
        let view = typing(host, line);
        assert!(view.hint.unwrap().headline.starts_with("Keep 1 and bank: you win about 29.3%"));
        assert_eq!((view.to_move, &view.players), (0, &before.players));
    }
    assert!(typing(host, "? 6 left with 300").hint.unwrap().headline.starts_with("Roll"));
    assert!(typing(host, "? 23 with 300").hint.unwrap().headline.contains("is a bust"));
    assert!(host.send(host.read("? 15").unwrap()).unwrap_err().to_string().contains("set aside"));
    assert_eq!(typing(host, "bust").hint, None);
}

#[test]
fn a_computer_rolls_the_same_dice_after_an_undo() {
    let host = &mut pad(Preset::Classic.builder().goal(3000), &["Ada", "expert", "near-perfect"]);
    let first = typing(host, "300;300");
    assert_eq!(Vec::from_iter(first.players.iter().map(|it| it.turns.len())), [2, 2, 2]);
    assert_eq!(typing(host, "undo").players[1].turns.len(), 1);
    assert_eq!(typing(host, "300").players, first.players);
    #[cfg(feature = "serde")]
    {
        let saved = serde_json::to_string(host.session()).unwrap();
        let resumed = &mut Host::new(serde_json::from_str(&saved).unwrap());
        assert_eq!(typing(resumed, "bust").players, typing(host, "bust").players);
    }
}
