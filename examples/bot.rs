//! Writes a Hot Dice bot, watches it play one game, and grades it exactly.

use pushluck::Options;
use pushluck::hotdice::{Banker, ByTurn, Game, Level, Move, Rules, Turn, versus};
use pushluck::play::{Rolls, Seat, Session};

/// Keeps all that score, and wants more points before it stops with more dice in hand.
fn by_dice_left(turn: &Turn) -> Move {
    let keep = turn.best_keep();
    let enough = [300, 300, 450, 1000, 3000, 10_000][turn.dice_after(keep) - 1];
    if turn.total_after(keep) >= enough && turn.can_bank(keep) {
        Move::bank(keep.dice())
    } else {
        Move::roll(keep.dice())
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let (rules, bot) = (Rules::classic(), ByTurn::new(by_dice_left));

    let seats =
        vec![Seat::hotdice_bot("mine".parse()?, bot.clone()), Seat::hotdice_level(Level::Expert)];
    let mut session = Session::hotdice(Game::new(rules.clone(), 2)?, seats, Rolls::Chosen(1))?;
    let events = session.advance_all()?;
    events[events.len() - 5..].iter().for_each(|event| println!("{event}"));

    let expert = ByTurn::expert(&Banker::solve(&rules)?);
    let matchup = versus(&rules, &bot, &expert, &Options::new())?;
    println!("Over all games, it beats expert {:.2}% of the time.", 100.0 * matchup.mean());
    Ok(())
}
