use crate::{Action, Request};

/// A request, with who gives it and when. A [`Request`] or an [`Action`] alone converts to a command
/// that says neither, which suits players who share one screen.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Command {
    /// What is asked for.
    pub request: Request,
    /// The seat that gives it. It is refused if it is another seat's to give.
    pub seat: Option<usize>,
    /// The session's [`moves`](crate::Session::moves) as the giver last saw them. It is refused if
    /// there have been more since.
    pub after: Option<u64>,
}

impl From<Request> for Command {
    fn from(request: Request) -> Self {
        Self { request, seat: None, after: None }
    }
}

impl From<Action> for Command {
    fn from(action: Action) -> Self {
        Request::Play(action).into()
    }
}
