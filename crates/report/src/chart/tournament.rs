//! A round robin's matrix, as a square of cells from orange through white to blue.

use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};
use text::shortened;

use super::{COLOURS, Drawn, FONT, INK, page};

/// Only the best are drawn, as more would have no room for their names.
const MOST_DRAWN: usize = 40;
const NAMES_WIDTH: i32 = 230;
/// The least width of a cell that has its chance written in it.
const WRITTEN_FROM: i32 = 22;

/// Each name comes with its rank.
pub(crate) fn draw(
    names: &[(usize, String)],
    chance: impl Fn(usize, usize) -> f64,
) -> Drawn<String> {
    let count = names.len().min(MOST_DRAWN);
    let cells = || (0..count).flat_map(|row| (0..count).map(move |column| (row, column)));
    // The two chances fall short of 1 where a match may never end.
    let lead = |row, column| (chance(row, column) - chance(column, row)) / 2.0;
    let widest = cells().map(|(row, column)| lead(row, column)).fold(1e-3, f64::max);
    let best = if count < names.len() { format!(", for the best {count}") } else { String::new() };
    let title = format!("Each row's chance against each column, in percent{best}");
    let legend =
        [("the row is ahead".into(), COLOURS[0]), ("the row is behind".into(), COLOURS[1])];
    page(&title, &legend, |area| {
        let (room, rows) = (area.dim_in_pixel(), count as i32);
        let width = ((room.0 as i32 - NAMES_WIDTH - 24) / rows).min(90);
        let height = ((room.1 as i32 - 48) / rows).min(60);
        let corner = |row: usize, column: usize| {
            (NAMES_WIDTH + column as i32 * width, 32 + row as i32 * height)
        };
        let font = |side| {
            let size = (height + 2).min(width / 2 + 5).min(18);
            (FONT, size).into_font().color(&INK).pos(Pos::new(side, VPos::Center))
        };
        for (index, (rank, name)) in names.iter().enumerate().take(count) {
            let (x, y) = corner(index, index);
            area.draw_text(
                &format!("{rank}. {}", shortened(name, 24)),
                &font(HPos::Left),
                (24, y + height / 2),
            )?;
            area.draw_text(&rank.to_string(), &font(HPos::Center), (x + width / 2, 18))?;
        }
        for (row, column) in cells().filter(|(row, column)| row != column) {
            let ((x, y), lead) = (corner(row, column), lead(row, column));
            // The square root keeps small leads visible, even where one entry is far behind the
            // rest.
            let shade = COLOURS[usize::from(lead < 0.0)].mix(0.6 * (lead.abs() / widest).sqrt());
            area.draw(&Rectangle::new([(x, y), (x + width - 1, y + height - 1)], shade.filled()))?;
            if width >= WRITTEN_FROM {
                let percent =
                    format!("{:.*}", usize::from(width >= 44), 100.0 * chance(row, column));
                area.draw_text(&percent, &font(HPos::Center), (x + width / 2, y + height / 2))?;
            }
        }
        Ok(())
    })
}
