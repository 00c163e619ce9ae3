//! The adviser, for a real table.

use dice_core::Dice;
use hotdice_core::{Game, Move, Points};
use play::{Request, Session, Table};
use report::hotdice::{Advice, MoveRow, Question, SeatDice};
use serde::{Deserialize, Serialize};
use strategy::Options;

use crate::dice;
use crate::refusal::{Result, number};
use crate::rules::{self, Answers};
use crate::tables::{KeptTables, Wanted};

/// A position of Hot Dice. Numbers are as they were typed, and may be empty.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Position {
    rules: Answers,
    /// In place of the rules' own.
    goal: String,
    /// The player who asks, and then any rivals in the order of play.
    players: Vec<Standing>,
    /// Their place in the round, from 1.
    seat: Option<usize>,
    /// The points set aside in this turn, or those of the piggyback on offer.
    turn: String,
    /// Each die's face: 0 for a wild, and none if it is set aside. Empty until all are known.
    roll: Vec<Option<u8>>,
    /// In place of a roll, the dice of a piggyback on offer.
    offered_dice: Option<usize>,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Standing {
    score: String,
    busts: usize,
    dice: Vec<String>,
}

#[derive(Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Advised {
    /// The best move and its value. It is empty while there is nothing to advise on.
    headline: String,
    reasons: Vec<String>,
    value_heading: String,
    /// Best first.
    moves: Vec<AdvisedMove>,
    /// If the roll is a bust, where that leaves the player.
    after_bust: Option<Next>,
    /// The table for the win, while that is not solved. Hot Dice is advised on by points until then.
    wanted: Option<Wanted>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct AdvisedMove {
    words: String,
    /// The places in the roll of the dice that it keeps.
    kept: Vec<usize>,
    total: String,
    bust: String,
    value: String,
    cost: String,
    next: Next,
}

/// The player's position at their next roll.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Next {
    score: Points,
    busts: usize,
    turn: Points,
    /// The places of the dice to roll.
    in_hand: Vec<usize>,
    has_won: bool,
}

fn placed(roll: &[Option<u8>]) -> Result<Dice> {
    Ok(Dice::placed(roll.iter().enumerate().filter_map(|(place, face)| Some((place, (*face)?))))?)
}

/// The roll as this game takes it: fair dice have no places.
fn for_game(roll: Dice, game: &Game) -> Dice {
    if game.dice().is_fair() { roll.unplaced() } else { roll }
}

/// The request that asks a score pad about a roll.
pub(crate) fn on_pad(pad: &Session, turn: &str, roll: &[Option<u8>]) -> Result<Request> {
    let game = pad.table().as_hotdice().ok_or(play::Error::OtherGame)?;
    let (turn_total, roll) = (number("the turn total", turn, 0)?, for_game(placed(roll)?, game));
    if turn_total == 0 && roll.len() < game.rules().dice() {
        return Err("enter the points that were set aside before this roll".into());
    }
    Ok(Request::AskAboutRoll { turn_total, roll })
}

impl Position {
    fn question(&self) -> Result<Question> {
        let (own, rivals) = self.players.split_first().ok_or("there is no player")?;
        let (own_dice, roll) = (dice::named(&own.dice)?, placed(&self.roll)?);
        let score = |player: &Standing| number::<Points>("the score", &player.score, 0);
        let typed = if own_dice.is_empty() {
            roll.unplaced().to_string()
        } else {
            let letter =
                |face: &Option<u8>| face.map_or("x".into(), |it| play::Die::written(it.into()));
            self.roll.iter().map(letter).collect()
        };
        Ok(Question {
            turn: Some(number("the turn total", &self.turn, 0)?),
            roll: self.offered_dice.is_none().then_some(typed),
            left: self.offered_dice,
            offer: self.offered_dice.is_some(),
            me: (!rivals.is_empty() || !own.score.trim().is_empty())
                .then(|| score(own))
                .transpose()?,
            opponents: rivals.iter().map(|it| Ok(score(it)?.to_string())).collect::<Result<_>>()?,
            busts: Some(own.busts),
            opponent_busts: rivals.iter().map(|rival| rival.busts).collect(),
            seat: self.seat,
            dice: SeatDice {
                own: Some(own_dice).filter(|dice| !dice.is_empty()),
                opponents: rivals.iter().map(|it| dice::named(&it.dice)).collect::<Result<_>>()?,
            },
            ..Question::default()
        })
    }
}

pub(crate) fn hotdice(position: &Position, tables: &mut KeptTables) -> Result<Advised> {
    let mut question = position.question()?;
    let rules = question.rules(rules::with_goal(&position.rules, &position.goal)?)?;
    let solvers = tables.hotdice.of(rules)?;
    let game = question.game(solvers.rules())?;
    let wanted = match question.plays_for_win(&game) {
        true => tables.want(&Table::HotDice(game.clone()))?,
        false => None,
    };
    if position.roll.is_empty() && !question.offer {
        return Ok(Advised { wanted, ..Advised::default() });
    }
    question.by_points = wanted.is_some();
    let Advice { headline, reasons, value_heading, rows, .. } =
        Advice::of(&solvers, &question, &Options::new())?;
    let advised = Advised {
        headline,
        reasons,
        value_heading: value_heading.into(),
        wanted,
        ..Advised::default()
    };
    if question.offer {
        return Ok(advised);
    }
    let turn = Rolled::new(game, question.turn.unwrap_or(0), placed(&position.roll)?)?;
    Ok(Advised {
        after_bust: rows.is_empty().then(|| next(&turn.game)),
        moves: rows.into_iter().map(|row| turn.advised(row)).collect::<Result<_>>()?,
        ..advised
    })
}

/// The game just after the roll that was asked about.
struct Rolled {
    game: Game,
    roll: Dice,
}

impl Rolled {
    fn new(game: Game, turn: Points, roll: Dice) -> Result<Self> {
        let fell = for_game(roll, &game);
        let mut game = game.with_turn_and_hand(turn, fell.hand())?;
        game.apply_roll(fell)?;
        Ok(Self { game, roll })
    }

    fn advised(&self, row: MoveRow) -> Result<AdvisedMove> {
        let MoveRow { choice: choice @ Move { keep, .. }, words, total, bust, value, cost, .. } =
            row;
        let kept =
            if keep.is_placed() { Some(keep.hand()) } else { self.roll.hands_showing(keep).next() };
        let mut game = self.game.clone();
        game.play(choice)?;
        let kept = kept.unwrap_or_default().places().collect();
        Ok(AdvisedMove { words, kept, total, bust, value, cost, next: next(&game) })
    }
}

fn next(game: &Game) -> Next {
    let (player, plays_on) =
        (game.standing(0).unwrap_or_default(), game.current() == 0 && game.winner().is_none());
    let (turn, hand) =
        if plays_on { (game.turn_total(), game.hand()) } else { (0, game.dice().all()) };
    Next {
        score: player.score,
        busts: player.busts,
        turn,
        in_hand: hand.places().collect(),
        has_won: game.winner() == Some(0),
    }
}

pub(crate) fn pig(
    [goal, me, opponent, turn]: [&str; 4],
    tables: &mut KeptTables,
) -> Result<Advised> {
    let rules = rules::of_pig(goal)?;
    let question = report::pig::Question {
        me: Some(number("the score", me, 0)?),
        opponent: Some(number("the score", opponent, 0)?),
        turn: Some(number("the turn total", turn, 0)?),
    };
    if let Some(wanted) = tables.want(&Table::Pig(pig_core::Game::new(rules)))? {
        return Ok(Advised { wanted: Some(wanted), ..Advised::default() });
    }
    let hint = report::pig::Advice::of(&tables.pig(rules), question, &Options::new())?.hint;
    Ok(Advised { headline: hint.headline, reasons: hint.reasons, ..Advised::default() })
}
