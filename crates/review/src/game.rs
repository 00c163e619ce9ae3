use crate::player::{PlayerReview, Wins};

/// One game, reviewed.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct GameReview {
    /// Whether its values are estimates. They are with three or more players, from a quick table,
    /// and on a score pad that did not know the dice of a piggyback.
    pub is_estimate: bool,
    #[serde(default)]
    pub(crate) is_quick: bool,
    /// Whether it was kept on a score pad, where luck cannot be separated from play.
    pub(crate) has_whole_turns: bool,
    /// The players, by seat.
    pub players: Vec<PlayerReview>,
}

impl PlayerReview {
    /// With two players, one sentence serves for both, as one's gain is the other's loss.
    fn account_against(&self, rival: &Self) -> String {
        let (luck, play) = (Wins(self.luck - rival.luck), Wins(rival.lost - self.lost));
        format!(
            "In wins for {}: {:.2} at the start, {luck} from both players' dice and {play} from mistakes make {:.2}.",
            self.player.name,
            self.start(),
            self.result()
        )
    }

    fn account(&self) -> String {
        let [luck, lost, others] = [self.luck, -self.lost, self.others].map(Wins);
        format!(
            "In wins for {}: {:.2} at the start, {luck} from the dice, {lost} from mistakes and {others} from the others make {:.2}.",
            self.player.name,
            self.start(),
            self.result()
        )
    }
}

impl GameReview {
    /// Why its values are estimates, if they are.
    pub fn caveat(&self) -> Option<&'static str> {
        self.is_estimate.then_some(match self.is_quick {
            true => "These chances are estimates from a quick table, as the exact one is slow to solve.",
            false => "With three or more players, or piggybacks on a score pad, the chances are estimates.",
        })
    }

    /// How the start, the luck and the mistakes add up to the result: a sentence for each player,
    /// or with two players one for both.
    pub fn accounts(&self) -> Vec<String> {
        let mut accounts = match &self.players[..] {
            [first, second] => vec![first.account_against(second)],
            seats => seats.iter().map(PlayerReview::account).collect(),
        };
        let on_a_pad = "A score pad records no moves, so any mistakes are counted with the dice.";
        accounts.extend(self.has_whole_turns.then(|| on_a_pad.into()));
        accounts
    }
}
