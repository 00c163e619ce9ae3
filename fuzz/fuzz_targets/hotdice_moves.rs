//! Any moves from any position: banked points fall only by a penalty, `expert` always has a legal move, and
//! the winner is a player with the highest score, unless a roll can win.
#![no_main]

use std::sync::LazyLock;

use pushluck::dice::Dice;
use pushluck::hotdice::{
    Banker, ByTurn, Ending, Game, HotDice, Keeping, Move, Penalty, Policy, Preset, RulesBuilder,
    Then,
};
use pushluck_fuzz::{attempt, through_json};

static BANKERS: LazyLock<Vec<Banker>> = LazyLock::new(|| {
    let presets = Preset::ALL.iter().map(|preset| preset.builder().goal(2000));
    let all = presets.chain([Preset::Classic.builder().goal(300).minimum_bank(350).opening(600)]);
    let house = Preset::Zilch.builder().goal(2000).piggyback(true).hot_dice(HotDice::MustRoll);
    let harsh = house.clone().keeping(Keeping::All).opening(500).penalty(Penalty::new(100, 1));
    let endings = [Ending::FinalRound, Ending::FirstToGoal, Ending::EqualTurns, Ending::Exact]
        .iter()
        .flat_map(|&it| [&house, &harsh].map(|rules| rules.clone().ending(it)));
    let wins = |rules: RulesBuilder| rules.alike(1, [100, 0, 1000, 2000, RulesBuilder::WIN, 0]);
    let more = [
        house.clone().confirm(true),
        harsh.clone().turns(2),
        wins(house.clone()),
        wins(harsh.clone().turns(3).confirm(true)),
    ];
    all.chain(endings)
        .chain(more)
        .map(|rules| Banker::solve(&rules.build().unwrap()).unwrap())
        .collect()
});

libfuzzer_sys::fuzz_target!(|input: (u8, u8, [i8; 9], u8, Vec<(u8, u16)>)| {
    let (rules, players, scores, current, moves) = input;
    let banker = &BANKERS[usize::from(rules) % BANKERS.len()];
    let scores = &scores.map(|steps| 50 * i64::from(steps))[..usize::from(players) % 10];
    let Ok(mut game) = Game::from_scores(banker.rules().clone(), scores, current.into()) else {
        return;
    };
    for (kind, code) in moves {
        let (before, penalty) = (game.scores().to_vec(), game.penalty_for_a_bust());
        let faces = |count| (0..count as u32).map(|die| (code / 6_u16.pow(die) % 6 + 1) as u8);
        let dice = |count: usize| Dice::new(faces(count)).unwrap();
        let then = if kind % 2 == 0 { Then::Roll } else { Then::Bank };
        match (kind, game.decision()) {
            (0..40 | 249, _) if game.decision().is_none() || kind == 249 => {
                attempt(&mut game, Game::take_piggyback)
            }
            (0..200, None) => drop(game.apply_roll(dice(game.dice_in_hand()))),
            (0..100, Some(now)) => drop(game.play(ByTurn::expert(banker).decide(&now)).unwrap()),
            (100..200, Some(now)) => {
                let keep = now.keeps()[usize::from(code) % now.keeps().len()].dice();
                attempt(&mut game, |game| game.play(Move::new(keep, then)));
            }
            (200..220, _) => {
                attempt(&mut game, |game| game.apply_roll(dice(usize::from(kind % 7))))
            }
            (220..250, _) => {
                attempt(&mut game, |game| game.play(Move::new(dice(usize::from(kind % 7)), then)));
            }
            (250.., _) => attempt(&mut game, |game| game.resign(code.into())),
        }
        assert!(before.iter().zip(game.scores()).all(|(was, is)| was - penalty <= *is));
        assert!(game.piggyback().is_none() || through_json(&game) == game);
        assert!(game.winner().is_some() || !game.has_resigned(game.current()));
    }
    if let Some(winner) = game.winner() {
        let playing = (0..scores.len()).filter(|&seat| !game.has_resigned(seat));
        let most = playing.map(|seat| game.scores()[seat]).max();
        assert!(
            most == Some(game.scores()[winner]) || game.rules().wins(Dice::new([1; 5]).unwrap())
        );
        assert!(!game.has_resigned(winner));
    }
    assert_eq!(through_json(&game), game);
});
