//! The Hot Dice chance of winning by score, in a line for each of several opponent's scores, or
//! numbers of turns left.

use hotdice_core::{Game, Standing};
use plotters::prelude::*;
use strategy::hotdice::Solution;
use text::{Grouped, count};

use super::{COLOURS, Drawn, chance_axes, page};

pub(crate) fn draw(solution: &Solution) -> Drawn<String> {
    let rules = solution.rules();
    let (step, colours) = (rules.step(), COLOURS.into_iter());
    let title = format!("Hot Dice {}: the chance of winning with perfect play", rules.length());
    let Some(turns) = rules.turns() else {
        let steps = rules.steps(rules.goal()) as i64;
        let mut opponents =
            [0, 20, 40, 60, 80, 95].map(|percent| steps * percent / 100 * step).to_vec();
        opponents.dedup();
        let line = |&opponent: &i64| {
            let point =
                |me: i64| solution.start_of_turn(me, opponent).map(|chance| (me as f64, chance));
            Ok((
                format!("against {}", Grouped(opponent)),
                (0..steps).map(|me| point(me * step)).collect::<Result<_, _>>()?,
            ))
        };
        let lines = opponents.iter().map(line).collect::<Drawn<Vec<Line>>>()?;
        return draw_lines(
            &title,
            (rules.goal() as f64, "Your banked score"),
            lines.into_iter().zip(colours).collect(),
        );
    };
    let mut lefts =
        [100, 70, 50, 30, 20, 10].map(|percent| (turns * percent).div_ceil(100)).to_vec();
    lefts.dedup();
    let steps = (16.0 * rules.fair_dice().graph().first_roll_steps()) as i64;
    let line = |&left: &u32| {
        let point = |me: i64| {
            let players = [me, steps / 2].map(|score| Standing::new(score * step).opened());
            let game = Game::from_standings(rules.clone(), &players, 0)?.with_turns_left(left)?;
            Ok(((me * step) as f64, solution.win_chance(&game)?))
        };
        Ok((
            format!("{} left", count(left, "turn", "turns")),
            (0..=steps).map(point).collect::<Drawn<_>>()?,
        ))
    };
    let label = format!("Your score against {}, as you open a round", Grouped(steps / 2 * step));
    let lines = lefts.iter().map(line).collect::<Drawn<Vec<Line>>>()?;
    draw_lines(&title, ((steps * step) as f64, &label), lines.into_iter().zip(colours).collect())
}

/// Its label and its points.
type Line = (String, Vec<(f64, f64)>);

fn draw_lines(
    title: &str,
    (x_max, x_label): (f64, &str),
    lines: Vec<(Line, RGBColor)>,
) -> Drawn<String> {
    let legend = Vec::from_iter(lines.iter().map(|((label, _), colour)| (label.clone(), *colour)));
    page(title, &legend, |area| {
        let mut chart = chance_axes(area, x_max, x_label, "Your chance at the start of your turn")?;
        for ((_, points), colour) in lines {
            chart.draw_series(LineSeries::new(points, colour.stroke_width(2)))?;
        }
        Ok(())
    })
}
