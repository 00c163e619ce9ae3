//! A program in a pseudo-terminal, and what a person would see of it.

use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::path::Path;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};
use vt100::{MouseProtocolMode, Parser};

/// Only a test that has already failed waits this long.
const PATIENCE: Duration = Duration::from_secs(120);

pub(crate) struct Window {
    program: Program,
    pty: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    /// The reader reads only when asked, so that it is not holding the terminal open at a hang-up.
    ask: Sender<()>,
    output: Receiver<Vec<u8>>,
    parser: Parser,
    modes_at_start: String,
}

/// Killed when dropped, so that a failed test leaves nothing running.
struct Program(Box<dyn Child + Send + Sync>);

pub(crate) fn command(program: impl AsRef<Path>, home: &Path, line: &str) -> CommandBuilder {
    let mut command = CommandBuilder::new(program.as_ref());
    command.args(line.split_whitespace());
    command.cwd(home);
    command.env("PUSHLUCK_HOME", home);
    command.env("TERM", "xterm-256color");
    command.env_remove("NO_COLOR");
    command
}

fn modes(pty: &dyn MasterPty) -> String {
    let modes = pty.get_termios().unwrap();
    format!("{:?}", (modes.input_flags, modes.output_flags, modes.local_flags))
}

fn cells(count: u16) -> NonZeroU16 {
    count.try_into().unwrap()
}

impl Window {
    pub(crate) fn open(command: CommandBuilder) -> Self {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let modes_at_start = modes(&*pair.master);
        let program = Program(pair.slave.spawn_command(command).unwrap());
        let ((ask, asked), (answer, output)) = (channel(), channel());
        let mut reader = pair.master.try_clone_reader().unwrap();
        thread::spawn(move || {
            let mut bytes = [0; 4096];
            for () in asked {
                let count = reader.read(&mut bytes).unwrap_or(0);
                let _ = answer.send(bytes[..count].to_vec());
            }
        });
        let keyboard = pair.master.take_writer().unwrap();
        let parser = Parser::new(cells(24), cells(80), 0);
        Self { program, pty: pair.master, keyboard, ask, output, parser, modes_at_start }
    }

    pub(crate) fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    pub(crate) fn text(&self) -> String {
        self.screen().contents()
    }

    /// Takes in more output. It is false once the program has closed the terminal.
    #[track_caller]
    fn read(&mut self) -> bool {
        self.ask.send(()).unwrap();
        let Ok(bytes) = self.output.recv_timeout(PATIENCE) else {
            panic!("the screen stays as\n{}", self.text());
        };
        self.parser.process(&bytes);
        !bytes.is_empty()
    }

    #[track_caller]
    pub(crate) fn wait_for(&mut self, words: &str) -> &mut Self {
        while !self.text().contains(words) {
            assert!(self.read(), "the program ended with no `{words}`:\n{}", self.text());
        }
        self
    }

    pub(crate) fn press(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    #[track_caller]
    pub(crate) fn click(&mut self, words: &str) -> &mut Self {
        let rows = self.wait_for(words).screen().rows(0, u16::MAX);
        let mut places = (1..)
            .zip(rows)
            .filter_map(|(y, row)| Some((row[..row.find(words)?].chars().count() + 1, y)));
        let (x, y): (usize, usize) = places.next().unwrap();
        drop(places);
        self.press(&format!("\x1b[<0;{x};{y}M\x1b[<0;{x};{y}m"))
    }

    pub(crate) fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.parser.screen_mut().set_size(cells(rows), cells(cols));
        self.pty.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    pub(crate) fn signal(&mut self, name: &str) -> &mut Self {
        let kill = format!("kill -s {name} {}", self.program.0.process_id().unwrap());
        assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        self
    }

    #[track_caller]
    pub(crate) fn wait_for_exit(&mut self) -> ExitStatus {
        while self.read() {}
        self.program.wait()
    }

    /// Closes the terminal under the program, and waits for it to end.
    pub(crate) fn hang_up(self) -> ExitStatus {
        let Self { mut program, pty, keyboard, ask, .. } = self;
        drop((pty, keyboard, ask));
        program.wait()
    }

    /// What a shell would find changed.
    pub(crate) fn leftovers(&self) -> Vec<&'static str> {
        let screen = self.screen();
        let checks = [
            (modes(&*self.pty) != self.modes_at_start, "raw mode"),
            (screen.alternate_screen(), "alternate screen"),
            (screen.hide_cursor(), "hidden cursor"),
            (screen.mouse_protocol_mode() != MouseProtocolMode::None, "mouse reports"),
            (screen.bracketed_paste(), "bracketed paste"),
        ];
        checks.into_iter().filter_map(|(changed, what)| changed.then_some(what)).collect()
    }
}

impl Program {
    fn wait(&mut self) -> ExitStatus {
        let deadline = Instant::now() + PATIENCE;
        loop {
            if let Some(status) = self.0.try_wait().unwrap() {
                return status;
            }
            assert!(Instant::now() < deadline, "the program does not end");
            thread::sleep(Duration::from_millis(5));
        }
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        if let Ok(None) = self.0.try_wait() {
            let _ = self.0.kill();
        }
    }
}
