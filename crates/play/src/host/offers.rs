//! What a person may ask for now, and what they are asked about first.

use hotdice_core::Then;
use text::{Grouped, sentence};

use super::{Host, Offer, Question, Request};
use crate::{Command, Seat, Waiting};

impl Host {
    pub(super) fn commands(&self) -> Vec<Command> {
        let game = self.session.table().game();
        let keeps = game.keeps().into_iter().map(|keep| keep.dice()).chain([Default::default()]);
        let moves = keeps.flat_map(|dice| [Then::Roll, Then::Bank].map(|then| (then, dice)));
        let all = moves.map(|(then, dice)| game.command(then, dice).0);
        let all = all.chain([Command::Piggyback, Command::Resign, Command::Undo]);
        all.filter(|&command| self.check(&Request::Play(command)).is_ok()).collect()
    }

    pub(super) fn offers(&self) -> Vec<Offer> {
        let (session, waiting) = (&self.session, self.session.waiting());
        let (playing, real) = (waiting != Waiting::Over, session.has_real_dice());
        let (seated, pad) =
            (playing && session.seats().iter().any(Seat::is_person), session.is_score_pad());
        let moving = matches!(waiting, Waiting::Person(_) | Waiting::Computer(_)) && !pad;
        let piggyback = session.table().game().piggyback().filter(|_| self.is_persons_move());
        let take = piggyback.map(|offer| format!("Take {}", Grouped(offer.turn_total)));
        let selects =
            self.is_persons_move() && session.table().game().has_keeps() && take.is_none() && !pad;
        let controls = [
            (moving, Request::Roll, self.command_to(Then::Roll).1),
            (moving, Request::Stop, self.command_to(Then::Bank).1),
            (take.is_some(), Request::Play(Command::Piggyback), take.unwrap_or_default()),
            (pad && playing, Request::Play(Command::Turn(0)), "Bust".into()),
            (selects, Request::SelectAll, "Select all".into()),
            (matches!(waiting, Waiting::Computer(_)), Request::Skip, "Skip".into()),
            (waiting == Waiting::NextMatch, Request::Advance, "Next".into()),
            (seated && !pad, Request::Hint, "Hint".into()),
            (seated && !pad, Request::Tutor, "Tutor".into()),
            (playing && session.has_chances(), Request::Meter, "Meter".into()),
            (playing && !real && !pad, Request::Pace(self.pace.next()), "Pace".into()),
            (session.has_undo(), Request::Play(Command::Undo), "Undo".into()),
            (seated && !pad, Request::Play(Command::Resign), "Resign".into()),
        ];
        let offer = |(_, request, label)| Offer {
            refusal: self.check(&request).err().map(sentence),
            is_on: match request {
                Request::Hint => self.wants_hint(),
                Request::Tutor => self.coach.tutor,
                Request::Meter => self.coach.meter,
                _ => false,
            },
            request,
            label,
        };
        controls.into_iter().filter(|(is_shown, ..)| *is_shown).map(offer).collect()
    }

    /// What to ask before carrying out a legal request, if anything.
    pub(super) fn question(&self, request: &Request) -> Option<Question> {
        let ask = |title: &str, text: &str, yes: &str, no: &str| {
            Some(Question {
                title: title.into(),
                text: text.into(),
                yes: yes.into(),
                no: no.into(),
            })
        };
        match (request, self.command(request)) {
            (_, Some(Command::Resign)) => {
                let text = match self.session.run() {
                    Some(_) => "You lose this match, which ends the run.",
                    None => "You leave this game and cannot win it.",
                };
                ask("Resign?", text, "Resign", "Play on")
            }
            (&Request::Leave(seat), _) => {
                let text = format!("{} can then no longer win this game.", self.names().get(seat)?);
                ask("Leave the game?", &text, "Leave", "Stay")
            }
            (&Request::Correct { seat, turn, points }, _) => {
                let doubt = self.doubt_about_correction(seat, turn, points)?;
                ask("Change it anyway?", &doubt, "Change it", "Leave it")
            }
            (_, Some(turn @ Command::Turn(points))) => {
                let title = format!("Enter {} anyway?", Grouped(points));
                ask(&title, &self.session.warning(turn)?, "Enter it", "Go back")
            }
            (_, Some(command)) => {
                ask("Bank and lose?", &self.session.warning(command)?, "Bank anyway", "Go back")
            }
            (Request::Hint | Request::Tutor | Request::Meter, _)
                if self.session.hints_would_mark() =>
            {
                let text = "A hint, the tutor or the meter marks this run in the Hall of Fame as \
                            played with hints.";
                ask("Play this run with hints?", text, "Yes, mark it", "No, play on alone")
            }
            _ => None,
        }
    }
}
