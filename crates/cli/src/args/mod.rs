//! The command line's grammar.

pub(crate) mod hotdice;
pub(crate) mod pig;

use std::{path::PathBuf, time::Duration};

use clap::{Args, CommandFactory, FromArgMatches, Parser, Subcommand};
use hall_of_fame::Name;
use strategy::{Options, Size};
use text::{Grouped, whole_number as number};

/// Play, solve and study two push-your-luck dice games: Pig, and Hot Dice (Farkle, 10,000).
///
/// With no command, it opens the menu. Games and results live in the platform's data
/// folder, or in $PUSHLUCK_HOME.
#[derive(Parser)]
#[command(name = "pushluck", version)]
pub(crate) struct Cli {
    #[command(subcommand)]
    pub(crate) command: Option<Command>,
}

impl Cli {
    pub(crate) fn read() -> Result<Self, clap::Error> {
        /// Lets `--me -5` reach the check that can say what is wrong with it.
        fn allow_negatives(command: clap::Command) -> clap::Command {
            let allow = |arg: clap::Arg| {
                let takes_value = arg.get_action().takes_values();
                arg.allow_negative_numbers(takes_value)
            };
            command.mut_args(allow).mut_subcommands(allow_negatives)
        }
        Self::from_arg_matches(&allow_negatives(Self::command()).try_get_matches()?)
    }
}

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Pig: roll or hold, first to 100
    #[command(subcommand)]
    Pig(pig::Command),
    /// Hot Dice: six dice, keep what scores, bank or roll on
    #[command(subcommand)]
    Hotdice(hotdice::Command),
    /// Tell luck from mistakes in a finished or recorded game
    Review {
        /// A record from `play --record`, or the id of a game in `pushluck history`
        #[arg(value_name = "FILE|ID")]
        file: PathBuf,
        /// Draw the chance of winning through the game
        #[arg(long, value_name = "F.svg")]
        chart: Option<PathBuf>,
        #[command(flatten)]
        patience: Patience,
        #[command(flatten)]
        threads: Threads,
        #[command(flatten)]
        format: Format,
    },
    /// How good you are, what you get wrong, and your records
    Progress {
        /// Whose games to look at [default: whoever played last]
        #[arg(long)]
        name: Option<Name>,
        /// Count only this game
        #[arg(long, value_parser = ["pig", "hotdice"], ignore_case = true)]
        game: Option<String>,
        /// Draw the trend
        #[arg(long, value_name = "F.svg")]
        chart: Option<PathBuf>,
        #[command(flatten)]
        threads: Threads,
        #[command(flatten)]
        format: Format,
    },
    /// Show the Hall of Fame
    Fame {
        /// How many runs to show [default: 10, or all of them with --json]
        #[arg(long, value_name = "N", value_parser = number::<usize>)]
        top: Option<usize>,
        #[command(flatten)]
        format: Format,
    },
    /// List the saved games
    Saves {
        #[command(flatten)]
        format: Format,
    },
    /// List the finished games, or rename a player in one, or remove one
    #[command(args_conflicts_with_subcommands = true)]
    History {
        #[command(subcommand)]
        change: Option<HistoryChange>,
        /// How many games to show [default: 20, or all of them with --json]
        #[arg(long, value_name = "N", value_parser = number::<usize>)]
        top: Option<usize>,
        #[command(flatten)]
        format: Format,
    },
    /// Print completions for a shell
    Completions {
        /// The shell
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
        #[command(flatten)]
        format: Format,
    },
    /// Print the man page
    Man {
        #[command(flatten)]
        format: Format,
    },
}

#[derive(Subcommand)]
pub(crate) enum HistoryChange {
    /// Delete a finished game, with its place in the Hall of Fame or the wins
    Remove {
        /// The start of the game's id
        id: String,
        #[command(flatten)]
        format: Format,
    },
    /// Rename a player in a finished game, and in the Hall of Fame or the wins
    Rename {
        /// The start of the game's id
        id: String,
        /// The name that the player has
        old: Name,
        /// The name that they should have
        new: Name,
        #[command(flatten)]
        format: Format,
    },
}

/// A question about one game: its own arguments, the rules, and the form of the answer.
#[derive(Args)]
pub(crate) struct Query<Own: Args, Rules: Args> {
    #[command(flatten)]
    pub(crate) own: Own,
    #[command(flatten)]
    pub(crate) rules: Rules,
    #[command(flatten)]
    pub(crate) format: Format,
}

#[derive(Args)]
pub(crate) struct PolicyArgs {
    /// The policy
    pub(crate) policy: String,
    #[command(flatten)]
    pub(crate) threads: Threads,
}

#[derive(Args)]
pub(crate) struct PlayArgs {
    /// Your name
    #[arg(long, conflicts_with = "players")]
    pub(crate) name: Option<Name>,
    /// The seats in order of play: policies and people's names. @name is always a person
    #[arg(long, value_name = "A,B")]
    pub(crate) players: Option<String>,
    /// Fix the dice. That marks a run in the Hall of Fame
    #[arg(long, value_name = "N", value_parser = number::<u64>, conflicts_with = "real_dice")]
    pub(crate) seed: Option<u64>,
    /// Write a record of every roll and move, for `review`
    #[arg(long, value_name = "FILE")]
    pub(crate) record: Option<PathBuf>,
    /// Give a hint before every decision. That marks a run in the Hall of Fame
    #[arg(long)]
    pub(crate) hints: bool,
    /// Read one command a line and print lines, even in a terminal
    #[arg(long)]
    pub(crate) plain: bool,
    /// Go on with the newest saved game, or the one whose id in `pushluck saves` or `pushluck history` starts like this
    #[arg(long, value_name = "ID", conflicts_with_all = ["players", "seed", "real_dice", "RuleArgs"])]
    pub(crate) resume: Option<Option<String>>,
    /// Roll real dice and type what fell; `undo` takes an entry back
    #[arg(long)]
    pub(crate) real_dice: bool,
    #[command(flatten)]
    pub(crate) threads: Threads,
}

#[derive(Args)]
pub(crate) struct TableArgs {
    /// Keep score for a table with real dice: each line is a whole turn's points, or `bust`
    #[arg(long)]
    pub(crate) score_pad: bool,
    /// Start from these scores, in the order of the players
    #[arg(long, value_name = "N,N", conflicts_with = "resume", allow_hyphen_values = true)]
    pub(crate) scores: Option<String>,
}

#[derive(Args)]
pub(crate) struct SolveArgs {
    /// Solve the game for one player: the fewest turns, or with a fixed number of them the highest score
    #[arg(long, conflicts_with_all = ["export", "chart"])]
    pub(crate) alone: bool,
    /// Write the solved table as CSV; - is standard output
    #[arg(long, value_name = "F.csv")]
    pub(crate) export: Option<PathBuf>,
    /// Draw the solution
    #[arg(long, value_name = "F.svg")]
    pub(crate) chart: Option<PathBuf>,
    #[command(flatten)]
    pub(crate) threads: Threads,
}

#[derive(Args)]
pub(crate) struct CardArgs {
    /// A card's file, to grade and print in place of a fitted one
    #[arg(value_name = "F.toml")]
    pub(crate) file: Option<PathBuf>,
    /// Write the card as a file to edit, which any command takes as a policy
    #[arg(long, value_name = "F.toml")]
    pub(crate) export: Option<PathBuf>,
    /// Draw the card for printing
    #[arg(long, value_name = "F.svg")]
    pub(crate) chart: Option<PathBuf>,
    #[command(flatten)]
    pub(crate) threads: Threads,
}

#[derive(Args)]
pub(crate) struct PupilArgs {
    /// Your name [default: whoever played last]
    #[arg(long)]
    pub(crate) name: Option<Name>,
    /// Read one answer a line and print lines, even in a terminal
    #[arg(long)]
    pub(crate) plain: bool,
    #[command(flatten)]
    pub(crate) threads: Threads,
}

#[derive(Args)]
pub(crate) struct DrillArgs {
    #[command(flatten)]
    pub(crate) pupil: PupilArgs,
    /// Fix the fresh positions
    #[arg(long, value_name = "N", value_parser = number::<u64>)]
    pub(crate) seed: Option<u64>,
}

#[derive(Args)]
pub(crate) struct VersusArgs {
    /// The policy to grade, or best-response
    pub(crate) a: String,
    /// Its opponent
    pub(crate) b: String,
    /// Show A's themes, and this many of its costliest decisions
    #[arg(long, value_name = "N", default_value = "0", value_parser = number_in::<usize>(0, 10_000))]
    pub(crate) mistakes: usize,
    #[command(flatten)]
    pub(crate) threads: Threads,
}

#[derive(Args)]
pub(crate) struct TournamentArgs {
    /// The entries
    #[arg(value_name = "POLICY", required = true)]
    pub(crate) entries: Vec<String>,
    /// Write the matrix as CSV; - is standard output
    #[arg(long, value_name = "F.csv")]
    pub(crate) export: Option<PathBuf>,
    /// Draw the matrix
    #[arg(long, value_name = "F.svg")]
    pub(crate) chart: Option<PathBuf>,
    #[command(flatten)]
    pub(crate) threads: Threads,
}

#[derive(Args)]
pub(crate) struct StudyArgs {
    /// How many games to play
    #[arg(long, value_name = "N", default_value = "100,000",
          value_parser = number_in::<u64>(1, 1_000_000_000_000))]
    pub(crate) games: u64,
    /// Fix the dice [default: a fresh seed, which is shown]
    #[arg(long, value_name = "N", value_parser = number::<u64>)]
    pub(crate) seed: Option<u64>,
    /// The number of the first game, from 0, to split one study into parts that add up
    #[arg(long, value_name = "N", default_value = "0", value_parser = number::<u64>)]
    pub(crate) first_game: u64,
    /// The seat that opens every game, from 1 [default: each in turn]
    #[arg(long, value_name = "N", value_parser = number::<usize>)]
    pub(crate) opener: Option<usize>,
    #[command(flatten)]
    pub(crate) threads: Threads,
}

#[derive(Clone, Copy, Args)]
pub(crate) struct Format {
    /// Print one JSON object, with numbers at full precision
    #[arg(long, display_order = 100)]
    pub(crate) json: bool,
}

#[derive(Clone, Copy, Args)]
pub(crate) struct Patience {
    /// Answer at once with an estimate, if the exact table is slow to solve and is not cached
    #[arg(long, conflicts_with = "exact", display_order = 85)]
    quick: bool,
    /// Wait for the exact table, even if that takes over a minute
    #[arg(long, display_order = 85)]
    exact: bool,
}

impl Patience {
    pub(crate) fn duration(self) -> Duration {
        match self {
            Self { quick: true, .. } => Size::BRIEF,
            Self { exact: true, .. } => Duration::MAX,
            _ => Size::LONG,
        }
    }
}

#[derive(Clone, Copy, Default, Args)]
pub(crate) struct Threads {
    /// Threads to solve or simulate on [default: one for each core]
    #[arg(long, value_name = "N", display_order = 90,
          value_parser = number_in::<usize>(1, Options::MAX_THREADS as i128))]
    threads: Option<usize>,
}

impl Threads {
    pub(crate) fn options(self) -> Options {
        let cores = || std::thread::available_parallelism().map_or(1, usize::from);
        let threads = self.threads.unwrap_or_else(|| cores().min(Options::MAX_THREADS));
        Options::new().threads(threads).cache(store::TableFolder::find())
    }
}

fn number_in<T: TryFrom<i128>>(
    least: i128,
    most: i128,
) -> impl Fn(&str) -> Result<T, String> + Clone {
    move |text| match number(text)? {
        value if (least..=most).contains(&value) => Ok(number(text)?),
        _ => Err(format!("it must be from {least} to {}", Grouped(most))),
    }
}
