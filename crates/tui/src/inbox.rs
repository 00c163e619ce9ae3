//! One queue for all that can wake the program, so that it sleeps while nothing happens.

use std::collections::VecDeque;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::{Duration, Instant};
use std::{io, thread};

use ratatui::crossterm::event::{self, Event};

use crate::input::Input;
use crate::keyboard::Keyboard;

pub(crate) enum Message {
    Input(Input),
    Resized,
    /// A signal that ends the program. A terminal that hangs up counts as one.
    #[cfg_attr(not(unix), expect(dead_code))]
    Signal(i32),
    Failed(io::Error),
}

pub(crate) struct Inbox {
    sender: Sender<Message>,
    receiver: Receiver<Message>,
}

impl Inbox {
    /// Catches signals from now on. Call it before taking over the terminal, so that no signal can
    /// end the program with the terminal still in raw mode.
    pub(crate) fn with_signals() -> io::Result<Self> {
        let (sender, receiver) = channel();
        let inbox = Self { sender, receiver };
        #[cfg(unix)]
        {
            use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
            let mut signals =
                signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
            inbox.relay(move || signals.forever().next().map(Message::Signal))?;
        }
        Ok(inbox)
    }

    pub(crate) fn listen_to_terminal(&self) -> io::Result<()> {
        // Resizes are noticed from the first poll on, so that must come before the first frame.
        event::poll(Duration::ZERO)?;
        #[cfg(unix)]
        {
            let mut watch = Some(wait_for_hang_up);
            self.relay(move || watch.take().and_then(|wait| wait()))?;
        }
        let (mut keyboard, mut waiting, mut failed) = (Keyboard::default(), VecDeque::new(), false);
        self.relay(move || {
            while !failed {
                match waiting.pop_front() {
                    Some(Event::Resize(..)) => return Some(Message::Resized),
                    Some(event) => match Input::from_event(event) {
                        Some(input) => return Some(Message::Input(input)),
                        None => continue,
                    },
                    None => {}
                }
                match read_events(&mut keyboard) {
                    Ok(events) => waiting.extend(events),
                    Err(error) => {
                        failed = true;
                        return Some(Message::Failed(error));
                    }
                }
            }
            None
        })
    }

    /// The next message, or `None` once the deadline has come.
    pub(crate) fn wait(&self, deadline: Option<Instant>) -> Option<Message> {
        match deadline {
            Some(at) => {
                self.receiver.recv_timeout(at.saturating_duration_since(Instant::now())).ok()
            }
            None => self.receiver.recv().ok(),
        }
    }

    /// Passes on the messages of a source that blocks, from a thread of its own, until it ends.
    fn relay(&self, source: impl FnMut() -> Option<Message> + Send + 'static) -> io::Result<()> {
        let sender = self.sender.clone();
        let relay = move || std::iter::from_fn(source).try_for_each(|m| sender.send(m)).is_ok();
        thread::Builder::new().spawn(relay).map(drop)
    }
}

/// The next event. Windows does not mark a paste, so there it also reads the events that follow at
/// once, for `Keyboard` to tell a paste from typing.
fn read_events(keyboard: &mut Keyboard) -> io::Result<Vec<Event>> {
    let mut events = vec![event::read()?];
    if cfg!(not(windows)) {
        return Ok(events);
    }
    while event::poll(Duration::from_millis(8))? {
        events.push(event::read()?);
    }
    Ok(keyboard.read(events))
}

/// Blocks until the terminal closes, and reports that as SIGHUP. Not every process is sent the real
/// signal, and crossterm would read a closed terminal for ever.
#[cfg(unix)]
fn wait_for_hang_up() -> Option<Message> {
    use rustix::event::{PollFd, PollFlags, poll};
    let output = io::stdout();
    let mut watched = [PollFd::new(&output, PollFlags::HUP)];
    rustix::io::retry_on_intr(|| poll(&mut watched, None)).ok()?;
    let closed = watched[0].revents().intersects(PollFlags::HUP | PollFlags::ERR);
    closed.then_some(Message::Signal(signal_hook::consts::SIGHUP))
}

/// Ends the program as the signal would have, so that its parent learns why.
pub(crate) fn obey(signal: i32) {
    #[cfg(unix)]
    let _ = signal_hook::low_level::emulate_default_handler(signal);
    #[cfg(not(unix))]
    let _ = signal;
}
