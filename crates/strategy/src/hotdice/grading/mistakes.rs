//! Finding the decisions in which a Hot Dice policy loses the most.

use hotdice_core::{Decision, Game, Move, Rules};

use super::exact::{decider, fixed, respond};
use super::follow::{Flow, LEFT_OVER, Landing, each_roll};
use crate::grading::{self, Findings, Visit};
use crate::hotdice::solved::solved_turn::SolvedTurn;
use crate::hotdice::sweep::seat_model::SeatModel;
use crate::hotdice::{Policy, solved::GoalSolution};
use crate::workers::Workers;
use crate::{Diagnosis, Error, Mistake, Options, Theme};

/// The themes' shares come from this many turns.
const SAMPLED_TURNS: usize = 400;

/// The `count` decisions, up to 10,000, that cost `policy` the most against `opponent`, measured
/// against the best response and weighted by how often they arise. Costliest first. Each position
/// is a game that waits for that decision, with `policy` in seat 0.
pub fn mistakes(
    rules: &Rules,
    policy: &dyn Policy,
    opponent: &dyn Policy,
    count: usize,
    options: &Options,
) -> Result<Vec<Mistake<Game, Move>>, Error> {
    Ok(search(rules, [policy, opponent], (count, 0), options)?.mistakes)
}

/// The same, with the cost of each theme. Their sum is exact, and its split is estimated from 400 turns.
pub fn diagnose(
    rules: &Rules,
    policy: &dyn Policy,
    opponent: &dyn Policy,
    count: usize,
    options: &Options,
) -> Result<Diagnosis<Game, Move>, Error> {
    search(rules, [policy, opponent], (count, SAMPLED_TURNS), options)
}

fn search(
    rules: &Rules,
    [policy, opponent]: [&dyn Policy; 2],
    (count, most_turns): (usize, usize),
    options: &Options,
) -> Result<Diagnosis<Game, Move>, Error> {
    // Counting how often each piggyback is offered takes as much memory again as the tables.
    let (findings, [model, theirs]) = (Findings::new(count)?, SeatModel::pair(rules, 4, options)?);
    let (best, visits) = Workers::run(options, |workers| {
        let graded = fixed(&model, policy, workers, options)?;
        let target = fixed(&theirs, opponent, workers, options)?;
        let best = respond(&model, &*target, workers, options)?.policy;
        let visits = grading::visits([&*graded, &*target], &best.solved, workers, options)?;
        Ok((best, visits))
    })?;
    findings.search(visits, most_turns, options, |visit, findings| {
        examine(&model, policy, &best, visit, findings)
    })
}

/// Offers the decisions in one turn, until what is left of its cost could not be listed.
fn examine(
    model: &SeatModel,
    policy: &dyn Policy,
    best: &GoalSolution,
    visit: &Visit,
    findings: &mut Findings<Game, Move>,
) -> Result<(), Error> {
    let start = (visit.plane, visit.scores);
    let game = model.places.game(start)?;
    let decide = decider(policy, &game);
    let turn = game.score_to_beat().is_none().then(|| SolvedTurn::new(best, start, 0));
    let judge = |decision: &Decision, played: Move| match &turn {
        Some(turn) => Ok(turn.judge(decision, played)),
        None => best.moves(decision).map(|moves| {
            let made = moves.iter().find(|valued| decision.is_same_move(valued.to_move(), played));
            (moves[0].to_move(), made.map_or(0.0, |made| moves[0].value - made.value))
        }),
    };
    let mut unexplained = visit.cost;
    let mut flow = Flow::new(&game);
    flow.send(Landing { total: 0, banks: false, node: model.graph().start() }, visit.frequency);
    flow.send_taken(model.rules(), &visit.offered, |offer, frequency| {
        let (Ok(position), Some(turn)) = (game.clone().with_piggyback(offer), &turn) else {
            return false;
        };
        let (values, takes) = (turn.piggyback(offer), policy.takes_piggyback(&position));
        let loss = values.best() - if takes { values.take } else { values.decline };
        let roll = Move::roll(Default::default());
        unexplained -= frequency * loss;
        findings.offer(
            [frequency, loss],
            Some(takes),
            || Theme::Piggyback,
            || Some((position, roll, roll)),
        );
        takes
    });
    let followed =
        flow.run(LEFT_OVER * visit.frequency.max(LEFT_OVER), |total, node, reached, flow| {
            if unexplained <= findings.bar() {
                return Ok(());
            }
            each_roll(&game, (total, node), false, |decision, chance| {
                let played = decide(decision);
                flow.send(Landing::of(decision, played)?, reached * chance);
                let ((better, loss), frequency) = (judge(decision, played)?, reached * chance);
                unexplained -= frequency * loss;
                let theme = || model.banker.theme(decision, played, better);
                findings.offer([frequency, loss], None, theme, || {
                    let position =
                        game.clone().with_turn(decision.turn_total(), decision.in_hand());
                    let mut position = position.ok()?;
                    position.apply_roll(decision.roll()?).ok()?;
                    Some((position, played, better))
                });
                Ok(())
            })
        });
    followed.map(drop)
}
