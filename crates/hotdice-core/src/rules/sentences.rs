//! Each setting in words for a player, where it has anything to say.

use dice_core::Dice;
use text::{Grouped, count};

use crate::{Die, Ending, HotDice, Keeping, Rules};

impl Rules {
    /// How long the game is, in words that follow its name: `to 10,000` or `for 10 turns`.
    pub fn length(&self) -> String {
        let to_goal = || format!("to {}", Grouped(self.goal()));
        self.turns().map_or_else(to_goal, |turns| format!("for {}", count(turns, "turn", "turns")))
    }

    /// The rules on the flow of the game, a sentence each. Scoring groups are left to a table.
    pub fn sentences(&self) -> Vec<String> {
        let rules = [
            opening,
            minimum_bank,
            ending,
            win,
            keep,
            confirm,
            hot_dice,
            piggyback,
            no_score,
            penalty,
        ];
        rules.iter().filter_map(|sentence| sentence(self)).chain(seat_dice(self)).collect()
    }
}

fn opening(rules: &Rules) -> Option<String> {
    let first = Some(rules.least_bank(false)).filter(|&first| first > rules.least_bank(true))?;
    Some(format!("Your first bank needs a turn total of {}.", Grouped(first)))
}

fn minimum_bank(rules: &Rules) -> Option<String> {
    let least = Some(rules.least_bank(true)).filter(|&least| least > 1)?;
    Some(format!("Every bank needs a turn total of {}.", Grouped(least)))
}

fn ending(rules: &Rules) -> Option<String> {
    const HIGHEST: &str = "The highest score wins, and a tie goes to whoever got there first.";
    let goal = Grouped(rules.goal());
    Some(match rules.ending() {
        Ending::FinalRound => {
            format!(
                "When someone banks and reaches {goal}, the others have one last turn. {HIGHEST}"
            )
        }
        Ending::FirstToGoal => format!("The first to bank and reach {goal} wins."),
        Ending::EqualTurns => {
            format!("When someone banks and reaches {goal}, the round is played out. {HIGHEST}")
        }
        Ending::Turns => {
            format!("Everyone has {}. {HIGHEST}", count(rules.turns()?, "turn", "turns"))
        }
        Ending::Exact => format!(
            "The keep that lands exactly on {goal} wins at once. No keep may pass it, and a roll \
             with no other is a bust."
        ),
    })
}

fn win(rules: &Rules) -> Option<String> {
    let wins = |count, face| {
        Dice::new(vec![face; count]).is_ok_and(|it| count <= rules.dice() && rules.wins(it))
    };
    let groups = [(5, "five"), (6, "six")].into_iter().flat_map(|(count, word)| {
        let faces =
            Vec::from_iter((1..=6).filter(|&face| wins(count, face) && !wins(count - 1, face)));
        match faces.len() {
            6 => vec![format!("any {word} alike")],
            _ => faces.iter().map(|face| format!("{word} {face}s")).collect(),
        }
    });
    Some(format!(
        "A roll of {} wins the game at once.",
        groups.reduce(|all, next| all + " or " + &next)?
    ))
}

fn confirm(rules: &Rules) -> Option<String> {
    let words = "You may bank only after a keep that includes a single 1 or 5. After any other, you must roll on.";
    rules.confirm().then(|| words.into())
}

fn keep(rules: &Rules) -> Option<String> {
    (rules.keeping() == Keeping::All).then(|| "You must keep all that score.".into())
}

fn hot_dice(rules: &Rules) -> Option<String> {
    let may = match rules.hot_dice() {
        HotDice::MayBank => "may",
        HotDice::MustRoll => "must",
    };
    Some(format!(
        "Set all {} aside and you have hot dice: you {may} roll them all again, and the turn \
         total stands.",
        rules.dice()
    ))
}

fn piggyback(rules: &Rules) -> Option<String> {
    let words = "After a bank, the next player may piggyback: start with that turn total, and roll \
                 the dice that were left. The banker keeps the points.";
    rules.piggyback().then(|| words.into())
}

fn no_score(rules: &Rules) -> Option<String> {
    let (dice, points) = (rules.dice(), Some(rules.no_score()).filter(|&points| points > 0)?);
    Some(format!("{dice} dice with nothing in them score {}, and are hot dice.", Grouped(points)))
}

fn penalty(rules: &Rules) -> Option<String> {
    let penalty = rules.penalty()?;
    let busts = match penalty.busts {
        1 => "Every bust costs".into(),
        busts => format!("{} in a row cost", count(busts, "bust", "busts")),
    };
    let when = if rules.opening() > 0 { " once you have opened" } else { "" };
    let [points, floor] = [penalty.points, penalty.floor].map(Grouped);
    Some(match rules.turns() {
        Some(_) => format!("{busts} {points}{when}, however low that takes your score."),
        None => format!("{busts} {points}{when}, down to a score of {floor}."),
    })
}

/// Each seat's dice, and what a wild does if there is any.
fn seat_dice(rules: &Rules) -> impl Iterator<Item = String> {
    const WILD: &str = "A wild, written w, stands for any face in a group that has a plain die.";
    let named = &rules.settings().seat_dice;
    let seats = (0..named.len()).filter(|&seat| !named[seat].is_empty()).map(|seat| {
        format!("Player {} rolls {}.", seat + 1, Die::write_list(rules.dice_of(seat).dice()))
    });
    let wild = match named.iter().flatten().find(|die| die.is_joker()) {
        Some(die) => format!("{WILD} That of {die} may also count as a plain 1."),
        None => format!("{WILD} It never scores alone."),
    };
    seats.chain(named.iter().flatten().any(Die::is_wild).then_some(wild))
}
