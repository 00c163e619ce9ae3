//! What the server refuses.

use std::sync::atomic::Ordering;

use shared::{Key, Order, PageMessage, Reply, Wanted};

use crate::harness::{ORIGIN, PROXIED, Player, Server, Socket};
use crate::{pig, text};

/// Why the server ends this player's connection.
async fn farewell(player: &mut Player) -> String {
    loop {
        if let Err(why) = player.hear().await {
            return why.to_string();
        }
    }
}

#[tokio::test]
async fn only_its_own_page_connects() {
    let (direct, proxied) = (Server::start(&[]), Server::start(PROXIED));
    let own = format!("127.0.0.1:{}", direct.port.load(Ordering::SeqCst));
    for (server, host, origin, is_let_in) in [
        (&direct, own.as_str(), format!("http://{own}").as_str(), true),
        (&direct, "laptop.local:4173", "http://laptop.local:4173", true),
        (&direct, &own, "http://127.0.0.1:1", false),
        (&direct, &own, "https://other.test", false),
        (&direct, &own, "null", false),
        // A site that has pointed its own name at this computer.
        (&direct, "other.test:4173", "http://other.test:4173", false),
        (&proxied, "dice.test", ORIGIN, true),
        (&proxied, "dice.test", "http://dice.test", false),
        (&proxied, "dice.test", "https://dice.test.other.test", false),
    ] {
        let socket = Socket::connect(&server.port, &[("host", host), ("origin", origin)]).await;
        assert_eq!(socket.is_ok(), is_let_in, "{origin}");
    }
}

#[tokio::test]
async fn a_message_that_is_long_or_unreadable_or_one_of_a_flood_ends_only_its_connection() {
    let server = Server::start(PROXIED);
    let mut ada = Player::open(&server, pig()).await.unwrap();
    let mut bo = Player::new(&server, &ada.code);
    let padded = |bytes: usize| format!("{:bytes$}", r#""ping""#);
    for (messages, why) in [
        (vec![padded(16_385)], "16 KiB"),
        (vec![r#"{"order": 1}"#.into()], "did not understand"),
        (vec!["[".repeat(10_000)], "did not understand"),
        (vec![padded(6); 1000], "too many messages"),
    ] {
        bo.enter().await.unwrap();
        for message in messages {
            _ = bo.socket.as_mut().unwrap().send(message).await;
        }
        let said = farewell(&mut bo).await;
        assert!(said.contains(why), "{said}");
    }
    ada.socket.as_mut().unwrap().send(padded(16_384)).await.unwrap();
    while ada.hear().await.unwrap() != Reply::Pong {}
}

#[tokio::test]
async fn one_address_has_a_limit_on_tables_and_on_connections_and_another_does_not_share_it() {
    let server = Server::start(PROXIED);
    let (mut ada, mut codes) = (Player::new(&server, &Key::new([0; 16])), Vec::new());
    while let Reply::Opened(code) =
        ada.hello(Wanted::Open(pig())).await.unwrap().reply().await.unwrap()
    {
        codes.push(code);
        // Only the last address in the list is the proxy's word.
        ada.address = format!("192.0.2.{}, {}", codes.len(), ada.address);
    }
    assert_eq!(codes.len(), 40);
    assert!(codes.iter().all(|code| text(code).starts_with('c')));

    let mut connected = Vec::new();
    let refusal = loop {
        let mut player = Player::new(&server, &codes[connected.len() % 40]);
        // One household has a whole IPv6 network.
        player.address = format!("2001:db8::{}", connected.len());
        match player.enter().await {
            Ok(()) => connected.push(player),
            Err(why) => break why.to_string(),
        }
    };
    assert_eq!((connected.len(), refusal.contains("too many connections")), (100, true));
    Player::open(&server, pig()).await.unwrap();
}

#[tokio::test]
async fn watchers_cannot_crowd_a_player_out() {
    let server = Server::start(PROXIED);
    let (mut ada, mut watchers) = (Player::open(&server, pig()).await.unwrap(), Vec::new());
    for number in 0..=100 {
        let mut watcher = Player::new(&server, &ada.code);
        assert_eq!(watcher.enter().await.is_ok(), number < 100);
        watchers.push(watcher);
    }
    ada.enter().await.unwrap();
    assert_eq!(ada.you, Some(0));
}

#[tokio::test]
async fn a_seat_goes_with_its_token_and_a_table_with_its_code() {
    let server = Server::start(PROXIED);
    let players = Player::seated(&server, pig(), 2).await.unwrap();
    let mut stranger = Player::new(&server, &players[0].code);
    stranger.enter().await.unwrap();
    assert!(
        stranger
            .order(Order::Play(play::Request::Roll))
            .await
            .unwrap_err()
            .to_string()
            .contains("no seat")
    );

    stranger.token = players[0].token.clone();
    stranger.enter().await.unwrap();
    let roll = PageMessage::Order {
        after: stranger.log.len() as u64,
        order: Order::Play(play::Request::Roll),
    };
    let before = stranger.log.len();
    stranger.send(&roll).await.and(stranger.send(&roll).await).unwrap();
    assert!(farewell(&mut stranger).await.contains("moved on"));
    assert_eq!(stranger.log.len(), before + 1);

    let mut lost = Player::new(&server, &Key::new([1; 16]));
    assert_eq!(lost.enter().await.unwrap_err().to_string(), "Gone");
}
