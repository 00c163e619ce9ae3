use hotdice_core::Then;
use play::{Action, Error, Game, NotNow, Tables, Verdict};
use strategy::Theme;
use text::capitalized;

/// An answer is right if it costs less than this share of a win.
const RIGHT: f64 = 1e-4;
/// One for each digit.
const MOST_CHOICES: usize = 9;

/// A position to practise, with what each answer costs and why.
#[derive(Clone, Debug)]
pub struct Question {
    game: Game,
    choices: Vec<Choice>,
    /// Every legal move, best first.
    verdicts: Vec<Verdict>,
    reasons: Vec<String>,
}

/// One answer to a [`Question`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Choice {
    /// The move, where `None` is a roll.
    pub action: Option<Action>,
    /// The move in words.
    pub words: String,
    /// What it gives away.
    pub cost: f64,
    /// Whether that is next to nothing.
    pub is_right: bool,
    /// What to tell someone who chose it, a sentence each.
    pub feedback: Vec<String>,
}

/// The dice and the points that a move keeps, and whether it banks.
fn shape(game: &Game, choice: Option<Action>) -> (bool, usize, i64) {
    match (choice, game.as_hotdice().and_then(|it| it.decision())) {
        (Some(Action::Move(choice)), Some(now)) => (
            choice.then == Then::Bank,
            choice.keep.len(),
            now.check(choice).map_or(0, |keep| keep.points()),
        ),
        (choice, _) => (choice.is_some(), 0, 0),
    }
}

/// The moves that a sensible player might make, best first. It leaves out one that plainly wastes points.
pub(crate) fn sensible(game: &Game, verdicts: &[Verdict]) -> Vec<Verdict> {
    let shapes = Vec::from_iter(verdicts.iter().map(|it| shape(game, it.played)));
    let is_wasteful = |place: usize| {
        let (banks, dice, points) = shapes[place];
        shapes[..place].iter().any(|&(its_banks, its_dice, its_points)| {
            banks == its_banks && its_points > points && (banks || its_dice == dice)
        })
    };
    (0..verdicts.len())
        .filter(|&place| !is_wasteful(place))
        .take(MOST_CHOICES)
        .map(|place| verdicts[place])
        .collect()
}

impl Question {
    /// The question that this game puts to the player to move, from the tables of its rules.
    pub fn new(game: Game, tables: &Tables) -> Result<Self, Error> {
        let verdicts = tables.verdicts(&game)?;
        if verdicts.len() < 2 {
            return Err(NotNow::NoChoice.into());
        }
        let hint = tables.hint_for_win(&game)?;
        let reasons = [hint.headline].into_iter().chain(hint.reasons).collect();
        let mut question = Self { game, choices: Vec::new(), verdicts, reasons };
        let mut offered = sensible(&question.game, &question.verdicts);
        if offered.len() < 2 {
            offered = question.verdicts.iter().copied().take(MOST_CHOICES).collect();
        }
        // Their order must not give the answer away.
        offered.sort_by_key(|it| shape(&question.game, it.played));
        question.choices = offered.iter().map(|verdict| question.judge(verdict)).collect();
        Ok(question)
    }

    fn judge(&self, &Verdict { played, better, cost, theme, .. }: &Verdict) -> Choice {
        let (game, objective) = (&self.game, self.game.objective());
        let is_right = cost < RIGHT * objective.scale();
        let verdict = match is_right {
            true if game.is_same_choice(played, better) => vec!["Right.".into()],
            true => vec!["Right: that is as good as the best.".into()],
            false => vec![
                format!("That costs {}, by {}.", objective.amount(cost), theme.name()),
                theme.advice().into(),
            ],
        };
        Choice {
            action: played,
            words: capitalized(game.describe(played)),
            cost,
            is_right,
            feedback: [verdict, self.reasons.clone()].concat(),
        }
    }

    /// The game as it stands.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The rules and the position, in a sentence.
    pub fn position(&self) -> String {
        let last = self
            .game
            .as_hotdice()
            .and_then(|it| it.score_to_beat())
            .map_or("", |_| " It is your last turn.");
        let alone = if self.game.is_alone() { ", alone" } else { "" };
        format!(
            "{}, {}{alone}. You have {}.{last}",
            self.game.kind().title(),
            self.game.outline(),
            self.game.describe_position()
        )
    }

    /// The moves to choose from, in an order that says nothing of their worth. There are two to nine.
    pub fn choices(&self) -> &[Choice] {
        &self.choices
    }

    /// The theme of the most tempting wrong answer.
    pub fn theme(&self) -> Theme {
        sensible(&self.game, &self.verdicts).get(1).unwrap_or(&self.verdicts[1]).theme
    }

    /// The answer in a typed line: the number of a choice from 1, or any legal move, such as `h` or `15 r`.
    pub fn read(&self, line: &str) -> Option<Choice> {
        if let Ok(number) = line.trim().parse::<usize>() {
            return self.choices.get(number.wrapping_sub(1)).cloned();
        }
        let choice = self.game.read_choice(line)?;
        self.verdicts
            .iter()
            .find(|it| self.game.is_same_choice(it.played, choice))
            .map(|it| self.judge(it))
    }
}
