//! Each player's bar, and the meter.

use hotdice_core::Points;
use play::{GameKind, View};
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};
use text::{Grouped, Percent};
use unicode_width::UnicodeWidthStr;

use crate::ui::{Canvas, column, ink, row, short_name};

/// More players than this take two columns, unless the window is tall.
const MOST_ROWS: usize = 4;

pub(super) struct Scoreboard<'a> {
    view: &'a View,
    rows: usize,
    /// The empty rows above the first bar.
    margin: u16,
}

impl<'a> Scoreboard<'a> {
    pub(super) fn new(view: &'a View, tall: bool) -> Self {
        let players = view.players.len();
        let rows = if tall || players <= MOST_ROWS { players } else { players.div_ceil(2) };
        Self { view, rows, margin: u16::from(tall || rows < MOST_ROWS) }
    }

    pub(super) fn height(&self) -> u16 {
        self.margin + self.rows as u16
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let columns = vec![Constraint::Fill(1); self.view.players.len().div_ceil(self.rows)];
        let columns = Layout::horizontal(columns).spacing(1).split(area);
        for seat in 0..self.view.players.len() {
            let place = row(columns[seat / self.rows], self.margin + (seat % self.rows) as u16);
            canvas.put(place, self.line(seat, place.width.into()));
        }
    }

    fn line(&self, seat: usize, width: usize) -> Line<'static> {
        let (view, colour) = (self.view, ink::seat(seat));
        let &play::Player { ref name, score, at_risk, ref status, chance, .. } =
            &view.players[seat];
        let mark = match view.winner {
            Some(winner) if winner == seat => "★ ",
            None if seat == view.to_move => "▸ ",
            _ => "  ",
        };
        let status = (at_risk > 0).then(|| format!("+{}", Grouped(at_risk))).or(status.clone());

        let widest = view.players.iter().map(|player| player.name.to_string().width()).max();
        let name_width = widest.unwrap_or(0).min(width / 4);
        let full = view.players.iter().map(|player| player.score).fold(view.goal, Points::max);
        let lowest = view.players.iter().map(|player| player.score).fold(0, Points::min);
        let score_width = Grouped(full).to_string().len().max(Grouped(lowest).to_string().len());
        let status_width = if view.game == GameKind::Pig { score_width + 1 } else { 8 };
        // The meter has room for the chances of two players only.
        let chance =
            chance.filter(|_| view.players.len() > 2).map(|it| format!(" {:>4.0}", Percent(it)));
        let chance = chance.unwrap_or_default();
        let bar = width.saturating_sub(name_width + score_width + status_width + chance.len() + 5);
        let banked = cells(score, full, bar);
        let risked =
            cells(score + at_risk, full, bar).max(banked + usize::from(at_risk > 0)).min(bar);
        let emphasis = if mark.trim().is_empty() { colour } else { colour.bold() };
        Line::from(vec![
            Span::styled(mark, emphasis),
            Span::styled(column(&name.to_string(), name_width) + " ", emphasis),
            Span::styled("▇".repeat(banked), colour),
            Span::styled("▒".repeat(risked - banked), colour),
            Span::styled("·".repeat(bar - risked), ink::MUTED),
            Span::styled(chance, colour),
            Span::styled(format!(" {:>score_width$} ", Grouped(score)), ink::STRONG),
            Span::styled(status.unwrap_or_default(), if at_risk > 0 { colour } else { ink::MUTED }),
        ])
    }
}

/// The cells of a bar for these points. Any points show, and only `full` points fill it.
fn cells(points: Points, full: Points, width: usize) -> usize {
    let exact = points.clamp(0, full) as f64 / full as f64 * width as f64;
    (exact as usize).max(usize::from(points > 0)).min(width)
}

/// Draws the chances of three or more players as shares of one bar.
fn draw_shares(view: &View, label: &str, canvas: &mut Canvas, area: Rect) {
    let (width, mut so_far) = (f64::from(area.width) - label.len() as f64, 0.0);
    let shares = view.players.iter().enumerate().map(|(seat, player)| {
        let from = f64::round(so_far * width) as usize;
        so_far += player.chance.unwrap_or_default();
        let cells = (f64::round(so_far * width) as usize).saturating_sub(from);
        Span::styled(["━", "═"][seat % 2].repeat(cells), ink::seat(seat))
    });
    canvas.put(area, Line::from_iter([Span::styled(label, ink::MUTED)].into_iter().chain(shares)));
}

/// Draws the players' chances of winning.
pub(super) fn draw_meter(view: &View, canvas: &mut Canvas, area: Rect) {
    let label = if view.has_estimates { "Win chance, estimated  " } else { "Win chance  " };
    if view.players.len() > 2 {
        return draw_shares(view, label, canvas, area);
    }
    let name = |seat: usize| short_name(&view.players[seat].name);
    let chance = view.players[0].chance.unwrap_or_default();
    let left = format!("{} {:>6} ", name(0), Percent(chance));
    let right = format!(" {:>6} {}", Percent(1.0 - chance), name(1));
    let width = usize::from(area.width).saturating_sub(label.len() + left.width() + right.width());
    let first = ((chance * width as f64).round() as usize).min(width);
    let line = Line::from(vec![
        Span::styled(label, ink::MUTED),
        Span::styled(left + &"━".repeat(first), ink::seat(0)),
        Span::styled("═".repeat(width - first) + &right, ink::seat(1)),
    ]);
    canvas.put(area, line);
}
