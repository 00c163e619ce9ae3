//! All that a front end shows of a session, as plain data.

use dice_core::Dice;
use hall_of_fame::{Name, Run};
use hotdice_core::{Piggyback, Points};

use super::Row;
use crate::{Event, GameKind, Hint, Mode, Pace, Request, Throw};

/// All that a front end shows of a session. It holds no secret seed until play has ended.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct View {
    /// Which game it is.
    pub game: GameKind,
    /// The kind of game, for people.
    pub title: String,
    /// Short facts for a title bar, such as the goal and the streak.
    pub facts: Vec<String>,
    /// The rules in a few words, such as `farkle to 5,000`.
    pub rules: String,
    /// The seed of the dice, once play has ended.
    pub seed: Option<String>,
    /// What kind of session it is. A score pad shows a sheet of turns in place of the dice.
    pub mode: Mode,
    /// The session's moves so far, for a [`Command`](crate::Command) to follow.
    pub moves: u64,
    /// The goal. With a fixed number of turns there is none, and this is a score to fill a bar.
    pub goal: Points,
    /// The players, by seat.
    pub players: Vec<Player>,
    /// On a score pad, its sheet.
    pub sheet: Vec<Row>,
    /// Whether the players' chances are estimates.
    pub has_estimates: bool,
    /// The seat to move, or the last to have moved.
    pub to_move: usize,
    /// The turn total of the seat to move.
    pub stake: Points,
    /// The piggyback that the seat to move may take.
    #[cfg_attr(feature = "typescript", ts(type = "unknown"))]
    pub piggyback: Option<Piggyback>,
    /// The seat that won, once the game is over.
    pub winner: Option<usize>,
    /// The ladder run, if this is one.
    #[cfg_attr(feature = "typescript", ts(type = "object | null"))]
    pub run: Option<Run>,
    /// What is special about this turn, such as its being the last, and why the meter is blank.
    pub alert: Option<String>,
    /// In a run, who the next rival is.
    pub outlook: Option<String>,
    /// In a run between matches or at its end, how it stands.
    pub standing: Vec<String>,
    /// The turn in view. One that has ended stays until the next roll, so that a bust can be seen.
    pub turn: Turn,
    /// What has just happened, or whose turn it is.
    pub headline: Message,
    /// What is needed next.
    pub ask: Ask,
    /// What is needed next, in words. They name no key or button, so any front end can show them.
    pub prompt: Message,
    /// The real dice whose faces may be entered now.
    pub throw: Option<Throw>,
    /// The selected dice, while a person is to keep some.
    pub selection: Option<Selection>,
    /// The controls to show now.
    pub offers: Vec<Offer>,
    /// What waits for a yes or a no.
    pub question: Option<Question>,
    /// The hint, while one is shown.
    pub hint: Option<Hint>,
    /// What the tutor says of a person's latest move.
    pub critique: Option<String>,
    /// Whether an aid that is on waits for the host's [`Work`](crate::Work).
    pub aids_wait: bool,
    /// Whether the computer to move makes do without its exact table. The prompt then says so.
    pub has_stand_in: bool,
    /// A warning that the computers will wait a while for their exact table.
    pub long_wait: Option<String>,
    /// The computers' pace.
    pub pace: Pace,
    /// For how many milliseconds to show this before a computer's next step.
    pub pause_ms: u32,
    /// The turn in view, and how earlier turns ended: each sentence with the seat that it is about.
    pub log: Vec<(usize, String)>,
}

impl View {
    /// How many turns this seat has on the sheet.
    pub fn turns(&self, seat: usize) -> usize {
        self.sheet.iter().rev().find_map(|row| row.cells.get(seat)?.turn).unwrap_or(0)
    }

    /// The control for this request, if there is one now.
    pub fn offer(&self, request: &Request) -> Option<&Offer> {
        self.offers.iter().find(|offer| offer.request == *request)
    }
}

/// What a request did.
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct Step {
    /// What happened, under the names that the view uses.
    pub events: Vec<Event>,
    /// If dice were rolled, a view to show while they tumble, which gives nothing away.
    pub in_the_air: Option<View>,
    /// Whether the session has changed. Save it before showing anything of this step.
    pub changed: bool,
    /// On a screen [for some seats](crate::Host::for_seats), what to ask of the server.
    pub request: Option<Request>,
}

/// What a [`View`] needs next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Ask {
    /// A person's first roll of a turn.
    Roll,
    /// A person's move.
    Choice,
    /// A whole turn, on a score pad.
    Points,
    /// The faces of real dice.
    Faces,
    /// A move by someone at another screen.
    Others,
    /// [`Request::Advance`] after the pause, for a computer's step.
    Computer,
    /// The host's [`Work`](crate::Work), for a computer that waits for its table.
    Work,
    /// [`Request::Advance`] when the player is ready, for the run's next match.
    NextMatch,
    /// A name for the Hall of Fame.
    Name,
    /// Nothing: play has ended.
    Nothing,
}

/// One seat in a [`View`].
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Player {
    /// The name to show.
    #[cfg_attr(feature = "typescript", ts(type = "string"))]
    pub name: Name,
    /// A sentence that introduces a built-in computer.
    pub about: Option<String>,
    /// The banked score.
    pub score: Points,
    /// The turn total in view, with the selected dice.
    pub at_risk: Points,
    /// Whether they have resigned, while others play on.
    pub has_left: bool,
    /// A word or two, such as `resigned`, `not open` or `2 busts`.
    pub status: Option<String>,
    /// The chance of winning, while the meter is on and the player is in the game.
    pub chance: Option<f64>,
    /// The points that reach the goal, or in the last turns pass the leader. `None` for
    /// a player with no turn to come.
    pub need: Option<Points>,
    /// Once the game is over, their place from 1. Equal scores behind the winner share one.
    pub place: Option<usize>,
}

/// The turn in a [`View`].
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Turn {
    /// Whose it is.
    pub seat: usize,
    /// Its total so far.
    pub total: Points,
    /// How it ended, if it has.
    pub end: Option<TurnEnd>,
    /// The dice in the middle of the table.
    pub dice: Vec<Die>,
    /// The faces of each keep from earlier rolls, since all the dice were last rolled. A wild is 0.
    pub set_aside: Vec<Vec<u32>>,
    /// Whether the latest keep made hot dice, and nothing has been kept since.
    pub has_hot_dice: bool,
    /// In Pig, the faces of every roll of the turn.
    pub rolls: Vec<Vec<u32>>,
    /// Whether the dice are model pigs, whose faces are the ways that they land.
    pub are_pigs: bool,
}

/// How a [`Turn`] ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum TurnEnd {
    /// This many points were lost.
    Bust(Points),
    /// This many points were banked.
    Banked(Points),
}

/// One die in a [`Turn`].
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Die {
    /// Its face, which is 0 for a wild; `None` until it has landed.
    pub face: Option<u32>,
    /// Its short name, unless the player's dice are all fair. For a pig, how it has landed.
    pub name: Option<String>,
    /// Its part in the turn.
    pub state: DieState,
    /// Whether the hint would keep it.
    pub is_hinted: bool,
}

impl Die {
    /// A face as it is typed: its number, or `w` for a wild.
    pub fn written(face: u32) -> String {
        if face == 0 { "w".into() } else { face.to_string() }
    }

    pub(super) fn unrolled(name: Option<String>, state: DieState) -> Self {
        Self { face: None, name, state, is_hinted: false }
    }
}

/// A [`Die`]'s part in the turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum DieState {
    /// In play.
    Plain,
    /// Out of play, or part of no keep.
    Idle,
    /// Selected, or kept.
    Kept,
    /// Part of a bust.
    Bust,
    /// In the air.
    Tumbling,
}

/// The dice that a person has selected.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Selection {
    /// Their faces.
    #[cfg_attr(feature = "typescript", ts(type = "unknown"))]
    pub dice: Dice,
    /// What they would bring, if they are a legal keep.
    pub worth: Option<Worth>,
    /// Why they are not a legal keep. `None` if they are one, or if no die is selected.
    pub fault: Option<String>,
}

/// What a legal [`Selection`] would bring.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Worth {
    /// Its points.
    pub points: Points,
    /// The turn total with them.
    pub turn_total: Points,
    /// The dice to roll next.
    pub dice_left: usize,
    /// Whether it makes hot dice.
    pub hot_dice: bool,
    /// Whether a bank may follow it.
    pub can_bank: bool,
    /// Whether it lands on an exact goal.
    pub wins: bool,
}

/// A control: a button, a key or a word to type.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Offer {
    /// What it sends.
    pub request: Request,
    /// Its label, such as `Bank 350`.
    pub label: String,
    /// Why it would be refused now; `None` if it is ready.
    pub refusal: Option<String>,
    /// Whether it is a switch that is on.
    pub is_on: bool,
}

/// Something that a person must say yes or no to.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Question {
    /// The question.
    pub title: String,
    /// What a yes would mean.
    pub text: String,
    /// The label for a yes.
    pub yes: String,
    /// The label for a no.
    pub no: String,
}

/// Words, and their mood.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Message {
    /// The words, which may be none.
    pub text: String,
    /// Their mood.
    pub tone: Tone,
}

/// The mood of a [`Message`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Tone {
    /// Nothing special.
    #[default]
    Plain,
    /// Nothing is asked of the player.
    Quiet,
    /// Points, or hot dice.
    Good,
    /// A bust, or a fault.
    Bad,
    /// The game is won.
    Triumph,
}

impl Tone {
    pub(super) fn say(self, text: impl Into<String>) -> Message {
        Message { text: text.into(), tone: self }
    }
}
