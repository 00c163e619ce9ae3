//! A player's view of the app: keys and clicks in, and the screen out.

use std::time::{Duration, Instant};

use hotdice_core::Rules;
use play::{Rolls, Seat, Session};
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{
    Event, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use store::Store;
use strategy::Options;
use tempfile::TempDir;
use unicode_width::UnicodeWidthStr;

use crate::app::App;
use crate::input::Input;
use crate::screen::Route;

pub(super) struct Desk {
    pub(super) app: App,
    pub(super) store: Store,
    pub(super) home: TempDir,
    pub(super) now: Instant,
    terminal: Terminal<TestBackend>,
}

pub(super) fn run(name: Option<&str>, seed: u64) -> Session {
    Session::ladder(name.map(|name| name.parse().unwrap()), Rolls::Chosen(seed)).unwrap()
}

pub(super) fn pig(players: [&str; 2], goal: u32, rolls: Rolls) -> Session {
    let game = pig_core::Game::new(pig_core::Rules::STANDARD.with_goal(goal).unwrap());
    Session::pig(game, players.map(|seat| Seat::for_pig(seat).unwrap()), rolls).unwrap()
}

pub(super) fn hotdice(players: &[&str], goal: i64, opening: i64, rolls: Rolls) -> Session {
    let rules = Rules::builder().goal(goal).opening(opening).build().unwrap();
    let seats = players.iter().map(|seat| Seat::for_hotdice(seat).unwrap()).collect();
    Session::hotdice(hotdice_core::Game::new(rules, players.len()).unwrap(), seats, rolls).unwrap()
}

impl Desk {
    pub(super) fn open(colour: bool, start: impl FnOnce(&Store) -> Option<Route>) -> Self {
        let (home, now) = (TempDir::new().unwrap(), Instant::now());
        let store = Store::at(home.path());
        let app = App::new(store.clone(), start(&store), Options::new(), colour, now);
        let terminal = Terminal::new(TestBackend::new(80, 24)).unwrap();
        let mut desk = Self { app, store, home, now, terminal };
        desk.draw();
        desk
    }

    pub(super) fn menu() -> Self {
        Self::open(true, |_| None)
    }

    pub(super) fn game(session: Session) -> Self {
        Self::open(true, |store| start(store, session))
    }

    /// Without colour the dice and buttons have outlines, which show in plain text.
    pub(super) fn colourless(session: Session) -> Self {
        Self::open(false, |store| start(store, session))
    }

    /// Ends the program with no chance to tidy up, and starts it again at the menu.
    pub(super) fn kill_and_restart(&mut self) {
        self.app = App::new(self.store.clone(), None, Options::new(), true, self.now);
        self.draw();
    }

    fn draw(&mut self) {
        self.terminal.draw(|frame| self.app.draw(frame)).unwrap();
    }

    /// Delivers an event, and lets no time pass.
    pub(super) fn send(&mut self, event: Event) -> &mut Self {
        if let Some(input) = Input::from_event(event) {
            self.app.handle(input, self.now);
        }
        self.pass(Duration::ZERO)
    }

    pub(super) fn key(&mut self, code: KeyCode) -> &mut Self {
        self.send(Event::Key(code.into()))
    }

    /// Presses a key for each character, with `\n` for Enter.
    pub(super) fn keys(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            self.key(if key == '\n' { KeyCode::Enter } else { KeyCode::Char(key) });
        }
        self
    }

    /// Presses each key once the app has come to rest, and then waits for it again.
    pub(super) fn play(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            self.settle().keys(&key.to_string());
        }
        self.settle()
    }

    pub(super) fn click_at(&mut self, column: u16, row: u16) -> &mut Self {
        let (kind, modifiers) = (MouseEventKind::Down(MouseButton::Left), KeyModifiers::NONE);
        self.send(Event::Mouse(MouseEvent { kind, column, row, modifiers }))
    }

    /// Clicks on the first place where the screen shows these words.
    #[track_caller]
    pub(super) fn click(&mut self, words: &str) -> &mut Self {
        let (column, row) = self.find(words);
        self.click_at(column, row)
    }

    #[track_caller]
    pub(super) fn find(&self, words: &str) -> (u16, u16) {
        let text = self.text();
        let place =
            |(row, line): (u16, &str)| Some((line[..line.find(words)?].width() as u16, row));
        let found = (0..).zip(text.lines()).find_map(place);
        found.unwrap_or_else(|| panic!("no `{words}` in\n{text}"))
    }

    pub(super) fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.terminal.backend_mut().resize(width, height);
        self.draw();
        self
    }

    pub(super) fn pass(&mut self, time: Duration) -> &mut Self {
        self.now += time;
        self.app.tick(self.now);
        self.draw();
        self
    }

    /// Moves the clock to the next thing that is due. It is false if nothing is.
    pub(super) fn wake(&mut self) -> bool {
        let Some(due) = self.app.wake_at() else { return false };
        std::thread::yield_now();
        self.pass(due.saturating_duration_since(self.now));
        true
    }

    /// Waits until only the player can change anything.
    pub(super) fn settle(&mut self) -> &mut Self {
        while let Some(due) = self.app.wake_at() {
            std::thread::yield_now();
            self.now = self.now.max(due);
            self.app.tick(self.now);
        }
        self.draw();
        self
    }

    #[track_caller]
    pub(super) fn wait_for(&mut self, words: &str) -> &mut Self {
        while !self.shows(words) && self.wake() {}
        self.expect(words)
    }

    pub(super) fn buffer(&self) -> &Buffer {
        self.terminal.backend().buffer()
    }

    pub(super) fn text(&self) -> String {
        let line = |cells: &[ratatui::buffer::Cell]| {
            let (mut line, mut column) = (String::new(), 0);
            while let Some(cell) = cells.get(column) {
                line += cell.symbol();
                column += cell.symbol().width().max(1);
            }
            line.trim_end().to_owned()
        };
        let rows = self.buffer().content.chunks(self.buffer().area.width.max(1).into());
        rows.map(line).collect::<Vec<_>>().join("\n")
    }

    pub(super) fn shows(&self, words: &str) -> bool {
        self.text().contains(words)
    }

    #[track_caller]
    pub(super) fn expect(&mut self, words: &str) -> &mut Self {
        self.find(words);
        self
    }

    #[track_caller]
    pub(super) fn expect_no(&mut self, words: &str) -> &mut Self {
        assert!(!self.shows(words), "`{words}` is in\n{}", self.text());
        self
    }

    /// The only saved game, as it is on disk.
    #[track_caller]
    pub(super) fn saved(&self) -> Session {
        let saves = self.store.saves().unwrap();
        assert_eq!(saves.len(), 1);
        saves[0].peek().unwrap()
    }

    /// The only saved game; `None` before its first move.
    pub(super) fn saved_if_any(&self) -> Option<Session> {
        (!self.store.saves().unwrap().is_empty()).then(|| self.saved())
    }

    pub(super) fn turn_total(&self) -> i64 {
        self.saved_if_any().map_or(0, |session| session.game().turn_total())
    }

    /// Plays Pig by keys, holding at 20, until the screen shows these words.
    #[track_caller]
    pub(super) fn play_pig_until(&mut self, words: &str) -> &mut Self {
        while !self.settle().shows(words) {
            assert!(self.shows("Resign"), "the game ended without `{words}`:\n{}", self.text());
            match self.turn_total() {
                _ if self.shows("next match") => self.keys("\n"),
                ..20 => self.keys(" "),
                _ => self.keys("h"),
            };
        }
        self
    }
}

fn start(store: &Store, session: Session) -> Option<Route> {
    Some(Route::game(store.begin(session).unwrap()))
}
