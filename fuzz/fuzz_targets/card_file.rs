//! A card file that is accepted is written out as the same card, and plays only legal moves.

#![no_main]

use pushluck::dice::SeededDice;
use pushluck::hotdice::{self, Policy, Preset};
use pushluck::pig;
use pushluck_fuzz::assert_plain;

libfuzzer_sys::fuzz_target!(|file: &str| {
    match pig::Card::from_toml(pig::Rules::STANDARD, file) {
        Err(error) => assert_plain(error),
        Ok(card) => {
            assert_eq!(pig::Card::from_toml(pig::Rules::STANDARD, &card.to_toml()), Ok(card))
        }
    }
    let rules = Preset::Farkle.builder().build().unwrap();
    let card = match hotdice::Card::from_toml(&rules, file) {
        Err(error) => return assert_plain(error),
        Ok(card) => card,
    };
    assert_eq!(hotdice::Card::from_toml(&rules, &card.to_toml()).as_ref(), Ok(&card));
    let (mut game, dice) = (hotdice::Game::new(rules, 2).unwrap(), &mut SeededDice::new(1));
    for _ in 0..300 {
        match game.decision().map(|decision| card.decide(&decision)) {
            Some(choice) => _ = game.play(choice).unwrap(),
            None => _ = game.roll(dice),
        }
    }
});
