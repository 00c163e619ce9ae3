//! Practice: one position at a time, and what the answer cost.

use std::time::Instant;

use coach::Question;
use formats::Drill;
use hall_of_fame::Name;
use play::Rules;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Position, Rect};
use ratatui::text::{Line, Span};

use super::leave;
use crate::input::Input;
use crate::job::{CHECK_EVERY, Job};
use crate::problem::Problem;
use crate::screen::{Context, Go, Screen};
use crate::ui::{Canvas, Die, DieSize, Key, Look, Page, ink, pointer, row, rows_from, wrap};

#[derive(Default)]
pub(crate) struct DrillScreen {
    job: Option<Job<Drill>>,
    drill: Drill,
    /// The question in view, or after the last, the result.
    shown: usize,
    /// The choice that was made in each question so far.
    answers: Vec<usize>,
    page: Page,
}

impl DrillScreen {
    pub(crate) fn today(
        name: Option<Name>,
        rules: Rules,
        seed: Option<u64>,
        context: &Context,
    ) -> Self {
        let store = context.store.clone();
        let work = move |options: &_| {
            store
                .todays_drill(name, rules, seed, options)
                .map_err(|it| report::Error::Work(it.to_string()))
        };
        Self { job: Some(Job::start(&context.options, work)), ..Self::default() }
    }

    pub(crate) fn retry(questions: Vec<Question>) -> Self {
        Self { drill: questions.into_iter().map(|it| (it, None)).collect(), ..Self::default() }
    }

    fn result(&self) -> String {
        let right = self
            .answers
            .iter()
            .zip(&self.drill)
            .filter(|(answer, it)| it.0.choices()[**answer].is_right);
        format!("{} right of {}", right.count(), self.answers.len())
    }
}

/// Draws the roll, if there is one, and gives the room below it.
fn draw_roll(canvas: &mut Canvas, area: Rect, question: &Question) -> Rect {
    let Some(roll) = question.game().as_hotdice().and_then(|game| game.decision()?.roll()) else {
        return area;
    };
    let size = DieSize::Small.cells();
    for ((_, face), place) in roll.in_order().zip(0..) {
        let face = Some(if face > 6 { 0 } else { face.into() });
        canvas.die(
            Position::new(area.x + place * (size.width + 1), area.y),
            DieSize::Small,
            Die { face, look: Look::Plain },
        );
    }
    rows_from(area, size.height)
}

impl Screen for DrillScreen {
    fn draw(&mut self, canvas: &mut Canvas, _: &Context) {
        let (question, answer) = (self.drill.get(self.shown), self.answers.get(self.shown));
        let next = (answer.is_some() || question.is_none() && self.job.is_none())
            .then(|| Key::new(KeyCode::Enter, if answer.is_some() { "Next" } else { "Done" }));
        let keys = Vec::from_iter(next.into_iter().chain([Key::back(), Key::letter('q', "Quit")]));
        let aside = question
            .map(|_| format!("{} of {}", self.shown + 1, self.drill.len()))
            .unwrap_or_default();
        let body = rows_from(canvas.chrome("Drill", &aside, &keys), 1);
        let Some((question, source)) = question else {
            let words = self.job.as_ref().map_or_else(
                || self.result() + ".",
                |job| format!("Choosing the positions… {}%", job.percent()),
            );
            return canvas.put(row(body, 2), Line::styled(words, ink::STRONG).centered());
        };
        let whose = if source.is_some() { "From one of your games. " } else { "" };
        let position = wrap(&format!("{whose}{}", question.position()), body.width, ink::STRONG);
        let below = rows_from(body, position.len() as u16);
        canvas.lines(body, position);
        let below = rows_from(draw_roll(canvas, below, question), 1);
        let Some(choice) = answer.map(|&it| &question.choices()[it]) else {
            for (index, choice) in question.choices().iter().enumerate() {
                let line = Line::from(vec![
                    pointer(false),
                    Span::styled(format!("{}  ", index + 1), ink::ACCENT),
                    choice.words.as_str().into(),
                ]);
                canvas.put(row(below, index as u16), line);
                canvas.on_click(row(below, index as u16), Input::Row(index));
            }
            return;
        };
        let (width, tone) =
            (below.width - Page::GUTTER, if choice.is_right { ink::GOOD } else { ink::CAUTION });
        let mut lines = wrap(&format!("{}. {}", choice.words, choice.feedback[0]), width, tone);
        lines.extend(
            choice.feedback[1..].iter().flat_map(|it| wrap(&format!("• {it}"), width, ink::PLAIN)),
        );
        self.page.draw(canvas, below, &lines);
    }

    fn handle(&mut self, input: &Input, context: &mut Context) -> Result<Go, Problem> {
        let chosen = match (input, input.code()) {
            (&Input::Row(index), _) => Some(index),
            (_, KeyCode::Char(digit @ '1'..='9')) => Some(digit as usize - '1' as usize),
            _ => None,
        };
        let is_next = matches!(input.code(), KeyCode::Enter | KeyCode::Char(' '));
        match (self.drill.get(self.shown), chosen) {
            (None, _) if is_next && self.job.is_none() => return Ok(Go::Back),
            (Some(_), _) if self.answers.len() > self.shown && is_next => {
                (self.shown, self.page) = (self.shown + 1, Page::default())
            }
            (Some((question, source)), Some(index))
                if self.answers.len() == self.shown && index < question.choices().len() =>
            {
                self.answers.push(index);
                source.map_or(Ok(()), |it| {
                    context.store.note_answer(it, question.choices()[index].is_right)
                })?;
            }
            _ => self.page.scroll(input),
        }
        Ok(leave(input))
    }

    fn tick(&mut self, _: &Context) -> Result<(), Problem> {
        if let Some(result) = Job::take(&mut self.job) {
            self.drill = result?;
        }
        Ok(())
    }

    fn wake_at(&self, now: Instant) -> Option<Instant> {
        self.job.as_ref().map(|_| now + CHECK_EVERY)
    }
}
