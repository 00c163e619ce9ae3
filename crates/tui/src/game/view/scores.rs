//! Each player's bar, and the meter.

use hotdice_core::Points;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};
use text::{Grouped, Percent};
use unicode_width::UnicodeWidthStr;

use super::hotdice;
use crate::game::GameScreen;
use crate::ui::{Canvas, column, ink, row};

/// More players than this take two columns, unless the window is tall.
const MOST_ROWS: usize = 4;

pub(super) struct Board<'a> {
    game: &'a GameScreen,
    scores: Vec<Points>,
    rows: usize,
    /// The empty rows above the first bar.
    margin: u16,
}

impl<'a> Board<'a> {
    pub(super) fn new(game: &'a GameScreen, tall: bool) -> Self {
        let scores = game.shown().table.scores();
        let players = scores.len();
        let rows = if tall || players <= MOST_ROWS { players } else { players.div_ceil(2) };
        Self { game, scores, rows, margin: u16::from(tall || rows < MOST_ROWS) }
    }

    pub(super) fn height(&self) -> u16 {
        self.margin + self.rows as u16
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let columns = vec![Constraint::Fill(1); self.scores.len().div_ceil(self.rows)];
        let columns = Layout::horizontal(columns).spacing(1).split(area);
        for seat in 0..self.scores.len() {
            let place = row(columns[seat / self.rows], self.margin + (seat % self.rows) as u16);
            canvas.put(place, self.line(seat, place.width.into()));
        }
    }

    fn line(&self, seat: usize, width: usize) -> Line<'static> {
        let (scene, colour) = (self.game.shown(), ink::seat(seat));
        let (table, score) = (&scene.table, self.scores[seat]);
        let in_turn = table.winner().is_none() && scene.end.is_none() && seat == scene.mover;
        let at_risk =
            if in_turn { scene.turn_total + hotdice::selected_points(self.game) } else { 0 };
        let mark = match table.winner() {
            Some(winner) if winner == seat => "★ ",
            None if seat == self.game.to_move() => "▸ ",
            _ => "  ",
        };
        let status = match table.as_hotdice() {
            Some(game) if game.has_resigned(seat) => "resigned".into(),
            _ if at_risk > 0 => format!("+{}", Grouped(at_risk)),
            Some(game) if hotdice::must_open(game, seat) => "not open".into(),
            _ => String::new(),
        };

        let players = self.game.session().game().players();
        let widest = players.iter().map(|player| player.name.as_str().width()).max();
        let name_width = widest.unwrap_or(0).min(width / 4);
        let full = self.scores.iter().copied().fold(table.goal(), Points::max);
        let score_width = Grouped(full).to_string().len();
        let status_width = if table.as_pig().is_some() { score_width + 1 } else { 8 };
        let bar = width.saturating_sub(name_width + score_width + status_width + 5);
        let banked = cells(score, full, bar);
        let risked =
            cells(score + at_risk, full, bar).max(banked + usize::from(at_risk > 0)).min(bar);
        let emphasis = if mark.trim().is_empty() { colour } else { colour.bold() };
        Line::from(vec![
            Span::styled(mark, emphasis),
            Span::styled(column(players[seat].name.as_str(), name_width) + " ", emphasis),
            Span::styled("▇".repeat(banked), colour),
            Span::styled("▒".repeat(risked - banked), colour),
            Span::styled("·".repeat(bar - risked), ink::MUTED),
            Span::styled(format!(" {:>score_width$} ", Grouped(score)), ink::STRONG),
            Span::styled(status, if at_risk > 0 { colour } else { ink::MUTED }),
        ])
    }
}

/// The cells of a bar for these points. Any points show, and only `full` points fill it.
fn cells(points: Points, full: Points, width: usize) -> usize {
    let exact = points.clamp(0, full) as f64 / full as f64 * width as f64;
    (exact as usize).max(usize::from(points > 0)).min(width)
}

/// Draws each player's chance of winning, from seat 0's.
pub(super) fn draw_meter(game: &GameScreen, canvas: &mut Canvas, area: Rect, chance: f64) {
    let left = format!("{} {:>6} ", game.name(0), Percent(chance));
    let right = format!(" {:>6} {}", Percent(1.0 - chance), game.name(1));
    let label = "Win chance  ";
    let width = usize::from(area.width).saturating_sub(label.len() + left.width() + right.width());
    let first = ((chance * width as f64).round() as usize).min(width);
    let line = Line::from(vec![
        Span::styled(label, ink::MUTED),
        Span::styled(left + &"━".repeat(first), ink::seat(0)),
        Span::styled("═".repeat(width - first) + &right, ink::seat(1)),
    ]);
    canvas.put(area, line);
}
