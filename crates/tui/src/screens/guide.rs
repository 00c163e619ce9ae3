//! How to play a game, under the rules in force.

use std::time::Instant;

use hotdice_core::{Combo, Rules};
use play::{Guide, Table};
use ratatui::text::Line;
use text::Grouped;

use super::{leave, reading_keys};
use crate::input::Input;
use crate::job::{CHECK_EVERY, Job};
use crate::screen::{Context, Go, Problem, Screen};
use crate::ui::{Canvas, Page, ink, rows_from, wrap};

const PIG_KEYS: &str = "Space or R rolls, and H holds. The buttons take a click.";
const HOTDICE_KEYS: &str = "A click or the keys 1 to 6 select a die by its place, and A selects \
    all that score. Space or R rolls, and B banks.";
const SHARED_KEYS: &str = "Enter skips through the computers' turns, and P sets their pace. ? \
    gives a hint, T calls a tutor and M shows the chance of winning. Every move is saved.";

pub(crate) struct GuideScreen {
    /// The rules, if the game is Hot Dice.
    scoring: Option<Rules>,
    guide: Option<Guide>,
    job: Option<Job<Guide>>,
    page: Page,
}

impl GuideScreen {
    pub(crate) fn new(table: &Table, context: &Context) -> Self {
        let scoring = table.as_hotdice().map(|game| game.rules().clone());
        let solve = |rules| Job::start(&context.options, move |_| Ok(Guide::hotdice(&rules)));
        let guide = table.as_pig().map(|game| Guide::pig(game.rules()));
        Self { job: scoring.clone().map(solve), scoring, guide, page: Page::default() }
    }

    fn lines(&self, width: u16) -> Vec<Line<'static>> {
        let Some(guide) = &self.guide else { return vec!["Working out the tips…".into()] };
        let bullet = |words: &str| wrap(&format!("• {words}"), width, ink::PLAIN);
        let bullets = |all: &[String]| all.iter().flat_map(|words| bullet(words)).collect();
        let keys = if self.scoring.is_some() { HOTDICE_KEYS } else { PIG_KEYS };
        let sections = [
            self.scoring.as_ref().map(|rules| ("Scoring", scoring_table(rules, width))),
            Some(("Rules", bullets(&guide.rules))),
            Some(("Tips", bullets(&guide.tips))),
            Some(("Keys", [keys, SHARED_KEYS].into_iter().flat_map(bullet).collect())),
        ];
        let headed = sections.into_iter().flatten().flat_map(|(heading, lines)| {
            [Line::default(), Line::styled(heading, ink::ACCENT)].into_iter().chain(lines)
        });
        headed.skip(1).collect()
    }
}

fn scoring_table(rules: &Rules, width: u16) -> Vec<Line<'static>> {
    let points = |face, alike| match rules.alike(face, alike) {
        0 => "–".into(),
        points => Grouped(points).to_string(),
    };
    let row = |label: String, cell: &dyn Fn(usize) -> String| {
        let cells: String =
            (1..=rules.dice()).map(|alike| format!(" {:>10}", cell(alike))).collect();
        format!("  {label:5}{cells}")
    };
    let heads = row(String::new(), &|alike| text::count(alike, "die", "alike"));
    let faces = (1..=6).map(|face| row(format!("{face}s"), &|alike| points(face, alike)));
    let scoring = Combo::ALL.iter().filter(|&&combo| rules.combo(combo) > 0);
    let combos = scoring.map(|&combo| {
        let words = format!("  {:28}{:>10}", combo.label(), Grouped(rules.combo(combo)));
        crate::ui::shorten(&words, width.into())
    });
    [Line::styled(heads, ink::MUTED)]
        .into_iter()
        .chain(faces.chain(combos).map(Line::from))
        .collect()
}

impl Screen for GuideScreen {
    fn draw(&mut self, canvas: &mut Canvas, _: &Context) {
        let title = if self.scoring.is_some() { "How to play Hot Dice" } else { "How to play Pig" };
        let area = rows_from(canvas.chrome(title, "", &reading_keys()), 1);
        let lines = self.lines(area.width - Page::GUTTER);
        self.page.draw(canvas, area, &lines);
    }

    fn handle(&mut self, input: &Input, _: &mut Context) -> Result<Go, Problem> {
        self.page.scroll(input);
        Ok(leave(input))
    }

    fn tick(&mut self, _: &Context) -> Result<(), Problem> {
        if let Some(result) = self.job.as_mut().and_then(Job::take) {
            self.job = None;
            self.guide = Some(result?);
        }
        Ok(())
    }

    fn wake_at(&self, now: Instant) -> Option<Instant> {
        self.job.as_ref().map(|_| now + CHECK_EVERY)
    }
}
