//! A save that is accepted plays on, and saves again as the same game.
#![no_main]

use pushluck::play::{Command, Session};
use pushluck_fuzz::through_json;

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let Ok(mut session) = serde_json::from_slice::<Session>(file) else { return };
    let mut resumed = through_json(&session);
    for command in [Command::Roll, Command::Hold, Command::Undo, Command::Resign] {
        assert_eq!(session.act(command), resumed.act(command));
        assert_eq!((session.record(), session.run()), (resumed.record(), resumed.run()));
    }
    assert_eq!(through_json(&session).record(), session.record());
});
