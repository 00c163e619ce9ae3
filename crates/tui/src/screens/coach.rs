//! The coach's pages: a player's progress, and a card.

use std::time::Instant;

use coach::PrintedCard;
use formats::Coach;
use play::{Rules, TableCache};
use ratatui::crossterm::event::KeyCode;
use ratatui::text::Line;
use strategy::Options;

use super::{leave, reading_keys};
use crate::input::Input;
use crate::job::{CHECK_EVERY, Job};
use crate::problem::Problem;
use crate::screen::{Context, Go, Screen};
use crate::ui::{Canvas, Key, Page, ink, rows_from, wrap};

pub(crate) struct CoachPage {
    title: &'static str,
    job: Option<Job<Vec<String>>>,
    /// One card, or each player's progress.
    texts: Vec<String>,
    shown: usize,
    page: Page,
}

impl CoachPage {
    fn new<E: Into<report::Error>>(
        title: &'static str,
        context: &Context,
        work: impl FnOnce(&Options) -> Result<Vec<String>, E> + Send + 'static,
    ) -> Self {
        Self {
            title,
            job: Some(Job::start(&context.options, work)),
            texts: Vec::new(),
            shown: 0,
            page: Page::default(),
        }
    }

    pub(crate) fn progress(context: &Context) -> Self {
        let store = context.store.clone();
        let work = move |options: &Options| {
            let latest = store.pupil(None, &TableCache::default(), options)?;
            let names = [latest].into_iter().chain(store.players()?.into_iter().skip(1));
            names
                .map(|name| Ok(store.progress(&name, None)?.to_string()))
                .collect::<Result<_, store::Error>>()
        };
        Self::new("Progress", context, move |options| {
            work(options).map_err(|it| report::Error::Work(it.to_string()))
        })
    }

    pub(crate) fn card(rules: Rules, context: &Context) -> Self {
        Self::new("Card", context, move |options| {
            PrintedCard::fitted(&rules, options).map(|card| vec![card.to_string()])
        })
    }
}

impl Screen for CoachPage {
    fn draw(&mut self, canvas: &mut Canvas, _: &Context) {
        let mut keys = reading_keys();
        keys.splice(..0, (self.texts.len() > 1).then(|| Key::new(KeyCode::Right, "Next player")));
        let area = rows_from(canvas.chrome(self.title, "", &keys), 1);
        let lines = match (&self.job, self.texts.get(self.shown)) {
            (Some(job), _) => vec![Line::from(format!("Working it out… {}%", job.percent()))],
            (_, text) => text
                .iter()
                .flat_map(|it| it.lines())
                .flat_map(|line| {
                    let is_heading = line.len() < 30
                        && line.starts_with(char::is_alphabetic)
                        && !line.ends_with('.');
                    wrap(
                        line,
                        area.width - Page::GUTTER,
                        if is_heading { ink::ACCENT } else { ink::PLAIN },
                    )
                })
                .collect(),
        };
        self.page.draw(canvas, area, &lines);
    }

    fn handle(&mut self, input: &Input, _: &mut Context) -> Result<Go, Problem> {
        if input.code() == KeyCode::Right {
            self.shown = (self.shown + 1) % self.texts.len().max(1);
        }
        self.page.scroll(input);
        Ok(leave(input))
    }

    fn tick(&mut self, _: &Context) -> Result<(), Problem> {
        if let Some(result) = Job::take(&mut self.job) {
            self.texts = result?;
        }
        Ok(())
    }

    fn wake_at(&self, now: Instant) -> Option<Instant> {
        self.job.as_ref().map(|_| now + CHECK_EVERY)
    }
}
