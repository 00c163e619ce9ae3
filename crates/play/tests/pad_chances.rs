//! The chances on a score pad, where an entry hides the dice left or is one that play could not make.

use hotdice_core::{Ending, Game, Penalty, Piggyback, Rules, RulesBuilder};
use play::{Host, Rolls, Seat, Session, View};
use strategy::Options;

fn to(goal: i64, ending: Ending) -> RulesBuilder {
    Rules::builder().goal(goal).ending(ending)
}

/// A pad after these lines, which are parted by `;`, with a yes to every question.
fn pad(rules: &RulesBuilder, players: &[&str], lines: &str) -> Host {
    let seats = players.iter().map(|name| Seat::for_hotdice(name).unwrap()).collect();
    let game = Game::new(rules.clone().build().unwrap(), players.len()).unwrap();
    let mut host = Host::new(Session::score_pad(game, seats, Rolls::Chosen(5)).unwrap());
    while let Some(work) = host.work() {
        work.run(&Options::new()).unwrap();
    }
    for line in lines.split(';') {
        host.send(host.read(line).unwrap()).unwrap();
        if host.view().question.is_some() {
            host.send(host.read("y").unwrap()).unwrap();
        }
    }
    host
}

fn of_two(rules: &RulesBuilder, lines: &str) -> View {
    pad(rules, &["Ada", "Bo"], lines).view()
}

fn chances(view: &View) -> Vec<f64> {
    view.players.iter().filter_map(|player| player.chance).collect()
}

#[test]
fn a_piggyback_of_unknown_dice_gives_an_estimate_inside_the_true_range() {
    let rules = to(2000, Ending::FinalRound).piggyback(true);
    let host = pad(&rules, &["Ada", "Bo"], "1500");
    let (view, session) = (host.view(), host.session());
    // By the dice left, the truth is from 24.7% to 47.1%. With no piggyback it would be 22.2%.
    assert!(view.has_estimates && (0.247..0.471).contains(&chances(&view)[1]), "{view:?}");
    assert_eq!(session.chances().unwrap(), chances(&view));

    // Only a single 5 makes 50, so five dice are left.
    let host = pad(&rules, &["Ada", "Bo"], "50");
    let (view, session) = (host.view(), host.session());
    let game = session.game().as_hotdice().unwrap().clone();
    let offered = play::Game::HotDice(game.with_piggyback(Piggyback::new(50, 5)).unwrap());
    assert_eq!(chances(&view), session.tables().chances(&offered).unwrap());
    assert!(!view.has_estimates);

    // Nothing is on offer after a bust, in a last turn, or to a computer.
    for view in [of_two(&rules, "1500;bust"), of_two(&rules, "2000")] {
        assert!(!view.has_estimates && chances(&view).len() == 2);
    }
    let view = pad(&rules, &["Ada", "expert"], "1500").view();
    assert!(!view.has_estimates && (chances(&view)[1] - 0.222).abs() < 5e-4);
}

#[test]
fn a_player_who_can_never_land_has_no_chance() {
    let exact = to(1000, Ending::Exact);
    assert_eq!(chances(&of_two(&exact, "975")), [0.0, 1.0]);
    assert_eq!(chances(&of_two(&exact.clone().piggyback(true), "975")), [0.0, 1.0]);

    // The other two each win a turn by rolling a 5.
    let (players, misses) = (["Ada", "Bo", "Cy"], (5.0_f64 / 6.0).powi(6));
    let shown = chances(&pad(&exact, &players, "975;950;950").view());
    assert!(shown[0] == 0.0 && (shown[1] - 1.0 / (1.0 + misses)).abs() < 1e-9, "{shown:?}");

    let with_her = pad(&exact, &players, "975;500;600;bust;? 1534 with 200").view();
    let without = of_two(&exact, "500;600;? 1534 with 200");
    assert_eq!(with_her.hint.unwrap().headline, without.hint.unwrap().headline);
}

#[test]
fn odd_points_that_change_nothing_keep_their_exact_chances() {
    // Each second game needs the same turn totals as the first, to reach the goal and to pass.
    let rows = [
        (to(1000, Ending::FirstToGoal), "975;510", "950;500"),
        (to(1020, Ending::FirstToGoal), "975;510", "1000;500"),
        (to(1000, Ending::FirstToGoal).penalty(Penalty::new(100, 2)), "75;510", "50;500"),
        (to(1000, Ending::FinalRound), "975;525", "950;500"),
        (to(1000, Ending::EqualTurns), "975;500", "950;500"),
        // In a last turn, 875 and 900 both need 150 to pass 1,000.
        (to(1000, Ending::FinalRound), "bust;875;1000", "bust;900;1000"),
    ];
    for (rules, odd, plain) in rows {
        let shown = chances(&of_two(&rules, odd));
        assert!(shown.len() == 2 && shown == chances(&of_two(&rules, plain)), "{odd}");
    }
}

#[test]
fn other_scores_get_no_chance_but_the_reason() {
    let rows = [
        // 975 passes 1,000 with 50, which 950 does not.
        (to(1000, Ending::FinalRound), "975;500", "score of 975"),
        (to(1000, Ending::EqualTurns), "500;975", "score of 975"),
        (to(1000, Ending::FinalRound).penalty(Penalty::new(100, 2)), "75;75", "score of 75"),
        (to(1000, Ending::Exact), "975;975", "score of 975"),
        (to(1000, Ending::Exact).penalty(Penalty::new(500, 2)), "975", "score of 975"),
        (to(1000, Ending::FirstToGoal), "-500", "score of -500"),
        (to(1000, Ending::FirstToGoal).opening(500), "25;500", "score of 25"),
        (to(1000, Ending::FirstToGoal).piggyback(true), "125", "piggyback of 125"),
    ];
    for (rules, lines, cause) in rows {
        let host = pad(&rules, &["Ada", "Bo"], lines);
        assert_eq!(chances(&host.view()), [0.0; 0], "{lines}");
        assert!(host.view().alert.unwrap().contains(cause), "{lines}");
        assert!(host.session().chances().unwrap_err().to_string().contains(cause));
    }
    let hint = of_two(&to(1000, Ending::FinalRound), "975;? 1534 with 200").hint.unwrap();
    assert!(hint.headline.contains("points on average") && hint.reasons[0].contains("975"));
}
