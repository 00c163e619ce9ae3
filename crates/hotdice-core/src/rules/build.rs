//! Making rules from settings. Those that are out of range, or under which a game would not end,
//! are refused.

use dice_core::MOST_PLAYERS;

use crate::settings::{Unknown, usual_turns};
use crate::turn::gains_points;
use crate::{
    DiceSet, Ending, Points, Preset, Reach, Rules, RulesBuilder, RulesError, RulesFileError,
    Setting, TurnGraph,
};

const LEAST_BUST_CHANCE: f64 = 1e-3;
const LEAST_OPENING_CHANCE: f64 = 1e-4;
/// Checking a first bank or a penalty takes a table of steps, so its length is limited.
const MOST_STEPS: usize = 1_000_000;
/// Distances from an exact goal are checked this far at most.
const MOST_LANDING_STEPS: usize = 20_000;

impl RulesBuilder {
    /// Checks the rules, and works out their scoring.
    pub fn build(self) -> Result<Rules, RulesError> {
        self.build_if(|_| Ok(()))
    }

    /// The same, but `check_size` sees the rules before the checks whose cost grows with them.
    #[doc(hidden)]
    pub fn build_if<E: From<RulesError>>(
        self,
        check_size: impl FnOnce(&Rules) -> Result<(), E>,
    ) -> Result<Rules, E> {
        check_ranges(&self)?;
        let rules = Rules::with_seat_dice(self)?;
        check_size(&rules)?;
        check_games_end(&rules)?;
        Ok(rules)
    }
}

impl Preset {
    /// The preset's rules.
    pub fn rules(self) -> Rules {
        Rules::with_fair_dice(self.builder())
    }
}

impl Rules {
    /// The default rules.
    pub fn classic() -> Self {
        Preset::Classic.rules()
    }

    /// A builder that starts from the classic rules.
    pub fn builder() -> RulesBuilder {
        Preset::Classic.builder()
    }

    /// Reads and checks a rule file.
    ///
    /// ```
    /// let rules = hotdice_core::Rules::from_toml("base = 'farkle'\ngoal = 5_000")?;
    /// assert_eq!((rules.goal(), rules.opening()), (5000, 500));
    /// # Ok::<(), hotdice_core::RulesFileError>(())
    /// ```
    pub fn from_toml(file: &str) -> Result<Self, RulesFileError> {
        RulesBuilder::from_toml(file)?.build().map_err(RulesFileError::whole)
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::classic()
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Rules {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.settings().serialize(serializer)
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Rules {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        RulesBuilder::deserialize(deserializer)?.build().map_err(serde::de::Error::custom)
    }
}

fn check_ranges(settings: &RulesBuilder) -> Result<(), RulesError> {
    let out_of_range =
        |key, value, least, most| Err(RulesError::OutOfRange { key, value, least, most });
    let last_seat = settings.seat_dice.len().checked_sub(1).filter(|&seat| seat >= MOST_PLAYERS);
    match settings.unknown.or(last_seat.map(Unknown::Seat)) {
        Some(Unknown::Face(face)) => return out_of_range("a face", face.into(), 1, 6),
        Some(Unknown::Seat(seat)) => {
            let seat = seat.try_into().unwrap_or(i64::MAX);
            return out_of_range("a seat", seat, 0, MOST_PLAYERS as i64 - 1);
        }
        None => {}
    }
    if settings.ending != Ending::Turns && settings.turns != usual_turns() {
        return Err(RulesError::TurnsWithoutEnding);
    }
    Setting::ALL.iter().try_for_each(|setting| setting.check(&setting.numbers(settings)))
}

/// Checks fair dice, which any seat may have, and then each seat's own.
fn check_games_end(rules: &Rules) -> Result<(), RulesError> {
    check_dice(rules, rules.fair_dice())?;
    let sets = (0..MOST_PLAYERS).map(|seat| (seat, rules.dice_of(seat)));
    for (seat, dice) in sets.filter(|(_, dice)| !dice.is_fair()) {
        check_dice(rules, dice).map_err(|error| {
            let fault = match error {
                RulesError::NothingScores => "never score",
                RulesError::RarelyBusts(_) => {
                    "get back to hot dice more than 999 times in 1,000, which needs rules where \
                     reaching the goal ends the turn"
                }
                RulesError::HeavyPenalty(_) => "lose more to the penalty than they score",
                RulesError::CannotLand(_) => "could not land exactly on the goal from every score",
                _ => "make a legal first bank in under 1 turn in 10,000",
            };
            RulesError::EndlessDice { seat, fault }
        })?;
    }
    Ok(())
}

fn check_dice(rules: &Rules, dice: &DiceSet) -> Result<(), RulesError> {
    let (graph, cap) = (dice.graph(), (!dice.is_fair()).then(|| rules.goal()));
    if graph.longest() == 0 {
        return Err(RulesError::NothingScores);
    }
    let bust = 1.0 - graph.hot_dice_chance();
    if bust < LEAST_BUST_CHANCE - 1e-12 && !(cap.is_some() && rules.goal_ends_turn()) {
        return Err(RulesError::RarelyBusts(if bust < 1e-12 { 0.0 } else { bust }));
    }
    let first_bank = rules.least_bank(false);
    let steps = rules.steps(first_bank);
    let reach = Reach::new(graph, steps.min(MOST_STEPS), LEAST_OPENING_CHANCE);
    let has_goal = rules.turns().is_none();
    if has_goal && reach.chance(steps.min(MOST_STEPS), graph.start()) < LEAST_OPENING_CHANCE {
        return Err(RulesError::RarelyBanks(first_bank));
    }
    if steps > MOST_STEPS {
        return Err(RulesError::OpeningTooLong(rules.step()));
    }
    if let Some(penalty) = rules.penalty().filter(|_| has_goal)
        && !gains_points(rules.scoring(), graph, cap, MOST_STEPS)
    {
        return Err(RulesError::HeavyPenalty(penalty.points));
    }
    if rules.ending() == Ending::Exact { check_landings(rules, graph) } else { Ok(()) }
}

/// Checks that every score can land on an exact goal, in one turn or after banks.
fn check_landings(rules: &Rules, graph: &TurnGraph) -> Result<(), RulesError> {
    let (goal, step) = (rules.goal(), rules.step());
    if goal % step != 0 {
        return Err(RulesError::CannotLand(0));
    }
    let floor = rules.penalty().map_or(0, |penalty| penalty.floor);
    let [first_bank, least_bank] = rules.flow().least_bank.map(|points| rules.steps(points));
    // Only distances up to this need checking: from farther away, some bank always leads nearer.
    let farthest = rules.steps(goal - floor).min(2 * (first_bank + graph.longest()));
    let farthest = farthest.min(MOST_LANDING_STEPS);

    // By turn total, and then by node: whether a turn can get there.
    let mut reached = vec![vec![false; graph.nodes().len()]; farthest + 1];
    reached[0][graph.start()] = true;
    for total in 0..farthest {
        let nodes: Vec<_> =
            graph.nodes().iter().zip(&reached[total]).filter(|it| *it.1).map(|it| it.0).collect();
        for gain in nodes.iter().flat_map(|node| &node.classes).flat_map(|class| &class.gains) {
            if let Some(row) = reached.get_mut(total + gain.steps) {
                row[gain.node] = true;
            }
        }
    }
    let can_bank =
        |row: &Vec<bool>| graph.nodes().iter().zip(row).any(|(node, &is)| is && node.may_bank);
    // Distances are checked from the shortest up, so a bank short of the goal leads to one that is
    // known to be sound. A score is stuck only if it can neither land nor make such a bank.
    let shortest_bank = |least| (least..=farthest).find(|&total| can_bank(&reached[total]));
    let [first_bank, least_bank] = [first_bank, least_bank].map(shortest_bank);
    let is_stuck = |&distance: &usize| {
        let bank = if distance == rules.steps(goal) { first_bank } else { least_bank };
        !reached[distance].contains(&true) && bank.is_none_or(|bank| bank > distance)
    };
    let stuck = (1..=farthest).find(is_stuck);
    stuck.map_or(Ok(()), |distance| Err(RulesError::CannotLand(goal - distance as Points * step)))
}
