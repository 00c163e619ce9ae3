//! The chance of winning through a reviewed game, or the games of a run one after another.

use ::review::GameReview;
use plotters::prelude::*;

use super::{COLOURS, Drawn, INK, chance_axes, page};

const LONGEST_NAME: usize = 16;
/// A line is thinned to about a point for each column of pixels.
const MOST_POINTS: usize = 2000;
/// Only this many of the costliest mistakes are marked.
const MOST_MARKS: usize = 200;

pub(crate) fn draw(games: &[GameReview]) -> Drawn<String> {
    let first = games.first().ok_or("the record has no game")?;
    let [me, mut other] =
        first.players.each_ref().map(|review| short(&review.player.name.to_string()));
    let mut x_label = "Rolls and moves";
    if games.len() > 1 {
        (other, x_label) =
            ("the ladder".into(), "Rolls and moves; an upright line starts each match");
    }
    let legend = [
        ("chance of winning".into(), COLOURS[0]),
        (format!("● mistake by {me}"), COLOURS[1]),
        (format!("▲ mistake by {other}"), COLOURS[2]),
    ];
    let length: usize = games.iter().map(|game| game.chances.len()).sum();
    let all = games.iter().flat_map(|game| &game.players).flat_map(|seat| seat.notable_mistakes());
    let mut costs: Vec<f64> = all.map(|mistake| mistake.cost).collect();
    costs.sort_by(|a, b| b.total_cmp(a));
    let unmarked = costs.get(MOST_MARKS).copied().unwrap_or(0.0);
    page(&format!("{me} against {other}"), &legend, |area| {
        let mut chart =
            chance_axes(area, (length - 1) as f64, x_label, &format!("Chance that {me} wins"))?;
        let mut start = 0;
        for game in games {
            let point = |index: usize| ((start + index) as f64, game.chances[index]);
            if start > 0 {
                chart.draw_series(LineSeries::new([0.0, 1.0].map(|y| (start as f64, y)), INK))?;
            }
            chart.draw_series(LineSeries::new(
                peaks(&game.chances, 2 * length.div_ceil(MOST_POINTS)).map(point),
                COLOURS[0].stroke_width(2),
            ))?;
            // A mark's area grows with the mistake's cost.
            let marks = |seat: usize| {
                let mistakes = game.players[seat].notable_mistakes().iter();
                mistakes.filter(|mistake| mistake.cost > unmarked).map(|mistake| {
                    (point(mistake.action), (3.0 + 24.0 * mistake.cost.sqrt()) as u32)
                })
            };
            chart.draw_series(
                marks(0).map(|(at, size)| Circle::new(at, size, COLOURS[1].filled())),
            )?;
            chart.draw_series(
                marks(1).map(|(at, size)| TriangleMarker::new(at, size + 2, COLOURS[2].filled())),
            )?;
            start += game.chances.len();
        }
        Ok(())
    })
}

/// The places of the lowest and the highest chance in each stretch of this length.
fn peaks(chances: &[f64], stretch: usize) -> impl Iterator<Item = usize> {
    (0..chances.len()).step_by(stretch).flat_map(move |start| {
        let places = start..chances.len().min(start + stretch);
        let by_chance = |a: &usize, b: &usize| chances[*a].total_cmp(&chances[*b]);
        let mut ends = [places.clone().min_by(by_chance), places.max_by(by_chance)];
        ends.sort();
        ends.into_iter().flatten()
    })
}

fn short(name: &str) -> String {
    match name.char_indices().nth(LONGEST_NAME) {
        Some((end, _)) => format!("{}…", &name[..end]),
        None => name.into(),
    }
}
