//! What each key does in a game.

use hall_of_fame::Name;
use hotdice_core::{Move, Then};
use play::{Command, Rolls, Waiting};
use ratatui::crossterm::event::KeyCode::{self, Backspace, Char, Enter, Esc, Tab};
use store::fresh_rolls;

use super::coach::Aid;
use super::ending::Stage;
use super::hand::Selection;
use super::{Computers, GameScreen, Question};
use crate::input::Input;
use crate::screen::{Context, Go, Problem};
use crate::screens::{Fame, GuideScreen, ReviewScreen};
use crate::ui::sentence;

impl GameScreen {
    pub(super) fn respond(&mut self, input: &Input, context: &mut Context) -> Result<Go, Problem> {
        if let Stage::Naming(_) = self.ending.stage {
            return self.take_name(input).map(|()| Go::Stay);
        }
        let (key, waiting) = (input.code(), self.session().waiting());
        match (key, waiting) {
            (Char('q'), _) => return Ok(Go::Quit),
            _ if self.question.is_some() => self.answer(key, context)?,
            (Esc, _) => return Ok(Go::Back),
            (Char('i') | KeyCode::F(1), _) => {
                return Ok(Go::open(GuideScreen::new(self.session().table(), context)));
            }
            (Char('u'), _) => self.play(Command::Undo, context)?,
            (_, Waiting::Over) => return self.after_the_end(key, context),
            (Char('t'), _) => self.ask_for(Aid::Tutor)?,
            (Char('m'), _) => self.ask_for(Aid::Meter)?,
            (Char('p'), _) => {
                context.pace = context.pace.next();
                self.notice = Some(format!("The computers' pace is now {}.", context.pace.name()));
            }
            (Char('?'), Waiting::Person(_)) => self.ask_for(Aid::Hint)?,
            (Char('?'), _) => self.notice = Some("Ask for a hint when the move is yours.".into()),
            (Enter | Char('n'), Waiting::NextMatch) => self.begin_match(context)?,
            (_, Waiting::NextMatch) => {}
            (Char('x'), _) if self.has_person() => self.question = Some(Question::Resign),
            (Enter | Tab | Char('s'), Waiting::Computer(_)) => self.skip(),
            // A key that can make a move does nothing here, so one pressed too many does no harm.
            (_, Waiting::Computer(_)) => {}
            _ => self.take_move(key, context)?,
        }
        Ok(Go::Stay)
    }

    fn skip(&mut self) {
        match self.computers {
            Computers::Paced | Computers::Skipping => self.computers = Computers::Skipping,
            Computers::Preparing { .. } => self.computers = Computers::Preparing { skip: true },
            Computers::Stalled => self.prepare_computers(),
        }
    }

    fn begin_match(&mut self, context: &Context) -> Result<(), Problem> {
        let before = self.session().clone();
        let events = self.sitting.update(play::Session::advance)?;
        // The new rival may need a table.
        self.prepare_computers();
        self.coach.critique = None;
        self.show(before, &events, context)
    }

    /// Whether digits are now the faces of real dice.
    pub(super) fn takes_faces(&self) -> bool {
        match self.session().waiting() {
            Waiting::Dice(_) => true,
            Waiting::Person(_) => {
                self.session().has_real_dice() && self.session().table().as_pig().is_some()
            }
            _ => false,
        }
    }

    fn take_move(&mut self, key: KeyCode, context: &Context) -> Result<(), Problem> {
        let table = self.sitting.session().table();
        let decision = table.as_hotdice().and_then(|game| game.decision());
        let roll = decision.and_then(|decision| decision.roll()).unwrap_or_default();
        let keep_and = |then| Command::Move(Move::new(self.hand.selection.dice(roll), then));
        let command = match (key, decision) {
            (Char('0'..='9') | Backspace | Enter, _) if self.takes_faces() => {
                return self.take_face(key, context);
            }
            (Char(' ' | 'r'), Some(_)) => keep_and(Then::Roll),
            (Char(' ' | 'r'), None) => Command::Roll,
            (Char('h'), _) if table.as_pig().is_some() => Command::Hold,
            (Char('b'), _) if table.as_hotdice().is_some() => keep_and(Then::Bank),
            (_, Some(decision)) => {
                let selection = &mut self.hand.selection;
                match key {
                    Char(digit @ '1'..='6') => selection.toggle(digit as usize - '1' as usize),
                    Char('a') => *selection = Selection::of(decision.best_keep().dice(), roll),
                    Char('0') | Backspace => *selection = Selection::default(),
                    _ => {}
                }
                return Ok(());
            }
            _ => return Ok(()),
        };
        match self.session().warning(command) {
            Some(warning) => self.question = Some(Question::Unwise(command, warning)),
            None => self.play(command, context)?,
        }
        Ok(())
    }

    fn take_face(&mut self, key: KeyCode, context: &Context) -> Result<(), Problem> {
        let (table, typed) = (self.sitting.session().table(), &mut self.hand.typed);
        let most_digits = match (table.as_pig(), table.as_hotdice()) {
            (Some(game), _) => game.rules().sides().to_string().len(),
            (_, game) => game.map_or(0, |game| game.dice_in_hand()),
        };
        match key {
            Char(digit) if typed.len() < most_digits => typed.push(digit),
            Backspace => drop(typed.pop()),
            _ => {}
        }
        // One digit is a whole roll of Pig's usual die.
        let is_whole = key == Enter || table.as_pig().is_some() && most_digits == 1;
        if typed.is_empty() || !is_whole {
            return Ok(());
        }
        let command = Command::parse(typed, table);
        if table.as_pig().is_some() {
            typed.clear();
        }
        match command {
            Ok(command) => self.play(command, context)?,
            Err(refusal) => self.notice = Some(sentence(refusal)),
        }
        Ok(())
    }

    fn play(&mut self, command: Command, context: &Context) -> Result<(), Problem> {
        let before = self.session().clone();
        match self.sitting.update(|session| session.act(command)) {
            Ok(events) => {
                self.coach.saw(&before, command);
                self.show(before, &events, context)
            }
            Err(store::Error::Play(refusal)) => {
                self.notice = Some(sentence(refusal));
                Ok(())
            }
            Err(error) => {
                Err(format!("the move was not made, as it could not be saved: {error}").into())
            }
        }
    }

    fn ask_for(&mut self, aid: Aid) -> Result<(), Problem> {
        if aid == Aid::Meter && !self.session().has_win_chances() {
            self.notice = Some("This game has no exact chance of winning to show.".into());
        } else if self.session().hints_would_mark() {
            self.question = Some(Question::Mark(aid));
        } else {
            self.sitting.allow_hints()?;
            self.coach.toggle(aid);
            self.coach.advise(self.sitting.session())?;
        }
        Ok(())
    }

    fn answer(&mut self, key: KeyCode, context: &Context) -> Result<(), Problem> {
        let answered = self.question.take_if(|_| matches!(key, Char('y' | 'n') | Esc));
        match answered.filter(|_| key == Char('y')) {
            Some(Question::Mark(aid)) => {
                self.sitting.allow_hints()?;
                self.ask_for(aid)
            }
            Some(Question::Unwise(command, _)) => self.play(command, context),
            Some(Question::Resign) => self.play(Command::Resign, context),
            None => Ok(()),
        }
    }

    fn take_name(&mut self, input: &Input) -> Result<(), Problem> {
        let Stage::Naming(field) = &mut self.ending.stage else { return Ok(()) };
        let name = match (input.code(), field.text()) {
            // Enter also skips, so one press too many must not settle the name.
            (Enter, None) => return Ok(()),
            (Enter, Some(typed)) => typed.parse()?,
            (Esc, _) => Name::default(),
            _ => {
                field.edit(input);
                return Ok(());
            }
        };
        self.sitting.set_name(name)?;
        self.scene = super::Scene::of(self.session().game());
        Ok(self.ending.conclude(&mut self.sitting)?)
    }

    fn after_the_end(&mut self, key: KeyCode, context: &Context) -> Result<Go, Problem> {
        match (key, &self.ending.stage) {
            (Enter, Stage::Unwritten) => self.ending.conclude(&mut self.sitting)?,
            (Char('f'), Stage::Done(Some(placing))) => {
                return Ok(Go::open(Fame::new(placing.hall.clone(), Some(placing.rank))));
            }
            (Char('v'), _) if self.session().has_win_chances() => {
                return Ok(Go::open(ReviewScreen::new(self.session().record(), context)));
            }
            (Char('n'), _) => return self.rematch(context),
            _ => {}
        }
        Ok(Go::Stay)
    }

    fn rematch(&self, context: &Context) -> Result<Go, Problem> {
        let rolls = if self.session().has_real_dice() { Rolls::Real } else { fresh_rolls(None) };
        let mut next = Self::new(context.store.begin(self.session().rematch(rolls)?)?, context);
        // A new run starts unmarked. Any other game keeps its aids.
        if self.coach.is_wanted() && !next.session().hints_would_mark() {
            next.sitting.allow_hints()?;
            next.coach = self.coach.with_same_aids();
        }
        Ok(Go::Swap(Box::new(next)))
    }
}
