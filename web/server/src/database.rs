//! The SQLite file. One thread does all the work, and commits whatever has queued up together, so
//! that many tables share each wait for the disk.

use std::fs::{self, OpenOptions};
use std::path::Path;
use std::sync::mpsc;
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use rusqlite::{Connection, OptionalExtension, Transaction, TransactionBehavior, params};
use shared::Secrets;
use tokio::sync::oneshot;

use crate::limits::{DAYS_KEPT, MOST_DATABASE_BYTES};

const VERSION: u32 = 1;
/// `PLSV`, which marks the file as ours.
const APPLICATION_ID: u32 = 0x504c_5356;
/// `day` counts from 1970, and is that of the latest entry.
const SCHEMA: &str = "
    CREATE TABLE tables (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        code_hash TEXT NOT NULL UNIQUE,
        secrets TEXT NOT NULL,
        day INTEGER NOT NULL
    ) STRICT;
    CREATE INDEX tables_by_day ON tables (day);
    CREATE TABLE entries (
        table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
        number INTEGER NOT NULL,
        entry TEXT NOT NULL,
        PRIMARY KEY (table_id, number)
    ) STRICT, WITHOUT ROWID;";

/// It does its work, and gives what to call with the outcome of the commit.
type Job = Box<dyn FnOnce(&mut Transaction) -> Box<dyn FnOnce(bool)> + Send>;

#[derive(Clone)]
pub(crate) struct Database(mpsc::Sender<Job>);

impl Database {
    pub(crate) fn open(file: &Path) -> Result<Self> {
        file.parent().map_or(Ok(()), fs::create_dir_all)?;
        let mut options = OpenOptions::new();
        // It holds the seeds of games in play. SQLite gives its journal the same permissions.
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        options.create(true).append(true).open(file)?;

        let mut connection = Connection::open(file)?;
        let number = |query| connection.query_row(query, [], |row| row.get::<_, u32>(0));
        match (number("PRAGMA application_id")?, number("PRAGMA user_version")?) {
            (APPLICATION_ID, VERSION) => {}
            (APPLICATION_ID, _) => bail!("it is from a newer version of pushluck, and was left as it is"),
            (0, 0) if number("SELECT count(*) FROM sqlite_schema")? == 0 => connection.execute_batch(&format!(
                "BEGIN; {SCHEMA} PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {VERSION}; COMMIT;"
            ))?,
            _ => bail!("it is another program's database, and was left as it is"),
        }
        connection.execute_batch(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;",
        )?;

        let (sender, jobs) = mpsc::channel();
        std::thread::spawn(move || {
            while let Ok(first) = jobs.recv() {
                if let Err(error) =
                    commit(&mut connection, [first].into_iter().chain(jobs.try_iter()).collect())
                {
                    tracing::error!(%error, "the database failed");
                }
            }
        });
        Ok(Self(sender))
    }

    /// Once this returns, the work is on the disk.
    async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Connection) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (answer, answered) = oneshot::channel();
        let job: Job = Box::new(move |transaction| {
            // After a full disk, SQLite may have rolled the whole transaction back.
            let result = (|| {
                ensure!(!transaction.is_autocommit(), "an earlier write failed");
                let savepoint = transaction.savepoint()?;
                let value = work(&savepoint)?;
                Ok(savepoint.commit().map(|()| value)?)
            })();
            Box::new(move |is_stored| {
                if is_stored || result.is_err() {
                    _ = answer.send(result);
                }
            })
        });
        ensure!(self.0.send(job).is_ok(), "the database has stopped");
        answered.await?
    }

    /// Stores a new table and gives its id, unless the database is at its limit.
    pub(crate) async fn create(
        &self,
        code_hash: String,
        secrets: Secrets,
        log: Vec<String>,
    ) -> Result<Option<i64>> {
        self.run(move |connection| {
            let used = "SELECT (page_count - freelist_count) * page_size FROM pragma_page_count, pragma_freelist_count, pragma_page_size";
            if connection.query_row(used, [], |row| row.get::<_, i64>(0))? > MOST_DATABASE_BYTES {
                return Ok(None);
            }
            let insert = "INSERT INTO tables (code_hash, secrets, day) VALUES (?, ?, unixepoch() / 86400)";
            connection.execute(insert, [code_hash, serde_json::to_string(&secrets)?])?;
            let id = connection.last_insert_rowid();
            insert_entries(connection, id, 0, &log).map(|()| Some(id))
        })
        .await
    }

    /// A table's id, secrets and log.
    pub(crate) async fn find(
        &self,
        code_hash: String,
    ) -> Result<Option<(i64, Secrets, Vec<String>)>> {
        self.run(move |connection| {
            let mut query =
                connection.prepare_cached("SELECT id, secrets FROM tables WHERE code_hash = ?")?;
            let found =
                query.query_row([code_hash], |row| Ok((row.get(0)?, row.get::<_, String>(1)?)));
            let Some((id, secrets)) = found.optional()? else { return Ok(None) };
            // The parser's own message could quote the seed.
            let Ok(secrets) = serde_json::from_str(&secrets) else {
                bail!("table {id} is damaged")
            };
            Ok(Some((id, secrets, read_entries(connection, id, 0)?)))
        })
        .await
    }

    pub(crate) async fn entries(&self, id: i64, from: u64) -> Result<Vec<String>> {
        self.run(move |connection| read_entries(connection, id, from)).await
    }

    /// Adds entries from this number on, and the secrets if they have changed.
    pub(crate) async fn append(
        &self,
        id: i64,
        from: u64,
        entries: Vec<String>,
        secrets: Option<Secrets>,
    ) -> Result<()> {
        self.run(move |connection| {
            if let Some(secrets) = secrets {
                let mut update = connection.prepare_cached("UPDATE tables SET secrets = ? WHERE id = ?")?;
                update.execute(params![serde_json::to_string(&secrets)?, id])?;
            }
            let touch = "UPDATE tables SET day = unixepoch() / 86400 WHERE id = ? AND day < unixepoch() / 86400";
            connection.prepare_cached(touch)?.execute([id])?;
            insert_entries(connection, id, from, &entries)
        })
        .await
    }

    /// Runs for good. It deletes a few tables at a time, so that no move waits behind it.
    pub(crate) async fn drop_idle_tables(self) {
        let delete = "DELETE FROM tables WHERE id IN (SELECT id FROM tables WHERE day < unixepoch() / 86400 - ? LIMIT 4)";
        loop {
            match self.run(move |connection| Ok(connection.execute(delete, [DAYS_KEPT])?)).await {
                Ok(1..) => continue,
                Ok(0) => {}
                Err(error) => tracing::error!(%error, "idle tables could not be deleted"),
            }
            tokio::time::sleep(Duration::from_secs(3600)).await;
        }
    }
}

fn commit(connection: &mut Connection, jobs: Vec<Job>) -> rusqlite::Result<()> {
    let mut transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let answers = Vec::from_iter(jobs.into_iter().map(|job| job(&mut transaction)));
    let outcome = transaction.commit();
    answers.into_iter().for_each(|answer| answer(outcome.is_ok()));
    outcome
}

/// The key refuses a second entry of one number, even from another server on the same file.
fn insert_entries(connection: &Connection, id: i64, from: u64, entries: &[String]) -> Result<()> {
    let mut insert = connection.prepare_cached("INSERT INTO entries VALUES (?, ?, ?)")?;
    for (number, entry) in (i64::try_from(from)?..).zip(entries) {
        insert.execute(params![id, number, entry])?;
    }
    Ok(())
}

fn read_entries(connection: &Connection, id: i64, from: u64) -> Result<Vec<String>> {
    let mut query = connection.prepare_cached(
        "SELECT entry FROM entries WHERE table_id = ? AND number >= ? ORDER BY number",
    )?;
    let entries = query.query_map([id, from.try_into()?], |row| row.get(0))?;
    Ok(entries.collect::<Result<_, _>>()?)
}
