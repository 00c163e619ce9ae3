//! `kill -9` at random moments, while many tables play.

use std::convert::Infallible;
use std::time::Duration;

use anyhow::Result;
use dice_core::{DiceSource, SeededDice};
use hotdice_core::Preset;
use shared::{Entry, PageMessage, Reply, Rules};
use tokio::sync::watch;
use tokio::time::sleep;

use crate::harness::{PROXIED, Player, Server, table};
use crate::pig;

const KILLS: usize = 25;

/// Plays until the connection breaks. It begins with any order that was on its way at the last break.
async fn play(player: &mut Player, unanswered: &mut Option<PageMessage>) -> Result<Infallible> {
    player.enter().await?;
    if let Some(message @ PageMessage::Order { after, .. }) = &*unanswered {
        // Nobody else could have made the entry after this player's turn came.
        let has_counted = player.log.len() as u64 > *after;
        player.send(message).await?;
        loop {
            match player.hear().await {
                Ok(Reply::Done) => break assert!(!has_counted, "an order counted twice"),
                Ok(_) => {}
                Err(why) if why.to_string().starts_with("Refused") => break,
                Err(why) => return Err(why),
            }
        }
    }
    loop {
        let (after, Some(order)) = (player.log.len(), player.due()) else {
            player.hear().await?;
            continue;
        };
        // Just within the limit on the rate.
        sleep(Duration::from_millis(55)).await;
        player.send(unanswered.insert(PageMessage::Order { after: after as u64, order })).await?;
        while player.log.len() == after {
            player.hear().await?;
        }
    }
}

fn games(player: &Player) -> usize {
    player.log.iter().filter(|entry| matches!(entry, Entry::Seed(_))).count()
}

/// A player checks that each entry follows the last that it saw, and every roll against the seed.
#[tokio::test(flavor = "multi_thread")]
async fn every_table_goes_on_with_nothing_lost_changed_or_made_twice() {
    let (mut server, (stop, stopped)) = (Server::start(PROXIED), watch::channel(false));
    let hotdice = table(Rules::HotDice(Preset::Classic.builder().goal(1000).into()));
    let mut tasks = Vec::new();
    for number in 0..40 {
        let table = if number % 2 == 0 { pig() } else { hotdice.clone() };
        for mut player in Player::seated(&server, table, 2 + number % 3).await.unwrap() {
            let mut stopped = stopped.clone();
            tasks.push(tokio::spawn(async move {
                let mut unanswered = None;
                loop {
                    tokio::select! {
                        _ = play(&mut player, &mut unanswered) => {}
                        _ = stopped.changed() => return player,
                    }
                    sleep(Duration::from_millis(30)).await;
                }
            }));
        }
    }
    let mut dice = SeededDice::new(26);
    for _ in 0..KILLS {
        sleep(Duration::from_millis(dice.roll(1200).into())).await;
        server.restart();
    }
    stop.send(true).unwrap();

    let mut players = Vec::new();
    for task in tasks {
        players.push(task.await.unwrap());
    }
    assert!(players.iter().any(|player| games(player) > 0));
    // The games that the last kill broke into must reach their ends too.
    let tables = players.chunk_by(|a, b| a.code == b.code);
    let finished = Vec::from_iter(
        tables.flat_map(|all| vec![all.iter().map(games).max().unwrap(); all.len()]),
    );
    let endings = players.into_iter().zip(finished).map(|(mut player, finished)| {
        tokio::spawn(async move {
            player.enter().await.unwrap();
            while games(&player) <= finished {
                sleep(Duration::from_millis(55)).await;
                match player.due() {
                    // An order from before the last break may still overtake this one.
                    Some(order) => drop(player.order(order).await),
                    None => drop(player.hear().await.unwrap()),
                }
            }
            player
        })
    });
    for ending in Vec::from_iter(endings) {
        let player = ending.await.unwrap();
        let mut witness = Player::new(&server, &player.code);
        witness.enter().await.unwrap();
        assert!(witness.log.starts_with(&player.log));
    }
}
