//! Any moves from any position: only a wipe-out lowers a score, and only the goal or a resignation wins.

#![no_main]

use pushluck::pig::{Game, Rules, Variant};
use pushluck_fuzz::{attempt, through_json};

type Input = ([u32; 4], [u8; 2], Vec<u8>, Vec<(u8, u16)>);

libfuzzer_sys::fuzz_target!(|input: Input| {
    let ([goal, sides, bad_face, turn], [variant, seat], scores, moves) = input;
    let rules = Rules::STANDARD.with_goal(goal).and_then(|rules| {
        match Variant::ALL.get(usize::from(variant % 8)) {
            Some(variant) => rules.with_variant(variant),
            None => rules.with_sides(sides)?.with_bad_face(bad_face),
        }
    });
    let (rules, scores) =
        (rules.unwrap_or_default(), Vec::from_iter(scores.into_iter().map(u32::from)));
    let Ok(game) = Game::from_scores(rules, &scores, seat.into()) else { return };
    let (mut game, mut resigned) = (game.clone().with_turn(turn).unwrap_or(game), false);
    for (kind, number) in moves {
        let before = game.scores().to_vec();
        match kind {
            0..192 => attempt(&mut game, |game| game.apply_roll(number.into())),
            192..255 => attempt(&mut game, Game::hold),
            255 => attempt(&mut game, |game| game.resign(number.into()).map(|()| resigned = true)),
        }
        let wipes_out = rules.name() == "two-dice" && number == 11;
        assert!(wipes_out || before.iter().zip(game.scores()).all(|(was, is)| was <= is));
        let at_goal = game.scores().iter().position(|&score| score >= rules.goal());
        assert!(resigned || game.winner() == at_goal);
        assert_eq!(through_json(&game), game);
    }
});
