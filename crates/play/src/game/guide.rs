//! How to play each game, in words that follow the rules in force.

use hall_of_fame::Run;
use hotdice_core::Keeping;
use strategy::hotdice::Banker;
use strategy::pig::expected_gain;
use text::{Grouped, Percent, count};

use super::rival_of;

/// A game's rules and tips for a new player, a short paragraph each.
///
/// ```
/// let guide = play::Guide::pig(pig_core::Rules::STANDARD);
/// assert!(guide.tips[0].contains("under 20"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct Guide {
    /// How the game goes.
    pub rules: Vec<String>,
    /// How to play it well.
    pub tips: Vec<String>,
}

impl Guide {
    /// The guide to Pig. Under the standard rules it covers the ladder too.
    pub fn pig(rules: pig_core::Rules) -> Self {
        let (goal, sides) = (Grouped(rules.goal()), Grouped(rules.sides()));
        // The gain falls in a straight line as the total rises.
        let [first, next] = [0, 1].map(|total| expected_gain(rules, total));
        let even = (first / (first - next) - 1e-6).ceil() as u32;
        let roll = match (rules.variant(), rules.bad_face().unwrap_or(1)) {
            (Some(variant), _) => {
                format!("{} A bust loses your turn total, and ends your turn.", variant.about)
            }
            (_, 1) => format!(
                "Each face from 2 to {sides} adds to your turn total, but a 1 loses that and ends your turn."
            ),
            (_, bad) => format!(
                "Each face adds to your turn total, but a {bad} loses that and ends your turn."
            ),
        };
        let paragraphs = [
            format!("Roll as often as you dare. {roll}"),
            format!(
                "Hold to bank the turn total and end your turn. The first to reach {goal} \
                 wins, with no hold needed."
            ),
        ];
        let ladder = (rules == pig_core::Rules::STANDARD).then(ladder);
        let tips = vec![
            format!(
                "One more roll pays on average while your turn total is under {}.",
                Grouped(even)
            ),
            "Far behind, roll for longer. Well ahead, hold a little sooner.".into(),
            "Once anyone is close to the goal, try to finish in this turn.".into(),
        ];
        Self { rules: paragraphs.into_iter().chain(ladder).collect(), tips }
    }

    /// The guide to Hot Dice. It solves the first seat's expected points for its tips.
    pub fn hotdice(rules: &hotdice_core::Rules) -> Self {
        let (dice, own) = (rules.dice(), rules.dice_of(0));
        let turn = format!(
            "Roll {dice} dice and set aside one or more that score. Then bank the turn total, or \
             roll the rest for more. If nothing in a roll scores, you bust and lose the turn \
             total. Dice from different rolls never combine."
        );
        // Rules past the banker's limit still have their odds of a bust.
        let banker = Banker::solve(rules).ok();
        let by_dice = (1..=dice).map(|left| {
            let best = banker.as_ref().and_then(|banker| banker.best_dice_left(left));
            let hand = best.unwrap_or(dice_core::Hand::first(left));
            let names = (!own.is_fair()).then(|| format!(" ({})", own.names(hand)));
            let (bust, names) = (Percent(own.bust(hand)), names.unwrap_or_default());
            let bank = banker.as_ref().and_then(|banker| banker.bank_from(left, 0));
            let bank = bank.map(|total| format!("; for points, bank from {}", Grouped(total)));
            let (left, bank) = (count(left, "die", "dice"), bank.unwrap_or_default());
            format!("Rolling {left}{names} busts {bust} of the time{bank}.")
        });
        let general = "You need not keep all that score: more dice to roll can be worth more.";
        Self {
            rules: [turn].into_iter().chain(rules.sentences()).collect(),
            tips: (rules.keeping() == Keeping::Any)
                .then(|| general.into())
                .into_iter()
                .chain(by_dice)
                .collect(),
        }
    }
}

fn ladder() -> String {
    let mut run = Run::new();
    let mut rivals = vec![format!("{} at first", rival_of(run.rival()))];
    while let Some((streak, rival)) = run.next_rival() {
        if run.win(0).is_err() {
            break;
        }
        if run.streak() == streak {
            rivals.push(format!("{} from streak {streak}", rival_of(rival)));
        }
    }
    format!(
        "A run is one match after another, until you lose. Your rival is {}. A longer streak \
         always ranks higher in the Hall of Fame, and the margins of your wins decide between \
         equal streaks.",
        rivals.join(", ")
    )
}
