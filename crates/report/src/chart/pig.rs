//! Pig's roll and hold regions, in a panel for each of several opponent's scores.

use plotters::prelude::*;
use strategy::pig::Solution;
use text::Grouped;

use super::{Area, COLOURS, Drawn, FONT, page, whole_number};

const ROLL: RGBColor = RGBColor(190, 222, 243);
const HOLD: RGBColor = COLOURS[1];
const WON: RGBColor = RGBColor(236, 236, 236);

pub(crate) fn draw(solution: &Solution) -> Drawn<String> {
    let goal = solution.rules().goal();
    let title = format!("Optimal {}: when to hold", crate::solved::pig_title(solution.rules()));
    let legend = [("roll", ROLL), ("hold", HOLD), ("already won", WON)].map(|(l, c)| (l.into(), c));
    let mut opponents = [0, 15, 30, 45, 60, 75].map(|percent| goal * percent / 100).to_vec();
    opponents.dedup();
    page(&title, &legend, |area| {
        let mut panels = area.split_evenly((2, 3)).into_iter().zip(opponents);
        panels.try_for_each(|(panel, opponent)| draw_panel(&panel, solution, opponent))
    })
}

fn draw_panel(area: &Area, solution: &Solution, opponent: u32) -> Drawn<()> {
    let goal = f64::from(solution.rules().goal());
    let mut chart = ChartBuilder::on(area)
        .caption(format!("Opponent has {}", Grouped(opponent)), (FONT, 17))
        .margin(10)
        .margin_right(18)
        .x_label_area_size(38)
        .y_label_area_size(50)
        .build_cartesian_2d(0.0..goal, 0.0..goal)?;
    chart.plotting_area().fill(&WON)?;
    // A column for each banked score, and a cell in it for each turn total.
    let column = |me: u32, from: f64, to: f64, colour: RGBColor| {
        Rectangle::new([(f64::from(me), from), (f64::from(me + 1), to)], colour.filled())
    };
    let scores = 0..solution.rules().goal();
    chart.draw_series(scores.clone().map(|me| column(me, 0.0, goal - f64::from(me), ROLL)))?;
    chart.draw_series(scores.flat_map(|me| {
        let holds = solution.hold_ranges(me, opponent).iter();
        holds.map(move |range| {
            column(me, f64::from(*range.start()), f64::from(range.end() + 1), HOLD)
        })
    }))?;
    chart
        .configure_mesh()
        .disable_mesh()
        .x_labels(6)
        .y_labels(6)
        .label_style((FONT, 13))
        .axis_desc_style((FONT, 15))
        .x_desc("Your banked score")
        .y_desc("Turn total")
        .x_label_formatter(&whole_number)
        .y_label_formatter(&whole_number)
        .draw()?;
    Ok(())
}
