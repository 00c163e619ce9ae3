use std::fmt;

use dice_core::Dice;
use hotdice_core::{Decision, Die, Game, Piggyback, Points, Standing};
use pig_core::Position;

/// A decision as the player to move sees it, in either game.
///
/// It serializes under the keys that `advise --batch` reads, and displays as
/// `2,000 against 3,500, with 300 at stake and 1 1 4 5 rolled`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Situation {
    /// The banked score of the player to move.
    pub me: Points,
    /// Those of the others who are still playing, in the order of play.
    #[cfg_attr(feature = "serde", serde(rename = "opponent", serialize_with = "one_or_several"))]
    pub opponents: Vec<Points>,
    /// The turn total.
    pub turn: Points,
    /// The dice to keep from, if there are any.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub roll: Option<Dice>,
    /// The fair dice left to roll, if a keep is already made.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub left: Option<usize>,
    /// What house rules add to the position, where they add anything.
    #[cfg_attr(feature = "serde", serde(flatten))]
    house_rules: HouseRuleKeys,
    #[cfg_attr(feature = "serde", serde(skip))]
    words: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
struct HouseRuleKeys {
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    busts: Option<usize>,
    #[cfg_attr(
        feature = "serde",
        serde(skip_serializing_if = "Vec::is_empty", serialize_with = "one_or_several")
    )]
    opponent_busts: Vec<usize>,
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    opened: Option<bool>,
    #[cfg_attr(
        feature = "serde",
        serde(skip_serializing_if = "Vec::is_empty", serialize_with = "one_or_several")
    )]
    opponent_opened: Vec<bool>,
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    seat: Option<usize>,
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    offer: Option<bool>,
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    in_hand: Option<Vec<usize>>,
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    dice: Option<String>,
    #[cfg_attr(
        feature = "serde",
        serde(skip_serializing_if = "Vec::is_empty", serialize_with = "one_or_several")
    )]
    opponent_dice: Vec<String>,
}

/// One rival's value stands alone, and those of several in an array.
#[cfg(feature = "serde")]
fn one_or_several<T: serde::Serialize, S: serde::Serializer>(
    values: &[T],
    serializer: S,
) -> Result<S::Ok, S::Error> {
    match values {
        [only] => only.serialize(serializer),
        _ => serializer.collect_seq(values),
    }
}

/// The mover's place in the round among those still playing, who are all that a situation names.
fn place_in_round(game: &Game) -> Option<usize> {
    game.place_in_round().map(|_| 1 + game.rivals().count() - game.last_turns_to_come().count())
}

impl HouseRuleKeys {
    fn of(at: &Decision) -> Self {
        let (game, rules) = (at.game(), at.rules());
        let rivals = || game.rivals().filter_map(|seat| game.standing(seat));
        let busts = |player: Standing| rules.penalty().map(|_| player.busts);
        let opened = |player: Standing| {
            rules.penalty().filter(|_| rules.opening() > 0).map(|_| player.opened)
        };
        let are_fair = (0..game.scores().len()).all(|seat| rules.dice_of(seat).is_fair());
        let dice = |seat| (!are_fair).then(|| Die::write_list(rules.dice_of(seat).dice()));
        Self {
            dice: dice(game.current()),
            opponent_dice: game.rivals().filter_map(dice).collect(),
            busts: busts(game.mover()),
            opponent_busts: rivals().filter_map(busts).collect(),
            opened: opened(game.mover()),
            opponent_opened: rivals().filter_map(opened).collect(),
            seat: place_in_round(game),
            offer: None,
            in_hand: (at.roll().is_none() && !game.dice().is_fair())
                .then(|| at.in_hand().places().map(|place| place + 1).collect()),
        }
    }
}

impl Situation {
    /// Whether to take this piggyback.
    pub(crate) fn offered(game: &Game, offer: Piggyback) -> Option<Self> {
        let taken = Self::from(&Decision::after_keep(game, offer.turn_total, offer.dice).ok()?);
        let words = format!("{}, offered {offer}", game.describe_scores());
        Some(Self {
            house_rules: HouseRuleKeys { offer: Some(true), ..taken.house_rules },
            words,
            ..taken
        })
    }
}

impl From<Position> for Situation {
    fn from(at: Position) -> Self {
        let [me, opponent, turn] = [at.me(), at.opponent(), at.turn_total()].map(Points::from);
        Self {
            me,
            opponents: vec![opponent],
            turn,
            roll: None,
            left: None,
            house_rules: HouseRuleKeys::default(),
            words: at.to_string(),
        }
    }
}

impl From<&Decision<'_>> for Situation {
    fn from(at: &Decision) -> Self {
        Self {
            me: at.me(),
            opponents: at.game().rivals().map(|seat| at.game().scores()[seat]).collect(),
            turn: at.turn_total(),
            roll: at.placed_roll(),
            left: (at.roll().is_none() && at.game().dice().is_fair()).then(|| at.in_hand().len()),
            house_rules: HouseRuleKeys::of(at),
            words: {
                let busts = at.game().mover().busts;
                let busts =
                    (busts > 0).then(|| format!("after {}", text::count(busts, "bust", "busts")));
                let seat = place_in_round(at.game()).map(|place| format!("in seat {place}"));
                Vec::from_iter([at.to_string()].into_iter().chain(busts).chain(seat)).join(", ")
            },
        }
    }
}

impl fmt::Display for Situation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.words)
    }
}
