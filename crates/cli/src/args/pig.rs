use clap::{Args, Subcommand};
use pig_core::Rules;

use super::{
    CardArgs, DrillArgs, PlayArgs, PolicyArgs, SolveArgs, StudyArgs, TableArgs, Threads,
    TournamentArgs, VersusArgs, number,
};

const POLICIES: &str =
    "Policies: hold-N, race, optimal, a policy file as F.csv or file:PATH, or a card as F.toml.";

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Play a ladder run against ever smarter rivals, or a game for one to eight --players
    #[command(after_help = POLICIES)]
    Play {
        #[command(flatten)]
        play: PlayArgs,
        #[command(flatten)]
        table: TableArgs,
        #[command(flatten)]
        rules: RuleArgs,
    },
    /// Practise ten positions: your own mistakes, and fresh ones on your weakest theme
    Drill {
        #[command(flatten)]
        drill: DrillArgs,
        #[command(flatten)]
        rules: RuleArgs,
    },
    /// One page of rules to take to the table, with its exact gap from perfect play
    Card(Query<CardArgs>),
    /// Solve the game exactly
    Solve(Query<SolveArgs>),
    /// Roll or hold? The best move and its chance of winning
    Advise(Query<AdviseArgs>),
    /// The odds of one turn, whatever the score
    Odds(Query<OddsArgs>),
    /// The exact spread of a first turn's points under a policy
    #[command(after_help = POLICIES)]
    Turn(Query<PolicyArgs>),
    /// The exact chance that one policy beats another
    #[command(after_help = POLICIES)]
    Versus(Query<VersusArgs>),
    /// An exact round robin among policies, or folders of policy files
    #[command(after_help = POLICIES)]
    Tournament(Query<TournamentArgs>),
    /// Play many seeded games among two to eight policies, or of one alone
    #[command(after_help = POLICIES)]
    Simulate(Query<SimulateArgs>),
    /// The exact odds of each streak on the ladder, for a policy or best-response
    #[command(after_help = POLICIES)]
    Ladder(Query<PolicyArgs>),
}

pub(crate) type Query<T> = super::Query<T, RuleArgs>;

#[derive(Args)]
pub(crate) struct RuleArgs {
    /// pig, two-dice, big-pig or tossed-pigs [default: pig]
    #[arg(long, value_name = "PRESET", value_parser = Rules::preset, display_order = 79)]
    pub(crate) rules: Option<Rules>,
    /// The score that wins [default: 100]
    #[arg(long, value_name = "N", value_parser = number::<u32>, display_order = 80)]
    pub(crate) goal: Option<u32>,
    /// The sides of the die [default: 6]
    #[arg(long, value_name = "N", value_parser = number::<u32>, display_order = 80)]
    pub(crate) sides: Option<u32>,
    /// The face that busts. The 1 then scores [default: 1]
    #[arg(long, value_name = "N", value_parser = number::<u32>, display_order = 80)]
    pub(crate) bad_face: Option<u32>,
}

// It serializes as a line of a batch.
#[derive(Args, serde::Serialize)]
pub(crate) struct AdviseArgs {
    /// Your banked score
    #[arg(long, value_name = "N", value_parser = number::<u32>, required_unless_present = "batch")]
    pub(crate) me: Option<u32>,
    /// A rival's banked score. Give it once for each
    #[arg(long, value_name = "N", value_parser = number::<u32>, required_unless_present_any = ["batch", "alone"])]
    pub(crate) opponent: Vec<u32>,
    /// Play alone, for the fewest turns
    #[arg(long, conflicts_with = "opponent")]
    pub(crate) alone: bool,
    /// Your turn total [default: 0]
    #[arg(long, value_name = "N", value_parser = number::<u32>)]
    pub(crate) turn: Option<u32>,
    /// Read one position a line as JSON, such as {"me":0,"opponent":0,"turn":20}, and answer each
    #[arg(long, conflicts_with_all = ["me", "opponent", "turn", "alone"])]
    #[serde(skip)]
    pub(crate) batch: bool,
    #[command(flatten)]
    #[serde(skip)]
    pub(crate) threads: Threads,
}

#[derive(Args)]
pub(crate) struct OddsArgs {
    /// The chance of this many rolls with no bust [default: 5]
    #[arg(long, value_name = "N", value_parser = number::<u32>)]
    pub(crate) rolls: Option<u32>,
    /// The chance of this many more points in this turn [default: 20]
    #[arg(long, value_name = "N", value_parser = number::<u32>)]
    pub(crate) need: Option<u32>,
}

#[derive(Args)]
pub(crate) struct SimulateArgs {
    /// One to eight policies. The first of two may be best-response
    #[arg(value_name = "POLICY", num_args = 1..=8, required = true, action = clap::ArgAction::Set)]
    pub(crate) seats: Vec<String>,
    #[command(flatten)]
    pub(crate) study: StudyArgs,
}
