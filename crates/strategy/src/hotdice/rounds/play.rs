//! The chances and the moves that the table of leads gives, at a table of any size.

use std::fmt::{self, Write};
use std::{sync::Arc, time::Duration};

use hotdice_core::{Decision, Game, HotDice, Move, Rules};

use super::leads::{Lead, Leads, Pair, class_of, classes, horizon, standing, widest_lead};
use crate::hotdice::points::banker::steps_until;
use crate::hotdice::policies::valued::best_value;
use crate::hotdice::solved::solved_turn::{SolvedTurn, lowest_total};
use crate::hotdice::sweep::backward::{Scratch, TurnSweep};
use crate::hotdice::sweep::horizon::TAIL;
use crate::hotdice::sweep::places::Places;
use crate::hotdice::{Banker, ByTurn, Policy, ValuedMove};
use crate::many_players::{against_all, shared_out};
use crate::solver::check_memory;
use crate::{Error, Size};

/// The game of a fixed number of turns, solved for two. With more players its values are estimates.
pub(crate) struct Rounds {
    /// By role: one for each seat if their dice differ.
    pub(crate) sweeps: Arc<[TurnSweep]>,
    pub(crate) leads: Leads,
}

/// The chance of beating every rival, from that of beating each. In the last round the rivals play
/// against one score, so the chances multiply.
fn against(is_last_round: bool, chances: impl Iterator<Item = f64>) -> f64 {
    if is_last_round { chances.product() } else { against_all(chances, [], 0.0) }
}

impl Rounds {
    pub(crate) fn size(rules: &Rules) -> Result<Size, Error> {
        if rules.piggyback() {
            return Err(Error::Untaught(
                "chances of winning are not known for a fixed number of turns with piggybacks, though \
                 the levels that go by points still play these rules",
            ));
        }
        let (roles, _) = (Places::new(rules)?.roles_by_dice(), Banker::size(rules)?);
        let (turns, planes) =
            (2 * rules.turns().unwrap_or(0) as usize, roles * classes(rules).pow(2));
        let tail = steps_until(rules.dice_of(0), TAIL).max(steps_until(rules.dice_of(1), TAIL));
        let cells =
            (0..=turns).map(|turns| 2 * widest_lead(rules, tail, turns) as u64).sum::<u64>()
                * planes as u64;
        check_memory(cells * size_of::<f64>() as u64)?;
        let [own, theirs] = [0, 1].map(|seat| rules.dice_of(seat).graph().gains());
        // Most of a row's cost does not depend on its keeps. Turns that must go on are swept twice as far.
        let row =
            (2_500 + own.max(theirs)) * if rules.hot_dice() == HotDice::MustRoll { 2 } else { 1 };
        let seconds = 5e-12 * cells as f64 * widest_lead(rules, tail, 1) as f64 * row as f64;
        Ok(Size {
            steps: widest_lead(rules, tail, turns),
            bytes: cells as usize * size_of::<f64>(),
            time: Duration::from_secs_f64(seconds),
        })
    }

    pub(crate) fn banker(&self) -> &Banker {
        &self.sweeps[0].model.banker
    }

    fn check(&self, game: &Game) -> Result<(), Error> {
        let mut playing = game.rivals().chain([game.current()]).map(|seat| game.scores()[seat]);
        match playing.find(|score| score % game.rules().step() != 0) {
            _ if game.is_alone() => Err(Error::Alone),
            Some(score) if game.winner().is_none() => Err(Error::UnreachableScore(score)),
            _ => Ok(()),
        }
    }

    /// Two of a game's players, with the turn of the seat to move still to come.
    fn pair(game: &Game, seat: usize, other: usize) -> Pair {
        let (rules, left) = (game.rules(), game.turns_left().unwrap_or(1) as usize);
        let has_had_turn =
            |seat| seat != game.current() && game.last_turns_to_come().all(|it| it != seat);
        let [own, theirs] = [seat, other].map(|seat| game.standing(seat).unwrap_or_default());
        Pair {
            turns: 2 * left - usize::from(has_had_turn(seat)) - usize::from(has_had_turn(other)),
            seat,
            classes: [own, theirs].map(|player| class_of(rules, player)),
            lead: Lead::new((own.score - theirs.score) / rules.step(), game.is_ahead(seat, other)),
        }
    }

    /// The turn of the seat to move, from the total `lowest` up.
    pub(crate) fn turn_in(&self, game: &Game, lowest: usize, scratch: Scratch) -> SolvedTurn<'_> {
        let pairs = game.rivals().map(|rival| Self::pair(game, game.current(), rival));
        self.turn(
            pairs.map(|pair| Pair { turns: pair.turns - 1, ..pair }).collect(),
            lowest,
            scratch,
        )
    }

    /// A turn against these rivals. Their `turns` are those that follow it.
    pub(super) fn turn(&self, pairs: Vec<Pair>, lowest: usize, scratch: Scratch) -> SolvedTurn<'_> {
        let (sweep, rules) =
            (&self.sweeps[pairs[0].seat % self.sweeps.len()], self.banker().rules());
        let (least_bank, multiplies) =
            (pairs[0].least_bank(rules), pairs.len() == 1 || pairs[0].turns < 2);
        let bust =
            against(multiplies, pairs.iter().map(|pair| self.leads.passed(pair.after_bust(rules))));
        let bank = move |total: usize| match total < least_bank {
            true => 0.0,
            false => against(
                multiplies,
                pairs.iter().map(|pair| self.leads.passed(pair.after_bank(total))),
            ),
        };
        let totals = lowest..horizon(&sweep.model, (lowest, least_bank), bust, &bank);
        SolvedTurn::given(sweep, (totals, usize::MAX), bust, bank, scratch)
    }

    pub(crate) fn moves(&self, decision: &Decision) -> Result<Vec<ValuedMove>, Error> {
        self.check(decision.game())?;
        Ok(self
            .turn_in(decision.game(), lowest_total(decision), Scratch::default())
            .moves(decision))
    }

    pub(crate) fn decide(&self, decision: &Decision) -> Move {
        match decision.game().is_alone() {
            true => ByTurn::expert(self.banker()).decide(decision),
            false => self
                .turn_in(decision.game(), lowest_total(decision), Scratch::default())
                .choose(decision),
        }
    }

    pub(crate) fn chances(&self, game: &Game) -> Result<Vec<f64>, Error> {
        self.check(game)?;
        if let Some(winner) = game.winner() {
            return Ok(shared_out(game.scores().len(), (winner, 1.0), Vec::new()));
        }
        let order = Vec::from_iter([game.current()].into_iter().chain(game.rivals()));
        let weight = |(place, &seat): (usize, &usize)| {
            let before =
                order[..place].iter().map(|&it| self.leads.passed(Self::pair(game, seat, it)));
            let after = order[place + 1..]
                .iter()
                .map(|&it| 1.0 - self.leads.passed(Self::pair(game, it, seat)));
            (seat, against(game.turns_left() == Some(1), before.chain(after)))
        };
        let own = best_value(game, |decision| self.moves(decision))?.clamp(0.0, 1.0);
        Ok(shared_out(
            game.scores().len(),
            (game.current(), own),
            order.iter().enumerate().skip(1).map(weight).collect(),
        ))
    }

    pub(crate) fn to_csv(&self) -> String {
        let rules = self.banker().rules();
        let more = [
            (rules.penalty().is_some_and(|it| it.busts > 1), "busts,opponent_busts"),
            (rules.opening() > 0, "opened,opponent_opened"),
            (self.sweeps.len() > 1, "mover"),
        ];
        let used = |cells: [String; 3]| {
            String::from_iter(
                cells.iter().zip(more).filter(|it| it.1.0).map(|it| format!(",{}", it.0)),
            )
        };
        let mut file =
            format!("turns_left,seat,lead,ahead,win_chance{}\n", used(more.map(|it| it.1.into())));
        for plane in self.leads.planes(rules).filter(|plane| plane.turns > 0) {
            let [me, rival] = plane.classes.map(|class| standing(rules, class));
            let rest = used([
                format!("{},{}", me.busts, rival.busts),
                format!("{},{}", me.opened, rival.opened),
                (plane.seat + 1).to_string(),
            ]);
            for lead in self.leads.leads(plane).map(Lead) {
                let chance = 1.0 - self.leads.passed(Pair { lead, ..plane }.mirror());
                let (left, seat, points) =
                    (plane.turns.div_ceil(2), 1 + plane.turns % 2, lead.steps() * rules.step());
                // Writing to a string cannot fail.
                let _ = writeln!(file, "{left},{seat},{points},{},{chance:?}{rest}", lead.0 > 0);
            }
        }
        file
    }
}

impl fmt::Debug for Rounds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Rounds").field("rules", self.banker().rules()).finish_non_exhaustive()
    }
}
