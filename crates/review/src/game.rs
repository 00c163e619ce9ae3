use play::Objective;
use text::Grouped;

use crate::player::{Mistake, PlayerReview};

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
    /// The seats that resigned.
    #[serde(default)]
    pub(crate) resigned: Vec<usize>,
    /// Whether a resignation, or the naming of a winner, ended it.
    #[serde(default)]
    pub(crate) is_cut_short: bool,
    /// The players, by seat.
    pub players: Vec<PlayerReview>,
}

impl PlayerReview {
    /// With one rival, what the rival's turns brought is told as the rival's dice and mistakes. So
    /// each figure here is one that the players' own sentences give.
    fn account(&self, rival: Option<&Self>) -> String {
        let others = match rival {
            Some(rival) => {
                let (name, luck, lost) =
                    (&rival.player.name, self.signed(-rival.luck), self.signed(rival.lost));
                let whose = if name.is_you() { "your".into() } else { name.possessive() };
                format!(", {luck} from {whose} dice and {lost} from {whose} mistakes")
            }
            None if self.objective != Objective::Win => String::new(),
            None => format!(" and {} from the others", self.signed(self.others)),
        };
        let show = |value: f64| match self.objective {
            Objective::Win => format!("{value:.2}"),
            Objective::Score => Grouped(value.round() as i64).to_string(),
            objective => objective.show(value),
        };
        format!(
            "In {} for {}: {} at the start, {} from own dice, {} from own mistakes{others} make {}.",
            self.unit(),
            self.player.name.object(),
            show(self.start()),
            self.signed(self.luck),
            self.signed(-self.lost),
            show(self.result())
        )
    }
}

impl GameReview {
    /// What its values are of.
    pub fn objective(&self) -> Objective {
        self.players.first().map(|seat| seat.objective).unwrap_or_default()
    }

    /// The name of what a chart of it shows, such as `chance of winning`.
    pub fn measure(&self) -> &'static str {
        match self.objective() {
            Objective::Turns => "expected turns",
            Objective::Score => "expected score",
            _ => "chance of winning",
        }
    }

    /// The bottom, the middle and the top of that chart, each with its label.
    pub fn axis(&self) -> [(f64, String); 3] {
        let unit = match self.objective() {
            Objective::Turns => 2.0,
            Objective::Score => 1000.0,
            _ => return [0.0, 0.5, 1.0].map(|level| (level, format!("{}%", 100.0 * level))),
        };
        let values = || self.players.iter().flat_map(|seat| &seat.chances).map(|it| it / unit);
        let low = values().fold(f64::INFINITY, f64::min).floor();
        let high = values().fold(low + 1.0, f64::max).ceil();
        let label = |level: f64| {
            Grouped(if self.objective() == Objective::Turns { -level } else { level } as i64)
                .to_string()
        };
        [low, (low + high) / 2.0, high].map(|level| (level * unit, label(level * unit)))
    }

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
        let is_whole = |[first, second]: [&PlayerReview; 2]| {
            (first.others + second.luck - second.lost).abs() < 1e-6
        };
        let mut accounts = match &self.players[..] {
            [first, second] if is_whole([first, second]) => vec![first.account(Some(second))],
            seats => seats.iter().map(|seat| seat.account(None)).collect(),
        };
        let name = |&seat: &usize| self.players.get(seat).map(|it| &it.player.name);
        let resigned = self.resigned.iter().filter_map(name);
        accounts.extend(resigned.map(|name| format!("{name} resigned.")));
        let unplayed = "The game was not played out, so the figures stop where it did.";
        accounts.extend(self.is_cut_short.then(|| unplayed.into()));
        let on_a_pad = "A score pad records no moves, so any mistakes are counted with the dice.";
        accounts.extend(self.has_whole_turns.then(|| on_a_pad.into()));
        accounts
    }
}

/// The costliest notable mistake that seat 0 made in a run, and the index of its game.
pub fn worst_of_run(games: &[GameReview]) -> Option<(usize, &Mistake)> {
    let worst = games.iter().enumerate().filter_map(|(index, game)| {
        Some((index, game.players.first()?.notable_mistakes().first()?))
    });
    worst.max_by(|a, b| a.1.cost.total_cmp(&b.1.cost)).filter(|_| games.len() > 1)
}
