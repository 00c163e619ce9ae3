//! `solve`, `turn`, `versus` and `simulate`, which read the same for both games.

use std::fmt::Display;
use std::sync::Arc;

use serde_json::{Value, json};
use strategy::{Error, Matchup, Mistake, Options, Study, Tally, TurnOutcomes};
use text::{Grouped, Percent, count, printable};

use crate::args::{PolicyArgs, StudyArgs, VersusArgs};
use crate::failure::Failure;
use crate::output::{Answer, table};

/// The text leaves out a turn's rarer outcomes than this; the JSON has them all.
const RARE: f64 = 1e-3;

/// One game's part in the lab.
pub(crate) trait Lab {
    type Policy: ?Sized;
    type Position;
    type Move: Display;

    /// Checks a policy's name, without solving anything.
    fn check(&self, name: &str, seats: usize) -> Result<(), Failure>;
    fn policy(&self, name: &str, options: &Options) -> Result<Arc<Self::Policy>, Failure>;
    fn turn(&self, policy: &Self::Policy) -> Result<TurnOutcomes, Error>;
    fn versus(&self, seats: [&Self::Policy; 2], options: &Options) -> Result<Matchup, Error>;
    fn respond(
        &self,
        to: &Self::Policy,
        options: &Options,
    ) -> Result<(Arc<Self::Policy>, Matchup), Error>;
    fn mistakes(
        &self,
        seats: [&Self::Policy; 2],
        count: usize,
        options: &Options,
    ) -> Result<Mistakes<Self>, Error>;
    fn simulate(
        &self,
        seats: &[&Self::Policy],
        study: Study,
        options: &Options,
    ) -> Result<Tally, Error>;
    /// A mistake's position in words, and its position and moves as JSON.
    fn describe(mistake: &Mistake<Self::Position, Self::Move>) -> (String, Value);
}

pub(crate) type Mistakes<L> = Vec<Mistake<<L as Lab>::Position, <L as Lab>::Move>>;

pub(crate) fn is_best_response(name: &str) -> bool {
    name.trim().eq_ignore_ascii_case("best-response")
}

/// Reads a built-in policy's name.
pub(crate) fn level<L: std::str::FromStr<Err: Display>>(name: &str) -> Result<L, Failure> {
    if is_best_response(name) {
        return Err(Failure::usage(
            "best-response needs one opponent to respond to: give it first, and then that policy",
        ));
    }
    name.parse().map_err(Failure::usage)
}

pub(crate) fn solved(what: String, first_player_wins: f64, residual: f64) -> Answer {
    let chance = Percent(first_player_wins);
    let lines = [
        format!("{what}: with perfect play, the first player wins {chance:.8} of the time."),
        format!("Residual: {residual:.1e}"),
    ];
    Answer::new(json!({ "first_player_wins": first_player_wins, "residual": residual }), lines)
}

pub(crate) fn turn(lab: &impl Lab, args: &PolicyArgs) -> Result<Answer, Failure> {
    let policy = args.threads.with_bar("Solving", |options| lab.policy(&args.policy, options))?;
    let TurnOutcomes { outcomes, mean, unfollowed, .. } = lab.turn(&policy)?;
    let (common, rare): (Vec<_>, Vec<_>) = outcomes.iter().partition(|(_, chance)| *chance >= RARE);
    let likeliest = outcomes.iter().map(|&(_, chance)| chance).fold(0.0, f64::max);
    let row = |label: String, chance: f64| {
        [
            label,
            format!("{:.2}", Percent(chance)),
            "#".repeat((chance / likeliest * 40.0).round() as usize),
        ]
    };
    let rest = (!rare.is_empty()).then(|| row("other".into(), rare.iter().map(|(_, p)| p).sum()));
    let rows = common.into_iter().map(|(points, chance)| row(Grouped(points).to_string(), chance));
    let mut lines = vec![format!(
        "A first turn of {} is worth {mean:.3} points on average.",
        printable(&args.policy)
    )];
    lines.extend(table(">><", ["Points", "Chance", ""], rows.chain(rest)));
    let outcomes: Vec<_> = outcomes
        .iter()
        .map(|(points, chance)| json!({ "points": points, "chance": chance }))
        .collect();
    Ok(Answer::new(json!({ "mean": mean, "outcomes": outcomes, "unfollowed": unfollowed }), lines))
}

pub(crate) fn versus<L: Lab>(lab: &L, args: &VersusArgs) -> Result<Answer, Failure> {
    let responds = is_best_response(&args.a);
    if !responds {
        lab.check(&args.a, 2)?;
    }
    let (matchup, mistakes) = args.threads.with_bar("Grading", |options| {
        let b = lab.policy(&args.b, options)?;
        if responds {
            return Ok::<_, Failure>((lab.respond(&b, options)?.1, Vec::new()));
        }
        let a = lab.policy(&args.a, options)?;
        let matchup = lab.versus([&a, &b], options)?;
        let mistakes = (args.mistakes > 0).then(|| lab.mistakes([&a, &b], args.mistakes, options));
        Ok((matchup, mistakes.transpose()?.unwrap_or_default()))
    })?;

    let (a, b) = (printable(&args.a), printable(&args.b));
    let [mean, opening, answering] =
        [matchup.mean(), matchup.opening, matchup.answering].map(Percent);
    let mut lines = vec![format!(
        "{a} beats {b} {mean:.4} of the time: {opening:.4} opening, {answering:.4} answering."
    )];
    match mistakes.len() {
        _ if args.mistakes == 0 => {}
        0 => lines.push(format!("No decision of {a} falls short of the best response to {b}.")),
        _ => lines.push(format!("\nIts costliest decisions, against the best response to {b}:")),
    }
    let mut listed = Vec::new();
    for mistake in &mistakes {
        let (place, mut json) = L::describe(mistake);
        let Mistake { played, better, frequency, loss, .. } = mistake;
        let (games, each, cost) =
            (Grouped((1.0 / frequency).round()), Percent(*loss), Percent(mistake.cost()));
        lines.push(format!("At {place}: {played}; better to {better}."));
        lines.push(format!("  It loses {each:.2} once in {games} games, which costs {cost:.5}."));
        (json["frequency"], json["loss"], json["cost"]) =
            (json!(frequency), json!(loss), json!(mistake.cost()));
        listed.push(json);
    }
    let json = json!({
        "opening": matchup.opening,
        "answering": matchup.answering,
        "mean": matchup.mean(),
        "unfollowed": matchup.unfollowed,
        "mistakes": listed,
    });
    Ok(Answer::new(json, lines))
}

pub(crate) fn simulate<L: Lab>(
    lab: &L,
    names: &[String],
    args: &StudyArgs,
) -> Result<Answer, Failure> {
    let responds = names.len() == 2 && is_best_response(&names[0]);
    let named = &names[usize::from(responds)..];
    named.iter().try_for_each(|name| lab.check(name, names.len()))?;
    let seed = args.seed.unwrap_or_else(rand::random);
    let tally = args.threads.with_bar("Playing", |options| {
        let mut seats =
            named.iter().map(|name| lab.policy(name, options)).collect::<Result<Vec<_>, _>>()?;
        if responds {
            seats.insert(0, lab.respond(&seats[0], options)?.0);
        }
        let seats: Vec<&L::Policy> = seats.iter().map(|seat| &**seat).collect();
        Ok::<_, Failure>(lab.simulate(
            &seats,
            Study::new(args.games, seed).first_game(args.first_game),
            options,
        )?)
    })?;

    let seat_json = |seat: usize| {
        json!({
            "policy": names[seat],
            "games": tally.games(),
            "wins": tally.wins(seat),
            "win_rate": tally.win_rate(seat),
            "interval95": tally.interval95(seat),
        })
    };
    let mut json = seat_json(0);
    json["seats"] = (0..names.len()).map(seat_json).collect();
    (json["seed"], json["first_game"]) = (json!(seed.to_string()), json!(args.first_game));
    let rows = names.iter().enumerate().map(|(seat, name)| {
        let (rate, [low, high]) =
            (Percent(tally.win_rate(seat)), tally.interval95(seat).map(Percent));
        [
            printable(name),
            Grouped(tally.wins(seat)).to_string(),
            format!("{rate:.2}"),
            format!("{low:.2} to {high:.2}"),
        ]
    });
    let mut lines = vec![format!(
        "{} with seed {seed}; seats take turns to open.",
        count(args.games, "game", "games")
    )];
    lines.extend(table("<>><", ["Policy", "Wins", "Rate", "95% interval"], rows));
    Ok(Answer::new(json, lines))
}
