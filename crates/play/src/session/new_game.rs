//! The ways to start a session.

use hall_of_fame::{Name, Run};
use hotdice_core::Points;

use super::{Mode, Rolls, Session};
use crate::game::hotdice::check_set_aside;
use crate::seat::check_names;
use crate::{Error, Game, Rules, Seat};

/// A new game, as a form or a command line describes it. [`start`](Self::start) checks it.
#[derive(Clone, Debug)]
pub struct NewGame {
    /// What kind of session it is.
    pub mode: Mode,
    /// The rules, with each seat's dice.
    pub rules: Rules,
    /// The players, in the order of play. A run takes only its person, or nobody until its end.
    pub seats: Vec<Seat>,
    /// The scores to start from. Empty for a game from 0.
    pub scores: Vec<Points>,
    /// Where the dice come from.
    pub rolls: Rolls,
}

impl NewGame {
    /// The session, unless it could not be played to its end.
    pub fn start(self) -> Result<Session, Error> {
        let Self { mode, rules, seats, scores, rolls } = self;
        if mode == Mode::Run {
            let is_standard =
                rules == Rules::Pig(pig_core::Rules::STANDARD) && scores.iter().all(|&it| it == 0);
            let name = seats.first().map(|seat| seat.name().clone());
            return if is_standard {
                Session::ladder(name, rolls)
            } else {
                Err(Error::LadderRules)
            };
        }
        let scores = if scores.is_empty() { vec![0; seats.len()] } else { scores };
        let session = Session::seated(mode, Game::new(rules, &scores)?, seats, rolls)?;
        session.check_playable().map(|()| session)
    }
}

impl Session {
    /// A ladder run. The player has seat 0, and may give a name later.
    pub fn ladder(name: Option<Name>, rolls: Rolls) -> Result<Self, Error> {
        let (run, named) = (Run::new(), name.is_some());
        let seats = vec![Seat::person(name.unwrap_or_default()), Seat::pig_level(run.rival())];
        Ok(Self { named, ..Self::new(Mode::Run, Game::Pig(run.game()), seats, rolls)? })
    }

    /// One game of Pig, from any position.
    pub fn pig(
        game: pig_core::Game,
        seats: impl Into<Vec<Seat>>,
        rolls: Rolls,
    ) -> Result<Self, Error> {
        Self::seated(Mode::Match, Game::Pig(game), seats.into(), rolls)
    }

    /// One game of Hot Dice, from any position.
    pub fn hotdice(
        game: hotdice_core::Game,
        seats: Vec<Seat>,
        rolls: Rolls,
    ) -> Result<Self, Error> {
        Self::seated(Mode::Match, Game::HotDice(game), seats, rolls)
    }

    /// A score pad, which takes each turn whole. It starts from the game's scores, and has hints on.
    /// Any computers roll dice of their own, from `rolls`.
    ///
    /// ```
    /// use play::{Action, Request, Rolls, Seat, Session};
    ///
    /// let game = hotdice_core::Game::new(Default::default(), 2)?;
    /// let seats = vec![Seat::for_hotdice("Ada")?, Seat::for_hotdice("Bo")?];
    /// let mut pad = Session::score_pad(game, seats, Rolls::Real)?;
    /// for points in [350, 0, 500] {
    ///     pad.act(Action::Turn(points))?;
    /// }
    /// pad.act(Request::Correct { seat: 0, turn: 1, points: 300 })?;
    /// assert_eq!(pad.game().scores(), [800, 0]);
    /// # Ok::<(), play::Error>(())
    /// ```
    pub fn score_pad(
        game: hotdice_core::Game,
        seats: Vec<Seat>,
        rolls: Rolls,
    ) -> Result<Self, Error> {
        Self::seated(Mode::ScorePad, Game::HotDice(game), seats, rolls)
    }

    /// An adviser for seat 0, from any position. Without `counts_rivals`, their turns pass by
    /// themselves.
    pub fn adviser(game: hotdice_core::Game, counts_rivals: bool) -> Result<Self, Error> {
        let players = game.scores().len();
        let name = |seat| match seat {
            0 => Name::you().to_string(),
            _ if players == 2 => "Rival".into(),
            _ => format!("Rival {seat}"),
        };
        let seats = (0..players)
            .map(|seat| name(seat).parse().map(Seat::person))
            .collect::<Result<_, _>>()?;
        let mode = if counts_rivals { Mode::Adviser } else { Mode::PointsAdviser };
        Self::new(mode, Game::HotDice(check_set_aside(game)?), seats, Rolls::Real)
    }

    /// The same game or run from its start, with the same players and with hints off. It shares
    /// the tables that are already solved. A run asks for its name again, as someone else may have
    /// taken the seat.
    pub fn rematch(&self, rolls: Rolls) -> Result<Self, Error> {
        let again = |game| Self::new(self.mode, game, self.seats.clone(), rolls);
        let fresh = match self.mode {
            Mode::Run => Self::ladder(None, rolls)?,
            Mode::Match => again(self.game.start().clone())?,
            // Any scores that these began with were the last game's.
            Mode::ScorePad | Mode::Adviser | Mode::PointsAdviser => {
                again(Game::new(self.game().rules(), &vec![0; self.seats.len()])?)?
            }
        };
        Ok(Self {
            tables: self.tables.clone(),
            may_solve: self.may_solve,
            never_waits: self.never_waits,
            ..fresh
        })
    }

    /// Only a new game is refused for its names, since 0.1 saved games with two people of one name.
    fn seated(mode: Mode, game: Game, seats: Vec<Seat>, rolls: Rolls) -> Result<Self, Error> {
        check_names(&seats)?;
        Self::new(mode, game, seats, rolls)
    }
}
