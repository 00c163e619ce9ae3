//! One table in memory, with the pages that are connected to it. It takes their calls one at a time.

use std::collections::BTreeMap;
use std::time::Duration;

use anyhow::Result;
use axum::extract::ws::Utf8Bytes;
use shared::{Context, Member, Order, Referee, Reply, Rulebooks, Seed};
use tokio::sync::{OwnedSemaphorePermit, mpsc};
use tokio::task::block_in_place;
use tokio::time::Instant;

use crate::database::Database;
use crate::limits::{MOST_TABS, MOST_WATCHERS};

/// For how long a table stays in memory with nobody at it, so that a reload costs no solve.
const LINGER: Duration = Duration::from_secs(60);

pub(crate) enum Call {
    Enter { page: Page, from: Option<u64> },
    Order { after: u64, order: Order, turn: OwnedSemaphorePermit },
    Leave,
}

/// A connected page. Dropping this closes its connection.
pub(crate) struct Page {
    pub(crate) token_hash: String,
    pub(crate) outbox: mpsc::Sender<Utf8Bytes>,
}

impl Page {
    /// It never waits. It is false if the page has gone, or is too far behind.
    pub(crate) fn send(&self, json: Utf8Bytes) -> bool {
        self.outbox.try_send(json).is_ok()
    }
}

pub(crate) fn json(reply: &Reply) -> Utf8Bytes {
    serde_json::to_string(reply).expect("a reply has only text keys").into()
}

/// A [`Reply::Log`] of entries that are JSON already.
fn log(from: u64, entries: &[String]) -> Utf8Bytes {
    format!(r#"{{"log":{{"from":{from},"entries":[{}]}}}}"#, entries.join(",")).into()
}

/// Moves the other tables to another thread first, if this work may be slow.
fn blocking_if<T>(may_be_slow: bool, work: impl FnOnce() -> T) -> T {
    if may_be_slow { block_in_place(work) } else { work() }
}

pub(crate) struct Table<'a> {
    id: i64,
    referee: Referee,
    database: &'a Database,
    rulebooks: &'a Rulebooks,
    /// By the number of their connection.
    pages: BTreeMap<u64, Page>,
    /// When the log last grew, or the table last emptied or filled.
    since: Instant,
}

impl<'a> Table<'a> {
    pub(crate) fn new(
        id: i64,
        referee: Referee,
        database: &'a Database,
        rulebooks: &'a Rulebooks,
    ) -> Self {
        Self { id, referee, database, rulebooks, pages: BTreeMap::new(), since: Instant::now() }
    }

    /// When to [`wake`](Self::wake) it, if ever. Computers play only while someone is there to see it.
    pub(crate) fn alarm(&self) -> Option<Instant> {
        if self.pages.is_empty() { Some(LINGER) } else { self.referee.pause() }
            .map(|it| self.since + it)
    }

    /// Plays a computer's step. It is false if the table has been empty for long enough to be dropped.
    pub(crate) async fn wake(&mut self) -> Result<bool> {
        if self.pages.is_empty() {
            return Ok(false);
        }
        let entries = blocking_if(self.referee.may_solve(None), || self.referee.step())?;
        self.publish(entries, false).await.map(|()| true)
    }

    /// After an error the table may be ahead of the database, so it must be dropped.
    pub(crate) async fn take(&mut self, connection: u64, call: Call) -> Result<()> {
        match call {
            Call::Enter { page, from } => self.enter(connection, page, from).await?,
            Call::Order { after, order, turn } => {
                drop(turn);
                self.order(connection, after, order).await?;
            }
            Call::Leave => {
                self.pages.remove(&connection);
                self.tell_presence();
                if self.pages.is_empty() {
                    self.since = Instant::now();
                }
            }
        }
        Ok(())
    }

    async fn enter(&mut self, connection: u64, page: Page, from: Option<u64>) -> Result<()> {
        if self.referee.member(&page.token_hash).is_none() && self.presence().1 >= MOST_WATCHERS {
            page.send(json(&Reply::Closed("Too many people are watching this table.".into())));
            return Ok(());
        }
        // A page can be ahead of a database that was restored from a backup.
        let from = from
            .filter(|&from| from <= self.referee.entries())
            .unwrap_or(self.referee.start_of_game());
        let entries = self.database.entries(self.id, from).await?;
        if self.pages.is_empty() {
            self.since = Instant::now();
        }
        let mut tabs = self.pages.iter().rev().filter(|it| it.1.token_hash == page.token_hash);
        if let Some((&oldest, tab)) = tabs.nth(MOST_TABS - 1) {
            tab.send(json(&Reply::Closed("This table is open in too many tabs.".into())));
            self.pages.remove(&oldest);
        }
        self.pages.insert(connection, page);
        self.tell_presence();
        self.pages.retain(|&it, page| it != connection || page.send(log(from, &entries)));
        Ok(())
    }

    async fn order(&mut self, connection: u64, after: u64, order: Order) -> Result<()> {
        let Some(page) = self.pages.get(&connection) else { return Ok(()) };
        let (before, present) = (self.referee.secrets().clone(), self.presence().0);
        let context = Context {
            rulebooks: self.rulebooks,
            seed: Seed::new(rand::random(), rand::random()),
            present: &present,
            waited: self.since.elapsed(),
        };
        let may_solve = self.referee.may_solve(Some(&order));
        let judge = || self.referee.order(&page.token_hash, after, order, context);
        let reply = match blocking_if(may_solve, judge) {
            Ok(entries) => {
                self.publish(entries, *self.referee.secrets() != before).await?;
                Reply::Done
            }
            Err(why) => Reply::Refused(text::sentence(why)),
        };
        self.pages.retain(|&it, page| it != connection || page.send(json(&reply)));
        Ok(())
    }

    /// Stores the log's latest entries, and only then sends them.
    async fn publish(&mut self, entries: Vec<String>, have_secrets_changed: bool) -> Result<()> {
        let from = self.referee.entries() - entries.len() as u64;
        let (reply, secrets) =
            (log(from, &entries), have_secrets_changed.then(|| self.referee.secrets().clone()));
        self.database.append(self.id, from, entries, secrets).await?;
        self.since = Instant::now();
        if have_secrets_changed {
            self.tell_presence();
        }
        self.pages.retain(|_, page| page.send(reply.clone()));
        Ok(())
    }

    /// The members who are connected, and the number of watchers.
    fn presence(&self) -> (Vec<Member>, usize) {
        let mut members = Vec::from_iter(
            self.pages.values().filter_map(|it| self.referee.member(&it.token_hash)),
        );
        let watchers = self.pages.len() - members.len();
        members.sort_unstable();
        members.dedup();
        (members, watchers)
    }

    fn tell_presence(&mut self) {
        let (members, watchers) = self.presence();
        self.pages.retain(|_, page| {
            let you = self.referee.member(&page.token_hash);
            page.send(json(&Reply::Present { you, members: members.clone(), watchers }))
        });
    }
}

#[cfg(test)]
mod tests {
    use shared::{Key, Rules, Seat};

    use super::*;

    /// Over a real connection, the system's buffers would take in a whole table's log first.
    #[tokio::test]
    async fn a_page_that_does_not_read_is_dropped_and_holds_nobody_up() {
        let (folder, rulebooks, token) =
            (tempfile::tempdir().unwrap(), Rulebooks::default(), Key::new([0; 16]));
        let database = Database::open(&folder.path().join("tables.sqlite")).unwrap();
        let (rules, (seats, pace)) = (Rules::Pig(pig_core::Rules::STANDARD), Default::default());
        let pad = shared::Table { rules, is_pad: true, has_hints: false, pace, seats, hash: None };
        let (referee, log) = Referee::open(&token, pad, &rulebooks).unwrap();
        let id =
            database.create("code".into(), referee.secrets().clone(), log).await.unwrap().unwrap();
        let mut table = Table::new(id, referee, &database, &rulebooks);

        let [(own, mut read), (other, unread)] = [(); 2].map(|()| mpsc::channel(8));
        for (connection, token_hash, outbox) in [(0, token.hash(), own), (1, String::new(), other)]
        {
            table.enter(connection, Page { token_hash, outbox }, None).await.unwrap();
        }
        for after in 1..20 {
            let seats = vec![Seat { name: format!("Player {after}"), ..Seat::default() }];
            table.order(0, after, Order::Arrange(seats)).await.unwrap();
            assert_eq!(
                std::iter::from_fn(|| read.try_recv().ok()).last(),
                Some(json(&Reply::Done))
            );
        }
        assert!(unread.is_closed());
    }
}
