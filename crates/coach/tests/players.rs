//! What the coach makes of players whose habits and exact gaps are known.

use coach::{DailyResult, Digest, Progress, digest, fresh_questions};
use hall_of_fame::Date;
use hotdice_core::{Decision, Move};
use play::{
    Action, Command, Game, Mode, NewGame, Request, Rolls, Rules, Seat, Session, Tables, Waiting,
};
use strategy::{Options, Theme, hotdice, pig};

fn classic() -> hotdice_core::Rules {
    hotdice_core::Rules::builder().goal(3000).build().unwrap()
}

/// Plays to the end, with `choose` deciding for the person. `None` is a roll.
fn play_out(session: &mut Session, choose: &dyn Fn(&Game) -> Option<Action>) {
    while !session.is_over() {
        if !matches!(session.waiting(), Waiting::Person(_)) {
            session.advance().unwrap();
            continue;
        }
        let choice = Some(session.game()).filter(|game| game.has_choice()).and_then(choose);
        session.act(choice.map_or(Command::from(Request::Roll), Command::from)).unwrap();
    }
}

/// A person's progress over games against the best rival, in each seat by turns.
fn progress(tables: &Tables, games: u64, choose: &dyn Fn(&Game) -> Option<Action>) -> Progress {
    let best = Game::new(tables.rules(), &[0, 0]).unwrap().kind().rivals().pop().unwrap();
    let digests = Vec::from_iter((0..games).flat_map(|seed| {
        let mut seats = vec![Seat::person(Default::default()), best.clone()];
        seats.rotate_left(seed as usize % 2);
        let new = NewGame {
            mode: Mode::Match,
            rules: tables.rules(),
            seats,
            scores: Vec::new(),
            rolls: Rolls::Secret(seed),
        };
        let mut session = new.start().unwrap();
        session.use_tables(tables).unwrap();
        play_out(&mut session, choose);
        digest(&session, tables, &Options::new()).unwrap()
    }));
    Progress::of(Default::default(), &Vec::<&Digest>::from_iter(&digests))
}

fn by(policy: &dyn hotdice::Policy) -> impl Fn(&Game) -> Option<Action> {
    |game| Some(Action::Move(policy.decide(&game.as_hotdice()?.decision()?)))
}

#[test]
fn planted_habits_are_diagnosed() {
    let (rules, options) =
        (hotdice_core::Rules::builder().goal(4000).build().unwrap(), Options::new());
    let solvers = hotdice::Solvers::new(rules.clone());
    let perfect = solvers.solution(&options).unwrap();
    let expert = solvers.policy(hotdice::Level::Expert, &options).unwrap();
    let keeps_everything = |now: &Decision| {
        let (all, moves) = (now.best_keep(), perfect.moves(now).unwrap());
        moves.iter().find(|it| it.keep.points() == all.points()).unwrap().to_move()
    };
    let banks_at_once = |now: &Decision| match now.game().score_to_beat() {
        None => Move::bank(now.best_keep().dice()),
        Some(_) => hotdice::Policy::decide(perfect, now),
    };
    let by_scores = [Theme::NotChasing, Theme::ThinLead];
    let players: [(&dyn hotdice::Policy, &[Theme]); 3] = [
        (&keeps_everything, &[Theme::KeepingTooMany]),
        (&banks_at_once, &[Theme::BankingTooSoon]),
        (&*expert, &by_scores),
    ];
    let tables = Tables::HotDice(solvers.clone());
    for (policy, expected) in players {
        let found = progress(&tables, 60, &by(policy));
        assert!(expected.contains(&found.themes[0].theme), "{found}");
        assert!(
            (found.themes.iter().map(|it| it.cost).sum::<f64>() - found.given_away).abs() < 1e-9
        );
    }
}

#[test]
fn the_themes_of_a_policy_add_up_to_its_gap() {
    let (rules, options) = (pig_core::Rules::STANDARD, Options::new());
    let optimal = pig::Solution::solve(rules, &options).unwrap();
    for (total, expected) in
        [(2, Theme::BankingTooSoon), (20, Theme::NotChasing), (60, Theme::PushingTooFar)]
    {
        let themes =
            pig::diagnose(rules, &pig::HoldAt(total), &optimal, 0, &options).unwrap().themes;
        let gap = 0.5 - pig::versus(rules, &pig::HoldAt(total), &optimal, &options).unwrap().mean();
        assert_eq!(themes[0].example.theme, expected, "hold-{total}");
        assert!((themes.iter().map(|it| it.cost).sum::<f64>() - gap).abs() < 1e-9);
    }
    let rules = hotdice_core::Rules::builder().goal(1500).build().unwrap();
    let perfect = hotdice::Solution::solve(&rules, &options).unwrap();
    let timid = |now: &Decision| Move::bank(now.best_keep().dice());
    let themes = hotdice::diagnose(&rules, &timid, &perfect, 0, &options).unwrap().themes;
    let gap = 0.5 - hotdice::versus(&rules, &timid, &perfect, &options).unwrap().mean();
    assert!((themes.iter().map(|it| it.cost).sum::<f64>() - gap).abs() < 1e-8);
}

#[test]
fn the_skill_figure_of_a_level_agrees_with_its_exact_gap() {
    let (options, solvers) = (Options::new(), hotdice::Solvers::new(classic()));
    let careful = solvers.policy(hotdice::Level::Careful, &options).unwrap();
    let gap = 0.5
        - hotdice::versus(&classic(), &*careful, solvers.solution(&options).unwrap(), &options)
            .unwrap()
            .mean();
    // Neller and Presser give hold-20's gap as 4.0%.
    for (tables, level, gap) in [
        (Tables::new(Rules::Pig(Default::default())), "hold-20", 0.0399),
        (Tables::HotDice(solvers), "careful", gap),
    ] {
        let seat = Game::new(tables.rules(), &[0, 0]).unwrap().kind().level(level).unwrap();
        let found = progress(&tables, 3000, &|game| seat.choice(game, &tables).unwrap());
        let [low, high] = found.interval95;
        assert!(low < gap && gap < high && high - low < 0.25 * gap, "{gap} against {found}");
        assert_eq!(found.plays_like[0].level, level);
        // What is left of the results, after the mistakes, is luck.
        assert!(
            (found.wins as f64 - (1500.0 + found.luck - 3000.0 * found.given_away)).abs() < 1e-6,
            "{found}"
        );
    }
}

#[test]
fn a_hinted_game_does_not_count_towards_skill() {
    let tables = Tables::new(Rules::Pig(pig_core::Rules::STANDARD.with_goal(20).unwrap()));
    let seats = vec![Seat::person(Default::default()), Seat::pig_level(pig::Level::Race)];
    let mut session = NewGame {
        mode: Mode::Match,
        rules: tables.rules(),
        seats,
        scores: Vec::new(),
        rolls: Rolls::Secret(1),
    }
    .start()
    .unwrap();
    session.allow_hints();
    play_out(&mut session, &|_| None);
    assert_eq!(digest(&session, &tables, &Options::new()).unwrap()[0].skill, None);
}

#[test]
fn fresh_questions_have_one_clearly_best_move() {
    for (rules, theme) in [
        (Rules::HotDice(classic()), Theme::KeepingTooMany),
        (Rules::Pig(Default::default()), Theme::NotChasing),
    ] {
        let drill =
            fresh_questions(&Tables::new(rules), Some(theme), 10, 1, &Options::new()).unwrap();
        assert_eq!((drill.len(), drill.iter().filter(|it| it.theme() == theme).count()), (10, 7));
        for question in drill {
            let (right, wrong): (Vec<_>, Vec<_>) =
                question.choices().iter().partition(|it| it.is_right);
            assert!(
                right.len() == 1
                    && wrong.iter().all(|it| it.cost >= 0.004 && it.feedback.len() > 2)
            );
        }
    }
}

#[test]
fn the_daily_game_has_the_dice_of_its_date() {
    let result = |day| {
        let mut session =
            Session::daily(Date::new(2027, 1, day).unwrap(), Seat::person(Default::default()))
                .unwrap();
        let (expert, tables) =
            (Seat::hotdice_level(hotdice::Level::Expert), session.tables().clone());
        assert_eq!(DailyResult::of(&session).unwrap(), None);
        play_out(&mut session, &|game| expert.choice(game, &tables).unwrap());
        DailyResult::of(&session).unwrap().unwrap()
    };
    let [first, second] = [1, 2].map(result);
    assert!(
        first.score == first.expert && second.score == second.expert && first.score != second.score
    );
    assert!(
        first.to_string().starts_with("pushluck daily 2027-01-01: ") && first.given_away < 1.0,
        "{first}"
    );
}

#[test]
fn banking_one_die_of_a_straight_is_keeping_too_few() {
    let mut game =
        hotdice_core::Game::new(hotdice_core::Rules::builder().goal(4000).build().unwrap(), 2)
            .unwrap();
    game.apply_roll("123456".parse().unwrap()).unwrap();
    let (game, one) = (play::Game::HotDice(game), hotdice_core::Move::bank("1".parse().unwrap()));
    let verdict = play::Tables::new(game.rules()).verdict(&game, play::Action::Move(one));
    assert_eq!(verdict.unwrap().unwrap().theme, Theme::KeepingTooFew);
}
