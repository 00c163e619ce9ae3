//! The chance of winning through a reviewed game, or the games of a run one after another.

use ::review::{GameReview, Mistake, PlayerReview};
use plotters::prelude::*;
use text::shortened;

use super::{COLOURS, Drawn, INK, axes, chance_axes, page};

const LONGEST_NAME: usize = 16;
/// A line is thinned to about a point for each column of pixels.
const MOST_POINTS: usize = 2000;
/// Only this many of the costliest mistakes are marked.
const MOST_MARKS: usize = 200;

pub(crate) fn draw(games: &[GameReview]) -> Drawn<String> {
    match games.first().ok_or("the record has no game")? {
        game if game.players.len() == 1 => draw_alone(game),
        game if game.players.len() > 2 => draw_table(game),
        first => draw_duels(games, [0, 1].map(|seat| short(&first.players[seat]))),
    }
}

/// The first player's chance, with both players' mistakes.
fn draw_duels(games: &[GameReview], [me, mut other]: [String; 2]) -> Drawn<String> {
    let mut x_label = "Rolls and moves";
    if games.len() > 1 {
        (other, x_label) =
            ("the ladder".into(), "Rolls and moves; an upright line starts each match");
    }
    let chance = if games[0].is_estimate { "estimated chance" } else { "chance of winning" };
    let legend = [
        (chance.into(), COLOURS[0]),
        (format!("● mistake by {me}"), COLOURS[1]),
        (format!("▲ mistake by {other}"), COLOURS[2]),
    ];
    let length: usize = games.iter().map(|game| game.players[0].chances.len()).sum();
    let unmarked = least_marked(games);
    page(&format!("{me} against {other}"), &legend, |area| {
        let mut chart =
            chance_axes(area, (length - 1) as f64, x_label, &format!("Chance that {me} wins"))?;
        let mut start = 0;
        for game in games {
            let chances = &game.players[0].chances;
            let point = |index: usize| ((start + index) as f64, chances[index]);
            if start > 0 {
                chart.draw_series(LineSeries::new([0.0, 1.0].map(|y| (start as f64, y)), INK))?;
            }
            let line = peaks(chances, 2 * length.div_ceil(MOST_POINTS)).map(point);
            chart.draw_series(LineSeries::new(line, COLOURS[0].stroke_width(2)))?;
            let [own, theirs] = [0, 1].map(|seat| marks(&game.players[seat], unmarked));
            chart.draw_series(
                own.map(|(at, size)| Circle::new(point(at), size, COLOURS[1].filled())),
            )?;
            chart.draw_series(
                theirs.map(|(at, size)| {
                    TriangleMarker::new(point(at), size + 2, COLOURS[2].filled())
                }),
            )?;
            start += chances.len();
        }
        Ok(())
    })
}

/// A line for each player, with their own mistakes on it.
fn draw_table(game: &GameReview) -> Drawn<String> {
    let legend = Vec::from_iter(game.players.iter().map(short).zip(COLOURS));
    let (length, unmarked) =
        (game.players[0].chances.len(), least_marked(std::slice::from_ref(game)));
    page("Each player's chance of winning, estimated", &legend, |area| {
        let x_label = "Rolls and moves; a dot is a mistake";
        let mut chart = chance_axes(area, (length - 1) as f64, x_label, "Chance of winning")?;
        for (seat, colour) in game.players.iter().zip(COLOURS) {
            let point = |index: usize| (index as f64, seat.chances[index]);
            let line = peaks(&seat.chances, 2 * length.div_ceil(MOST_POINTS)).map(point);
            chart.draw_series(LineSeries::new(line, colour.stroke_width(2)))?;
            let dots = marks(seat, unmarked)
                .map(|(at, size)| Circle::new(point(at), size, colour.filled()));
            chart.draw_series(dots)?;
        }
        Ok(())
    })
}

fn draw_alone(game: &GameReview) -> Drawn<String> {
    let (seat, [(low, _), _, (high, _)]) = (&game.players[0], game.axis());
    let (length, unmarked) = (seat.chances.len(), least_marked(std::slice::from_ref(game)));
    let legend = [(game.measure().into(), COLOURS[0]), ("● mistake".into(), COLOURS[1])];
    page(&format!("{} alone", short(seat)), &legend, |area| {
        let (foot, side) = (
            ((length - 1) as f64, "Rolls and moves"),
            (low..high, &*text::capitalized(game.measure())),
        );
        let mut chart = axes(area, foot, side, &|value| game.objective().show(*value))?;
        let point = |index: usize| (index as f64, seat.chances[index]);
        let line = peaks(&seat.chances, 2 * length.div_ceil(MOST_POINTS)).map(point);
        chart.draw_series(LineSeries::new(line, COLOURS[0].stroke_width(2)))?;
        chart.draw_series(
            marks(seat, unmarked)
                .map(|(at, size)| Circle::new(point(at), size, COLOURS[1].filled())),
        )?;
        Ok(())
    })
}

/// The cost that a mistake must pass to be marked.
fn least_marked(games: &[GameReview]) -> f64 {
    let all = games.iter().flat_map(|game| &game.players).flat_map(|seat| seat.notable_mistakes());
    let mut costs: Vec<f64> = all.map(|mistake| mistake.cost).collect();
    costs.sort_by(|a, b| b.total_cmp(a));
    costs.get(MOST_MARKS).copied().unwrap_or(0.0)
}

/// Each marked mistake's action, and the size of its mark, whose area grows with the cost.
fn marks(seat: &PlayerReview, unmarked: f64) -> impl Iterator<Item = (usize, u32)> {
    let mark = |mistake: &Mistake| {
        (mistake.action, (3.0 + 24.0 * (mistake.cost / seat.objective.scale()).sqrt()) as u32)
    };
    seat.notable_mistakes().iter().filter(move |mistake| mistake.cost > unmarked).map(mark)
}

/// Thins a line without losing its peaks: the indices of the lowest and the highest chance in each
/// stretch of this length.
fn peaks(chances: &[f64], stretch: usize) -> impl Iterator<Item = usize> {
    (0..chances.len()).step_by(stretch).flat_map(move |start| {
        let places = start..chances.len().min(start + stretch);
        let by_chance = |a: &usize, b: &usize| chances[*a].total_cmp(&chances[*b]);
        let mut ends = [places.clone().min_by(by_chance), places.max_by(by_chance)];
        ends.sort();
        ends.into_iter().flatten()
    })
}

fn short(seat: &PlayerReview) -> String {
    shortened(&seat.player.name.to_string(), LONGEST_NAME)
}
