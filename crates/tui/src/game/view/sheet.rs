//! A score pad: a column of turns for each player, and a line to write on.

use play::{Action, Ask, Player, Request, Tone, View};
use ratatui::crossterm::event::KeyCode::{Enter, Esc, Up};
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use text::{Grouped, Percent};
use unicode_width::UnicodeWidthStr;

use super::words;
use crate::game::{GameScreen, pad};
use crate::ui::{Canvas, Key, ink, row, short_name, shorten};

const LABEL_WIDTH: u16 = 7;
const WIDEST_COLUMN: u16 = 16;
/// The rows of the sheet that are not turns: the names, a rule and three totals.
const FRAME: u16 = 5;

pub(super) fn keys(game: &GameScreen) -> Vec<Key> {
    let (view, pad) = (&game.view, &game.pad);
    let (bust, leave) = (Key::letter('b', "Bust"), Key::letter('l', "Drop out"));
    let (fix, undo) = (Key::new(Up, "Correct"), Key::letter('u', "Undo"));
    let own: Vec<Key> = match view.ask {
        _ if pad.words.is_some() => return vec![Key::new(Enter, "Done"), Key::new(Esc, "Cancel")],
        _ if pad.cursor.is_some() => {
            return vec![Key::new(Enter, "Change"), bust, leave, Key::new(Esc, "Cancel")];
        }
        Ask::Nothing => {
            let review = game.sitting.session().has_chances().then(|| Key::letter('v', "Review"));
            [Key::letter('n', "New game")].into_iter().chain(review).chain([fix, undo]).collect()
        }
        _ => {
            let more = [('s', "Set score"), ('j', "Join"), ('w', "Winner")];
            let more = more.map(|(key, label)| Key::letter(key, label));
            let wipes_out =
                view.offers.iter().any(|it| matches!(it.request, Request::Play(Action::Turn(..0))));
            let wipe_out = wipes_out.then(|| Key::letter('o', "Wipe out"));
            [bust]
                .into_iter()
                .chain(wipe_out)
                .chain([Key::letter('?', "Ask"), fix, undo, leave])
                .chain(more)
                .collect()
        }
    };
    let always = [Key::letter('i', "Rules"), Key::new(Esc, "Menu"), Key::letter('q', "Quit")];
    own.into_iter().chain(always).collect()
}

pub(super) fn draw(game: &GameScreen, canvas: &mut Canvas, area: Rect) {
    let heights = [
        Constraint::Fill(1),
        Constraint::Length(1),
        Constraint::Length(3),
        Constraint::Length(area.height / 4),
    ];
    let [sheet, alert, entry, below] = Layout::vertical(heights).areas(area);
    draw_sheet(game, canvas, sheet);
    let words = game.view.alert.as_deref().unwrap_or_default();
    canvas.put(alert, Line::styled(shorten(words, alert.width.into()), ink::CAUTION));
    draw_entry(game, canvas, entry);
    words::draw(game, canvas, below);
}

fn draw_sheet(game: &GameScreen, canvas: &mut Canvas, area: Rect) {
    let (view, room) = (&game.view, usize::from(area.height - FRAME));
    let width = ((area.width - LABEL_WIDTH) / view.players.len() as u16).min(WIDEST_COLUMN);
    let is_due = |seat: usize| seat == view.to_move && view.winner.is_none();
    let chosen = game.pad.cursor.and_then(|(seat, turn)| {
        view.sheet.iter().position(|row| row.cells[seat].turn == Some(turn + 1))
    });
    let first = view.sheet.len().saturating_sub(room).min(chosen.unwrap_or(usize::MAX));
    let (rows, totals) = (view.sheet.iter().skip(first).take(room), 2 + room as u16);

    let labels = (1..).zip(rows.clone().map(|row| row.label.as_str()));
    for (at, label) in labels.chain((totals..).zip(if view.winner.is_some() {
        ["Score", "Place", ""]
    } else {
        ["Score", "Needs", "Chance"]
    })) {
        canvas.put(row(area, at), Line::styled(label, ink::MUTED));
    }
    let rule = "─".repeat(usize::from(LABEL_WIDTH + width * view.players.len() as u16));
    canvas.put(row(area, totals - 1), Line::styled(rule, ink::MUTED));

    for (seat, player) in view.players.iter().enumerate() {
        let column = Rect { x: area.x + LABEL_WIDTH + seat as u16 * width, width, ..area };
        let put = |canvas: &mut Canvas, at: u16, words: &str, style: Style| {
            let words = Span::styled(shorten(words, usize::from(width) - 1), style);
            canvas.put(row(column, at), Line::from(words).right_aligned());
        };
        let mark = if view.winner == Some(seat) {
            "★"
        } else if is_due(seat) {
            "▸"
        } else {
            ""
        };
        let style = ink::seat(seat).bold();
        let is_chosen = chosen.is_none() && game.pad.cursor.is_some_and(|(it, _)| it == seat);
        put(
            canvas,
            0,
            &format!("{mark}{}", player.name),
            if is_chosen { style.reversed() } else { style },
        );
        for (at, cell) in (1..).zip(rows.clone().map(|row| &row.cells[seat])) {
            let style = match cell.turn {
                Some(turn) if game.pad.cursor == Some((seat, turn - 1)) => ink::ACCENT.reversed(),
                Some(_) if !cell.is_bust => ink::PLAIN,
                _ => ink::MUTED,
            };
            let words = match cell.text.as_str() {
                _ if cell.is_due => "…",
                words if words.len() < width.into() => words,
                // A narrow column has room for the penalty alone.
                words => words.trim_start_matches("bust ").trim_start_matches("= "),
            };
            put(canvas, at, words, style);
            if let Some(turn) = cell.turn {
                canvas.on_click(row(column, at), pad::cell(seat, turn - 1));
            }
        }
        let [score, needs, chance] = totals_of(player, view);
        put(canvas, totals, &score, ink::STRONG);
        put(canvas, totals + 1, &needs, ink::PLAIN);
        put(canvas, totals + 2, &chance, ink::seat(seat));
    }
}

fn totals_of(player: &Player, view: &View) -> [String; 3] {
    let need = player.need.map(|need| Grouped(need).to_string());
    let about = if view.has_estimates { "≈" } else { "" };
    let chance = player.chance.map(|chance| Percent(chance).after(about));
    let place = player.place.map(|place| place.to_string());
    [Some(Grouped(player.score).to_string()), place.or(need).or(player.status.clone()), chance]
        .map(Option::unwrap_or_default)
}

fn draw_entry(game: &GameScreen, canvas: &mut Canvas, area: Rect) {
    let (view, pad) = (&game.view, &game.pad);
    canvas.fill(area, ink::FELT);
    let line = Rect { x: area.x + 2, width: area.width - 4, ..row(area, 1) };
    let (prompt, blank) = match (pad.cursor, view.ask) {
        _ if let Some(words) = pad.words => (words.prompt.into(), words.example),
        (Some((seat, turn)), _) => (
            format!("{}'s turn {} should be:", short_name(&view.players[seat].name), turn + 1),
            "points",
        ),
        (_, Ask::Points) => (view.prompt.text.clone(), "points, then Enter"),
        _ if view.headline.tone == Tone::Triumph => (format!("★ {} ★", view.headline.text), ""),
        _ => (view.prompt.text.clone(), ""),
    };
    canvas.put(line, Span::styled(prompt.as_str(), ink::FELT_GOLD));
    if !blank.is_empty() {
        let indent = (prompt.width() as u16 + 1).min(line.width);
        let place = Rect { x: line.x + indent, width: (line.width - indent).min(36), ..line };
        pad.field.draw(canvas, place, blank, view.question.is_none());
    }
    if let Some(notice) = &game.notice {
        let notice = shorten(notice, line.width.into());
        canvas.put(Rect { y: line.y + 1, ..line }, Span::styled(notice, ink::FELT_ALARM));
    }
}
