//! A server of the test's own on loopback, and players for it.

use std::fs::OpenOptions;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicU16, AtomicU32, Ordering};
use std::time::Duration;

use anyhow::{Context, Result, bail};
use futures_util::{SinkExt, StreamExt};
use play::{Pace, Request, Session, Waiting};
use shared::{
    Entry, Hello, Key, Member, Order, PageMessage, Reply, Rules, Seat, Table, VERSION, Wanted,
};
use tempfile::TempDir;
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::{self, client::IntoClientRequest, protocol::WebSocketConfig};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

/// Behind a proxy, a test can say which address each player has.
pub(crate) const PROXIED: &[&str] = &["--proxy", ORIGIN];
pub(crate) const ORIGIN: &str = "https://dice.test";

pub(crate) struct Server {
    pub(crate) process: Option<Child>,
    pub(crate) folder: TempDir,
    pub(crate) port: Arc<AtomicU16>,
    flags: &'static [&'static str],
}

impl Server {
    pub(crate) fn start(flags: &'static [&'static str]) -> Self {
        let folder = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        let mut server = Self { process: None, folder, port: Arc::default(), flags };
        server.restart();
        server
    }

    pub(crate) fn database(&self) -> PathBuf {
        self.folder.path().join("tables.sqlite")
    }

    /// As `kill -9` does.
    pub(crate) fn kill(&mut self) {
        // Another test's server may get the port next.
        self.port.store(0, Ordering::SeqCst);
        if let Some(mut process) = self.process.take() {
            process.kill().and_then(|()| process.wait()).unwrap();
        }
    }

    pub(crate) fn restart(&mut self) {
        self.kill();
        let log = OpenOptions::new().create(true).append(true).open(self.folder.path().join("log"));
        let mut command = Command::new(env!("CARGO_BIN_EXE_pushluck-server"));
        command.args(["--port", "0", "--database"]).arg(self.database()).args(self.flags);
        let process = self
            .process
            .insert(command.stdout(Stdio::piped()).stderr(log.unwrap()).spawn().unwrap());
        let mut line = String::new();
        BufReader::new(process.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        self.port.store(
            line.trim_matches(|it: char| !it.is_ascii_digit()).parse().unwrap(),
            Ordering::SeqCst,
        );
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
    }
}

pub(crate) struct Socket(WebSocketStream<MaybeTlsStream<TcpStream>>);

impl Socket {
    pub(crate) async fn connect(
        port: &AtomicU16,
        headers: &[(&'static str, &str)],
    ) -> Result<Self> {
        let mut request = format!("ws://127.0.0.1:{}/tables/c", port.load(Ordering::SeqCst))
            .into_client_request()?;
        for (name, value) in headers {
            request.headers_mut().insert(*name, value.parse()?);
        }
        let config = WebSocketConfig::default().read_buffer_size(1 << 10);
        Ok(Self(connect_async_with_config(request, Some(config), true).await?.0))
    }

    pub(crate) async fn send(&mut self, text: String) -> Result<()> {
        Ok(self.0.send(text.into()).await?)
    }

    pub(crate) async fn reply(&mut self) -> Result<Reply> {
        loop {
            // The limit only keeps a broken test from hanging.
            match tokio::time::timeout(Duration::from_secs(300), self.0.next())
                .await?
                .context("closed")??
            {
                tungstenite::Message::Text(json) => return Ok(serde_json::from_str(&json).unwrap()),
                tungstenite::Message::Close(_) => bail!("closed"),
                _ => {}
            }
        }
    }
}

/// A table with just its opener.
pub(crate) fn table(rules: Rules) -> Table {
    let seats = vec![Seat { name: "Ada".into(), member: Some(0), ..Seat::default() }];
    Table { rules, is_pad: false, has_hints: false, pace: Pace::Fast, seats, hash: None }
}

/// It keeps the log and replays it, as a page does.
pub(crate) struct Player {
    pub(crate) port: Arc<AtomicU16>,
    pub(crate) address: String,
    pub(crate) token: Key,
    pub(crate) code: Key,
    pub(crate) socket: Option<Socket>,
    pub(crate) you: Option<Member>,
    pub(crate) log: Vec<Entry>,
    pub(crate) game: Option<(Table, Session)>,
}

impl Player {
    /// Each has an address of its own.
    pub(crate) fn new(server: &Server, code: &Key) -> Self {
        static PLAYERS: AtomicU32 = AtomicU32::new(10 << 24);
        Self {
            port: server.port.clone(),
            address: std::net::Ipv4Addr::from_bits(PLAYERS.fetch_add(1, Ordering::SeqCst))
                .to_string(),
            token: Key::new(rand::random()),
            code: code.clone(),
            socket: None,
            you: None,
            log: Vec::new(),
            game: None,
        }
    }

    pub(crate) async fn hello(&self, wanted: Wanted) -> Result<Socket> {
        let mut socket =
            Socket::connect(&self.port, &[("origin", ORIGIN), ("x-forwarded-for", &self.address)])
                .await?;
        socket
            .send(serde_json::to_string(&Hello {
                version: VERSION,
                token: self.token.clone(),
                wanted,
            })?)
            .await?;
        Ok(socket)
    }

    /// Opens a table, and enters it.
    pub(crate) async fn open(server: &Server, table: Table) -> Result<Self> {
        let mut opener = Self::new(server, &Key::new([0; 16]));
        match opener.hello(Wanted::Open(table)).await?.reply().await? {
            Reply::Opened(code) => opener.code = code,
            reply => bail!("{reply:?}"),
        }
        opener.enter().await.map(|()| opener)
    }

    /// The players of a game that has started, with the opener first.
    pub(crate) async fn seated(server: &Server, table: Table, people: usize) -> Result<Vec<Self>> {
        let mut players = vec![Self::open(server, table).await?];
        for number in 1..people {
            let mut player = Self::new(server, &players[0].code);
            player.enter().await?;
            player.order(Order::Join(format!("Player {number}"))).await?;
            players.push(player);
        }
        players[0].order(Order::Start).await.map(|()| players)
    }

    /// Connects, and catches up.
    pub(crate) async fn enter(&mut self) -> Result<()> {
        let from = Some(self.log.len() as u64);
        self.socket = Some(self.hello(Wanted::Enter { code: self.code.clone(), from }).await?);
        while !matches!(self.hear().await?, Reply::Log { .. }) {}
        Ok(())
    }

    pub(crate) async fn hear(&mut self) -> Result<Reply> {
        let reply = self.socket.as_mut().context("not connected")?.reply().await?;
        match &reply {
            Reply::Present { you, .. } => self.you = *you,
            Reply::Log { from, entries } => {
                assert_eq!(*from, self.log.len() as u64, "an entry was lost, or was sent twice");
                entries.iter().for_each(|entry| self.replay(entry));
            }
            Reply::Gone | Reply::Closed(_) | Reply::Refused(_) => bail!("{reply:?}"),
            _ => {}
        }
        Ok(reply)
    }

    fn replay(&mut self, entry: &Entry) {
        self.log.push(entry.clone());
        match (entry, &mut self.game) {
            (Entry::Table(table), Some((known, _))) if table.hash == known.hash => {}
            (Entry::Table(table), game) => {
                *game =
                    table.hash.as_ref().map(|_| (table.clone(), table.remote_session().unwrap()))
            }
            (Entry::Move(change), game) => drop(game.as_mut().unwrap().1.follow(change).unwrap()),
            (Entry::Seed(seed), game) => {
                let (table, session) = game.as_mut().unwrap();
                session.reveal(seed.behind(table.hash.as_ref().unwrap()).unwrap()).unwrap();
            }
        }
    }

    pub(crate) async fn send(&mut self, message: &PageMessage) -> Result<()> {
        self.socket.as_mut().context("not connected")?.send(serde_json::to_string(message)?).await
    }

    /// It fails if the order is refused.
    pub(crate) async fn order(&mut self, order: Order) -> Result<()> {
        self.send(&PageMessage::Order { after: self.log.len() as u64, order }).await?;
        while self.hear().await? != Reply::Done {}
        Ok(())
    }

    /// A plain move if it is this player's turn. At the end of a game, the opener's rematch.
    pub(crate) fn due(&self) -> Option<Order> {
        let (table, session) = self.game.as_ref()?;
        let (game, level) =
            (session.game(), if session.game().as_pig().is_some() { "hold-20" } else { "relaxed" });
        match session.waiting() {
            Waiting::Over if self.you == Some(0) => Some(Order::Rematch),
            Waiting::Person(seat) if table.seats[seat].member == self.you => {
                let choice =
                    game.kind().level(level).unwrap().choice(game, session.tables()).unwrap();
                Some(Order::Play(choice.map_or(Request::Roll, Request::Play)))
            }
            _ => None,
        }
    }
}
