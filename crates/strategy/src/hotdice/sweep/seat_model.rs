use std::sync::OnceLock;

use hotdice_core::{Ending, Flow, Points, Reach, Rules, TurnGraph};

use super::horizon::TAIL;
use super::places::Places;
use crate::hotdice::Banker;
use crate::solver::{GoalBanks, Layout, Plane, check_memory};
use crate::{Error, Options};

/// The rules and dice of one seat in a two-player game, in the form that the solver and the grader
/// read: with scores as places, and points as steps.
#[derive(Clone, Debug)]
pub(crate) struct SeatModel {
    /// The seat in the rules whose dice the player has: 0 or 1.
    pub(crate) role: usize,
    /// The one-player tables, set to this seat's dice.
    pub(crate) banker: Banker,
    pub(crate) places: Places,
    /// The least bank before opening, and after.
    least_bank: [usize; 2],
    /// Whether the goal must be hit exactly.
    pub(crate) must_land: bool,
    /// By node, the best chance of getting to bank, once the turn total is large enough. That is 1
    /// but for dice that must be rolled.
    pub(crate) safety: Vec<f64>,
    pub(crate) sure_rolls: SureRolls,
    /// The most steps scored by a keep that leads to each node.
    pub(crate) longest_into: Vec<usize>,
    /// As the turn graph says, but asked only once.
    pub(crate) always_banks: bool,
    pub(crate) most_wins: f64,
    /// By seat, whether the opponent has a last turn once that seat reaches the goal.
    answered: [bool; 2],
    /// By seat, what reaching the goal is worth against the best last turn. Against any other
    /// it is worth more, so these bound a turn's horizon whoever the opponent is.
    pub(crate) best_goal_banks: [GoalBanks; 2],
    /// In a race to the goal, the best chance of each number of steps in one turn.
    sprints: OnceLock<Reach>,
}

/// The nodes whose dice are rolled however much is at stake, where their worth can be tabled.
#[derive(Clone, Debug, Default)]
pub(crate) struct SureRolls {
    pub(crate) nodes: Vec<usize>,
    /// The best chance of getting from each to a bank.
    pub(crate) safety: Vec<f64>,
    /// The least that any choice adds to the chance of a bust, if it adds anything.
    pub(crate) least_risk: f64,
}

impl SureRolls {
    fn of(rules: &Rules, graph: &TurnGraph) -> Self {
        let (all, safety) = (graph.nodes(), graph.safety());
        // A roll that cannot bust could still lead to one that must be confirmed, and so is a choice.
        let is_free = all[graph.start()].bust == 0.0;
        if graph.most_wins() > 0.0 || is_free && rules.confirm() {
            return Self::default();
        }
        let is_sure = |&node: &usize| !all[node].may_bank || is_free && node == graph.start();
        let (nodes, others): (Vec<_>, Vec<_>) = (0..all.len()).partition(is_sure);
        let gaps =
            safety.iter().flat_map(|a| safety.iter().map(move |b| a - b)).filter(|&gap| gap > TAIL);
        let least_risk = others.iter().map(|&node| all[node].bust).chain(gaps).fold(1.0, f64::min);
        Self { safety: nodes.iter().map(|&node| safety[node]).collect(), nodes, least_risk }
    }
}

impl SeatModel {
    /// Both seats of a contest with this many roles, which is refused at once if it is too large.
    pub(crate) fn pair(rules: &Rules, roles: usize, options: &Options) -> Result<[Self; 2], Error> {
        if rules.turns().is_some() {
            return Err(Error::Untaught(
                "with a fixed number of turns there is no best response, and so no list of mistakes; \
                 compare with `perfect`, or review a game",
            ));
        }
        let places = Places::new(rules)?;
        check_memory(places.layout.bytes(roles.max(places.roles_by_dice())))?;
        Self::from_banker(&Banker::solve_with(rules, &options.without_progress())?, options)
    }

    /// Both seats, which share this banker's tables.
    pub(crate) fn from_banker(banker: &Banker, options: &Options) -> Result<[Self; 2], Error> {
        let places = Places::new(banker.rules())?;
        if banker.rules().ending().has_last_turns() {
            banker.prepare_last_turns(&options.without_progress())?;
        }
        Ok([0, 1].map(|role| Self::new(role, banker.for_seat(role), places.clone())))
    }

    fn new(role: usize, banker: Banker, places: Places) -> Self {
        let (rules, graph) = (banker.rules(), banker.dice().graph());
        let &Flow { ending, least_bank, turns: _, piggyback: _, penalty: _ } = rules.flow();
        let (answered, must_land) = match ending {
            Ending::FirstToGoal | Ending::Turns => ([false, false], false),
            Ending::FinalRound => ([true, true], false),
            Ending::EqualTurns => ([true, false], false),
            Ending::Exact => ([false, false], true),
        };
        let mut longest_into = vec![0; graph.nodes().len()];
        for gain in
            graph.nodes().iter().flat_map(|node| &node.classes).flat_map(|class| &class.gains)
        {
            longest_into[gain.node] = longest_into[gain.node].max(gain.steps);
        }
        let mut model = Self {
            sure_rolls: SureRolls::of(rules, graph),
            longest_into,
            role,
            places,
            least_bank: least_bank.map(|points| rules.steps(points)),
            must_land,
            // A keep that lands on the goal needs no bank.
            safety: if must_land { vec![1.0; graph.nodes().len()] } else { graph.safety() },
            always_banks: graph.always_banks(),
            most_wins: graph.most_wins(),
            answered,
            best_goal_banks: Default::default(),
            sprints: OnceLock::new(),
            banker,
        };
        model.best_goal_banks = [0, 1]
            .map(|seat| model.goal_banks_against_best(1 - role, Plane { seat, ..Plane::FIRST }));
        model
    }

    /// What reaching the goal is worth in a plane, against the best last turn with this role's
    /// dice.
    pub(crate) fn goal_banks_against_best(&self, role: usize, plane: Plane) -> GoalBanks {
        self.goal_banks(plane, || {
            let (reach, graph) = (self.banker.last_turn(role), self.rules().dice_of(role).graph());
            let chance = |need| reach.chance(need, graph.start());
            ((0..=reach.steps()).map(chance).collect(), chance(usize::MAX))
        })
    }

    /// The player's own last-turn table.
    pub(crate) fn last_turn(&self) -> &Reach {
        self.banker.last_turn(self.role)
    }

    /// Where the first to bank up to the goal wins, the best chance of doing so in one turn from
    /// this place. Otherwise 0.
    pub(crate) fn sprint(&self, place: usize) -> f64 {
        if self.rules().ending() != Ending::FirstToGoal {
            return 0.0;
        }
        let longest = self.layout().goal.max(self.least_bank[0]);
        let sprints = self.sprints.get_or_init(|| Reach::new(self.graph(), longest, 0.0));
        sprints.chance(self.need(place).max(self.least_bank_at(place)), self.graph().start())
    }

    /// Whether the opponent has a last turn, once this plane's mover reaches the goal.
    pub(crate) fn is_answered(&self, plane: Plane) -> bool {
        self.answered[plane.seat]
    }

    /// What reaching the goal is worth in a plane, against an opponent with this chance of making
    /// each number of steps.
    pub(crate) fn goal_banks(
        &self,
        plane: Plane,
        reach: impl FnOnce() -> (Vec<f64>, f64),
    ) -> GoalBanks {
        match self.is_answered(plane) {
            true => {
                let (reach, upset) = reach();
                GoalBanks::by_lead(self.layout(), (&reach, upset), self.least_bank)
            }
            false => GoalBanks::default(),
        }
    }

    #[inline]
    pub(crate) fn rules(&self) -> &Rules {
        self.banker.rules()
    }

    #[inline]
    pub(crate) fn graph(&self) -> &TurnGraph {
        self.banker.dice().graph()
    }

    #[inline]
    pub(crate) fn layout(&self) -> &Layout {
        &self.places.layout
    }

    pub(crate) fn points(&self, steps: usize) -> Points {
        steps as Points * self.rules().step()
    }

    /// The turn total that brings a player at this place to the goal.
    #[inline]
    pub(crate) fn need(&self, me: usize) -> usize {
        self.layout().goal - self.layout().base(me)
    }

    /// The value of ending a turn from this place on this total, where `legal` values a plain bank.
    /// It is 0 if the bank is too small. Past an exact goal it is the value of a bust, since no
    /// legal keep is worth less.
    #[inline(always)]
    pub(crate) fn bank(
        &self,
        me: usize,
        total: usize,
        bust: f64,
        legal: impl FnOnce() -> f64,
    ) -> f64 {
        match total {
            _ if self.must_land && total == self.need(me) => 1.0,
            _ if self.must_land && total > self.need(me) => bust,
            _ if total < self.least_bank_at(me) => 0.0,
            _ => legal(),
        }
    }

    /// The least that a player at this place may bank.
    #[inline]
    pub(crate) fn least_bank_at(&self, me: usize) -> usize {
        self.least_bank[usize::from(me > 0)]
    }
}
