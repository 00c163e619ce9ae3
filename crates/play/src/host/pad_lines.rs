//! A score pad's entries as people type them, a line each.

use dice_core::Dice;
use hall_of_fame::Name;
use hotdice_core::{Points, Position};
use text::parse_sum;

use super::Host;
use crate::game::pig::wipe_out;
use crate::{Action, Error, Game, NotNow, Request, Seat};

/// What may be typed on a pad, after how a turn is entered and asked about.
macro_rules! how_to_type {
    ($turn:literal) => {
        concat!(
            $turn,
            ", `fix NAME TURN POINTS` corrects a turn, `set NAME SCORE` sets a score, `join NAME` \
             and `leave NAME` change the players, and `winner NAME` ends the game"
        )
    };
}

pub(super) fn how_to_type(game: &Game) -> &'static str {
    match game.as_pig().map(wipe_out) {
        None => how_to_type!("type a turn's points, or bust; `? 1534 with 200` asks about a roll"),
        Some(None) => how_to_type!("type a turn's points, or bust; `? 18` asks whether to hold 18"),
        Some(Some(_)) => {
            how_to_type!("type a turn's points, bust or wipeout; `? 18` asks whether to hold 18")
        }
    }
}

const HOW_TO_SET: &str = "type `set NAME SCORE`, as in `set ada 4500`";
const HOW_TO_FIX: &str = "type `fix NAME POINTS` for their latest turn, or `fix NAME TURN POINTS`";

/// A turn's points, which are 0 for a bust. They may be given in parts, as in `100+50+300`.
fn points(text: &str) -> Option<Points> {
    let is_bust = ["bust", "farkle", "zilch", "b", "f", "z", "-"].contains(&text);
    if is_bust { Some(0) } else { parse_sum(text) }
}

impl Host {
    pub(super) fn read_entry(&self, typed: &str) -> Result<Request, Error> {
        let line = &typed.to_lowercase();
        let unknown = |expected| Error::UnknownCommand { given: line.into(), expected };
        if let Some(question) = line.strip_prefix('?').or(line.strip_prefix("hint")) {
            return self.read_question(question)?.ok_or(NotNow::NoRollGiven.into());
        }
        Ok(match (line.split_once(' ').unwrap_or((line, "")), line.strip_suffix(" leaves")) {
            (("leave", ""), _) => self.resignation()?,
            (("resign" | "leave", name), _) | (_, Some(name)) => {
                Request::Play(Action::Resign(self.seat_named(name)?))
            }
            (("join", _), _) => {
                let name = typed.split_once(' ').map_or("", |(_, name)| name);
                Request::Join(name.parse()?)
            }
            (("winner", name), _) => Request::Play(Action::Winner(self.seat_named(name)?)),
            (("set", rest), _) => {
                let (name, score) = rest.rsplit_once(' ').ok_or_else(|| unknown(HOW_TO_SET))?;
                let score = parse_sum(score).ok_or_else(|| unknown(HOW_TO_SET))?;
                let seat = self
                    .seat_named(name)
                    .or_else(|error| self.seat_named(name.strip_suffix(" to").ok_or(error)?))?;
                Request::Play(Action::Score { seat, score })
            }
            (("fix" | "correct", rest), _) => {
                self.read_correction(rest)?.ok_or_else(|| unknown(HOW_TO_FIX))?
            }
            (("wipe" | "wipeout" | "wipe-out", "" | "out"), _) => Request::Play(
                self.session
                    .game()
                    .as_pig()
                    .and_then(wipe_out)
                    .ok_or_else(|| unknown(self.how_to_type()))?,
            ),
            _ => Request::Play(Action::Turn(
                points(line).ok_or_else(|| unknown(self.how_to_type()))?,
            )),
        })
    }

    /// The seat with this name, or the only one whose name starts like this.
    fn seat_named(&self, typed: &str) -> Result<usize, Error> {
        let no_player = || Error::NoSuchPlayer(typed.trim().into());
        let key = typed.parse::<Name>().map_err(|_| no_player())?.key();
        let names = Vec::from_iter(self.session.names().iter().map(Name::key));
        let mut begun = (0..names.len()).filter(|&seat| names[seat].starts_with(&key));
        let only = begun.next().filter(|_| begun.next().is_none());
        let level = |seat: &Seat| seat.name().key() == key && !seat.is_person();
        let whole = names.iter().position(|name| *name == key);
        let whole = whole.or_else(|| self.session.seats().iter().position(level));
        whole.or(only).ok_or_else(no_player)
    }

    /// Reads `ada 450`, `ada 3 450` or `ada turn 3 450`.
    fn read_correction(&self, text: &str) -> Result<Option<Request>, Error> {
        let text = Vec::from_iter(text.split('+').map(str::trim)).join("+");
        let last = text.rsplit_once(' ').and_then(|(who, last)| Some((who.trim(), points(last)?)));
        let Some((who, points)) = last else { return Ok(None) };
        let latest = self.seat_named(who).map(|seat| (seat, self.view().turns(seat)));
        let numbered = who.rsplit_once(' ').and_then(|(name, turn)| {
            let turn: usize = turn.parse().ok()?;
            Some(self.seat_named(name.trim_end_matches(" turn")).map(|seat| (seat, turn)))
        });
        let (seat, turn) = match (latest, numbered) {
            // With both Sam and Sam 2 at the table, `sam 2` could mean either.
            (Ok(latest), Some(Ok(numbered))) if latest.0 != numbered.0 => {
                let names = self.session.names();
                let [first, second] = [numbered, latest].map(|(seat, turn)| {
                    format!("fix {} turn {} {points}", names[seat], turn.max(1))
                });
                return Err(Error::WhoseTurn(first, second));
            }
            (Err(_), Some(numbered)) => numbered?,
            (latest, _) => latest?,
        };
        Ok(Some(Request::Correct { seat, turn, points }))
    }

    /// Reads `1534`, `1534 with 200`, `200 1534` or `3 left with 300`, or in Pig a turn total.
    fn read_question(&self, text: &str) -> Result<Option<Request>, Error> {
        let text = text.trim();
        let Some(game) = self.hotdice() else {
            let turn = parse_sum(text.trim_start_matches("with ")).ok_or(NotNow::NoTotalGiven)?;
            return Ok(Some(Request::Ask(
                Position { turn: Some(turn), ..Position::default() }.into(),
            )));
        };
        // In `200 1534` the total is told by its 0: no roll has one, and nearly every total does.
        let total_first = text.split_once(' ').filter(|(first, _)| first.contains('0'));
        let (dice, total) = text
            .split_once("with")
            .or(total_first.map(|(total, dice)| (dice, total)))
            .unwrap_or((text, "0"));
        let (dice, Some(turn_total)) = (dice.trim(), points(total.trim())) else { return Ok(None) };
        let left = ["left", "dice", "die"].iter().find_map(|word| dice.strip_suffix(word));
        let is_alike = game.dice().are_alike(game.dice().all());
        let mut position = Position { turn: Some(turn_total), ..Position::default() };
        match left.map(|it| it.trim_end_matches("dice ").trim()) {
            _ if dice.is_empty() => return Ok(None),
            Some(left) => match left.parse() {
                Ok(count @ ..=Dice::MAX) if is_alike || count == game.dice().all().len() => {
                    position.left = Some(count)
                }
                Ok(..=Dice::MAX) => return Err(NotNow::WhichDiceLeft.into()),
                // Dice that differ go by their numbers in the list.
                _ => {
                    position.in_hand = left
                        .trim_start_matches("die ")
                        .parse::<Dice>()?
                        .faces()
                        .map(usize::from)
                        .collect()
                }
            },
            None if is_alike => position.roll = Some(Dice::read_with_wilds(dice)?),
            None => position.roll = Some(game.dice().read(dice, game.dice().all())?),
        }
        Ok(Some(Request::Ask(position.into())))
    }
}
