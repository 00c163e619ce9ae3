//! Many tables at once, and then the costliest rules. The server and its players share this machine.
//! It reads the server's memory from `/proc`, so it needs Linux.

#[path = "../tests/server/harness.rs"]
mod harness;

use std::collections::HashMap;
use std::time::Duration;

use dice_core::{DiceSource, SeededDice};
use harness::{PROXIED, Player, Server, table};
use hotdice_core::{Ending, HotDice, Keeping, Penalty, Preset};
use shared::{PageMessage, Reply, Rules, Seat, Table};
use tokio::time::{Instant, timeout_at};

const TABLES: usize = 2_000;
const PERIOD: Duration = Duration::from_secs(2);
const LENGTH: Duration = Duration::from_secs(60);
const RULE_SETS: usize = 1_500;

/// The most memory that the server has had, in MB.
fn peak(server: &Server) -> u64 {
    let status =
        std::fs::read_to_string(format!("/proc/{}/status", server.process.as_ref().unwrap().id()))
            .unwrap();
    let line = status.lines().find(|line| line.starts_with("VmHWM")).unwrap();
    line.split_whitespace().nth(1).unwrap().parse::<u64>().unwrap() * 1024 / 1_000_000
}

/// When a player sent an order, and when they got a move, by the number of its entry.
type Times = [Vec<(usize, Instant)>; 2];

/// Moves on the table's beat, if it is this player's turn.
async fn play(mut player: Player, mut beat: Instant, end: Instant) -> Times {
    let [mut sent, mut got] = Times::default();
    while beat < end + PERIOD {
        while let Ok(reply) = timeout_at(beat, player.hear()).await {
            if let Reply::Log { from, .. } = reply.unwrap() {
                got.push((from as usize, Instant::now()));
            }
        }
        // A move that has only just come was made on this very beat.
        let is_fresh = got.last().is_some_and(|it| it.1 + PERIOD / 20 > beat);
        if let Some(order) = player.due().filter(|_| beat < end && !is_fresh) {
            sent.push((player.log.len(), Instant::now()));
            player
                .send(&PageMessage::Order { after: player.log.len() as u64, order })
                .await
                .unwrap();
        }
        beat += PERIOD;
    }
    [sent, got]
}

async fn many_tables() {
    let server = Server::start(PROXIED);
    let (start, mut tables) = (tokio::sync::watch::channel(None::<Instant>), Vec::new());
    for number in 0..TABLES {
        let rules = match number % 4 {
            0 => Rules::Pig(pig_core::Rules::STANDARD),
            _ => Rules::HotDice(Preset::ALL[number / 4 % Preset::ALL.len()].builder().into()),
        };
        let players = Player::seated(&server, table(rules), 2 + number % 2).await.unwrap();
        tables.push(Vec::from_iter(players.into_iter().map(|mut player| {
            let mut started = start.1.clone();
            tokio::spawn(async move {
                // It must answer pings while the other tables are set up.
                while started.borrow().is_none() {
                    tokio::select! {
                        reply = player.hear() => drop(reply.unwrap()),
                        _ = started.changed() => {}
                    }
                }
                let start = started.borrow().unwrap();
                play(player, start + PERIOD * number as u32 / TABLES as u32, start + LENGTH).await
            })
        })));
    }
    start.0.send(Some(Instant::now() + PERIOD)).unwrap();

    let (connections, mut delays) = (tables.iter().map(Vec::len).sum::<usize>(), Vec::new());
    for table in tables {
        let (seats, mut sent, mut got) = (table.len(), Vec::new(), HashMap::<_, Vec<_>>::new());
        for player in table {
            let [own, heard] = player.await.unwrap();
            sent.extend(own);
            heard.into_iter().for_each(|(entry, time)| got.entry(entry).or_default().push(time));
        }
        for (entry, time) in sent {
            assert_eq!(got[&entry].len(), seats, "a move did not reach every seat");
            delays.push(*got[&entry].iter().max().unwrap() - time);
        }
    }
    delays.sort();
    let [median, high, most] =
        [50, 99, 100].map(|percent| delays[(delays.len() - 1) * percent / 100]);
    println!("{TABLES} tables, {connections} connections, {} moves in {LENGTH:?}", delays.len());
    println!(
        "  to every seat: median {median:.1?}, 99 in 100 within {high:.1?}, slowest {most:.1?}"
    );
    println!("  the server's peak memory: {} MB", peak(&server));
}

fn pick<T: Clone>(dice: &mut SeededDice, choices: &[T]) -> T {
    choices[dice.roll(choices.len() as u32) as usize - 1].clone()
}

/// Rules from the ends of every range, with a computer of any level.
fn costly_table(dice: &mut SeededDice) -> Table {
    let (rules, levels, is_weighted) = if dice.roll(8) == 1 {
        let rules =
            pig_core::Rules::preset(pick(dice, &["pig", "two-dice", "big-pig", "tossed-pigs"]))
                .unwrap();
        (Rules::Pig(rules.with_goal(dice.roll(800)).unwrap()), &["optimal"][..], false)
    } else {
        let mut rules = pick(dice, Preset::ALL)
            .builder()
            .goal(pick(dice, &[2_000, 10_000, 20_000, 50_000, 1_000_000_000]));
        rules = rules
            .opening(pick(dice, &[0, 0, 500, 3_000, 1_000_000]))
            .minimum_bank(pick(dice, &[0, 0, 0, 350, 2_000]));
        rules = rules
            .no_score(pick(dice, &[0, 0, 0, 500, 25, 10, 1, 19_000, 5_000_000]))
            .dice(pick(dice, &[5, 6, 6]));
        rules = rules.piggyback(dice.roll(4) == 1).confirm(dice.roll(4) == 1);
        rules = rules
            .keeping(pick(dice, &[Keeping::Any, Keeping::All]))
            .hot_dice(pick(dice, &[HotDice::MayBank, HotDice::MustRoll]))
            .ending(pick(
                dice,
                &[
                    Ending::FinalRound,
                    Ending::FirstToGoal,
                    Ending::EqualTurns,
                    Ending::Exact,
                    Ending::Turns,
                ],
            ));
        if dice.roll(3) == 1 {
            rules = rules.penalty(
                Penalty::new(500, dice.roll(5) as usize).down_to(pick(dice, &[0, -2_500])),
            );
        }
        for face in (2..=4).filter(|_| dice.roll(5) == 1) {
            rules = rules.alike(face, [50, 100, 400, 800, 1_600, 3_200]);
        }
        (
            Rules::HotDice(rules.into()),
            &["relaxed", "expert", "near-perfect", "perfect"][..],
            dice.roll(5) == 1,
        )
    };
    let mut table = table(rules);
    let (rivals, kinds) =
        if is_weighted { pick(dice, &[(2, 6), (7, 6), (5, 3), (1, 5)]) } else { (1, 0) };
    for _ in 0..rivals {
        let own = (0..kinds).map(|_| format!("{}w:2:3:{}:5:6", dice.roll(5), dice.roll(900)));
        table.seats.push(Seat {
            dice: own.collect(),
            level: Some(if is_weighted { "relaxed" } else { pick(dice, levels) }.into()),
            ..Seat::default()
        });
    }
    table
}

async fn costly_rules() {
    let (mut server, mut dice) = (Server::start(PROXIED), SeededDice::new(26));
    let (mut slowest, mut memory, mut started, mut fills) = (Duration::ZERO, 0, 0, 0);
    for _ in 0..RULE_SETS {
        let (table, start) = (costly_table(&mut dice), Instant::now());
        let outcome = Player::open(&server, table.clone()).await;
        let outcome = match outcome {
            Ok(mut opener) => {
                opener
                    .send(&PageMessage::Order { after: 1, order: shared::Order::Start })
                    .await
                    .unwrap();
                // The player's own replay is no cost of the server's.
                let socket = opener.socket.as_mut().unwrap();
                loop {
                    match socket.reply().await.unwrap() {
                        Reply::Done => break Ok(()),
                        Reply::Refused(why) => break Err(why),
                        _ => {}
                    }
                }
            }
            Err(why) => Err(why.to_string()),
        };
        (slowest, memory, started) = (
            slowest.max(start.elapsed()),
            memory.max(peak(&server)),
            started + usize::from(outcome.is_ok()),
        );
        if outcome.is_err_and(|why| why.contains("no room")) {
            fills += 1;
            server.restart();
        }
    }
    println!(
        "{RULE_SETS} extreme sets of rules, of which {started} started, and filled a server {fills} times"
    );
    println!(
        "  the slowest to open and start: {slowest:.2?}\n  the server's peak memory: {memory} MB"
    );
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    rlimit::increase_nofile_limit(u64::MAX).unwrap();
    let filter = std::env::args().skip(1).find(|it| !it.starts_with('-')).unwrap_or_default();
    if "tables".contains(&filter) {
        many_tables().await;
    }
    if "rules".contains(&filter) {
        costly_rules().await;
    }
}
