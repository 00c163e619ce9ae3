//! What line play says around the events: the welcome, the scores, and what it waits for.

use ::play::{Session, Table, Waiting};
use text::{Grouped, count};

pub(super) fn welcome(session: &Session) -> Vec<String> {
    let table = session.table();
    let game = if table.as_pig().is_some() { "Pig" } else { "Hot Dice" };
    let mut lines = vec![match session.run() {
        Some(run) => format!(
            "Pig ladder, streak {}: win to go on; the first loss ends the run.",
            run.streak()
        ),
        None => format!("{game} to {}.", Grouped(table.goal())),
    }];
    lines.extend(rivals(session));
    if session.seats().iter().any(|seat| seat.is_person()) || session.has_real_dice() {
        lines.push(commands(session));
    }
    lines
}

/// How each computer plays.
pub(super) fn rivals(session: &Session) -> impl Iterator<Item = String> {
    let seats = session.seats().iter().zip(session.game().players());
    seats.filter_map(|(seat, player)| Some(format!("{} {}.", player.name, seat.describe()?)))
}

pub(super) fn commands(session: &Session) -> String {
    let moves = match session.table() {
        Table::Pig(_) => "r rolls and h holds",
        _ => {
            "r starts a turn; then keep dice and roll or bank, as in `15 r` or `a b` (a is all that score)"
        }
    };
    let undo = if session.has_real_dice() { " undo takes an entry back," } else { "" };
    format!("Commands: {moves}. ? gives a hint,{undo} resign gives up, and q saves and quits.")
}

pub(super) fn scores(session: &Session) -> String {
    let players = session.game().players().iter().zip(session.table().scores());
    let scores: Vec<_> =
        players.map(|(player, score)| format!("{} {}", player.name, Grouped(score))).collect();
    scores.join(", ")
}

/// One line on where the game stands and what to type.
pub(super) fn question(session: &Session) -> String {
    let (table, seat) = (session.table(), session.table().current());
    let mut facts = vec![scores(session)];
    if table.turn_total() > 0 {
        facts.push(format!("{} at stake", Grouped(table.turn_total())));
    }
    let hotdice = table.as_hotdice();
    if let Some(game) = hotdice {
        facts.extend(
            game.score_to_beat().map(|score| format!("last turn, {} to beat", Grouped(score))),
        );
        if !game.has_opened(seat) && game.rules().opening() > 0 {
            facts.push(format!("{} needed to open", Grouped(game.least_bank())));
        }
    }
    let roll = hotdice.and_then(|game| game.decision()).and_then(|decision| decision.roll());
    let ask = match (session.waiting(), roll) {
        (Waiting::Dice(_), _) => {
            let dice = hotdice.map_or(1, |game| game.dice_in_hand());
            format!("roll {} and type what fell.", count(dice, "die", "dice"))
        }
        (_, Some(roll)) => format!("keep from {roll}, then r or b?"),
        _ if table.has_choice() => "roll or hold?".into(),
        _ => "r to roll.".into(),
    };
    format!("[{}] {}: {ask}", facts.join("; "), session.game().players()[seat].name)
}
