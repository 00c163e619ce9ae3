//! The form that sets up a single game of either kind.

use play::GameKind;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;

use crate::input::Input;
use crate::problem::Problem;
use crate::screen::{Context, Go, Route, Screen};
use crate::ui::{Button, Canvas, Key, ink, row, rows_from};

pub(crate) struct Setup {
    kind: GameKind,
    focus: usize,
}

impl Setup {
    pub(crate) fn new(kind: GameKind) -> Self {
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
        let title = if self.kind == GameKind::Pig { "New Pig match" } else { "New Hot Dice game" };
        let body = canvas.chrome(title, "", &keys);
        let (players, rows) = context.forms.rows(self.kind);
        for (index, entry) in rows.iter().enumerate() {
            let place = row(body, 1 + index as u16 + u16::from(index >= players));
            entry.draw(canvas, place, index, index == self.focus);
        }
        let below = rows_from(body, rows.len() as u16 + 3);
        let start = Rect { x: below.x + 2, width: 18, height: Button::HEIGHT, ..below };
        canvas.button(start, &Key::new(KeyCode::Enter, "Start").button(ink::BUTTON));
    }

    fn handle(&mut self, input: &Input, context: &mut Context) -> Result<Go, Problem> {
        let mut rows = context.forms.rows_mut(self.kind);
        match (input, input.code()) {
            (&Input::Row(index), _) => self.focus = index,
            (&Input::Arrow(index, arrow), _) => {
                self.focus = index;
                rows[index].handle(&arrow.into());
            }
            (_, KeyCode::Up | KeyCode::Down | KeyCode::Tab | KeyCode::BackTab) => {
                self.focus = input.moved(self.focus, rows.len() - 1, 1);
            }
            (_, KeyCode::Esc) => return Ok(Go::Back),
            (_, KeyCode::F(1)) => {
                return Ok(Go::Open(Route::Guide(Box::new(context.forms.table(self.kind)?))));
            }
            (_, KeyCode::Enter) => {
                let mut warnings = Vec::new();
                let sitting =
                    context.store.begin(context.forms.session(self.kind, &mut warnings)?)?;
                return Ok(Go::Swap(Route::Game(Box::new(sitting), warnings)));
            }
            _ => rows[self.focus].handle(input),
        }
        Ok(Go::Stay)
    }
}
