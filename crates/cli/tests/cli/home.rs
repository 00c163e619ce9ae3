//! A user's folder, and the binary run in it.

use std::path::{Path, PathBuf};
use std::{fs, process};

use assert_cmd::Command;
use serde_json::Value;
use store::Store;
use tempfile::TempDir;

/// With [`four_rolls_a_turn`], this seed's run ends after two wins.
pub(crate) const WINNING_SEED: &str = "2";

pub(crate) fn four_rolls_a_turn() -> String {
    "r\nr\nr\nr\nh\n".repeat(2000)
}

pub(crate) struct Home(TempDir);

impl Home {
    pub(crate) fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub(crate) fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub(crate) fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    pub(crate) fn store(&self) -> Store {
        Store::at(self.path("data"))
    }

    fn program(&self, program: &str) -> process::Command {
        let mut command = process::Command::new(program);
        command.current_dir(self.path("")).env("PUSHLUCK_HOME", self.path("data"));
        command
    }

    /// Arguments are split at spaces, and then `~` stands for a space.
    pub(crate) fn command(&self, line: &str) -> process::Command {
        let mut command = self.program(env!("CARGO_BIN_EXE_pushluck"));
        command.args(line.split_whitespace().map(|word| word.replace('~', " ")));
        command
    }

    /// A shell script, in which `$0` is the binary.
    #[cfg(unix)]
    pub(crate) fn shell(&self, script: &str) -> Command {
        let mut command = self.program("sh");
        command.args(["-c", script, env!("CARGO_BIN_EXE_pushluck")]);
        command.into()
    }

    /// The output of a command that succeeds, and has nothing to say on standard error.
    #[track_caller]
    pub(crate) fn typing(&self, line: &str, input: &str) -> String {
        let done = Command::from(self.command(line)).write_stdin(input).assert().success();
        String::from_utf8(done.stderr("").get_output().stdout.clone()).unwrap()
    }

    /// The output and the warning of a command that succeeds with one.
    #[track_caller]
    pub(crate) fn warning(&self, line: &str, input: &str) -> (String, String) {
        let done = Command::from(self.command(line)).write_stdin(input).assert().success();
        let [output, warning] = [&done.get_output().stdout, &done.get_output().stderr]
            .map(|bytes| String::from_utf8_lossy(bytes).into_owned());
        assert!(warning.starts_with("warning: "), "{line} said {warning:?}");
        (output, warning)
    }

    #[track_caller]
    pub(crate) fn text(&self, line: &str) -> String {
        self.typing(line, "")
    }

    #[track_caller]
    pub(crate) fn json(&self, line: &str) -> Value {
        serde_json::from_str(&self.text(&format!("{line} --json"))).unwrap()
    }

    #[track_caller]
    pub(crate) fn refuses(&self, line: &str, status: i32, cause: &str) {
        assert_fails(Command::from(self.command(line)).write_stdin(""), status, cause);
    }
}

#[track_caller]
pub(crate) fn assert_fails(command: &mut Command, status: i32, cause: &str) {
    let done = command.assert().code(status);
    let error = String::from_utf8_lossy(&done.get_output().stderr);
    assert!(error.starts_with("error: ") && error.contains(cause), "{command:?} said {error}");
    assert!(!error.contains('\u{1b}'));
}

#[track_caller]
pub(crate) fn assert_near(found: &Value, expected: f64, within: f64) {
    assert!((found.as_f64().unwrap() - expected).abs() <= within, "{found} against {expected}");
}
