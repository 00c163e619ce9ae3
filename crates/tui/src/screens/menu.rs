//! The first screen.

use formats::Books;
use play::Session;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Constraint, Position, Rect};
use ratatui::text::{Line, Span};
use store::fresh_rolls;

use crate::forms::FormKind;
use crate::input::Input;
use crate::problem::Problem;
use crate::screen::{Context, Go, Route, Screen};
use crate::ui::{Canvas, Die, DieSize, Key, Look, column, ink, pointer, row};

struct Item {
    label: &'static str,
    about: &'static str,
    open: fn(&Context) -> Result<Route, Problem>,
}

const ITEMS: [Item; 10] = [
    Item {
        label: "Pig run",
        about: "Beat ever smarter rivals until you lose",
        open: |context| {
            Ok(Route::game(context.store.begin(Session::ladder(None, fresh_rolls(None))?)?))
        },
    },
    Item {
        label: "Pig match",
        about: "One to eight players, with dice or pigs",
        open: |_| Ok(Route::Setup(FormKind::Pig)),
    },
    Item {
        label: "Hot Dice",
        about: "Farkle for one to eight, by your house rules",
        open: |_| Ok(Route::Setup(FormKind::HotDice)),
    },
    Item {
        label: "Score pad",
        about: "Keep score for a table with real dice",
        open: |_| Ok(Route::Setup(FormKind::ScorePad)),
    },
    Item {
        label: "Saved games",
        about: "Go on from where you stopped",
        open: |_| Ok(Route::Saves),
    },
    Item {
        label: "History",
        about: "Review or correct a finished game",
        open: |_| Ok(Route::History),
    },
    Item {
        label: "Hall of Fame",
        about: "The best Pig runs",
        open: |context| Ok(Route::Fame(context.store.read()?, None)),
    },
    Item {
        label: "Hot Dice wins",
        about: "Games and wins for each name",
        open: |context| Ok(Route::Wins(context.store.read()?)),
    },
    Item {
        label: "How to play Pig",
        about: "Rules and tips",
        open: |context| Ok(Route::Guide(Box::new(context.forms.game(FormKind::Pig)?))),
    },
    Item {
        label: "How to play Hot Dice",
        about: "Rules, scoring and tips",
        open: |context| Ok(Route::Guide(Box::new(context.forms.game(FormKind::HotDice)?))),
    },
];
/// The games stand apart from the items after them.
const GAMES: usize = 4;
const WIDTH: u16 = 72;

#[derive(Default)]
pub(crate) struct Menu {
    chosen: usize,
}

impl Screen for Menu {
    fn draw(&mut self, canvas: &mut Canvas, _: &Context) {
        let keys = [
            Key::new(KeyCode::Up, "Up"),
            Key::new(KeyCode::Down, "Down"),
            Key::new(KeyCode::Enter, "Choose"),
            Key::letter('q', "Quit"),
        ];
        let body = canvas.chrome("pushluck", "Pig and Hot Dice", &keys);
        let area = body.centered(Constraint::Length(WIDTH), Constraint::Length(21));
        draw_banner(canvas, Rect { height: 9, ..area });
        for (index, item) in ITEMS.iter().enumerate() {
            let chosen = index == self.chosen;
            let line = Line::from(vec![
                pointer(chosen),
                Span::styled(format!("{}  ", (index + 1) % 10), ink::ACCENT),
                Span::styled(
                    column(item.label, 23),
                    if chosen { ink::ACCENT } else { ink::STRONG },
                ),
                Span::styled(item.about, if chosen { ink::PLAIN } else { ink::MUTED }),
            ]);
            let place = row(area, 10 + index as u16 + u16::from(index >= GAMES));
            canvas.put(place, line);
            canvas.on_click(place, Input::Row(index));
        }
    }

    fn handle(&mut self, input: &Input, context: &mut Context) -> Result<Go, Problem> {
        let index = match (input, input.code()) {
            (&Input::Row(index), _) => index,
            (_, KeyCode::Char(digit @ '0'..='9')) => (digit as usize - '0' as usize + 9) % 10,
            (_, KeyCode::Enter | KeyCode::Char(' ')) => self.chosen,
            (_, KeyCode::Char('q')) => return Ok(Go::Quit),
            _ => {
                self.chosen = input.moved(self.chosen, ITEMS.len() - 1, ITEMS.len());
                return Ok(Go::Stay);
            }
        };
        let Some(item) = ITEMS.get(index) else { return Ok(Go::Stay) };
        self.chosen = index;
        (item.open)(context).map(Go::Open)
    }
}

fn draw_banner(canvas: &mut Canvas, area: Rect) {
    canvas.fill(area, ink::FELT);
    let step = DieSize::Small.cells().width + 2;
    let left = area.x + (area.width + 2 - 6 * step) / 2;
    for index in 0..6 {
        let look = if index % 4 == 0 { Look::Kept } else { Look::Plain };
        let die = Die { face: Some(u32::from(index) + 1), look };
        canvas.die(Position::new(left + index * step, area.y + 1), DieSize::Small, die);
    }
    canvas
        .put(row(area, 7), Line::styled("Bank it, or push your luck?", ink::FELT_GOLD).centered());
}
