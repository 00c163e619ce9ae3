//! What the player can do now, as buttons and as the bar of keys.

use play::{Action, Ask, GameKind, Offer, Request};
use ratatui::crossterm::event::KeyCode::{Enter, Esc};

use crate::game::keys::key_for;
use crate::game::{Ending, GameScreen};
use crate::ui::ink::{BUTTON, BUTTON_MINOR, BUTTON_SAFE};
use crate::ui::{Button, Key};

/// The look of an offer that is a button, and not a key in the bar.
fn button_style(offer: &Offer) -> Option<ratatui::style::Style> {
    match offer.request {
        Request::Roll | Request::Advance => Some(BUTTON),
        Request::Stop | Request::Play(Action::Piggyback) => Some(BUTTON_SAFE),
        Request::SelectAll | Request::Skip => Some(BUTTON_MINOR),
        _ => None,
    }
}

/// Up to three buttons. Skip takes the third place, where a click too many makes no move.
pub(super) fn beside_the_table(game: &GameScreen) -> Vec<Button> {
    let (view, has_typed) = (game.shown(), !game.typed.is_empty());
    match (view.ask, &game.ending) {
        (Ask::Faces, _) if view.game != GameKind::Pig || has_typed => {
            vec![Key::new(Enter, "Done").button(BUTTON).ready_if(has_typed)]
        }
        (Ask::Nothing, Ending::Unwritten) => vec![Key::new(Enter, "Retry").button(BUTTON)],
        (Ask::Nothing, Ending::Done(_)) => {
            let again = Key::letter('n', if view.run.is_some() { "New run" } else { "New game" });
            let review = game.sitting.session().has_chances();
            let review = review.then(|| Key::letter('v', "Review").button(BUTTON_SAFE));
            [again.button(BUTTON)].into_iter().chain(review).collect()
        }
        _ => {
            let buttons = view.offers.iter().filter_map(|offer| {
                let retries = game.stalled && offer.request == Request::Skip;
                let key = Key::new(
                    key_for(&offer.request, view),
                    if retries { "Retry" } else { &offer.label },
                );
                Some(key.button(button_style(offer)?).ready_if(offer.refusal.is_none()))
            });
            buttons.collect()
        }
    }
}

pub(super) fn key_bar(game: &GameScreen) -> Vec<Key> {
    let view = game.shown();
    if view.ask == Ask::Name {
        return vec![Key::new(Enter, "Enter the Hall of Fame"), Key::new(Esc, "Give no name")];
    }
    let offers = view.offers.iter().filter(|offer| button_style(offer).is_none()).map(|offer| {
        let mark = if offer.is_on && offer.request != Request::Hint { " ✓" } else { "" };
        Key::new(key_for(&offer.request, view), format!("{}{mark}", offer.label))
    });
    let is_placed = view.ask == Ask::Nothing && matches!(game.ending, Ending::Done(Some(_)));
    let always = [Key::letter('i', "Rules"), Key::new(Esc, "Menu"), Key::letter('q', "Quit")];
    offers.chain(is_placed.then(|| Key::letter('f', "Hall of Fame"))).chain(always).collect()
}
