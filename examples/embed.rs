//! Embeds both games: your loop, your dice, and the engines keep the rules.

use pushluck::dice::SeededDice;
use pushluck::{hotdice, pig};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut dice = SeededDice::new(7);

    let mut game = pig::Game::new(pig::Rules::STANDARD);
    while game.winner().is_none() {
        if game.turn_total() < 20 {
            game.roll(&mut dice)?
        } else {
            game.hold()?
        };
    }
    println!("Pig ends at {:?}.", game.scores());

    let rules = hotdice::Rules::builder().goal(5000).opening(500).build()?;
    let mut game = hotdice::Game::new(rules, 3)?;
    while game.winner().is_none() {
        match game.decision() {
            None => game.roll(&mut dice)?,
            Some(decision) => {
                let keep = decision.best_keep();
                let stop = decision.can_bank(keep) && decision.dice_after(keep) < 3;
                let choice = if stop { hotdice::Move::bank } else { hotdice::Move::roll };
                game.play(choice(keep.dice()))?
            }
        };
    }
    println!("Hot Dice ends at {:?}.", game.scores());
    Ok(())
}
