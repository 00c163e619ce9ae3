use std::fmt;

use serde::Serialize;
use strategy::Options;
use text::{Grouped, Percent, printable};

use super::{Lab, PolicyMistake, PolicyTheme, is_best_response};
use crate::Error;

/// The exact chance that one policy beats another, and its costliest decisions.
#[derive(Clone, Debug, Serialize)]
pub struct Versus {
    #[serde(skip)]
    names: [String; 2],
    #[serde(skip)]
    lists_mistakes: bool,
    opening: f64,
    answering: f64,
    mean: f64,
    unfollowed: f64,
    mistakes: Vec<PolicyMistake>,
    themes: Vec<PolicyTheme>,
}

impl Versus {
    /// Grades the first policy, which may be `best-response`, and lists this many mistakes.
    pub fn of(
        lab: &impl Lab,
        names: [&str; 2],
        mistakes: usize,
        options: &Options,
    ) -> Result<Self, Error> {
        let responds = is_best_response(names[0]);
        if !responds {
            lab.check(names[0], 2)?;
        }
        let second = lab.policy(names[1], options)?;
        let (matchup, listed) = if responds {
            (lab.respond(&second, options)?.1, None)
        } else {
            let seats = [&*lab.policy(names[0], options)?, &*second];
            let matchup = lab.versus(seats, options)?;
            (matchup, (mistakes > 0).then(|| lab.mistakes(seats, mistakes, options)).transpose()?)
        };
        let (listed, themes) = listed.unwrap_or_default();
        Ok(Self {
            themes,
            names: names.map(printable),
            lists_mistakes: mistakes > 0,
            opening: matchup.opening,
            answering: matchup.answering,
            mean: matchup.mean(),
            unfollowed: matchup.unfollowed,
            mistakes: listed,
        })
    }
}

impl fmt::Display for Versus {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [a, b] = &self.names;
        let [mean, opening, answering] = [self.mean, self.opening, self.answering].map(Percent);
        write!(
            f,
            "{a} beats {b} {mean:.4} of the time: {opening:.4} opening, {answering:.4} answering."
        )?;
        if let Some(PolicyTheme { name, advice, example, .. }) = self.themes.first() {
            let whole = Percent(self.themes.iter().map(|it| it.cost).sum());
            write!(
                f,
                "\n\nIts costliest habit is {name}. {advice}\nFor example, at {}.",
                example.choice.words
            )?;
            write!(f, "\n\nIn all, it gives away {whole:.3} by")?;
            self.themes
                .iter()
                .try_for_each(|it| write!(f, "\n{:9.3}  {}", Percent(it.cost), it.name))?;
        }
        match self.mistakes.len() {
            _ if !self.lists_mistakes => {}
            0 => write!(f, "\nNo decision of {a} falls short of the best response to {b}.")?,
            _ => write!(f, "\n\nIts costliest decisions, against the best response to {b}:")?,
        }
        self.mistakes.iter().try_for_each(
            |PolicyMistake { choice, frequency, loss, cost, .. }| {
                let (games, each, cost) =
                    (Grouped((1.0 / frequency).round()), Percent(*loss), Percent(*cost));
                write!(f, "\nAt {}.", choice.words)?;
                write!(f, "\n  It loses {each:.2} once in {games} games, which costs {cost:.5}.")
            },
        )
    }
}
