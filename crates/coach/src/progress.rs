use std::fmt;

use hall_of_fame::Name;
use play::GameKind;
use serde::Serialize;
use strategy::{Estimate, Theme};
use text::{Grouped, Percent, count};

use crate::{Digest, Skill};

/// The trend is the mean of this many games.
const WINDOW: usize = 10;
const MOST_BARS: usize = 40;
const MOST_THEMES: usize = 5;

/// How good a player is, over their finished games. It displays as sentences.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Progress {
    /// Whose it is.
    pub name: Name,
    /// The games that count towards skill.
    pub games: usize,
    /// The mean chance of winning that their decisions gave away in one of those.
    pub given_away: f64,
    /// Its 95% interval.
    pub interval95: [f64; 2],
    /// What they gave away in each, oldest first.
    pub by_game: Vec<f64>,
    /// The mean of that over the latest ten, after each game.
    pub trend: Vec<f64>,
    /// How many of the games they won.
    pub wins: usize,
    /// The wins that the dice brought them, beyond what was to be expected.
    pub luck: f64,
    /// Costliest first. They add up to `given_away`.
    pub themes: Vec<ThemeShare>,
    /// In each game that they have played, the computer that they are most like.
    pub plays_like: Vec<Likeness>,
    /// Their records.
    pub records: Records,
}

/// What one theme costs in a game.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct ThemeShare {
    /// The theme.
    pub theme: Theme,
    /// The mean chance of winning that it loses.
    pub cost: f64,
}

/// The computer that would have given away most nearly as much, in the player's own positions.
#[derive(Clone, Debug, Serialize)]
pub struct Likeness {
    /// In which game.
    pub game: GameKind,
    /// The computer's level.
    pub level: String,
    /// Whether the player gives away far more than even the weakest.
    pub is_below: bool,
}

/// What a player likes to remember.
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Records {
    /// The most banked in one turn, in each game that they have played.
    pub best_turns: Vec<(GameKind, i64)>,
    /// The most wins in a row.
    pub longest_streak: usize,
    /// The lowest chance from which they went on to win.
    pub best_comeback: Option<f64>,
    /// The games in which they gave away under a thousandth of a win.
    pub flawless_games: usize,
}

fn estimate(values: &[f64]) -> Estimate {
    Estimate::of(
        values.len() as f64,
        [1, 2].map(|power| values.iter().map(|it| it.powi(power)).sum()),
    )
}

fn likeness(game: GameKind, skills: &[&Skill]) -> Option<Likeness> {
    let lost: f64 = skills.iter().map(|it| it.lost).sum();
    let of_level = |name: &String| {
        skills
            .iter()
            .flat_map(|it| &it.levels)
            .filter(|it| it.0 == *name)
            .map(|it| it.1)
            .sum::<f64>()
    };
    let levels =
        Vec::from_iter(skills.last()?.levels.iter().map(|(name, _)| (name, of_level(name))));
    let nearest =
        levels.iter().rev().min_by(|a, b| (a.1 - lost).abs().total_cmp(&(b.1 - lost).abs()))?;
    let is_below = levels.iter().all(|it| lost > 1.5 * it.1 + 1e-3);
    Some(Likeness { game, level: if is_below { levels[0].0 } else { nearest.0 }.clone(), is_below })
}

impl Progress {
    /// From this player's part in each game, oldest first.
    pub fn of(name: Name, digests: &[&Digest]) -> Self {
        let skills_in = |game: Option<GameKind>| {
            Vec::from_iter(
                digests
                    .iter()
                    .filter(|it| game.is_none_or(|game| game == it.game))
                    .filter_map(|it| it.skill.as_ref()),
            )
        };
        let skills = skills_in(None);
        let by_game = Vec::from_iter(skills.iter().map(|it| it.lost));
        let Estimate { mean, interval95 } = estimate(&by_game);
        let themes =
            review::by_theme(skills.iter().flat_map(|it| it.themes.iter().copied())).into_iter();
        let best_turn = |&game: &GameKind| {
            Some((
                game,
                digests
                    .iter()
                    .filter(|it| it.game == game)
                    .map(|it| it.best_turn)
                    .max()
                    .filter(|&it| it > 0)?,
            ))
        };
        let wins = || skills.iter().filter(|it| it.has_won);
        Self {
            name,
            games: skills.len(),
            given_away: mean,
            interval95: interval95.map(|end| end.clamp(0.0, mean.max(1.0))),
            trend: (1..=by_game.len())
                .map(|end| estimate(&by_game[end.saturating_sub(WINDOW)..end]).mean)
                .collect(),
            wins: wins().count(),
            luck: skills.iter().map(|it| it.luck).sum(),
            themes: themes
                .map(|(theme, cost)| ThemeShare { theme, cost: cost / skills.len() as f64 })
                .collect(),
            plays_like: GameKind::ALL
                .iter()
                .filter_map(|&game| likeness(game, &skills_in(Some(game))))
                .collect(),
            records: Records {
                best_turns: GameKind::ALL.iter().filter_map(best_turn).collect(),
                longest_streak: skills.split(|it| !it.has_won).map(<[_]>::len).max().unwrap_or(0),
                best_comeback: wins().map(|it| it.lowest).reduce(f64::min),
                flawless_games: by_game.iter().filter(|&&lost| lost < 1e-3).count(),
            },
            by_game,
        }
    }

    /// How much they give away, whom they play like, and whether that is changing: a sentence each.
    pub fn skill(&self) -> Vec<String> {
        let whose = self.name.possessive();
        if self.games == 0 {
            return vec![format!(
                "None of {} games counts yet. Finish one against a rival, with no hints.",
                if self.name.is_you() { "your" } else { &whose }
            )];
        }
        let [mean, low, high] =
            [self.given_away, self.interval95[0], self.interval95[1]].map(|it| 100.0 * it);
        let interval =
            if self.games > 2 { format!(" ({low:.1} to {high:.1} at 95%)") } else { String::new() };
        let headline = format!(
            "{whose} decisions give away {mean:.1} games in 100{interval}, over {}.",
            count(self.games, "game", "games")
        );
        let likes = self.plays_like.iter().filter_map(|Likeness { game, level, is_below }| {
            let (rival, game) = (game.level(level).ok()?.character()?.name, game.title());
            Some(match is_below {
                true => format!(
                    "In {game}, that is still short of {rival} ({level}), the gentlest rival."
                ),
                false => format!("In {game}, that is most like {rival} ({level})."),
            })
        });
        [headline].into_iter().chain(likes).chain(self.change()).collect()
    }

    fn change(&self) -> Option<String> {
        let (earlier, later) =
            self.by_game.split_at_checked(self.games / 2).filter(|_| self.games >= WINDOW)?;
        let [earlier, later] = [earlier, later].map(estimate);
        // A player looks after every game, so this asks for 99%, which is 1.31 times as wide.
        let margin =
            1.31 * (earlier.interval95[1] - earlier.mean).hypot(later.interval95[1] - later.mean);
        let verdict = match later.mean - earlier.mean {
            change if change < -margin => "That looks like a real gain",
            change if change > margin => "That looks like a real slip",
            _ => "A change of that size could be chance",
        };
        Some(format!(
            "It was {:.1} in the first half of those games, and {:.1} since. {verdict}.",
            100.0 * earlier.mean,
            100.0 * later.mean
        ))
    }

    /// The wins, with the dice's part in them, as a sentence. Empty with no games.
    pub fn results(&self) -> Vec<String> {
        let (wins, lost) = (count(self.wins, "win", "wins"), self.given_away * self.games as f64);
        let luck = if self.luck < 0.0 { "cost" } else { "brought" };
        Vec::from_iter((self.games > 0).then(|| {
            format!(
                "{wins} in {}. The dice {luck} {:.1} wins, and mistakes cost {lost:.1}.",
                self.games,
                self.luck.abs()
            )
        }))
    }

    /// The records, a sentence each.
    pub fn record_sentences(&self) -> Vec<String> {
        let Records { best_turns, longest_streak, best_comeback, flawless_games } = &self.records;
        let turns = best_turns
            .iter()
            .map(|(game, points)| format!("Best turn in {}: {}.", game.title(), Grouped(points)));
        let others = [
            (*longest_streak > 1).then(|| format!("Most wins in a row: {longest_streak}.")),
            best_comeback.filter(|&chance| chance < 1.0 / 3.0).map(|chance| {
                format!("Greatest comeback: a win from a chance of {}.", Percent(chance))
            }),
            (*flawless_games > 0).then(|| format!("Flawless games: {flawless_games}.")),
        ];
        turns.chain(others.into_iter().flatten()).collect()
    }

    /// The themes that are worth a player's attention.
    pub fn main_themes(&self) -> impl Iterator<Item = &ThemeShare> {
        self.themes.iter().take(MOST_THEMES).filter(|it| it.cost >= 5e-5)
    }
}

impl fmt::Display for Progress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (mut skill, most) = (self.skill(), self.trend.iter().copied().fold(1e-9, f64::max));
        let bars = self.trend.iter().rev().step_by(self.games.div_ceil(MOST_BARS).max(1)).rev();
        let bars = String::from_iter(
            bars.filter_map(|it| "▁▂▃▄▅▆▇█".chars().nth((7.0 * it / most).round() as usize)),
        );
        skill.extend((self.games > 2).then(|| format!("Trend, where lower is better: {bars}")));
        let mut themes = Vec::from_iter(
            self.main_themes().map(|it| format!("{:6.2}  {}", 100.0 * it.cost, it.theme.name())),
        );
        if let Some(worst) = self.main_themes().next() {
            themes.insert(0, "Games in 100 given away by".into());
            themes.push(worst.theme.advice().into());
        }
        let parts =
            [skill, self.results(), themes, self.record_sentences()].map(|lines| lines.join("\n"));
        f.write_str(&Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty())).join("\n\n"))
    }
}
