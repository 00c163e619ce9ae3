//! What the player can do now, as buttons and as the bar of keys.

use play::Waiting;
use ratatui::crossterm::event::KeyCode::{Enter, Esc};
use text::Grouped;

use super::hotdice;
use crate::game::ending::Stage;
use crate::game::{Computers, GameScreen};
use crate::ui::ink::{BUTTON, BUTTON_MINOR, BUTTON_SAFE};
use crate::ui::{Button, Key};

/// Up to three buttons. Skip takes the third place, where a click too many makes no move.
pub(super) fn beside_the_table(game: &GameScreen) -> Vec<Button> {
    let table = game.seen().table();
    match game.seen().waiting() {
        Waiting::Over => after_the_end(game),
        Waiting::NextMatch => vec![Key::new(Enter, "Next").button(BUTTON)],
        Waiting::Dice(_) if table.as_hotdice().is_some() || !game.hand.typed.is_empty() => {
            vec![Key::new(Enter, "Done").button(BUTTON).ready_if(!game.hand.typed.is_empty())]
        }
        Waiting::Dice(_) => Vec::new(),
        waiting => {
            let is_theirs = matches!(waiting, Waiting::Person(_));
            let [roll, stop] =
                if table.as_pig().is_some() { pig_moves(game) } else { hotdice_moves(game) };
            let third = match game.computers {
                _ if is_theirs => table.as_hotdice().map(|_| {
                    Key::letter('a', "Select all").button(BUTTON_MINOR).ready_if(table.has_choice())
                }),
                Computers::Stalled => Some(Key::new(Enter, "Retry").button(BUTTON_MINOR)),
                _ => Some(Key::new(Enter, "Skip").button(BUTTON_MINOR)),
            };
            let moves = [roll, stop].map(|(button, legal)| button.ready_if(is_theirs && legal));
            moves.into_iter().chain(third).collect()
        }
    }
}

/// The buttons that roll and stop, each with whether it is legal.
type Moves = [(Button, bool); 2];

fn pig_moves(game: &GameScreen) -> Moves {
    let can_hold = game.seen().table().has_choice();
    [
        (Key::letter('r', "Roll").button(BUTTON), true),
        (Key::letter('h', "Hold").button(BUTTON_SAFE), can_hold),
    ]
}

fn hotdice_moves(game: &GameScreen) -> Moves {
    let chosen = hotdice::decision(game)
        .and_then(|decision| Some((decision, hotdice::selected(game, &decision).ok()?)));
    let (roll, bank) = match chosen {
        Some((decision, keep)) => (
            format!("Roll {}", decision.dice_after(keep)),
            format!("Bank {}", Grouped(decision.total_after(keep))),
        ),
        None => ("Roll".into(), "Bank".into()),
    };
    let can_roll = chosen.is_some() || !game.seen().table().has_choice();
    let can_bank = chosen.is_some_and(|(decision, keep)| decision.can_bank(keep));
    [
        (Key::letter('r', roll).button(BUTTON), can_roll),
        (Key::letter('b', bank).button(BUTTON_SAFE), can_bank),
    ]
}

fn after_the_end(game: &GameScreen) -> Vec<Button> {
    let session = game.seen();
    match game.ending.stage {
        Stage::Open | Stage::Naming(_) => Vec::new(),
        Stage::Unwritten => vec![Key::new(Enter, "Retry").button(BUTTON)],
        Stage::Done(_) => {
            let again =
                Key::letter('n', if session.run().is_some() { "New run" } else { "New game" });
            let review =
                session.has_win_chances().then(|| Key::letter('v', "Review").button(BUTTON_SAFE));
            [again.button(BUTTON)].into_iter().chain(review).collect()
        }
    }
}

pub(super) fn key_bar(game: &GameScreen) -> Vec<Key> {
    let (session, coach) = (game.seen(), &game.coach);
    if matches!(game.ending.stage, Stage::Naming(_)) && game.tumble.is_none() {
        return vec![Key::new(Enter, "Enter the Hall of Fame"), Key::new(Esc, "Give no name")];
    }
    let (playing, real) = (session.waiting() != Waiting::Over, session.has_real_dice());
    let switch = |letter, label: &str, on| {
        Key::letter(letter, if on { format!("{label} ✓") } else { label.into() })
    };
    let keys = [
        (playing && game.has_person(), Key::letter('?', "Hint")),
        (playing && game.has_person(), switch('t', "Tutor", coach.tutor)),
        (playing && session.has_win_chances(), switch('m', "Meter", coach.meter)),
        (playing && !real, Key::letter('p', "Pace")),
        (real, Key::letter('u', "Undo")),
        (
            !playing && matches!(game.ending.stage, Stage::Done(Some(_))),
            Key::letter('f', "Hall of Fame"),
        ),
        (true, Key::letter('i', "Rules")),
        (playing && game.has_person(), Key::letter('x', "Resign")),
        (true, Key::new(Esc, "Menu")),
        (true, Key::letter('q', "Quit")),
    ];
    keys.into_iter().filter_map(|(shown, key)| shown.then_some(key)).collect()
}
