//! One screen's view of a session: what its players have selected, been asked and been told.

mod aids;
mod coach;
mod drawing;
mod hotdice;
mod lines;
mod offers;
mod pad;
mod pad_lines;
mod requests;
mod scene;
mod sheet;
mod state;
mod view;

pub use coach::Work;
pub use sheet::{Cell, Row};
pub use state::Host;
pub use view::{
    Ask, Die, DieState, Message, Offer, Player, Question, Selection, Step, Tone, Turn, TurnEnd,
    View, Worth,
};
