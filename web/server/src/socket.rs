//! One page's WebSocket.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use axum::extract::ws::{Message as Frame, WebSocket};
use shared::{Hello, Key, Order, PageMessage, Reply, VERSION, Wanted};
use tokio::sync::{Semaphore, mpsc};
use tokio::time::{Instant, interval_at, timeout};

use crate::database::Database;
use crate::limits::{Client, Limits, MOST_ORDERS, MOST_WAITING, message_rate};
use crate::origin::PublicUrl;
use crate::table::{Call, Page, json};
use crate::tables::{Inbox, Tables};

/// How long a page may take to say hello, to take a reply, or to answer a ping.
const PATIENCE: Duration = Duration::from_secs(15);
/// Closing a connection with messages unread resets it, and the page would not hear why.
const LINGER: Duration = Duration::from_secs(2);
/// A socket keeps a buffer as large as its largest reply. After one of many games, the page reconnects.
const LARGE_REPLY: usize = 64 << 10;

const UNREADABLE: &str =
    "The server did not understand this page. Reload it to get the latest version.";
const TOO_MANY: &str = "That was too many messages at once.";
const TOO_LONG: &str = "That message is over the limit of 16 KiB.";

pub(crate) struct Server {
    tables: Arc<Tables>,
    pub(crate) limits: Limits,
    pub(crate) proxy: Option<PublicUrl>,
    /// Where other devices find this server, if they can.
    address: Option<String>,
    connections: AtomicU64,
}

/// The last thing to tell a page, unless it has gone.
type Farewell = Option<Reply>;

fn closed(why: &str) -> Farewell {
    Some(Reply::Closed(why.into()))
}

async fn send(socket: &mut WebSocket, frame: Frame) -> Result<(), Farewell> {
    timeout(PATIENCE, socket.send(frame)).await.ok().and_then(Result::ok).ok_or(None)
}

async fn receive(socket: &mut WebSocket) -> Result<Frame, Farewell> {
    match socket.recv().await {
        None | Some(Ok(Frame::Close(_))) => Err(None),
        Some(Ok(frame)) => Ok(frame),
        // After any other error, nobody is there to read this.
        Some(Err(_)) => Err(closed(TOO_LONG)),
    }
}

impl Server {
    pub(crate) fn new(
        database: Database,
        proxy: Option<PublicUrl>,
        address: Option<String>,
    ) -> Self {
        let tables = Arc::new(Tables::new(database));
        Self { tables, limits: Limits::new(), proxy, address, connections: AtomicU64::new(0) }
    }

    pub(crate) async fn attend(
        &self,
        mut socket: WebSocket,
        client: Client,
        digit: u8,
        is_admitted: bool,
    ) {
        let farewell = match is_admitted {
            true => self.greet(&mut socket, client, digit).await.unwrap_or_else(|it| it),
            false => closed("There are too many connections. Try again later."),
        };
        let Some(reply) = farewell else { return };
        if send(&mut socket, Frame::Text(json(&reply))).await.is_ok() {
            _ = send(&mut socket, Frame::Close(None)).await;
        }
        if matches!(reply, Reply::Closed(_)) {
            tokio::time::sleep(LINGER).await;
        }
    }

    async fn greet(
        &self,
        socket: &mut WebSocket,
        client: Client,
        digit: u8,
    ) -> Result<Farewell, Farewell> {
        let first = timeout(PATIENCE, receive(socket)).await.map_err(|_| None)??;
        let hello = serde_json::from_slice::<Hello>(&first.into_data())
            .ok()
            .filter(|it| it.version == VERSION);
        let Hello { token, wanted, .. } = hello.ok_or_else(|| closed(UNREADABLE))?;
        match wanted {
            Wanted::Open(_) if !self.limits.opening.allows(client) => Ok(closed(
                "Too many tables have been opened from your address. Try again in 15 minutes.",
            )),
            Wanted::Open(table) => Ok(Some(self.tables.open(digit, &token, table).await)),
            Wanted::Enter { code, from } => self.enter(socket, client, (&code, &token), from).await,
        }
    }

    async fn enter(
        &self,
        socket: &mut WebSocket,
        client: Client,
        (code, token): (&Key, &Key),
        from: Option<u64>,
    ) -> Result<Farewell, Farewell> {
        send(socket, Frame::Text(json(&Reply::Welcome(self.address.clone())))).await?;
        let (outbox, mut replies) = mpsc::channel(MOST_WAITING);
        let (page, number) = (
            Page { token_hash: token.hash(), outbox },
            self.connections.fetch_add(1, Ordering::Relaxed),
        );
        let inbox = self.tables.enter(code, (number, Call::Enter { page, from }));
        let visit = Visit { number, inbox, orders: Semaphore::new(MOST_ORDERS).into() };
        let (rate, mut pings, mut has_answered) =
            (message_rate(), interval_at(Instant::now() + PATIENCE, PATIENCE), true);
        pings.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
        loop {
            let frame = tokio::select! {
                reply = replies.recv() => Frame::Text(reply.ok_or(None)?),
                _ = pings.tick() => {
                    if !std::mem::take(&mut has_answered) {
                        return Ok(None);
                    }
                    Frame::Ping(Default::default())
                }
                frame = receive(socket) => {
                    let frame = frame?;
                    has_answered = true;
                    rate.check().map_err(|_| closed(TOO_MANY))?;
                    let Some(reply) = self.answer(frame, client, &visit)? else { continue };
                    Frame::Text(json(&reply))
                }
            };
            let is_large = matches!(&frame, Frame::Text(json) if json.len() > LARGE_REPLY);
            send(socket, frame).await?;
            if is_large {
                return Ok(None);
            }
        }
    }

    /// Answers a message, unless that is for its table to do.
    fn answer(
        &self,
        frame: Frame,
        client: Client,
        visit: &Visit,
    ) -> Result<Option<Reply>, Farewell> {
        if matches!(frame, Frame::Ping(_) | Frame::Pong(_)) {
            return Ok(None);
        }
        match serde_json::from_slice(&frame.into_data()).map_err(|_| closed(UNREADABLE))? {
            PageMessage::Ping => Ok(Some(Reply::Pong)),
            PageMessage::Order { order: Order::Start, .. }
                if !self.limits.starting.allows(client) =>
            {
                Ok(Some(Reply::Refused(
                    "Too many games have been started from your address. Wait a moment.".into(),
                )))
            }
            PageMessage::Order { after, order } => {
                let turn =
                    visit.orders.clone().try_acquire_owned().map_err(|_| closed(TOO_MANY))?;
                // If the table has been dropped, so has the outbox, which ends the connection.
                _ = visit.inbox.send((visit.number, Call::Order { after, order, turn }));
                Ok(None)
            }
        }
    }
}

/// A connection at its table, which it leaves however it ends.
struct Visit {
    number: u64,
    inbox: Inbox,
    orders: Arc<Semaphore>,
}

impl Drop for Visit {
    fn drop(&mut self) {
        _ = self.inbox.send((self.number, Call::Leave));
    }
}
