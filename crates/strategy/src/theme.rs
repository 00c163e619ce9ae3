/// The kind of a mistake. Every mistake has exactly one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[non_exhaustive]
pub enum Theme {
    /// Setting aside dice that were better rolled again.
    KeepingTooMany,
    /// Leaving points that were better set aside.
    KeepingTooFew,
    /// Banking where a roll was better, even for points.
    BankingTooSoon,
    /// Rolling where a bank was better.
    PushingTooFar,
    /// Playing for points while behind.
    NotChasing,
    /// Playing for points while ahead.
    RiskingALead,
    /// Banking near the goal, where it was better to try for it.
    StoppingShort,
    /// Reaching the goal with a lead that a last turn can beat.
    ThinLead,
    /// Any mistake in a last turn.
    LastTurn,
    /// Any mistake near a goal that must be hit exactly.
    ExactGoal,
    /// Taking, leaving or offering a piggyback wrongly.
    Piggyback,
    /// Keeping the right number of dice, but the wrong ones. A review that was stored with no themes has it too.
    #[default]
    WrongChoice,
}

impl Theme {
    /// What a player would call it.
    pub fn name(self) -> &'static str {
        self.words().0
    }

    /// How to play it better, in a sentence.
    pub fn advice(self) -> &'static str {
        self.words().1
    }

    fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::KeepingTooMany => (
                "keeping too many dice",
                "When you mean to roll on, keep only your best die or set: a die that you roll again is usually worth more than a spare 5.",
            ),
            Self::KeepingTooFew => (
                "keeping too few dice",
                "Take every point when you bank, when it gives you hot dice, or when few dice would be left anyway.",
            ),
            Self::BankingTooSoon => (
                "banking too soon",
                "Roll on while a roll can expect to gain more than it can expect to lose.",
            ),
            Self::PushingTooFar => (
                "pushing too far",
                "Bank once you have more to lose than one more roll can expect to bring.",
            ),
            Self::NotChasing => (
                "not chasing when behind",
                "When you trail, a small bank hardly helps, so play for a bigger turn, above all if a rival is near the goal.",
            ),
            Self::RiskingALead => (
                "taking risks with a lead",
                "When you lead, sure points count for more, so bank a little sooner than usual.",
            ),
            Self::StoppingShort => (
                "stopping short of the goal",
                "Near the goal, a bank gives your rival another turn to win in, so try to finish now.",
            ),
            Self::ThinLead => (
                "starting the last turns with a thin lead",
                "Cross the goal only with a lead that a last turn seldom beats; otherwise roll on, or stay short of it.",
            ),
            Self::LastTurn => (
                "misplaying a last turn",
                "In a last turn only passing the leader counts, so keep the dice that make that likeliest, and never bank short.",
            ),
            Self::ExactGoal => (
                "missing the way to an exact goal",
                "Near an exact goal, leave yourself a number that many rolls can make, and plenty of dice to make it with.",
            ),
            Self::Piggyback => (
                "misjudging piggybacks",
                "Take a piggyback with many points or many dice, and think twice before you leave one.",
            ),
            Self::WrongChoice => (
                "choosing the wrong dice",
                "Of keeps that use as many dice, take the one with more points, or the one that leaves your better dice.",
            ),
        }
    }

    /// For a bank that should have been a roll, although it is right for points.
    pub(crate) fn of_timid_bank([me, opponent, banked, goal]: [i64; 4]) -> Self {
        if opponent > me {
            Self::NotChasing
        } else if 10 * (me + banked) >= 7 * goal {
            Self::StoppingShort
        } else {
            Self::BankingTooSoon
        }
    }
}
