//! Whatever pages send to a shared table, nobody moves for another or sees the seed early, every
//! page can replay the log, and the server can restore the table from it.
#![no_main]

use std::sync::LazyLock;
use std::time::Duration;

use pushluck::play::{Action, Change, Request, Session};
use shared::{
    Context, Entry, Hello, Key, Order, PageMessage, Referee, Rulebooks, Seed, Table, Wanted,
};

const SEED: u64 = 918_273_645_000;

static RULEBOOKS: LazyLock<Rulebooks> = LazyLock::new(Rulebooks::default);

/// A byte that stands for a common order, so that games get played to their ends.
fn shorthand(byte: u8, game: Option<&Session>) -> Order {
    let (seat, decision) =
        (usize::from(byte >> 4) % 4, game.and_then(|it| it.game().as_hotdice()?.decision()));
    let keep = decision.map(|it| it.best_keep().dice()).unwrap_or_default();
    Order::Play(match byte % 16 {
        0 => return Order::Join(format!("Player {seat}")),
        1 => return Order::Leave,
        2 => return Order::Start,
        3 => return Order::HandOver(seat),
        4 => return Order::TakeBack,
        5 => return if seat == 3 { Order::Reseat } else { Order::Rematch },
        6 => Request::Play(Action::Resign(seat)),
        7 => Request::Undo,
        8 => Request::Correct { seat, turn: 1, points: 500 },
        9 => Request::Join(format!("Player {seat}").parse().unwrap()),
        10 => Request::Play(Action::Turn(50 * i64::from(byte >> 4))),
        11 => Request::Play(Action::Move(pushluck::hotdice::Move::roll(keep))),
        12 => Request::Play(Action::Move(pushluck::hotdice::Move::bank(keep))),
        13 => Request::Stop,
        _ => Request::Roll,
    })
}

/// What a page knows.
#[derive(Default)]
struct Page {
    table: Option<Table>,
    game: Option<Session>,
    log: Vec<String>,
}

impl Page {
    fn replay(&mut self, entries: Vec<String>) {
        for json in entries {
            match serde_json::from_str(&json).unwrap() {
                Entry::Table(table) => {
                    if table.hash != self.table.take().and_then(|it| it.hash) {
                        self.game = table.hash.as_ref().map(|_| table.remote_session().unwrap());
                    }
                    self.table = Some(table);
                }
                Entry::Move(change) => drop(self.game.as_mut().unwrap().follow(&change).unwrap()),
                Entry::Seed(seed) => {
                    let (game, hash) =
                        (self.game.as_mut().unwrap(), self.table.as_ref().unwrap().hash.as_ref());
                    assert!(game.is_over());
                    game.reveal(seed.behind(hash.unwrap()).unwrap()).unwrap();
                }
            }
            self.log.push(json);
        }
    }
}

// The first line is a hello. Each other is a digit for its sender, and then JSON or shorthand.
libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let mut lines = input.split(|&byte| byte == b'\n');
    let hello = lines.next().and_then(|line| serde_json::from_slice(line).ok());
    let Some(Hello { wanted: Wanted::Open(table), .. }) = hello else { return };
    let Ok((mut referee, entries)) = Referee::open(&Key::new([0; 16]), table, &RULEBOOKS) else {
        return;
    };
    let mut page = Page::default();
    page.replay(entries);

    for (sender, line) in lines.filter_map(<[u8]>::split_first) {
        let (token, sent) = (Key::new([sender % 4; 16]).hash(), serde_json::from_slice(line).ok());
        for &byte in if sent.is_some() { &[0] } else { line } {
            let (after, order) = match sent.clone() {
                Some(PageMessage::Order { after, order }) => (after.min(referee.entries()), order),
                _ => (referee.entries(), shorthand(byte, page.game.as_ref())),
            };
            let seed = Seed::new(SEED + referee.entries(), [1; 16]);
            let context =
                Context { rulebooks: &RULEBOOKS, seed, present: &[0], waited: Duration::ZERO };
            let secrets = referee.secrets().clone();
            let Ok(entries) = referee.order(&token, after, order, context) else {
                assert_eq!(
                    (referee.entries(), referee.secrets()),
                    (page.log.len() as u64, &secrets)
                );
                continue;
            };
            if let Ok(Entry::Move(Change::Played(actions))) = serde_json::from_str(&entries[0]) {
                let seat =
                    actions[0].seat().unwrap_or(page.game.as_ref().unwrap().game().current());
                let member = page.table.as_ref().unwrap().seats[seat].member;
                assert!(member.is_some() && member == referee.member(&token));
            }
            page.replay(entries);
            for _ in 0..50 {
                if referee.pause().is_some() {
                    page.replay(referee.step().unwrap());
                }
            }
        }
    }
    let restored = Referee::restore(referee.secrets().clone(), &page.log, &RULEBOOKS).unwrap();
    assert_eq!((restored.entries(), restored.pause()), (referee.entries(), referee.pause()));
});
