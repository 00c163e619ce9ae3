use std::path::PathBuf;

use clap::{Args, Subcommand};

use super::{
    CardArgs, DrillArgs, Format, Patience, PlayArgs, PolicyArgs, PupilArgs, SolveArgs, StudyArgs,
    TableArgs, Threads, TournamentArgs, VersusArgs, number, number_in,
};

const POLICIES: &str = "Policies: relaxed, careful, expert, near-perfect, perfect (two players only), bank-N, or a card as F.toml.";

const DICE: &str = "A LIST is dice parted by commas, or a file with one a line. A die is a name from \
`hotdice dice`, or six weights with a w after the first for a wild. A count may go in front: \
\"3 weighted, odd, kcd1/lucky, 1w:1:1:1:1:1\". Naming a die of the games makes kingdom-come the \
default rules.";

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Play against expert, or with one to eight --players
    #[command(after_help = POLICIES)]
    Play {
        #[command(flatten)]
        play: PlayArgs,
        #[command(flatten)]
        table: TableArgs,
        #[command(flatten)]
        rules: RuleArgs,
    },
    /// Today's game of ten turns alone, with the same dice for everyone
    Daily(PupilArgs),
    /// Practise ten positions: your own mistakes, and fresh ones on your weakest theme
    Drill {
        #[command(flatten)]
        drill: DrillArgs,
        #[command(flatten)]
        rules: RuleArgs,
    },
    /// One page of rules to take to the table, with its exact gap from perfect play
    Card(Query<CardArgs>),
    /// Score a roll, with every legal keep
    Score(Query<ScoreArgs>),
    /// What to keep, and whether to bank: for the win with the scores, or else for points
    #[command(after_help = DICE)]
    Advise(Query<AdviseArgs>),
    /// When to bank for the most points, by the dice left
    Banker(Query<NoArgs>),
    /// List the dice of Kingdom Come: Deliverance, with their odds
    Dice(Query<NoArgs>),
    /// Rank the sets that your dice can make, by their points a turn
    #[command(after_help = DICE)]
    BestDice(Query<BestDiceArgs>),
    /// Solve the two-player game exactly
    Solve(Query<SolveArgs>),
    /// Show each name's games and wins
    Wins {
        #[command(flatten)]
        format: Format,
    },
    /// Show the rules in force
    Rules(Query<RulesArgs>),
    /// The exact spread of a first turn's points under a policy
    #[command(after_help = POLICIES)]
    Turn(Query<PolicyArgs>),
    /// The exact chance that one policy beats another
    #[command(after_help = POLICIES)]
    Versus(Query<VersusArgs>),
    /// An exact round robin among policies
    #[command(after_help = POLICIES)]
    Tournament(Query<TournamentArgs>),
    /// Play many seeded games among two to eight policies, or of one alone
    #[command(after_help = POLICIES)]
    Simulate(Query<SimulateArgs>),
}

pub(crate) type Query<T> = super::Query<T, RuleArgs>;

#[derive(Args)]
pub(crate) struct RuleArgs {
    /// classic, farkle, kingdom-come, minimal, greed, zilch, facebook, the name of rules that you kept, or a rule file [default: classic]
    #[arg(long, value_name = "PRESET|FILE", display_order = 79)]
    pub(crate) rules: Option<PathBuf>,
    /// The goal, in place of the rules' own
    #[arg(long, value_name = "N", value_parser = number::<i64>, display_order = 80)]
    pub(crate) goal: Option<i64>,
    /// The least turn total for a first bank, in place of the rules' own
    #[arg(long, value_name = "N", value_parser = number::<i64>, display_order = 80)]
    pub(crate) opening: Option<i64>,
    /// Your dice, or the first seat's, as in "3 weighted, odd" or a file. The rest are fair
    #[arg(long, value_name = "LIST", display_order = 81, allow_hyphen_values = true)]
    pub(crate) dice: Option<String>,
    /// A rival's dice, once for each or once for all
    #[arg(long, value_name = "LIST", display_order = 82, allow_hyphen_values = true)]
    pub(crate) opponent_dice: Vec<String>,
}

#[derive(Args)]
pub(crate) struct BestDiceArgs {
    /// The dice that you own, or `all` for six of each in the second game. Fair ones are always at hand
    #[arg(long, value_name = "LIST", required = true, allow_hyphen_values = true)]
    pub(crate) own: Vec<String>,
    /// How many sets to list
    #[arg(long, value_name = "N", default_value = "10", value_parser = number_in::<usize>(1, 1000))]
    pub(crate) top: usize,
    #[command(flatten)]
    pub(crate) threads: Threads,
}

#[derive(Args)]
pub(crate) struct NoArgs {}

#[derive(Args)]
pub(crate) struct ScoreArgs {
    /// The roll, as in 115234, 1 1 5 2 3 4 or 1,1,5,2,3,4; w is a wild
    #[arg(required = true, value_name = "DICE")]
    pub(crate) roll: Vec<String>,
}

#[derive(Args)]
pub(crate) struct RulesArgs {
    /// Print a rule file to edit
    #[arg(long, conflicts_with = "json")]
    pub(crate) toml: bool,
}

// It serializes as a line of a batch.
#[derive(Args, serde::Serialize)]
pub(crate) struct AdviseArgs {
    /// Your turn total before this roll, or with --left, after the keep [default: 0]
    #[arg(long, value_name = "N", value_parser = number::<i64>)]
    pub(crate) turn: Option<i64>,
    /// The dice that you rolled. With --dice, a character for each in order: its face, w for a wild, or x if it is set aside
    #[arg(long, value_name = "DICE", num_args = 1.., required_unless_present_any = ["left", "in_hand", "batch"])]
    pub(crate) roll: Option<Vec<String>>,
    /// The dice left to roll, once the keep is made
    #[arg(long, value_name = "N", value_parser = number::<usize>, conflicts_with = "roll")]
    pub(crate) left: Option<usize>,
    /// Which dice are left, by their places in --dice, as in 1,3,5
    #[arg(long, value_name = "PLACES", conflicts_with_all = ["roll", "left", "batch"])]
    pub(crate) in_hand: Option<String>,
    /// Your banked score; 0 has yet to open
    #[arg(long, value_name = "N", value_parser = number::<i64>, allow_negative_numbers = true)]
    pub(crate) me: Option<i64>,
    /// A rival's banked score, once for each in the order of play; one at the goal makes this your last turn
    #[arg(long, value_name = "N", requires = "me", allow_negative_numbers = true)]
    pub(crate) opponent: Vec<String>,
    /// Your busts in a row, where the rules have a penalty [default: 0]
    #[arg(long, value_name = "N", value_parser = number::<usize>)]
    pub(crate) busts: Option<usize>,
    /// A rival's busts in a row, once for each or once for all [default: 0]
    #[arg(long, value_name = "N", value_parser = number::<usize>, requires = "opponent")]
    pub(crate) opponent_busts: Vec<usize>,
    /// You have opened, though a penalty has left you on 0
    #[arg(long)]
    pub(crate) opened: bool,
    /// The same of every rival, or with =true or =false, once for each
    #[arg(long, value_name = "BOOL", requires = "opponent", num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    pub(crate) opponent_opened: Vec<bool>,
    /// Your place in the round, under equal-turns or turns. It is asked for if the best move depends on it
    #[arg(long, value_name = "N", value_parser = number::<usize>)]
    pub(crate) seat: Option<usize>,
    /// Under the ending "turns", your turns to come, counting this one
    #[arg(long, value_name = "N", value_parser = number::<u32>)]
    pub(crate) turns_left: Option<u32>,
    /// Play alone: for the fewest turns, or with a fixed number of them for the highest score
    #[arg(long, conflicts_with_all = ["opponent", "seat", "offer"])]
    pub(crate) alone: bool,
    /// Ask whether to take a piggyback of --turn points, with --left dice
    #[arg(long, requires_all = ["turn", "left"])]
    pub(crate) offer: bool,
    /// Read one position a line as JSON, such as {"turn":300,"roll":"1523"}, and answer each
    #[arg(long, conflicts_with_all = ["turn", "roll", "left", "me", "opponent", "busts", "opened", "seat", "offer", "turns_left", "alone"])]
    #[serde(skip)]
    pub(crate) batch: bool,
    #[command(flatten)]
    #[serde(skip)]
    pub(crate) patience: Patience,
    #[command(flatten)]
    #[serde(skip)]
    pub(crate) threads: Threads,
}

#[derive(Args)]
pub(crate) struct SimulateArgs {
    /// One to eight policies; the first of two may be best-response
    #[arg(value_name = "POLICY", required = true)]
    pub(crate) seats: Vec<String>,
    #[command(flatten)]
    pub(crate) study: StudyArgs,
}
