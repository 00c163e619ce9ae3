//! The Hot Dice chance of winning by score, in a line for each of several opponent's scores.

use plotters::prelude::*;
use strategy::hotdice::Solution;
use text::Grouped;

use super::{COLOURS, Drawn, chance_axes, page};

pub(crate) fn draw(solution: &Solution) -> Drawn<String> {
    let rules = solution.rules();
    let (steps, step) = (rules.steps(rules.goal()) as i64, rules.step());
    let mut opponents =
        [0, 20, 40, 60, 80, 95].map(|percent| steps * percent / 100 * step).to_vec();
    opponents.dedup();
    let lines: Vec<_> = opponents.into_iter().zip(COLOURS).collect();
    let legend: Vec<_> = lines
        .iter()
        .map(|&(score, colour)| (format!("against {}", Grouped(score)), colour))
        .collect();
    let title =
        format!("Hot Dice to {}: the chance of winning with perfect play", Grouped(rules.goal()));
    page(&title, &legend, |area| {
        let x_max = rules.goal() as f64;
        let mut chart =
            chance_axes(area, x_max, "Your banked score", "Your chance at the start of your turn")?;
        for &(opponent, colour) in &lines {
            let point =
                |me: i64| solution.start_of_turn(me, opponent).map(|chance| (me as f64, chance));
            let points = (0..steps).map(|me| point(me * step)).collect::<Result<Vec<_>, _>>()?;
            chart.draw_series(LineSeries::new(points, colour.stroke_width(2)))?;
        }
        Ok(())
    })
}
