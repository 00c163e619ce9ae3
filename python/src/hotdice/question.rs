use hotdice_core::{Position, Preset, Rules};
use report::batch::Fields;
use report::hotdice::read_position;
use strategy::hotdice::Solvers;

use crate::kept::TABLES;

/// The position in a question, and its tables. Rules that are only the default give way to `kingdom-come` if it names
/// that game's dice.
pub(super) fn read_under(
    rules: &Rules,
    question: &Fields,
    is_default: bool,
) -> Result<(Position, Solvers), report::Error> {
    let named = |seat| rules.named_dice(seat).to_vec();
    let opponent_dice = (1..=question.texts("opponent").len().max(1)).map(named).collect();
    let usual = Position { dice: named(0), opponent_dice, ..Position::default() };
    let rules_for = |dice: &Position| match is_default && dice.has_kingdom_come_dice() {
        true => Preset::KingdomCome.builder(),
        false => rules.to_builder(),
    };
    read_position(question, &usual, rules_for, &TABLES)
}
