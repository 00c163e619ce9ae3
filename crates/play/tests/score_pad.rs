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
    assert_eq!(view.sheet[1].cells[1].text, "bust -100");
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
        (short(), "50500", "far more"),
        (short().ending(Ending::Exact), "1050", "needs exactly 1,000"),
    ];
    for (rules, entry, cause) in rows {
        let host = &mut pad(rules, &["Ada", "Bo"]);
        assert!(typing(host, entry).question.unwrap().text.contains(cause), "{entry}");
        assert_eq!(scores(&typing(host, "n")), [0, 0]);
        assert_eq!(typing(host, &format!("{entry};undo")).question, None);
        assert_eq!(scores(&typing(host, &format!("{entry};y"))), [entry.parse().unwrap(), 0]);
        let table = serde_json::to_string(host.session().game()).unwrap();
        assert_eq!(&serde_json::from_str::<play::Game>(&table).unwrap(), host.session().game());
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
    assert_eq!(scores(&typing(host, "undo")), [400, 300]);
    assert_eq!(scores(&typing(host, "undo;undo")), [600, 150]);
    assert_eq!(scores(&typing(host, "undo")), [600, 100]);
    assert_eq!(refusal(host, "fix ada 9 50"), "Ada Lee has had turns 1 to 3");
    assert_eq!(refusal(host, "fix bo 50"), "`bo` is not the name of one player");
}

#[test]
fn a_correction_that_rules_out_a_later_entry_is_asked_about() {
    let rows = [
        (short().ending(Ending::Exact), "300;300;300;fix ada 1 900", "Ada's later 300"),
        (short().opening(500), "500;500;100;fix ada 1 bust", "Ada's later 100"),
    ];
    for (rules, lines, cause) in rows {
        let question = typing(&mut pad(rules, &["Ada", "Bo"]), lines).question.unwrap();
        assert!(question.text.starts_with(cause), "{question:?}");
    }
}

#[test]
fn the_last_turns_go_by_the_new_leader_once_the_first_has_left() {
    let chances = |view: &View| Vec::from_iter(view.players.iter().filter_map(|it| it.chance));
    let needs = |view: &View| Vec::from_iter(view.players.iter().map(|it| it.need));
    let view = typing(&mut pad(short(), &["Ada", "Bo", "Cy"]), "500;100;200;500;bust;leave ada;y");
    assert_eq!((chances(&view), needs(&view)), (vec![0.0, 1.0], vec![None; 3]));

    for (scores, leader, need) in
        [("900;0;0", 0, [None, Some(950)]), ("0;900;0", 1, [Some(950), None])]
    {
        let host = &mut pad(short(), &["Ada", "Bo", "Cy", "Di"]);
        let view = typing(host, &format!("0;{scores};1000;leave ada;y"));
        assert_eq!(needs(&view), [None, need[0], need[1], Some(950)]);
        // Fewer than one turn in four brings 950.
        assert!(chances(&view)[leader] > 0.75 * 0.75, "{view:?}");
        assert!((chances(&view).iter().sum::<f64>() - 1.0).abs() < 1e-12);
        assert_eq!(
            host.send(Request::Play(play::Action::Resign(0))).unwrap_err().to_string(),
            "Ada has already left"
        );
    }
}

#[test]
fn the_dice_left_are_named_where_they_differ() {
    let dice = hotdice_core::Die::read_list("3 weighted").unwrap();
    let host = &mut pad(short().seat_dice(0, dice), &["Ada", "Bo"]);
    assert!(host.read("? 3 left with 300").unwrap_err().to_string().contains("these dice differ"));
    let left = |host: &Host, line| match host.read(line).unwrap() {
        Request::Ask(position) => {
            let game = position.turn_in(host.session().game().as_hotdice().unwrap().clone());
            Vec::from_iter(game.unwrap().hand().places())
        }
        other => panic!("{other:?}"),
    };
    assert_eq!(left(host, "? die 3 left with 300"), [2]);
    assert_eq!(left(host, "? 1,3,5 left with 300"), [0, 2, 4]);
    typing(host, "bust");
    assert_eq!(left(host, "? 1,3,5 left with 300"), [0, 1, 2]);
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
    assert_eq!([0, 1, 2].map(|seat| first.turns(seat)), [2, 2, 2]);
    assert_eq!(typing(host, "undo").turns(1), 1);
    assert_eq!(typing(host, "300").players, first.players);
    let saved = serde_json::to_string(host.session()).unwrap();
    let resumed = &mut Host::new(serde_json::from_str(&saved).unwrap());
    assert_eq!(typing(resumed, "bust").players, typing(host, "bust").players);
}

#[test]
fn a_correction_can_still_be_taken_back_after_a_reload() {
    let host = &mut pad(short(), &["Ada", "Bo"]);
    assert_eq!(scores(&typing(host, "300;200;100;fix ada 1 50;fix bo 250")), [150, 250]);
    let saved = serde_json::to_string(host.session()).unwrap();
    let resumed = &mut Host::new(serde_json::from_str(&saved).unwrap());
    for expected in [[150, 200], [400, 200], [300, 200]] {
        assert_eq!(scores(&typing(resumed, "undo")), expected);
    }
}

#[test]
fn a_computers_turn_after_a_correction_goes_with_it() {
    let host = &mut pad(short().ending(Ending::FirstToGoal), &["Ada", "relaxed"]);
    assert_eq!(typing(host, "5000;fix ada 500").turns(1), 1);
    assert_eq!(scores(&typing(host, "undo")), [5000, 0]);
}

fn refusal(host: &Host, line: &str) -> String {
    host.read(line).and_then(|it| host.clone().send(it)).unwrap_err().to_string()
}

fn column(view: &View, seat: usize) -> Vec<String> {
    view.sheet.iter().map(|row| format!("{} {}", row.label, row.cells[seat].text)).collect()
}

#[test]
fn a_score_is_set_outright_and_the_turn_stays() {
    let host = &mut pad(short().opening(300), &["Ada", "Bo", "Cy"]);
    let view = typing(host, "400;400;set ada to 0");
    assert_eq!((scores(&view), view.to_move), (vec![0, 400, 0], 2));
    assert_eq!(view.players[0].status.as_deref(), Some("not open"));
    assert_eq!(column(&view, 0), ["1 400", "Set = 0", "1 "]);
    assert_eq!(scores(&typing(host, "undo")), [400, 400, 0]);

    // Bo has played since Ada's turn, and still gets a last one.
    assert!(typing(host, "set ada 1,000").alert.unwrap().contains("LAST TURN for Bo"));
    assert_eq!(typing(host, "bust").winner, None);
    assert_eq!(typing(host, "set ada 900;bust").winner, None);
    for doubtful in ["set ada 975", "set ada -100", "set ada 45000"] {
        assert!(
            typing(host, doubtful).question.is_some_and(|it| it.title.starts_with("Set")),
            "{doubtful}"
        );
    }
    assert!(typing(host, "100").alert.unwrap().contains("LAST TURN for Bo"));
    assert!(refusal(host, "set cy 2000").contains("has a turn to come"));
    assert_eq!(typing(host, "set bo 1500;bust").winner, Some(1));
}

#[test]
fn a_winner_is_named_whatever_the_scores_and_even_after_the_end() {
    let places = |view: &View| Vec::from_iter(view.players.iter().map(|it| it.place.unwrap()));
    let host = &mut pad(short(), &["Ada", "Bo", "Cy", "Di"]);
    let view = typing(host, "900;100;500;500;leave ada;y;winner bo");
    assert_eq!((view.winner, places(&view)), (Some(1), vec![4, 1, 2, 2]));
    assert!(refusal(host, "winner cy").contains("undo that first"));
    assert_eq!(typing(host, "undo;900;500;500").winner, Some(1));
    assert_eq!(typing(host, "winner di;fix cy 1 550").winner, Some(3));
    assert_eq!(typing(host, "undo;undo").winner, Some(1));
}

#[test]
fn a_late_player_joins_at_the_end_of_the_order() {
    let host = &mut pad(short(), &["Ada", "Bo"]);
    let before = typing(host, "100;200;300");
    let view = typing(host, "join Cy Young;bust;350");
    assert_eq!((scores(&view), view.players[2].name.as_str()), (vec![400, 200, 350], "Cy Young"));
    assert_eq!(column(&view, 2), ["1 ", "2 350", "3 "]);
    assert!(refusal(host, "join ada").contains("two players are called Ada"));

    let saved = serde_json::to_string(host.session()).unwrap();
    let resumed = &mut Host::new(serde_json::from_str(&saved).unwrap());
    assert_eq!(typing(resumed, "undo;undo;undo").players, before.players);
    assert_eq!(typing(host, "leave bo;y;100;100;join bo;100").to_move, 1);
    assert!(typing(host, "1000").winner.is_none() && refusal(host, "join Di").contains("too late"));
}

#[test]
fn whatever_is_written_the_pad_is_sound_and_undo_takes_it_back() {
    use dice_core::{DiceSource, SeededDice};
    let endings = [Ending::FinalRound, Ending::FirstToGoal, Ending::EqualTurns, Ending::Exact];
    let dice = &mut SeededDice::new(22);
    for ending in endings.repeat(12) {
        let host = &mut pad(short().goal(600).ending(ending), &["A", "B", "C"]);
        typing(host, "0");
        for _ in 0..25 {
            let (name, points) =
                (["a", "b", "c", "d"][dice.roll(4) as usize - 1], 50 * dice.roll(14) - 50);
            let line = match dice.roll(16) {
                1..=6 => format!("set {name} {points}"),
                7..=8 => format!("join {name}"),
                9 => format!("leave {name}"),
                10 if points == 0 => format!("winner {name}"),
                _ => (points / 100 * 50).to_string(),
            };
            let (before, mut session) = (host.session().record(), host.session().clone());
            if host.read(&line).and_then(|it| session.act(it)).is_err() {
                continue;
            }
            let (game, save) = (session.game(), serde_json::to_string(&session).unwrap());
            let stored = serde_json::from_value(serde_json::to_value(game).unwrap());
            assert_eq!(stored.as_ref().ok(), Some(game), "{line} in {save}");
            *host = Host::new(serde_json::from_str(&save).unwrap());
            let chances = session.tables().chances(game);
            assert!(chances.is_err() || (chances.unwrap().iter().sum::<f64>() - 1.0).abs() < 1e-9);
            session.act(Request::Undo).unwrap();
            assert_eq!(session.record(), before, "{line}");
        }
    }
}
