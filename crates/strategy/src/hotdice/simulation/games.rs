use hotdice_core::{Game, Outcome, Points, Rules};

use super::seated::Seated;
use crate::hotdice::grading::follow::illegal;
use crate::hotdice::{Player, Policy};
use crate::simulation::{Ended, MOST_IDLE_TURNS};
use crate::{Error, Options, Study, Tally};

/// Plays seeded games among one to eight policies.
pub fn simulate(
    rules: &Rules,
    policies: &[&dyn Policy],
    study: Study,
    options: &Options,
) -> Result<Tally, Error> {
    let starts = starts(rules, policies.len())?;
    policies.iter().try_for_each(|policy| policy.shape().check(rules, policies.len()))?;
    study.run(policies.len(), turns(rules), options, |number, opener| {
        let mut seats =
            Vec::from_iter(policies.iter().map(|&policy| Seated::new(policy, &starts[0])));
        play(&starts[opener], study, number, &mut seats, |policy| policy)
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
    study.run(seats, turns(rules), options, |number, opener| {
        let mut players: Vec<_> = (0..seats).map(|index| seat(number, index)).collect();
        players.iter().try_for_each(|player| player.check_game(rules, seats))?;
        play(&starts[opener], study, number, &mut players, |player| &mut **player)
    })
}

/// Roughly the turns that a player takes to reach the goal.
pub(crate) fn turns(rules: &Rules) -> u64 {
    let to_goal = rules.steps(rules.goal()) as f64 / rules.fair_dice().graph().first_roll_steps();
    rules.turns().map_or(to_goal as u64, u64::from)
}

/// A new game for each seat to open.
pub(crate) fn starts(rules: &Rules, seats: usize) -> Result<Vec<Game>, Error> {
    let game = Game::new(rules.clone(), seats)?;
    (0..seats).map(|opener| Ok(Game::from_scores(rules.clone(), game.scores(), opener)?)).collect()
}

pub(crate) fn play<'a, T, P: Player + ?Sized + 'a>(
    start: &Game,
    study: Study,
    number: u64,
    seats: &mut [T],
    player: impl Fn(&mut T) -> &mut P,
) -> Result<Ended, Error> {
    let mut game = start.clone();
    let mut dice: Vec<_> = (0..game.scores().len()).map(|seat| study.dice(number, seat)).collect();
    // Counts busts since the table's total score last peaked, as a penalty can lower it. Hot dice
    // count too, since a policy could roll for ever with dice that never bust.
    let (mut idle_turns, mut most_points) = (0, 0);
    loop {
        if let Some(winner) = game.winner() {
            let result = game.rules().turns().map_or(game.turns().into(), |_| game.scores()[0]);
            return Ok(Ended { winner, result });
        }
        let seat = game.current();
        let outcome = match game.decision() {
            None if game.piggyback().is_some() && player(&mut seats[seat]).piggybacks(&game) => {
                game.take_piggyback().and_then(|_| game.roll(&mut dice[seat]))
            }
            None => game.roll(&mut dice[seat]),
            Some(decision) => {
                let choice = player(&mut seats[seat]).play(&decision);
                let played = game.play(choice);
                // A refused move changes nothing, so its decision still stands.
                if let Err(reason) = played
                    && let Some(decision) = game.decision()
                {
                    return Err(illegal(&decision, choice, reason));
                }
                played
            }
        };
        match outcome {
            Ok(Outcome::Kept { banked: true, .. }) => {
                let points: Points = game.scores().iter().sum();
                if points > most_points {
                    (idle_turns, most_points) = (0, points);
                }
            }
            Ok(Outcome::Bust { .. } | Outcome::Kept { hot_dice: true, .. }) => {
                idle_turns += 1;
                if idle_turns > MOST_IDLE_TURNS {
                    return Err(Error::Endless);
                }
            }
            _ => {}
        }
    }
}
