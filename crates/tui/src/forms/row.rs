//! One row of a form: a choice among options, some of which take text.

use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

use crate::input::Input;
use crate::ui::{Canvas, Field, ink, pointer, shorten, wrap};

/// Room for a list of six scores.
const TEXT_WIDTH: u16 = 44;

pub(super) struct Choice<T> {
    label: String,
    /// A few words about it; or, if it takes text, what stands there while none is typed.
    about: String,
    takes_text: bool,
    value: T,
}

impl<T> Choice<T> {
    pub(super) fn new(value: T, label: impl ToString, about: impl ToString) -> Self {
        Self { label: label.to_string(), about: about.to_string(), takes_text: false, value }
    }

    pub(super) fn with_text(self) -> Self {
        Self { takes_text: true, ..self }
    }
}

pub(super) struct Row<T> {
    pub(super) label: String,
    choices: Vec<Choice<T>>,
    chosen: usize,
    field: Field,
}

impl<T> Row<T> {
    pub(super) fn new(label: impl ToString, choices: Vec<Choice<T>>, chosen: usize) -> Self {
        Self { label: label.to_string(), choices, chosen, field: Field::default() }
    }

    pub(super) fn holding(self, text: impl ToString) -> Self {
        Self { field: Field::holding(text.to_string()), ..self }
    }

    pub(super) fn choosing(self, value: &T) -> Self
    where
        T: PartialEq,
    {
        let found = self.choices.iter().position(|choice| choice.value == *value);
        Self { chosen: found.unwrap_or(self.chosen), ..self }
    }

    pub(super) fn value(&self) -> &T {
        &self.choices[self.chosen].value
    }

    pub(super) fn text(&self) -> Option<&str> {
        self.field.text()
    }
}

impl Row<()> {
    /// A row that is only text.
    pub(super) fn typed(label: &str, blank: impl ToString) -> Self {
        Self::new(label, vec![Choice::new((), "", blank).with_text()], 0)
    }
}

/// A row, whatever its options stand for.
pub(crate) trait AnyRow {
    fn handle(&mut self, input: &Input);
    fn draw(&self, canvas: &mut Canvas, area: Rect, index: usize, focused: bool);
}

/// Moves the focus among a form's rows, or passes the input to the row that has it.
pub(crate) fn steer(mut rows: Vec<&mut dyn AnyRow>, focus: &mut usize, input: &Input) {
    use KeyCode::{BackTab, Down, PageDown, PageUp, Tab, Up};
    match (input, input.code()) {
        (&Input::Row(index), _) => *focus = index,
        (&Input::Arrow(index, arrow), _) => {
            *focus = index;
            rows[index].handle(&arrow.into());
        }
        (_, Up | Down | Tab | BackTab | PageUp | PageDown) => {
            *focus = input.moved(*focus, rows.len() - 1, rows.len() / 2);
        }
        _ => rows[*focus].handle(input),
    }
}

impl<T> AnyRow for Row<T> {
    fn handle(&mut self, input: &Input) {
        let (count, takes_text) = (self.choices.len(), self.choices[self.chosen].takes_text);
        match input.code() {
            KeyCode::Left if count > 1 => self.chosen = (self.chosen + count - 1) % count,
            KeyCode::Right if count > 1 => self.chosen = (self.chosen + 1) % count,
            _ if takes_text => self.field.edit(input),
            KeyCode::Char(' ') => self.chosen = (self.chosen + 1) % count,
            // Typing a name where nobody sits, or a computer does, seats a person.
            KeyCode::Char(_) if self.choices[0].takes_text => {
                self.chosen = 0;
                self.field.edit(input);
            }
            _ => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, index: usize, focused: bool) {
        let widths =
            [18, 2, 13, 2].map(Constraint::Length).into_iter().chain([Constraint::Fill(1)]);
        let [label, left, option, right, mut rest] = Layout::horizontal(widths).areas(area);
        let (choice, style) =
            (&self.choices[self.chosen], if focused { ink::ACCENT } else { ink::PLAIN });
        canvas.on_click(area, Input::Row(index));
        canvas.put(label, Line::from(vec![pointer(focused), Span::styled(&self.label, style)]));
        if self.choices.len() > 1 {
            let arrows = if focused { ink::ACCENT } else { ink::MUTED };
            canvas.put(left, Span::styled("‹", arrows));
            canvas.put(
                option,
                Span::styled(shorten(&choice.label, option.width.into()), style.bold()),
            );
            canvas.put(right, Span::styled("›", arrows));
            canvas.on_click(left, Input::Arrow(index, KeyCode::Left));
            canvas.on_click(option.union(right), Input::Arrow(index, KeyCode::Right));
        } else {
            rest = Rect { width: TEXT_WIDTH, ..option };
        }
        if choice.takes_text {
            self.field.draw(canvas, rest, &choice.about, focused);
        } else {
            canvas.put(rest, Span::styled(shorten(&choice.about, rest.width.into()), ink::MUTED));
        }
        // A long description has the form's last lines to itself.
        if focused && !choice.takes_text && choice.about.len() > rest.width.into() {
            let stage = canvas.stage();
            let note =
                Rect { x: area.x + 2, y: stage.bottom() - 3, width: area.width - 2, height: 1 };
            let words = format!("{} {}", choice.label, choice.about);
            let words =
                if choice.about.ends_with('.') { choice.about.clone() } else { words + "." };
            let lines = wrap(&words, note.width, ink::PLAIN);
            let height = lines.len() as u16;
            canvas.lines(Rect { y: note.y + 1 - height, height, ..note }, lines);
        }
    }
}
