//! Every name in the released facade. This file stops compiling if one goes.
#![allow(unused_imports)]

use pushluck::{
    BestResponse, Cancel, Matchup, Mistake, Options, Size, StrategyError, Study, Tally,
    TurnOutcomes, UnknownPolicy, Width,
};

mod dice {
    use pushluck::dice::{Dice, DiceError, DiceSource, SeededDice};
}

mod fame {
    use pushluck::fame::{Date, Entry, Error, HallOfFame, LadderOdds, Name, Run};
}

mod hotdice {
    use pushluck::hotdice::{
        Banker, ByTurn, Combo, Decision, Ending, Game, Keep, Level, Move, MoveError, Odds, Outcome,
        Player, Points, Policy, PositionError, Preset, Rules, RulesBuilder, RulesError,
        RulesFileError, Shape, Solution, Solvers, Then, Turn, TurnPolicy, ValuedMove,
        best_response, mistakes, simulate, simulate_players, turn_outcomes, versus,
    };
}

mod pig {
    use pushluck::pig::{
        Game, HoldAt, HoldTable, Level, Move, MoveError, Outcome, Player, Policy, PolicyFileError,
        Position, PositionError, Race, Rules, RulesError, Solution, Solvers, Textbook, Values,
        best_response, expected_gain, mean_rolls, mistakes, reach_chance, simulate,
        simulate_players, survive_chance, turn_outcomes, versus,
    };
}

mod play {
    use pushluck::play::{
        Action, Command, Error, Event, EventKind, GameRecord, Guide, Hint, HotDiceAdvice, NotNow,
        Objective, Participant, PigAdvice, Record, Rolls, Seat, Session, Table, Waiting,
    };
}

mod review {
    use pushluck::review::{GameReview, Mistake, PlayerReview, review};
}
