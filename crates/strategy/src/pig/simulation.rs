use dice_core::{DiceSource, MOST_PLAYERS, SeededDice};
use pig_core::{Game, Outcome, Position, Rules};

use super::policy::hold_if;
use super::{Player, Policy};
use crate::simulation::{Ended, MOST_IDLE_TURNS};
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
    simulate_table(rules, &policies, study, options)
}

/// The same among one to eight policies.
pub fn simulate_table(
    rules: Rules,
    policies: &[&dyn Policy],
    study: Study,
    options: &Options,
) -> Result<Tally, Error> {
    let seats = policies.len();
    policies.iter().try_for_each(|policy| policy.check_game(rules))?;
    let starts = starts(rules, seats)?;
    study.run(seats, u64::from(rules.goal() / 8), options, |number, opener| match *policies {
        [first, second] => {
            let (policies, dice) =
                ([first, second], &mut [0, 1].map(|seat| study.dice(number, seat)));
            play(&starts[opener], dice, (study, number), |game, at| {
                policies[game.current()].hold_chance(at)
            })
        }
        _ => {
            let dice = &mut Vec::from_iter((0..seats).map(|seat| study.dice(number, seat)));
            play(&starts[opener], dice, (study, number), |game, _| {
                policies[game.current()].hold_chance_in(game)
            })
        }
    })
}

/// A new game for each seat to open.
fn starts(rules: Rules, seats: usize) -> Result<Vec<Game>, Error> {
    Error::check_size("the number of players", seats, MOST_PLAYERS, "seat fewer")?;
    let start = |opener| Game::from_scores(rules, &[0; MOST_PLAYERS][..seats], opener).ok();
    (0..seats.max(1)).map(start).collect::<Option<_>>().ok_or(Error::Alone)
}

/// Plays seeded games between players that may keep state. `seat` makes each of them anew, from
/// the game's number and the seat, so that the result does not depend on the threads.
pub fn simulate_players<'a>(
    rules: Rules,
    seat: impl Fn(u64, usize) -> Box<dyn Player + 'a> + Sync,
    study: Study,
    options: &Options,
) -> Result<Tally, Error> {
    let starts = starts(rules, 2)?;
    study.run(2, u64::from(rules.goal() / 8), options, |number, opener| {
        let (mut players, dice) = (
            [0, 1].map(|index| seat(number, index)),
            &mut [0, 1].map(|seat| study.dice(number, seat)),
        );
        players.iter().try_for_each(|player| player.check_game(rules))?;
        play(&starts[opener], dice, (study, number), |game, at| {
            players[game.current()].play_by_chance(at)
        })
    })
}

#[inline]
fn play(
    start: &Game,
    dice: &mut [SeededDice],
    (study, number): (Study, u64),
    mut hold_chance: impl FnMut(&Game, &Position) -> f64,
) -> Result<Ended, Error> {
    let (mut game, seats) = (start.clone(), dice.len());
    // Choices that are left to chance have a stream of their own, so they change nobody's dice.
    let mut coin = None;
    let mut toss =
        || f64::from(coin.get_or_insert_with(|| study.dice(number, seats)).roll(COIN_SIDES));
    let (mut idle_turns, mut wipe_outs) = (0, 0);
    while let Some(position) = game.position() {
        let seat = game.current();
        let chance = if position.turn_total() == 0 { 0.0 } else { hold_chance(&game, &position) };
        let choice =
            hold_if(chance >= 1.0 || chance > 0.0 && toss() <= chance * f64::from(COIN_SIDES));
        match game.play(choice, &mut dice[seat]) {
            Ok(Outcome::Held(_)) => idle_turns = 0,
            Ok(Outcome::Bust(_) | Outcome::WipedOut(_))
                if idle_turns.max(wipe_outs) == MOST_IDLE_TURNS =>
            {
                return Err(Error::Endless);
            }
            Ok(Outcome::Bust(_)) => idle_turns += 1,
            Ok(Outcome::WipedOut(_)) => wipe_outs += 1,
            _ => {}
        }
    }
    Ok(Ended { winner: game.current(), result: game.turns().into() })
}
