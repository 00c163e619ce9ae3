//! What the database and the log hold.

use std::fs;
use std::process::Command;

use rusqlite::Connection;
use shared::{Entry, Key, Order};

use crate::harness::{PROXIED, Player, Server};
use crate::{pig, text};

#[tokio::test]
async fn no_token_or_code_is_stored_and_no_seed_is_logged() {
    let mut server = Server::start(PROXIED);
    let mut players = Player::seated(&server, pig(), 2).await.unwrap();
    players[0].order(Order::Play(play::Request::Play(play::Action::Resign(0)))).await.unwrap();
    server.kill();
    let read = |name| {
        String::from_utf8_lossy(&fs::read(server.folder.path().join(name)).unwrap()).into_owned()
    };
    let (log, stored) = (read("log"), read("tables.sqlite") + &read("tables.sqlite-wal"));
    assert!(log.contains("a table was opened") && stored.contains(&players[1].token.hash()));
    for key in [&players[0].code, &players[0].token, &players[1].token] {
        assert!(!log.contains(&text(key)) && !stored.contains(&text(key)));
    }
    let Some(Entry::Seed(seed)) = players[0].log.last() else { panic!("no seed") };
    assert!(!log.contains(serde_json::to_value(seed).unwrap()["number"].as_str().unwrap()));
    #[cfg(unix)]
    for name in ["tables.sqlite", "tables.sqlite-wal"] {
        let permissions = fs::metadata(server.folder.path().join(name)).unwrap().permissions();
        assert_eq!(std::os::unix::fs::PermissionsExt::mode(&permissions) & 0o77, 0);
    }
}

#[tokio::test]
async fn nobody_sees_a_move_that_could_not_be_stored() {
    let server = Server::start(PROXIED);
    let mut ada = Player::seated(&server, pig(), 2).await.unwrap().remove(0);
    let (database, before) = (Connection::open(server.database()).unwrap(), ada.log.len());
    database.execute_batch("CREATE TRIGGER full BEFORE INSERT ON entries BEGIN SELECT RAISE(ROLLBACK, 'full'); END").unwrap();
    assert!(ada.order(ada.due().unwrap()).await.is_err());
    assert_eq!(ada.log.len(), before);

    database.execute_batch("DROP TRIGGER full").unwrap();
    // The first try may still find the table on its way out of memory.
    for _ in 0..10 {
        if ada.enter().await.is_ok() {
            break;
        }
    }
    ada.order(ada.due().unwrap()).await.unwrap();
    assert_eq!(ada.log.len(), before + 1);
}

#[tokio::test]
async fn a_table_is_kept_for_30_days_after_its_latest_move() {
    let mut server = Server::start(PROXIED);
    let mut tables = Vec::new();
    for _ in 0..3 {
        tables.push(Player::seated(&server, pig(), 2).await.unwrap().remove(0));
    }
    let database = Connection::open(server.database()).unwrap();
    database.execute_batch("UPDATE tables SET day = day - iif(id = 1, 29, 31)").unwrap();
    let order = tables[1].due().unwrap();
    tables[1].order(order).await.unwrap();
    server.restart();
    let count = |query| database.query_row(query, [], |row| row.get::<_, u32>(0)).unwrap();
    for _ in (0..6000).take_while(|_| count("SELECT count(*) FROM tables") == 3) {
        tokio::time::sleep(std::time::Duration::from_millis(10)).await;
    }
    for (table, is_kept) in tables.iter_mut().zip([true, true, false]) {
        assert_eq!(table.enter().await.is_ok(), is_kept);
    }
    assert_eq!(count("SELECT count(DISTINCT table_id) FROM entries"), 2);
}

/// The fixture has a match in its second game, and a pad. The codes are all 1s and all 2s, and Ada's token is all 0s.
#[tokio::test]
async fn a_database_of_version_1_opens() {
    let mut server = Server::start(PROXIED);
    server.kill();
    _ = fs::remove_file(server.folder.path().join("tables.sqlite-wal"));
    fs::write(server.database(), include_bytes!("../fixtures/tables-1.sqlite")).unwrap();
    Connection::open(server.database())
        .unwrap()
        .execute_batch("UPDATE tables SET day = unixepoch() / 86400")
        .unwrap();
    server.restart();
    for (code, scores, order) in [
        (0x11, vec![850, 750], Order::Play(play::Request::Roll)),
        (0x22, vec![25, 0], Order::Play(play::Request::Undo)),
    ] {
        let mut ada =
            Player { token: Key::new([0; 16]), ..Player::new(&server, &Key::new([code; 16])) };
        ada.enter().await.unwrap();
        assert_eq!(ada.game.as_ref().unwrap().1.game().scores(), scores);
        ada.order(order).await.unwrap();
    }
}

#[test]
fn any_other_file_is_left_as_it_is() {
    let mut server = Server::start(PROXIED);
    server.kill();
    let [other, words] = ["other", "words"].map(|name| server.folder.path().join(name));
    Connection::open(server.database()).unwrap().execute_batch("PRAGMA user_version = 2").unwrap();
    Connection::open(&other).unwrap().execute_batch("CREATE TABLE recipes (name)").unwrap();
    fs::write(&words, "These are only words.").unwrap();
    for (file, why) in [
        (server.database(), "newer version"),
        (other, "another program's"),
        (words, "not a database"),
    ] {
        let before = fs::read(&file).unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_pushluck-server"));
        let said = String::from_utf8(
            command.args(["--port", "0", "--database"]).arg(&file).output().unwrap().stderr,
        )
        .unwrap();
        assert!(said.contains(why) && fs::read(&file).unwrap() == before, "{said}");
    }
}
