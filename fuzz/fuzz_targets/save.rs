//! A save that is accepted plays on, and saves again as the same game.
#![no_main]

use pushluck::play::{Action, Request, Session};
use pushluck_fuzz::through_json;

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let Ok(mut session) = serde_json::from_slice::<Session>(file) else { return };
    let mut resumed = through_json(&session);
    let [turn, resign] = [Action::Turn(300), Action::Resign(0)].map(Request::Play);
    for request in [Request::Undo, Request::Roll, Request::Stop, turn, Request::Undo, resign] {
        assert_eq!(session.act(request.clone()), resumed.act(request));
        assert_eq!((session.record(), session.run()), (resumed.record(), resumed.run()));
    }
    assert_eq!(through_json(&session).record(), session.record());
});
