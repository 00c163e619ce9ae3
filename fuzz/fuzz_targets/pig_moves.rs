//! Any moves from any position: banked points never fall, and only the goal or a resignation wins.
#![no_main]

use pushluck::pig::{Game, Position, Rules};
use pushluck_fuzz::{attempt, through_json};

libfuzzer_sys::fuzz_target!(|input: ([u32; 5], u8, Vec<(u8, u16)>)| {
    let ([goal, sides, me, opponent, turn], seat, moves) = input;
    let rules = Rules::STANDARD.with_goal(goal).and_then(|rules| rules.with_sides(sides));
    let rules = rules.unwrap_or_default();
    let position = Position::new(rules, me, opponent, turn).unwrap_or(Position::start(rules));
    let Ok(mut game) = Game::from_position(position, seat.into()) else { return };
    let mut resigned = false;
    for (kind, number) in moves {
        let before = game.scores();
        match kind {
            0..192 => attempt(&mut game, |game| game.apply_roll(number.into())),
            192..255 => attempt(&mut game, Game::hold),
            255 => attempt(&mut game, |game| game.resign(number.into()).map(|()| resigned = true)),
        }
        assert!(before[0] <= game.scores()[0] && before[1] <= game.scores()[1]);
        let at_goal = game.scores().iter().position(|&score| score >= rules.goal());
        assert!(resigned || game.winner() == at_goal);
        assert_eq!(through_json(&game), game);
    }
});
