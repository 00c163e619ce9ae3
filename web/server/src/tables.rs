//! All the tables. Each is loaded when someone comes to it, and then runs as a task of its own.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::Result;
use shared::{Key, Referee, Reply, Rulebooks};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::task::block_in_place;
use tokio::time::timeout_at;

use crate::database::Database;
use crate::table::{Call, Table, json};

/// A table's calls, each with the number of its connection. Each may have only a few waiting.
pub(crate) type Inbox = UnboundedSender<(u64, Call)>;

const FAILED: &str = "The server could not use its database. Try again later.";

pub(crate) struct Tables {
    database: Database,
    rulebooks: Rulebooks,
    /// By the hash of their codes.
    loaded: Mutex<HashMap<String, Inbox>>,
}

impl Tables {
    pub(crate) fn new(database: Database) -> Self {
        Self { database, rulebooks: Rulebooks::default(), loaded: Mutex::default() }
    }

    /// Opens a table whose code starts with this hexadecimal digit, by which a proxy finds its server.
    pub(crate) async fn open(&self, digit: u8, token: &Key, table: shared::Table) -> Reply {
        let (referee, log) = match block_in_place(|| Referee::open(token, table, &self.rulebooks)) {
            Ok(opened) => opened,
            Err(why) => return Reply::Closed(text::sentence(why)),
        };
        let mut random: [u8; 16] = rand::random();
        random[0] = digit << 4 | random[0] & 15;
        let code = Key::new(random);
        match self.database.create(code.hash(), referee.secrets().clone(), log).await {
            Ok(Some(id)) => {
                tracing::info!(id, "a table was opened");
                Reply::Opened(code)
            }
            Ok(None) => Reply::Closed("The server has no room for another table.".into()),
            Err(error) => {
                tracing::error!(%error, "a table could not be opened");
                Reply::Closed(FAILED.into())
            }
        }
    }

    /// Passes a connection's first call to its table, and gives the way to pass the rest.
    pub(crate) fn enter(self: &Arc<Self>, code: &Key, call: (u64, Call)) -> Inbox {
        let (mut loaded, code_hash) = (self.loaded(), code.hash());
        let inbox =
            loaded.get(&code_hash).filter(|it| !it.is_closed()).cloned().unwrap_or_else(|| {
                let (inbox, calls) = unbounded_channel();
                tokio::spawn(self.clone().host(code_hash.clone(), calls));
                loaded.insert(code_hash, inbox.clone());
                inbox
            });
        _ = inbox.send(call);
        inbox
    }

    fn loaded(&self) -> MutexGuard<'_, HashMap<String, Inbox>> {
        self.loaded.lock().unwrap_or_else(PoisonError::into_inner)
    }

    async fn host(self: Arc<Self>, code_hash: String, mut calls: UnboundedReceiver<(u64, Call)>) {
        let farewell = self.run(&code_hash, &mut calls).await.unwrap_or_else(|error| {
            tracing::error!(%error, "a table was dropped from memory");
            Some(Reply::Closed(FAILED.into()))
        });
        self.loaded().remove(&code_hash);
        // A page that came just now and gets no farewell connects again, which loads the table afresh.
        while let Ok((_, call)) = calls.try_recv() {
            if let (Call::Enter { page, .. }, Some(farewell)) = (call, &farewell) {
                page.send(json(farewell));
            }
        }
    }

    /// Runs until the table has been empty for a while. Or else it says why it cannot run.
    async fn run(
        &self,
        code_hash: &str,
        calls: &mut UnboundedReceiver<(u64, Call)>,
    ) -> Result<Option<Reply>> {
        let Some((id, secrets, log)) = self.database.find(code_hash.into()).await? else {
            return Ok(Some(Reply::Gone));
        };
        let mut table =
            match block_in_place(move || Referee::restore(secrets, &log, &self.rulebooks)) {
                Ok(referee) => Table::new(id, referee, &self.database, &self.rulebooks),
                Err(why) => return Ok(Some(Reply::Closed(text::sentence(why)))),
            };
        loop {
            let next = match table.alarm() {
                Some(alarm) => timeout_at(alarm, calls.recv()).await.ok().flatten(),
                None => calls.recv().await,
            };
            match next {
                Some((connection, call)) => table.take(connection, call).await?,
                None if table.wake().await? => {}
                None => return Ok(None),
            }
        }
    }
}
