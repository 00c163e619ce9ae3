//! A way to play Hot Dice that fits on one page.

use std::slice::from_mut;

use hotdice_core::{Decision, Game, Keep, Move, Points, Rules};

use super::policies::policy::Kind;
use super::policies::valued::winning_bank;
use super::{Policy, Shape};
use crate::card_file::{self, Entry};
use crate::{CardFileError, NEVER};

/// A number for each count of dice left, from 1. The last is for hot dice.
type ByDice = Vec<Points>;

/// A way to play Hot Dice that needs only adding and comparing. It is a [`Policy`], and is graded exactly.
///
/// It picks the keep with the most points plus the [bonus](Self::keep_bonus) of the dice that it leaves. Those
/// dice choose a row of the card. If that row says that the largest bank on offer is enough, it makes that
/// bank, and otherwise it rolls on with its pick.
///
/// ```
/// use strategy::Options;
/// use strategy::hotdice::{Card, Solvers, versus};
///
/// let (rules, options) = (hotdice_core::Rules::builder().goal(2000).build()?, Options::new());
/// let solvers = Solvers::new(rules.clone());
/// let card = Card::fit(&solvers, &options)?;
/// assert!(versus(&rules, &card, solvers.solution(&options)?, &options)?.mean() > 0.49);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Card {
    /// The goal that it is for.
    pub goal: Points,
    /// What the dice that a keep leaves are worth, beside its points.
    pub keep_bonus: ByDice,
    /// The gaps from which it is far behind, behind and ahead, as its turn begins.
    pub gaps: [Points; 3],
    /// The least that it banks when far behind, behind, level and ahead.
    pub bank_from: [ByDice; 4],
    /// The same, in place of those, when a bust would bring a penalty. Empty if the rules have none, or one for every bust.
    pub before_penalty: ByDice,
    /// From this score of the leading rival's, it makes no bank that falls short of the goal.
    pub rival_from: ByDice,
    /// How it ends the game.
    pub finish: Finish,
    /// The least piggyback that it takes, by its dice. Empty if the rules have none.
    pub piggyback_from: ByDice,
}

/// How a [`Card`] ends a game, by the dice left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finish {
    /// Where the goal ends the game: it rolls on if a bank would bring it to this score, short of the goal.
    RaceFrom(ByDice),
    /// Where the others get a last turn: the least lead with which it banks at or past the goal.
    LeadOf(ByDice),
}

/// All that a card reads of a game.
#[derive(Clone, Copy)]
pub(crate) struct Scores {
    me: Points,
    rival: Points,
    is_last_turn: bool,
    goal_ends_game: bool,
    risks_penalty: bool,
}

impl Scores {
    #[inline]
    pub(crate) fn of(game: &Game) -> Self {
        let (player, rivals) = (game.mover(), game.rivals().map(|seat| game.scores()[seat]));
        Self {
            me: player.score,
            rival: rivals.max().unwrap_or(0),
            is_last_turn: game.score_to_beat().is_some(),
            goal_ends_game: game.goal_ends_game(),
            risks_penalty: game.rules().penalty().is_some_and(|it| player.busts + 1 == it.busts),
        }
    }
}

/// The turn totals that one row of a card banks: those in a range, and those from `past` up.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Banked {
    from: Points,
    until: Points,
    past: Points,
}

impl Banked {
    #[inline]
    pub(crate) fn has(self, total: Points) -> bool {
        (self.from..self.until).contains(&total) || total >= self.past
    }
}

impl Card {
    /// The most bytes in a card's file.
    pub const MAX_FILE_BYTES: usize = card_file::MOST_BYTES;

    /// A card with every row that these rules need, and no numbers.
    pub(super) fn blank(rules: &Rules) -> Self {
        let row = |is_needed: bool| vec![0; if is_needed { rules.dice() } else { 0 }];
        Self {
            goal: rules.goal(),
            keep_bonus: row(true),
            gaps: [0; 3],
            bank_from: [(); 4].map(|()| row(true)),
            before_penalty: row(rules.penalty().is_some_and(|it| it.busts > 1)),
            rival_from: row(true),
            finish: if rules.ending().has_last_turns() {
                Finish::LeadOf(row(true))
            } else {
                Finish::RaceFrom(row(true))
            },
            piggyback_from: row(rules.piggyback()),
        }
    }

    /// Reads a card's file for these rules.
    pub fn from_toml(rules: &Rules, file: &str) -> Result<Self, CardFileError> {
        let mut card = Self::blank(rules);
        card_file::read(file, "hotdice", rules.goal(), card.entries()).map(|()| card)
    }

    /// The card as a file that a person can edit.
    pub fn to_toml(&self) -> String {
        card_file::write("hotdice", self.goal, self.clone().entries())
    }

    /// Its lines, with the bonus first.
    pub(super) fn entries(&mut self) -> Vec<Entry<'_>> {
        let Self {
            keep_bonus,
            gaps: [far, behind, ahead],
            bank_from: [a, b, c, d],
            before_penalty,
            rival_from,
            finish,
            piggyback_from,
            ..
        } = self;
        let mut entries: Vec<Entry> = vec![
            (
                "keep_bonus",
                "Each list goes by the dice left, from 1 up to hot dice.\nPick the keep with the most points plus the bonus for the dice that it leaves.",
                keep_bonus,
            ),
            ("far_behind_by", "The gap to the leading rival, as your turn begins.", from_mut(far)),
            ("behind_by", "", from_mut(behind)),
            ("ahead_by", "", from_mut(ahead)),
            (
                "bank_far_behind",
                "Bank all that scores if your turn then has this much. Otherwise roll with your pick.",
                a,
            ),
            ("bank_behind", "", b),
            ("bank_level", "", c),
            ("bank_ahead", "", d),
            (
                "bank_before_penalty",
                "Use this instead when a bust would bring the penalty.",
                before_penalty,
            ),
            (
                "race_from_rival",
                "Do not bank short of the goal once a rival has this score.",
                rival_from,
            ),
            match finish {
                Finish::RaceFrom(own) => {
                    ("race_from_own", "Nor if the bank would bring you to this score.", own)
                }
                Finish::LeadOf(lead) => (
                    "closing_lead",
                    "Bank at or past the goal only with this lead, or to win.",
                    lead,
                ),
            },
            ("piggyback_from", "Take a piggyback of this many points.", piggyback_from),
        ];
        entries.retain(|entry| !entry.2.is_empty());
        entries
    }

    pub(crate) fn fits(&self, rules: &Rules) -> bool {
        let shape =
            |mut card: Self| Vec::from_iter(card.entries().iter().map(|it| (it.0, it.2.len())));
        self.goal == rules.goal()
            && rules.turns().is_none()
            && shape(self.clone()) == shape(Self::blank(rules))
    }

    /// The keep with the highest of these is the pick.
    #[inline]
    pub(crate) fn worth(
        &self,
        points: Points,
        dice_left: usize,
        node: usize,
    ) -> (Points, Points, usize) {
        (points.saturating_add(at(&self.keep_bonus, dice_left)), points, node)
    }

    /// What it banks in this turn, if its pick leaves so many dice.
    #[inline]
    pub(crate) fn banked(&self, scores: &Scores, dice_left: usize) -> Banked {
        let (Scores { me, rival, .. }, [far, behind, ahead]) = (*scores, self.gaps);
        let need = if scores.is_last_turn { rival + 1 - me } else { self.goal.saturating_sub(me) };
        let (until, past) = match &self.finish {
            Finish::RaceFrom(own) => (need.min(at(own, dice_left).saturating_sub(me)), need),
            Finish::LeadOf(_) if scores.goal_ends_game => (need, need),
            Finish::LeadOf(lead) => {
                (need, need.max(at(lead, dice_left).saturating_add(rival - me)))
            }
        };
        let row = match me - rival {
            _ if scores.is_last_turn || rival >= at(&self.rival_from, dice_left) => {
                return Banked { past, ..Banked::default() };
            }
            _ if scores.risks_penalty && !self.before_penalty.is_empty() => &self.before_penalty,
            lead if -lead >= far => &self.bank_from[0],
            lead if -lead >= behind => &self.bank_from[1],
            lead if lead >= ahead => &self.bank_from[3],
            _ => &self.bank_from[2],
        };
        Banked { from: at(row, dice_left), until, past }
    }

    pub(crate) fn pick(&self, decision: &Decision) -> Keep {
        let worth = |&keep: &Keep| {
            self.worth(keep.points(), decision.dice_after(keep), decision.node_after(keep))
        };
        decision.picks().iter().copied().max_by_key(worth).unwrap_or(decision.best_keep())
    }
}

#[inline]
fn at(row: &[Points], dice_left: usize) -> Points {
    row.get(dice_left.wrapping_sub(1)).copied().unwrap_or(NEVER)
}

impl Policy for Card {
    fn decide(&self, decision: &Decision) -> Move {
        winning_bank(decision).unwrap_or_else(|| {
            let pick = self.pick(decision);
            let banked = self.banked(&Scores::of(decision.game()), decision.dice_after(pick));
            let largest = decision.keeps().iter().find(|&&keep| decision.can_bank(keep));
            let bank = largest.filter(|&&keep| banked.has(decision.total_after(keep)));
            bank.map_or(Move::roll(pick.dice()), |keep| Move::bank(keep.dice()))
        })
    }

    fn takes_piggyback(&self, game: &Game) -> bool {
        game.piggyback()
            .is_some_and(|offer| offer.turn_total >= at(&self.piggyback_from, offer.dice))
    }

    fn shape(&self) -> Shape<'_> {
        Shape(Kind::Card(self))
    }
}
