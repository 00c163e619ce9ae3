//! How to play a game, under the rules in force.

use std::time::Instant;

use play::{Game, Guide};
use ratatui::text::Line;
use report::hotdice::RuleSheet;

use super::{leave, reading_keys};
use crate::input::Input;
use crate::job::{CHECK_EVERY, Job};
use crate::problem::Problem;
use crate::screen::{Context, Go, Screen};
use crate::ui::{Canvas, Page, ink, rows_from, shorten, wrap};

const PIG_KEYS: &str = "Space or R rolls, and H holds. The buttons take a click.";
const HOTDICE_KEYS: &str = "A click or the keys 1 to 6 select a die by its place, and A selects \
    all that score. Space or R rolls, and B banks. G takes a piggyback, where the rules have them.";
const SHARED_KEYS: &str = "Enter skips through the computers' turns, and P sets their pace. ? \
    gives a hint, T calls a tutor and M shows the chance of winning. Every move is saved.";

pub(crate) struct GuideScreen {
    title: String,
    /// The scoring table, if the game has one.
    scoring: Option<Vec<String>>,
    guide: Option<Guide>,
    job: Option<Job<Guide>>,
    page: Page,
}

impl GuideScreen {
    pub(crate) fn new(game: Game, context: &Context) -> Self {
        let title = format!("How to play {}", game.kind().title());
        let scoring = game.as_hotdice().map(|game| RuleSheet(game.rules().clone()).scoring());
        let job = Job::start(&context.options, move |_| Ok::<_, play::Error>(game.guide()));
        Self { title, scoring, guide: None, job: Some(job), page: Page::default() }
    }

    fn lines(&self, width: u16) -> Vec<Line<'static>> {
        let Some(guide) = &self.guide else { return vec!["Working out the tips…".into()] };
        let bullet = |words: &str| wrap(&format!("• {words}"), width, ink::PLAIN);
        let bullets =
            |all: &[String]| all.iter().flat_map(|words| bullet(words)).collect::<Vec<_>>();
        let indented = |row: &String| Line::from(shorten(&format!("  {row}"), width.into()));
        let keys = if self.scoring.is_some() { HOTDICE_KEYS } else { PIG_KEYS };
        let sections = [
            self.scoring.as_ref().map(|rows| ("Scoring", rows.iter().map(indented).collect())),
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

impl Screen for GuideScreen {
    fn draw(&mut self, canvas: &mut Canvas, _: &Context) {
        let area = rows_from(canvas.chrome(&self.title, "", &reading_keys()), 1);
        let lines = self.lines(area.width - Page::GUTTER);
        self.page.draw(canvas, area, &lines);
    }

    fn handle(&mut self, input: &Input, _: &mut Context) -> Result<Go, Problem> {
        self.page.scroll(input);
        Ok(leave(input))
    }

    fn tick(&mut self, _: &Context) -> Result<(), Problem> {
        if let Some(result) = Job::take(&mut self.job) {
            self.guide = Some(result?);
        }
        Ok(())
    }

    fn wake_at(&self, now: Instant) -> Option<Instant> {
        self.job.as_ref().map(|_| now + CHECK_EVERY)
    }
}
