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

const MAIN: [Item; 11] = [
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
    Item {
        label: "Coach",
        about: "Progress, drills, the daily game and cards",
        open: |_| Ok(Route::Coach),
    },
];
const COACH: [Item; 6] = [
    Item {
        label: "Progress",
        about: "How good you are, and what you get wrong",
        open: |_| Ok(Route::Progress),
    },
    Item {
        label: "Pig drill",
        about: "Ten positions to practise",
        open: |context| Ok(Route::Drill(None, context.forms.game(FormKind::Pig)?.rules(), None)),
    },
    Item {
        label: "Hot Dice drill",
        about: "The same, under the rules in its form",
        open: |context| {
            Ok(Route::Drill(None, context.forms.game(FormKind::HotDice)?.rules(), None))
        },
    },
    Item {
        label: "Daily game",
        about: "Ten turns alone, with everyone's dice",
        open: |Context { store, options, .. }| {
            Ok(Route::game(store.daily(store.pupil(None, &Default::default(), options)?)?))
        },
    },
    Item {
        label: "Pig card",
        about: "One page of rules to take to the table",
        open: |context| Ok(Route::Card(context.forms.game(FormKind::Pig)?.rules())),
    },
    Item {
        label: "Hot Dice card",
        about: "The same, under the rules in its form",
        open: |context| Ok(Route::Card(context.forms.game(FormKind::HotDice)?.rules())),
    },
];
/// The key of each item.
const KEYS: &str = "1234567890c";
/// The first few items stand apart from the rest.
const GAMES: usize = 4;
const WIDTH: u16 = 72;

pub(crate) struct Menu {
    items: &'static [Item],
    is_main: bool,
    chosen: usize,
}

impl Menu {
    pub(crate) fn main() -> Self {
        Self { items: &MAIN, is_main: true, chosen: 0 }
    }

    pub(crate) fn coach() -> Self {
        Self { items: &COACH, is_main: false, chosen: 0 }
    }
}

impl Screen for Menu {
    fn draw(&mut self, canvas: &mut Canvas, _: &Context) {
        let keys = [
            Key::new(KeyCode::Up, "Up"),
            Key::new(KeyCode::Down, "Down"),
            Key::new(KeyCode::Enter, "Choose"),
            Key::letter('q', "Quit"),
            Key::back(),
        ];
        let (title, keys) =
            if self.is_main { ("pushluck", &keys[..4]) } else { ("Coach", &keys[..]) };
        let body = canvas.chrome(title, "Pig and Hot Dice", keys);
        let area = body.centered(Constraint::Length(WIDTH), Constraint::Length(22));
        draw_banner(canvas, Rect { height: 9, ..area });
        for ((index, item), key) in self.items.iter().enumerate().zip(KEYS.chars()) {
            let chosen = index == self.chosen;
            let line = Line::from(vec![
                pointer(chosen),
                Span::styled(format!("{}  ", key.to_ascii_uppercase()), ink::ACCENT),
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
            (_, KeyCode::Char(key)) if KEYS.contains(key) => KEYS.find(key).unwrap_or(0),
            (_, KeyCode::Esc) if !self.is_main => return Ok(Go::Back),
            (_, KeyCode::Enter | KeyCode::Char(' ')) => self.chosen,
            (_, KeyCode::Char('q')) => return Ok(Go::Quit),
            _ => {
                self.chosen = input.moved(self.chosen, self.items.len() - 1, self.items.len());
                return Ok(Go::Stay);
            }
        };
        let Some(item) = self.items.get(index) else { return Ok(Go::Stay) };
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
