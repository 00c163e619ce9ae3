//! The form that sets up a single game of either kind.

use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;

use crate::forms::{FormKind, steer};
use crate::input::Input;
use crate::problem::Problem;
use crate::screen::{Context, Go, Route, Screen};
use crate::ui::{Button, Canvas, Key, ink, row, rows_from};

pub(crate) struct Setup {
    kind: FormKind,
    focus: usize,
}

impl Setup {
    pub(crate) fn new(kind: FormKind) -> Self {
        Self { kind, focus: 0 }
    }
}

impl Screen for Setup {
    fn draw(&mut self, canvas: &mut Canvas, context: &Context) {
        let keys = [
            Key::new(KeyCode::Up, "Up"),
            Key::new(KeyCode::Down, "Down"),
            Key::new(KeyCode::Right, "Change"),
            Key::new(KeyCode::Enter, "Start"),
            Key::new(KeyCode::F(1), "Rules"),
            Key::back(),
        ];
        self.kind = context.forms.current(self.kind);
        let title = match self.kind {
            FormKind::Pig => "New Pig match",
            FormKind::HotDice => "New Hot Dice game",
            FormKind::ScorePad | FormKind::PigPad => "New score pad",
        };
        let body = canvas.chrome(title, "", &keys);
        let (players, rows) = context.forms.rows(self.kind);
        for (index, entry) in rows.iter().enumerate() {
            let place = row(body, 1 + index as u16 + u16::from(index >= players));
            entry.draw(canvas, place, index, index == self.focus);
        }
        let below = rows_from(body, rows.len() as u16 + 3);
        let start = Rect { x: below.x + 2, width: 18, height: Button::HEIGHT, ..below };
        canvas.button(start, &Key::new(KeyCode::Enter, "Start").button(ink::BUTTON));
        if !self.kind.is_pig() {
            let edit = Key::new(KeyCode::F(2), "Set house rules").button(ink::BUTTON_MINOR);
            canvas.button(Rect { x: start.right() + 2, width: 25, ..start }, &edit);
        }
    }

    fn handle(&mut self, input: &Input, context: &mut Context) -> Result<Go, Problem> {
        match input.code() {
            KeyCode::F(2) if !self.kind.is_pig() => {
                return Ok(Go::Open(Route::HouseRules));
            }
            KeyCode::Esc => return Ok(Go::Back),
            KeyCode::F(1) => {
                return Ok(Go::Open(Route::Guide(Box::new(context.forms.game(self.kind)?))));
            }
            KeyCode::Enter => {
                let sitting = context.store.begin(context.forms.session(self.kind)?)?;
                return Ok(Go::Swap(Route::game(sitting)));
            }
            _ => steer(context.forms.rows_mut(self.kind), &mut self.focus, input),
        }
        context.forms.follow_dice(&context.store);
        self.kind = context.forms.current(self.kind);
        Ok(Go::Stay)
    }
}
