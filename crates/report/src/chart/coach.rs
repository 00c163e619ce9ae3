//! A player's progress, and a card for printing.

use coach::{PrintedCard, Progress};
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use super::{COLOURS, Drawn, FONT, GRID, INK, axes, failed, page};
use crate::Error;

/// A4, at 96 pixels to the inch.
const PAPER: (u32, u32) = (794, 1123);
const MARGIN: i32 = 56;
const LINE: i32 = 25;
const LETTERS_A_LINE: usize = 76;

/// What each game gave away, and the trend, as SVG.
pub fn progress_chart(progress: &Progress) -> Result<String, Error> {
    let legend = [("each game".into(), COLOURS[7]), ("mean of the latest ten".into(), COLOURS[0])];
    let title =
        format!("{} progress: lower is better", text::shortened(&progress.name.possessive(), 30));
    let drawn = page(&title, &legend, |area| {
        let top = progress.by_game.iter().copied().fold(0.01, f64::max) * 110.0;
        let foot = (progress.games as f64 + 1.0, "Games played");
        let mut chart =
            axes(area, foot, (0.0..top, "Games in 100 given away"), &|it| format!("{it:.1}"))?;
        let points = |values: &[f64]| {
            Vec::from_iter((1..).map(f64::from).zip(values.iter().map(|it| 100.0 * it)))
        };
        chart.draw_series(
            points(&progress.by_game).into_iter().map(|it| Circle::new(it, 3, COLOURS[7].filled())),
        )?;
        chart.draw_series(LineSeries::new(points(&progress.trend), COLOURS[0].stroke_width(3)))?;
        Ok(())
    });
    drawn.map_err(failed)
}

/// A card on one page, as SVG.
pub fn card_chart(card: &PrintedCard) -> Result<String, Error> {
    draw_card(card).map_err(failed)
}

fn draw_card(card: &PrintedCard) -> Drawn<String> {
    let mut svg = String::new();
    {
        let (root, mut y) = (SVGBackend::with_string(&mut svg, PAPER).into_drawing_area(), MARGIN);
        root.fill(&WHITE)?;
        let (font, right) = (|size| (FONT, size).into_font().color(&INK), PAPER.0 as i32 - MARGIN);
        root.draw_text(&card.title, &font(36), (MARGIN, y))?;
        root.draw_text(&card.claim(), &font(19), (MARGIN, y + 42))?;
        y += 66;
        for section in &card.sections {
            root.draw_text(
                &section.heading,
                &(FONT, 26).into_font().color(&COLOURS[0]),
                (MARGIN, y + LINE),
            )?;
            y += 2 * LINE + 8;
            for line in textwrap::wrap(&section.text, LETTERS_A_LINE) {
                root.draw_text(&line, &font(20), (MARGIN, y))?;
                y += LINE;
            }
            for (index, row) in section.table.iter().enumerate() {
                let shade = if index == 0 { GRID.filled() } else { GRID.into() };
                root.draw(&Rectangle::new([(MARGIN, y + 4), (right, y + LINE + 9)], shade))?;
                root.draw_text(&row[0], &font(20), (MARGIN + 8, y + 12))?;
                for (cell, back) in row[1..].iter().rev().zip(0..) {
                    root.draw_text(
                        cell,
                        &font(20).pos(Pos::new(HPos::Right, VPos::Top)),
                        (right - 10 - 82 * back, y + 12),
                    )?;
                }
                y += LINE + 5;
            }
        }
        root.present()?;
    }
    Ok(svg)
}
