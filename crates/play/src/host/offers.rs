//! What a person may ask for now, and what they are asked about first.

use text::{Grouped, sentence};

use super::{Host, Offer, Question, hotdice};
use crate::game::pig::wipe_out;
use crate::{Action, Game, Mode, Request, Waiting};

impl Host {
    /// The labels for rolling and for stopping.
    fn move_labels(&self) -> [String; 2] {
        let game = match self.session.game() {
            Game::Pig(_) => return ["Roll".into(), "Hold".into()],
            Game::HotDice(game) => game,
        };
        match hotdice::worth(game, self.roll_to_keep_from().only(self.selected)) {
            Ok(worth) => {
                [format!("Roll {}", worth.dice_left), format!("Bank {}", Grouped(worth.turn_total))]
            }
            Err(_) if game.piggyback().is_some() => {
                [format!("Roll {}", game.dice_in_hand()), "Bank".into()]
            }
            Err(_) => ["Roll".into(), "Bank".into()],
        }
    }

    pub(super) fn offers(&self) -> Vec<Offer> {
        let (session, waiting) = (&self.session, self.session.waiting());
        let (playing, real, pad) =
            (!session.is_over(), session.has_real_dice(), session.mode() == Mode::ScorePad);
        let own = self.next_own_seat().filter(|_| playing && !pad);
        let moving = matches!(waiting, Waiting::Person(_) | Waiting::Computer(_)) && !pad;
        let chooser = self.hotdice().filter(|_| self.is_own_move() && !pad);
        let take = chooser
            .and_then(|game| game.piggyback())
            .map(|offer| format!("Take {}", Grouped(offer.turn_total)));
        let (selects, [roll, stop]) = (chooser.is_some() && take.is_none(), self.move_labels());
        let wipe_out =
            session.game().as_pig().and_then(wipe_out).filter(|&it| it != Action::Turn(0));
        let (is_local, has_aids) = (self.guest.is_none(), self.has_aids());
        let controls = [
            (moving, Request::Roll, roll),
            (moving, Request::Stop, stop),
            (take.is_some(), Request::Play(Action::Piggyback), take.unwrap_or_default()),
            (pad && playing, Request::Play(Action::Turn(0)), "Bust".into()),
            (
                pad && playing && wipe_out.is_some(),
                Request::Play(wipe_out.unwrap_or(Action::Hold)),
                "Wipe out".into(),
            ),
            (selects, Request::SelectAll, "Select all".into()),
            (is_local && matches!(waiting, Waiting::Computer(_)), Request::Skip, "Skip".into()),
            (waiting == Waiting::NextMatch, Request::Advance, "Next".into()),
            (has_aids && own.is_some(), Request::Hint, "Hint".into()),
            (has_aids && own.is_some(), Request::Tutor, "Tutor".into()),
            (has_aids && playing && session.has_chances(), Request::Meter, "Meter".into()),
            (is_local && playing && !real && !pad, Request::Pace(self.pace.next()), "Pace".into()),
            (session.has_undo(), Request::Undo, "Undo".into()),
            (
                own.is_some() && !session.game().is_alone(),
                Request::Play(Action::Resign(own.unwrap_or(0))),
                "Resign".into(),
            ),
        ];
        let offer = |(_, request, label): (bool, Request, String)| Offer {
            refusal: self.check(&self.with_selection(request.clone())).err().map(sentence),
            is_on: match request {
                Request::Hint => self.wants_hint(),
                Request::Tutor => self.aids.tutor,
                Request::Meter => self.aids.meter,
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
        match *request {
            Request::Play(Action::Resign(seat)) => match self.session.mode() {
                Mode::Run if self.session.waiting() == Waiting::NextMatch => ask(
                    "End the run?",
                    "The run ends here, with the wins that it has.",
                    "End it",
                    "Play on",
                ),
                Mode::Run => {
                    ask("Resign?", "You lose this match, which ends the run.", "Resign", "Play on")
                }
                Mode::Match => {
                    let text = format!(
                        "{} this game and cannot win it.",
                        self.names().get(seat)?.does("leave")
                    );
                    ask("Resign?", &text, "Resign", "Play on")
                }
                Mode::ScorePad | Mode::Adviser | Mode::PointsAdviser => {
                    let text =
                        format!("{} can then no longer win this game.", self.names().get(seat)?);
                    ask("Is this player leaving the game?", &text, "Leave", "Stay")
                }
            },
            Request::Correct { seat, turn, points } => {
                let doubt = self.doubt_about_correction(seat, turn, points)?;
                let title = format!("Change turn {turn} to {} anyway?", Grouped(points));
                ask(&title, &doubt, "Change it", "Leave it")
            }
            Request::Play(turn @ Action::Turn(points)) => {
                let title = format!("Enter {} anyway?", Grouped(points));
                ask(&title, &self.session.game().warning(turn)?, "Enter it", "Go back")
            }
            Request::Play(set @ Action::Score { score, .. }) => {
                let title = format!("Set it to {} anyway?", Grouped(score));
                ask(&title, &self.session.game().warning(set)?, "Set it", "Go back")
            }
            Request::Play(action) => ask(
                "Bank and lose?",
                &self.session.game().warning(action)?,
                "Bank anyway",
                "Go back",
            ),
            Request::Hint | Request::Tutor | Request::Meter if self.session.hints_would_mark() => {
                let text = "A hint, the tutor or the meter marks this run in the Hall of Fame as \
                            played with hints.";
                ask("Play this run with hints?", text, "Yes, mark it", "No, play on alone")
            }
            _ => None,
        }
    }
}
