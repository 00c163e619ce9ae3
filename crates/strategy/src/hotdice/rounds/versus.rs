//! An exact match of a fixed number of turns: the spread of the lead, carried forwards turn by turn.

use std::collections::BTreeMap;

use hotdice_core::{Gain, Game, Rules, Standing};

use super::Rounds;
use super::leads::{Class, Lead, Pair, class_of, standing};
use crate::hotdice::grading::follow::{Flow, Landing, each_roll};
use crate::hotdice::policies::policy::Kind;
use crate::hotdice::sweep::backward::Scratch;
use crate::hotdice::{ByTurn, Policy};
use crate::solver::Spread;
use crate::workers::{self, Workers};
use crate::{Error, Matchup, Options, TIE};

/// Play from a position is followed until less than this share of all games is left there.
const LEFT_OVER: f64 = 1e-14;

/// The chance of each position between turns, from the side of the player to move.
type Positions = BTreeMap<([Class; 2], Lead), f64>;

pub(crate) fn versus(
    rules: &Rules,
    policies: [&dyn Policy; 2],
    options: &Options,
) -> Result<Matchup, Error> {
    Rounds::size(rules)?;
    policies.iter().try_for_each(|policy| policy.shape().check(rules, 2))?;
    if policies.iter().any(|policy| matches!(policy.shape().0, Kind::Full)) {
        return Err(Error::Untaught(
            "with a fixed number of turns, a policy that reads the scores has no exact grade; simulate it",
        ));
    }
    Workers::run(options, |workers| {
        let [first, second] =
            [0, 1].map(|opener| opener_wins(rules, policies, opener, workers, options));
        let ([opening, left], [beaten, more]) = (first?, second?);
        Ok(Matchup { opening, answering: 1.0 - beaten, unfollowed: left.max(more) })
    })
}

/// That chance, and the most by which it may be off.
fn opener_wins(
    rules: &Rules,
    policies: [&dyn Policy; 2],
    opener: usize,
    workers: Workers,
    options: &Options,
) -> Result<[f64; 2], Error> {
    let mut unfollowed = 0.0;
    let all = 2 * rules.turns().unwrap_or(0) as usize;
    let mut positions = Positions::from([(([class_of(rules, Standing::new(0)); 2], Lead(1)), 1.0)]);
    let (mut rolled_wins, mut scratch) = (0.0, workers.scratch::<Scratch>());
    for turns in (0..all).rev() {
        let seat = (opener + turns + 1) % 2;
        let shape = policies[seat].shape().0;
        // Positions in which the policy plays alike share one turn.
        let mut groups = BTreeMap::<_, (Game, Vec<(Pair, f64)>)>::new();
        for ((classes, lead), chance) in positions {
            if chance <= LEFT_OVER {
                unfollowed += chance;
                continue;
            }
            let pair = Pair { turns, seat, classes, lead };
            let game = game_at(rules, pair)?;
            let to_pass = game.score_to_beat().map(|score| (score - game.mover().score).max(-1));
            let key = (
                classes[0],
                to_pass,
                matches!(shape, Kind::Rounds { .. }).then_some((classes, lead)),
            );
            groups.entry(key).or_insert((game, Vec::new())).1.push((pair, chance));
        }
        let spreads = workers::map(groups.values(), &mut scratch, |(game, pairs), scratch| {
            options.check_cancelled()?;
            let mut flow = Flow::fresh(game);
            flow.left_over = (LEFT_OVER / pairs.iter().map(|it| it.1).sum::<f64>()).min(0.5);
            match shape {
                Kind::ByTurn(policy) => follow_blind(policy, game, flow),
                Kind::Rounds { rounds, .. } => {
                    follow_best(rounds, (game, pairs[0].0), flow, scratch)
                }
                Kind::Full | Kind::Card(_) | Kind::Solved { .. } => Err(Error::OtherRules),
            }
        })?;
        // By the classes after the turn, the chance of each lead from the lowest.
        let lowest = groups
            .values()
            .flat_map(|it| &it.1)
            .map(|it| it.0.after_bust(rules).lead.0)
            .min()
            .unwrap_or(0);
        let mut next = BTreeMap::<[Class; 2], Vec<f64>>::new();
        let mut send = |to: Pair, chance: f64| {
            let (row, index) = (next.entry(to.classes).or_default(), (to.lead.0 - lowest) as usize);
            row.resize(row.len().max(index + 1), 0.0);
            row[index] += chance;
        };
        for ((_, pairs), spread) in groups.values().zip(spreads) {
            let (busts, wins) = (1.0 - spread.moves_on(), spread.wins.iter().sum::<f64>());
            for &(pair, chance) in pairs {
                send(pair.after_bust(rules), chance * busts);
                unfollowed += chance * spread.unfollowed;
                spread
                    .possible()
                    .for_each(|(total, share)| send(pair.after_bank(total), chance * share));
                rolled_wins += if seat == opener { chance * wins } else { 0.0 };
            }
        }
        let mirrored = |([own, theirs], row): ([Class; 2], Vec<f64>)| {
            (lowest..)
                .zip(row)
                .map(move |(lead, chance)| (([theirs, own], Lead(lead).mirror()), chance))
        };
        positions = next.into_iter().flat_map(mirrored).collect();
        options.report(((opener + 1) * all - turns) as f64 / (2 * all) as f64)?;
    }
    let leads = positions.iter().filter(|((_, lead), _)| lead.0 > 0).map(|it| it.1);
    Ok([rolled_wins + leads.sum::<f64>(), unfollowed])
}

/// A game with this lead, in which a player who has yet to open has no score.
fn game_at(rules: &Rules, Pair { turns, seat, classes, lead }: Pair) -> Result<Game, Error> {
    let (mut players, points) =
        (classes.map(|class| standing(rules, class)), lead.steps() * rules.step());
    match players[1].opened && (points < 0 || !players[0].opened) {
        true => players[1].score = -points,
        false => players[0].score = points,
    }
    players.rotate_left(seat);
    let game = Game::from_standings(rules.clone(), &players, seat)?;
    Ok(game.with_turns_left(turns as u32 / 2 + 1)?.with_place_in_round(2 - turns % 2)?)
}

fn follow_blind(policy: &ByTurn, game: &Game, flow: Flow) -> Result<Spread, Error> {
    flow.finish(game.rules(), |total, node, reached, flow| {
        each_roll(game, (total, node), policy.answers_classes_alike, |decision, chance| {
            Landing::of(decision, policy.decide(decision)).map(|to| flow.send(to, reached * chance))
        })
    })
}

/// It breaks ties otherwise than play does, but they arise only once the game is decided.
fn follow_best(
    rounds: &Rounds,
    (game, pair): (&Game, Pair),
    flow: Flow,
    scratch: &mut Scratch,
) -> Result<Spread, Error> {
    let (turn, nodes) =
        (rounds.turn(vec![pair], 0, std::mem::take(scratch)), game.dice().graph().nodes());
    let least_bank = pair.least_bank(game.rules());
    let spread = flow.finish(game.rules(), |total, node, reached, flow| {
        for class in &nodes[node].classes {
            let worth = |gain: &Gain| turn.best(total + gain.steps, gain.node);
            let best = class.gains.iter().fold(class.gains[0], |best, it| {
                if worth(it) >= worth(&best) { *it } else { best }
            });
            let (total, node) = (total + best.steps, best.node);
            let banks = nodes[node].may_bank
                && total >= least_bank
                && turn.bank(total, node) >= worth(&best) * (1.0 - TIE);
            flow.send(Landing { total, banks, node }, reached * class.chance);
        }
        Ok(())
    });
    *scratch = turn.into_scratch();
    spread
}
