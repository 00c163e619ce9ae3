use hotdice_core::{Decision, Game, Move, Outcome, PositionError, Rules};

use super::follow::illegal;
use super::{Player, Policy};
use crate::simulation::MOST_IDLE_TURNS;
use crate::{Error, Options, Study, Tally};

/// Plays seeded games among two to eight policies.
pub fn simulate(
    rules: &Rules,
    policies: &[&dyn Policy],
    study: Study,
    options: &Options,
) -> Result<Tally, Error> {
    let starts = starts(rules, policies.len())?;
    policies.iter().try_for_each(|policy| policy.shape().check(rules, policies.len()))?;
    study.run(policies.len(), options, |number, opener| {
        play(&starts[opener], study, number, |seat, decision| policies[seat].decide(decision))
    })
}

/// Plays seeded games among players that may keep state. `seat` makes each of them anew, from the
/// game's number and the seat, so that the result does not depend on the threads.
pub fn simulate_players<'a>(
    rules: &Rules,
    seats: usize,
    seat: impl Fn(u64, usize) -> Box<dyn Player + 'a> + Sync,
    study: Study,
    options: &Options,
) -> Result<Tally, Error> {
    let starts = starts(rules, seats)?;
    study.run(seats, options, |number, opener| {
        let mut players: Vec<_> = (0..seats).map(|index| seat(number, index)).collect();
        players.iter().try_for_each(|player| player.check_game(rules, seats))?;
        play(&starts[opener], study, number, |seat, decision| players[seat].play(decision))
    })
}

/// A new game for each seat to open.
fn starts(rules: &Rules, seats: usize) -> Result<Vec<Game>, PositionError> {
    let game = Game::new(rules.clone(), seats)?;
    (0..seats).map(|opener| Game::from_scores(rules.clone(), game.scores(), opener)).collect()
}

fn play(
    start: &Game,
    study: Study,
    number: u64,
    mut decide: impl FnMut(usize, &Decision) -> Move,
) -> Result<usize, Error> {
    let mut game = start.clone();
    let mut dice: Vec<_> = (0..game.scores().len()).map(|seat| study.dice(number, seat)).collect();
    let mut idle_turns = 0;
    loop {
        if let Some(winner) = game.winner() {
            return Ok(winner);
        }
        let seat = game.current();
        let outcome = match game.decision() {
            None => game.roll(&mut dice[seat]),
            Some(decision) => {
                let choice = decide(seat, &decision);
                decision.check(choice).map_err(|reason| illegal(&decision, choice, reason))?;
                game.play(choice)
            }
        };
        match outcome {
            Ok(Outcome::Kept { banked: true, .. }) => idle_turns = 0,
            Ok(Outcome::Bust { .. }) if idle_turns == MOST_IDLE_TURNS => {
                return Err(Error::Endless);
            }
            Ok(Outcome::Bust { .. }) => idle_turns += 1,
            _ => {}
        }
    }
}
