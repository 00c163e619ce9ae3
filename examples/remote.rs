//! Hosts several games for remote players. A channel stands in for the network, and JSON goes over it.

use std::collections::HashMap;
use std::sync::mpsc::{Sender, channel};
use std::thread;

use pushluck::hotdice::{self, Move};
use pushluck::play::{Action, Command, Game, Request, Rolls, Seat, Session};

type Fault = Box<dyn std::error::Error + Send + Sync>;

/// A command for one table, or none just to look. The answer is the game and its count of moves.
struct Call {
    table: u64,
    /// A real server takes the seat from the player's login.
    seat: usize,
    command: Option<String>,
    answer: Sender<Result<String, String>>,
}

fn serve(tables: &mut HashMap<u64, Session>, call: &Call) -> Result<String, Fault> {
    let session = tables.get_mut(&call.table).ok_or("there is no such table")?;
    if let Some(json) = &call.command {
        // The session refuses a command that is out of turn or out of date.
        session.act(Command { seat: Some(call.seat), ..serde_json::from_str(json)? })?;
        session.advance_all()?;
    }
    // The session itself holds the seed, so it is never sent.
    Ok(serde_json::to_string(&(session.game(), session.moves()))?)
}

/// Keeps all that score, and banks if that is of any use.
fn choose(game: &Game) -> Request {
    let Some(decision) = game.as_hotdice().and_then(hotdice::Game::decision) else {
        return Request::Roll;
    };
    let keep = decision.best_keep();
    let then = if decision.falls_short(keep) { Move::roll } else { Move::bank };
    Request::Play(Action::Move(then(keep.dice())))
}

/// Plays one seat. It sends each command twice, as a bad connection might, and counts the refusals.
fn play(server: &Sender<Call>, table: u64, seat: usize) -> Result<(Game, u32), Fault> {
    let call = |command| -> Result<_, Fault> {
        let (answer, answered) = channel();
        server.send(Call { table, seat, command, answer })?;
        Ok(answered.recv()?)
    };
    let mut refusals = 0;
    loop {
        let (game, moves): (Game, u64) = serde_json::from_str(&call(None)??)?;
        if game.winner().is_some() {
            return Ok((game, refusals));
        }
        if game.current() == seat {
            let command = Command { after: Some(moves), ..choose(&game).into() };
            let json = serde_json::to_string(&command)?;
            call(Some(json.clone()))??;
            refusals += u32::from(call(Some(json))?.is_err());
        }
    }
}

fn main() -> Result<(), Fault> {
    let game = hotdice::Game::new(hotdice::Rules::builder().goal(2000).build()?, 3)?;
    let seats = ["Ada", "Bo", "near-perfect"].map(Seat::for_hotdice).into_iter();
    let first = Session::hotdice(game, seats.collect::<Result<_, _>>()?, Rolls::Secret(0))?;
    let ((server, calls), mut tables, mut players) = (channel(), HashMap::new(), Vec::new());
    for table in 1..=3 {
        // Rematches share their solved tables. A real server draws each seed at random.
        tables.insert(table, first.rematch(Rolls::Secret(table))?);
        for seat in 0..2 {
            let server = server.clone();
            players.push((table, seat, thread::spawn(move || play(&server, table, seat))));
        }
    }
    drop(server);
    for call in calls {
        call.answer.send(serve(&mut tables, &call).map_err(|refusal| refusal.to_string()))?;
    }
    for (table, seat, player) in players {
        let (game, refusals) = player.join().map_err(|_| "a player has failed")??;
        println!(
            "Table {table}, seat {seat}: {:?}, with {refusals} repeats refused.",
            game.scores()
        );
    }
    Ok(())
}
