//! The form that sets every house rule.

use play::Game;
use ratatui::crossterm::event::KeyCode;
use ratatui::text::Span;

use crate::forms::{RulesForm, steer};
use crate::input::Input;
use crate::problem::Problem;
use crate::screen::{Context, Go, Route, Screen};
use crate::ui::{Canvas, Key, ink, row};

pub(crate) struct HouseRules {
    form: RulesForm,
    focus: usize,
    /// The first row in view.
    top: usize,
}

impl HouseRules {
    pub(crate) fn new(context: &Context) -> Result<Self, Problem> {
        Ok(Self { form: context.forms.house_rules()?, focus: 0, top: 0 })
    }
}

impl Screen for HouseRules {
    fn draw(&mut self, canvas: &mut Canvas, _: &Context) {
        let keys = [
            Key::new(KeyCode::Up, "Up"),
            Key::new(KeyCode::Down, "Down"),
            Key::new(KeyCode::Right, "Change"),
            Key::new(KeyCode::Enter, "Use these"),
            Key::new(KeyCode::F(1), "Read them"),
            Key::new(KeyCode::Esc, "Cancel"),
        ];
        let rows = self.form.rows();
        let place = format!("Row {} of {}", self.focus + 1, rows.len());
        let body = canvas.chrome("House rules", &place, &keys);
        let in_view = usize::from(body.height - 3);
        self.top = self.top.clamp((self.focus + 1).saturating_sub(in_view), self.focus);
        for (line, (index, (entry, _))) in
            (1..).zip(rows.iter().enumerate().skip(self.top).take(in_view))
        {
            entry.draw(canvas, row(body, line), index, index == self.focus);
        }
        if self.top + in_view < rows.len() {
            canvas.put(row(body, body.height - 2), Span::styled("  ↓ more", ink::MUTED));
        }
        canvas.put(row(body, body.height - 1), Span::raw(format!("  {}", rows[self.focus].1)));
    }

    fn handle(&mut self, input: &Input, context: &mut Context) -> Result<Go, Problem> {
        Ok(match input.code() {
            KeyCode::Esc => Go::Back,
            KeyCode::F(1) => {
                let game = hotdice_core::Game::new(self.form.rules()?, 2)?;
                Go::Open(Route::Guide(Box::new(Game::HotDice(game))))
            }
            KeyCode::Enter => context.forms.adopt(&self.form, &context.store).map(|()| Go::Back)?,
            _ => {
                steer(self.form.rows_mut(), &mut self.focus, input);
                Go::Stay
            }
        })
    }
}
