//! SVG charts.

pub(crate) mod coach;
pub(crate) mod hotdice;
pub(crate) mod pig;
pub(crate) mod review;
pub(crate) mod tournament;

use plotters::coord::Shift;
use plotters::coord::types::RangedCoordf64;
use plotters::prelude::*;

use crate::Error;

type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;
type Drawn<T> = Result<T, Box<dyn std::error::Error>>;

const SIZE: (u32, u32) = (960, 620);
const FONT: &str = "sans-serif";
const INK: RGBColor = RGBColor(40, 40, 40);
const GRID: RGBColor = RGBColor(225, 225, 225);
/// Okabe and Ito's colours, with grey for their yellow. They stay apart for colour-blind readers.
const COLOURS: [RGBColor; 8] = [
    RGBColor(0, 114, 178),
    RGBColor(213, 94, 0),
    RGBColor(0, 158, 115),
    RGBColor(204, 121, 167),
    RGBColor(230, 159, 0),
    RGBColor(86, 180, 233),
    RGBColor(0, 0, 0),
    RGBColor(153, 153, 153),
];

pub(crate) fn failed(reason: Box<dyn std::error::Error>) -> Error {
    Error::Work(format!("the chart cannot be drawn: {reason}"))
}

/// A page with a title, a legend below it, and the rest for `body`.
fn page(
    title: &str,
    legend: &[(String, RGBColor)],
    body: impl FnOnce(&Area) -> Drawn<()>,
) -> Drawn<String> {
    let mut svg = String::new();
    {
        let root = SVGBackend::with_string(&mut svg, SIZE).into_drawing_area();
        root.fill(&WHITE)?;
        root.draw_text(title, &(FONT, 24).into_font().color(&INK), (24, 16))?;
        let (mut x, mut y) = (24, 52);
        for (label, colour) in legend {
            let width = 44 + label.chars().map(|c| if c.is_ascii() { 7 } else { 13 }).sum::<i32>();
            if x + width > SIZE.0 as i32 {
                (x, y) = (24, y + 24);
            }
            root.draw(&Rectangle::new([(x, y), (x + 14, y + 14)], colour.filled()))?;
            root.draw_text(label, &(FONT, 16).into_font().color(&INK), (x + 20, y + 1))?;
            x += width;
        }
        let (_, rest) = root.split_vertically(y + 24);
        body(&rest)?;
        root.present()?;
    }
    Ok(svg)
}

type Axes<'a, 'b> = ChartContext<'a, SVGBackend<'b>, Cartesian2d<RangedCoordf64, RangedCoordf64>>;

/// Axes with a chance from 0% to 100% up the side, and whole numbers along the foot.
fn chance_axes<'a, 'b>(
    area: &'a Area<'b>,
    x_max: f64,
    x_label: &str,
    y_label: &str,
) -> Drawn<Axes<'a, 'b>> {
    axes(area, (x_max, x_label), (0.0..1.0, y_label), &|chance| format!("{:.0}%", chance * 100.0))
}

/// The same with any range up the side, whose values `show` writes.
fn axes<'a, 'b>(
    area: &'a Area<'b>,
    (x_max, x_label): (f64, &str),
    (range, y_label): (std::ops::Range<f64>, &str),
    show: &dyn Fn(&f64) -> String,
) -> Drawn<Axes<'a, 'b>> {
    let mut chart = ChartBuilder::on(area)
        .margin(16)
        .margin_right(36)
        .x_label_area_size(48)
        .y_label_area_size(if range.end == 1.0 { 70 } else { 90 })
        .build_cartesian_2d(0.0..x_max.max(1.0), range)?;
    chart
        .configure_mesh()
        .max_light_lines(0)
        .bold_line_style(GRID)
        .label_style((FONT, 15))
        .axis_desc_style((FONT, 17))
        .x_desc(x_label)
        .y_desc(y_label)
        .x_label_formatter(&whole_number)
        .y_label_formatter(show)
        .draw()?;
    Ok(chart)
}

fn whole_number(value: &f64) -> String {
    if value.fract() == 0.0 { text::Grouped(value).to_string() } else { String::new() }
}
