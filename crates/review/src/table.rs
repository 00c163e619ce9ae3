use crate::report::Wins;
use crate::{GameReview, PlayerReview};

/// One game at a table of any size, reviewed.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct TableReview {
    /// Whether its values are estimates, as they are with three or more players, and on a score
    /// pad that did not know the dice of a piggyback.
    pub is_estimate: bool,
    /// Whether it is a score pad's, whose entries do not tell luck from play.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub(crate) has_whole_turns: bool,
    /// The players, by seat.
    pub seats: Vec<SeatReview>,
}

/// One seat in a [`TableReview`], in its own chance of winning.
///
/// `result = start + own.luck − own.lost + others`.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct SeatReview {
    /// What the player's own turns did.
    pub own: PlayerReview,
    /// What the other players' turns did, and anyone's leaving.
    pub others: f64,
    /// The chance at the start, and after each roll and move.
    pub chances: Vec<f64>,
}

impl SeatReview {
    /// The chance at the start.
    pub fn start(&self) -> f64 {
        self.chances.first().copied().unwrap_or_default()
    }

    /// The chance at the end: 1 or 0, unless the game ended in a resignation or is unfinished.
    pub fn result(&self) -> f64 {
        self.chances.last().copied().unwrap_or_default()
    }

    /// With two players, one sentence serves for both, as one's gain is the other's loss.
    fn account_against(&self, rival: &Self) -> String {
        let (luck, play) =
            (Wins(self.own.luck - rival.own.luck), Wins(rival.own.lost - self.own.lost));
        format!(
            "In wins for {}: {:.2} at the start, {luck} from the dice and {play} from mistakes make {:.2}.",
            self.own.player.name,
            self.start(),
            self.result()
        )
    }

    fn account(&self) -> String {
        let Self { own, others, .. } = self;
        let [luck, lost, others] = [own.luck, -own.lost, *others].map(Wins);
        format!(
            "In wins for {}: {:.2} at the start, {luck} from the dice, {lost} from mistakes and {others} from the others make {:.2}.",
            own.player.name,
            self.start(),
            self.result()
        )
    }
}

impl TableReview {
    /// What to say of a review whose values are estimates.
    #[doc(hidden)]
    pub const ESTIMATED: &str =
        "With three or more players, or piggybacks on a score pad, the chances are estimates.";

    /// How the start, the luck and the mistakes add up to the result: a sentence for each player,
    /// or with two players one for both.
    pub fn accounts(&self) -> Vec<String> {
        let mut accounts = match &self.seats[..] {
            [first, second] => vec![first.account_against(second)],
            seats => seats.iter().map(SeatReview::account).collect(),
        };
        let on_a_pad = "A score pad records no moves, so any mistakes are counted with the dice.";
        accounts.extend(self.has_whole_turns.then(|| on_a_pad.into()));
        accounts
    }

    pub(crate) fn for_two(self) -> Option<GameReview> {
        let [first, second] = self.seats.try_into().ok()?;
        let (start, result) = (SeatReview::start(&first), first.result());
        Some(GameReview { start, result, players: [first.own, second.own], chances: first.chances })
    }
}
