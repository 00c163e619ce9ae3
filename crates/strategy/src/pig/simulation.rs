use dice_core::DiceSource;
use pig_core::{Game, Outcome, Position, Rules};

use super::policy::hold_if;
use super::{Player, Policy};
use crate::simulation::MOST_IDLE_TURNS;
use crate::{Error, Options, Study, Tally};

const COIN_SIDES: u32 = 1 << 31;

/// Plays seeded games between two policies.
///
/// ```
/// use strategy::pig::{HoldAt, Race, simulate};
/// use strategy::{Options, Study};
///
/// let tally = simulate(Default::default(), [&Race, &HoldAt(5)], Study::new(1000, 7), &Options::new())?;
/// assert!(tally.interval95(0)[0] > 0.5);
/// # Ok::<(), strategy::Error>(())
/// ```
pub fn simulate(
    rules: Rules,
    policies: [&dyn Policy; 2],
    study: Study,
    options: &Options,
) -> Result<Tally, Error> {
    policies.iter().try_for_each(|policy| policy.check_game(rules))?;
    study.run(2, u64::from(rules.goal() / 8), options, |number, opener| {
        play(rules, study, number, opener, |seat, position| policies[seat].hold_chance(position))
    })
}

/// Plays seeded games between players that may keep state. `seat` makes each of them anew, from
/// the game's number and the seat, so that the result does not depend on the threads.
pub fn simulate_players<'a>(
    rules: Rules,
    seat: impl Fn(u64, usize) -> Box<dyn Player + 'a> + Sync,
    study: Study,
    options: &Options,
) -> Result<Tally, Error> {
    study.run(2, u64::from(rules.goal() / 8), options, |number, opener| {
        let mut players = [0, 1].map(|index| seat(number, index));
        players.iter().try_for_each(|player| player.check_game(rules))?;
        play(rules, study, number, opener, |seat, position| players[seat].play_by_chance(position))
    })
}

fn play(
    rules: Rules,
    study: Study,
    number: u64,
    opener: usize,
    mut hold_chance: impl FnMut(usize, &Position) -> f64,
) -> Result<usize, Error> {
    let mut dice = [0, 1].map(|seat| study.dice(number, seat));
    let mut game = Game::from_position(Position::start(rules), opener).unwrap_or(Game::new(rules));
    // Choices that are left to chance have a stream of their own, so they change nobody's dice.
    let mut coin = None;
    let mut toss = || f64::from(coin.get_or_insert_with(|| study.dice(number, 2)).roll(COIN_SIDES));
    let mut idle_turns = 0;
    while let Some(position) = game.position() {
        let seat = game.current();
        let chance = if position.turn_total() == 0 { 0.0 } else { hold_chance(seat, &position) };
        let choice =
            hold_if(chance >= 1.0 || chance > 0.0 && toss() <= chance * f64::from(COIN_SIDES));
        match game.play(choice, &mut dice[seat]) {
            Ok(Outcome::Held(_)) => idle_turns = 0,
            Ok(Outcome::Bust(_)) if idle_turns == MOST_IDLE_TURNS => return Err(Error::Endless),
            Ok(Outcome::Bust(_)) => idle_turns += 1,
            _ => {}
        }
    }
    Ok(game.current())
}
