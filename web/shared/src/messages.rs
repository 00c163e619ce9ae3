//! What goes over a WebSocket, as JSON. A page sends one [`Hello`], and then [`PageMessage`]s.

use play::{Change, Request};
use serde::{Deserialize, Serialize};

use crate::{Key, Member, Seat, Seed, Table};

/// The version of these messages. A page of another version is told to reload.
pub const VERSION: u32 = 1;

/// A page's first message.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Hello {
    /// The page's [`VERSION`].
    pub version: u32,
    /// The page draws it, and keeps it before sending it, so a lost reply loses no seat.
    pub token: Key,
    /// What it has come for.
    pub wanted: Wanted,
}

/// What a [`Hello`] asks for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Wanted {
    /// A new table. The reply gives its code.
    Open(Table),
    /// To play or to watch at a table.
    Enter {
        /// The code in its link.
        code: Key,
        /// The first entry to send, or none for the start of the latest game.
        from: Option<u64>,
    },
}

/// A page's later messages.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum PageMessage {
    /// It is answered with [`Reply::Done`] or [`Reply::Refused`].
    Order {
        /// How many entries the log had, as far as the page knew. An order that is out of date is
        /// refused, so one that is sent twice counts once.
        after: u64,
        /// What is asked for.
        order: Order,
    },
    /// It is answered with [`Reply::Pong`], which a page cannot see of the WebSocket's own ping.
    Ping,
}

/// What someone at a table asks for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Order {
    /// Take a seat under this name. On a pad, that may be the seat that has the name already.
    Join(String),
    /// Give up one's seat, before the start. On a pad in play, the name stays on the sheet.
    Leave,
    /// For the opener, before the start: have these seats, in this order.
    Arrange(Vec<Seat>),
    /// For the opener: start the game.
    Start,
    /// Make a move, or write on the pad.
    Play(Request),
    /// Let a computer play for the absent person in this seat. It is for the opener, unless they are
    /// absent too. On a pad, the opener frees the name for another device.
    HandOver(usize),
    /// Take one's seat back from the computer.
    TakeBack,
    /// Play again with the same seats.
    Rematch,
    /// For the opener, after a game: go back to arranging the seats.
    Reseat,
}

/// One entry in a table's log. The database holds these, so their JSON is a stored format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Entry {
    /// The table, as it now is.
    Table(Table),
    /// A move.
    Move(Change),
    /// The seed of the game that has just ended.
    Seed(Seed),
}

/// What the server sends.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Reply {
    /// The code of the table that was opened.
    Opened(Key),
    /// The address at which other devices find this server, if they can.
    Welcome(Option<String>),
    /// Who is connected.
    Present {
        /// The member that this page is, unless it only watches.
        you: Option<Member>,
        /// The members.
        members: Vec<Member>,
        /// How many others there are.
        watchers: usize,
    },
    /// Entries of the log, which have been stored.
    Log {
        /// The number of the first.
        from: u64,
        /// The entries.
        entries: Vec<Entry>,
    },
    /// The latest order was carried out, and its entries have been sent.
    Done,
    /// The latest order was refused, for this reason.
    Refused(String),
    /// The answer to a ping.
    Pong,
    /// There is no such table.
    Gone,
    /// The server closes the connection, for this reason.
    Closed(String),
}
