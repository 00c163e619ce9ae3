//! A score pad: a column of turns for each player, and a line to write on.

use play::{Ask, Player, Tone, View};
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
    let own = match view.ask {
        _ if pad.is_asking => return vec![Key::new(Enter, "Ask"), Key::new(Esc, "Cancel")],
        _ if pad.cursor.is_some() => {
            return vec![Key::new(Enter, "Change"), bust, leave, Key::new(Esc, "Cancel")];
        }
        Ask::Nothing => {
            let review = game.sitting.session().has_chances().then(|| Key::letter('v', "Review"));
            [Key::letter('n', "New game")].into_iter().chain(review).chain([fix, undo]).collect()
        }
        _ => vec![bust, Key::letter('?', "Ask"), fix, undo, leave],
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
    let lengths = view
        .players
        .iter()
        .enumerate()
        .map(|(seat, it)| it.turns.len() + usize::from(is_due(seat)));
    let rounds = lengths.max().unwrap_or(0);
    let first =
        rounds.saturating_sub(room).min(game.pad.cursor.map_or(usize::MAX, |(_, turn)| turn));
    let totals = 2 + room as u16;

    let numbers =
        (1..).zip(first..rounds.min(first + room)).map(|(at, turn)| (at, (turn + 1).to_string()));
    for (at, label) in numbers.chain((totals..).zip(["Score", "Needs", "Chance"].map(String::from)))
    {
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
        put(canvas, 0, &format!("{mark}{}", player.name), ink::seat(seat).bold());
        for (at, turn) in (1..).zip(first..first + room) {
            let style = match player.turns.get(turn) {
                _ if game.pad.cursor == Some((seat, turn)) => ink::ACCENT.reversed(),
                Some(entry) if entry.points != 0 => ink::PLAIN,
                _ => ink::MUTED,
            };
            if let Some(entry) = player.turns.get(turn) {
                // A narrow column has room for the penalty alone.
                let words = entry.to_string();
                put(
                    canvas,
                    at,
                    if words.len() < width.into() {
                        &words
                    } else {
                        words.trim_start_matches("bust ")
                    },
                    style,
                );
                canvas.on_click(row(column, at), pad::cell(seat, turn));
            } else if turn == player.turns.len() && is_due(seat)
                || game.pad.cursor == Some((seat, turn))
            {
                put(canvas, at, "…", style);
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
    [Some(Grouped(player.score).to_string()), need.or(player.status.clone()), chance]
        .map(Option::unwrap_or_default)
}

fn draw_entry(game: &GameScreen, canvas: &mut Canvas, area: Rect) {
    let (view, pad) = (&game.view, &game.pad);
    canvas.fill(area, ink::FELT);
    let line = Rect { x: area.x + 2, width: area.width - 4, ..row(area, 1) };
    let (prompt, blank) = match (pad.cursor, view.ask) {
        _ if pad.is_asking => {
            ("The roll, and what is set aside:".into(), "1534 with 200, or 3 left with 300")
        }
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
