//! What was luck and what was a mistake, in each game just played.

use std::time::{Duration, Instant};

use coach::Question;
use play::{Record, Tables};
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::symbols::Marker;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Axis, Chart, Dataset, GraphType};
use report::Review;
use review::{GameReview, Mistake, PlayerReview};
use strategy::Size;
use text::Percent;

use super::{leave, reading_keys};
use crate::input::Input;
use crate::job::{CHECK_EVERY, Job};
use crate::problem::Problem;
use crate::screen::{Context, Go, Route, Screen};
use crate::ui::{Canvas, Key, Page, ink, row, rows_from, short_name, shorten, wrap};

pub(crate) struct ReviewScreen {
    record: Record,
    tables: Tables,
    job: Option<Job<Review>>,
    games: Vec<GameReview>,
    shown: usize,
    page: Page,
}

impl ReviewScreen {
    pub(crate) fn new(record: Record, tables: Tables, context: &Context) -> Self {
        let mut screen =
            Self { record, tables, job: None, games: Vec::new(), shown: 0, page: Page::default() };
        screen.start(Size::BRIEF, context);
        screen
    }

    /// The people's notable mistakes in the game in view.
    fn mistakes(&self) -> impl Iterator<Item = &Mistake> {
        self.games
            .get(self.shown)
            .into_iter()
            .flat_map(people)
            .flat_map(PlayerReview::notable_mistakes)
    }

    fn start(&mut self, patience: Duration, context: &Context) {
        let (record, tables) = (self.record.clone(), self.tables.clone());
        self.job = Some(Job::start(&context.options, move |options| {
            Review::of(record, &tables, patience, options)
        }));
    }
}

fn draw_chances(canvas: &mut Canvas, area: Rect, game: &GameReview) {
    // Of two players, the second's chances follow from the first's.
    let drawn =
        game.players.iter().take(if game.players.len() == 2 { 1 } else { game.players.len() });
    let points = Vec::from_iter(
        drawn.map(|seat| Vec::from_iter((0..).map(f64::from).zip(seat.chances.iter().copied()))),
    );
    let end = points[0].len().max(2) as f64 - 1.0;
    let [(low, bottom), (level, middle), (high, top)] = game.axis();
    let even = [(0.0, level), (end, level)];
    let line = |points, style| {
        Dataset::default()
            .marker(Marker::Braille)
            .graph_type(GraphType::Line)
            .style(style)
            .data(points)
    };
    let seats = points.iter().enumerate().map(|(seat, points)| line(points, ink::seat(seat)));
    let chart = Chart::new([line(&even, ink::MUTED)].into_iter().chain(seats).collect())
        .x_axis(Axis::default().bounds([0.0, end]))
        .y_axis(
            Axis::default().bounds([low, high]).labels([bottom, middle, top]).style(ink::MUTED),
        );
    canvas.put(area, chart);
}

fn heading(game: &GameReview) -> Line<'static> {
    if let [only] = &game.players[..] {
        return Line::styled(
            format!("{} {}", only.player.name.possessive(), game.measure()),
            ink::STRONG,
        );
    }
    if let [first, _] = &game.players[..] {
        let (name, [start, result]) =
            (&first.player.name, [first.start(), first.result()].map(Percent));
        let estimated = if game.is_estimate { "estimated " } else { "" };
        return Line::styled(
            format!("{name}'s {estimated}chance of winning, from {start} to {result}"),
            ink::STRONG,
        );
    }
    let names = game.players.iter().enumerate().map(|(number, seat)| {
        let name = shorten(&seat.player.name.to_string(), 58 / game.players.len() - 1);
        Span::styled(format!(" {name}"), ink::seat(number).bold())
    });
    Line::from_iter([Span::styled("Estimated chances of", ink::STRONG)].into_iter().chain(names))
}

fn people(game: &GameReview) -> impl Iterator<Item = &PlayerReview> {
    game.players.iter().filter(|it| it.player.policy.is_none())
}

fn findings(game: &GameReview, width: u16) -> Vec<Line<'static>> {
    let mut players: Vec<_> = game.players.iter().enumerate().collect();
    // A person's own mistakes matter most to them.
    players.sort_by_key(|(_, review)| review.player.policy.is_some());
    let mut lines = Vec::new();
    for lesson in people(game).map(PlayerReview::lesson).filter(|it| !it.is_empty()) {
        lines.extend(wrap(&lesson.join(" "), width, ink::STRONG));
        lines.push(Line::default());
    }
    for (seat, player) in players {
        lines.extend(wrap(&player.to_string(), width, ink::seat(seat).bold()));
        for mistake in player.notable_mistakes() {
            lines.extend(wrap(&format!("• {mistake}"), width, ink::PLAIN));
        }
        lines.push(Line::default());
    }
    lines.extend(game.accounts().iter().flat_map(|account| wrap(account, width, ink::MUTED)));
    lines
}

impl Screen for ReviewScreen {
    fn draw(&mut self, canvas: &mut Canvas, _: &Context) {
        let (mut keys, mut aside) = (reading_keys(), String::new());
        keys.splice(..0, self.mistakes().next().map(|_| Key::letter('t', "Try again")));
        if self.games.len() > 1 {
            keys.splice(
                ..0,
                [Key::new(KeyCode::Left, "Earlier"), Key::new(KeyCode::Right, "Later")],
            );
            aside = format!("Match {} of {}", self.shown + 1, self.games.len());
        }
        if let Some(job) = self.job.as_ref().filter(|_| !self.games.is_empty()) {
            aside = format!("Working out exact chances… {}%", job.percent());
        }
        let body = canvas.chrome("Review", &aside, &keys);
        if let Some(job) = self.job.as_ref().filter(|_| self.games.is_empty()) {
            let words = format!("Working out perfect play… {}%", job.percent());
            canvas.put(row(body, 3), Line::from(words).centered());
        }
        let Some(game) = self.games.get(self.shown) else { return };
        canvas.put(row(body, 1), heading(game));
        // An odd height gives the middle label a row of its own.
        let chart = Rect { height: (body.height / 3) | 1, ..rows_from(body, 2) };
        draw_chances(canvas, chart, game);
        let text = rows_from(body, chart.height + 3);
        self.page.draw(canvas, text, &findings(game, text.width - Page::GUTTER));
    }

    fn handle(&mut self, input: &Input, _: &mut Context) -> Result<Go, Problem> {
        let shown = match input.code() {
            KeyCode::Char('t') if self.mistakes().next().is_some() => {
                let again =
                    self.mistakes().map(|it| Question::new(it.position.clone(), &self.tables));
                return Ok(Go::Open(Route::Retry(again.collect::<Result<_, _>>()?)));
            }
            KeyCode::Left => self.shown.saturating_sub(1),
            KeyCode::Right if self.shown + 1 < self.games.len() => self.shown + 1,
            _ => self.shown,
        };
        if shown != self.shown {
            (self.shown, self.page) = (shown, Page::default());
        }
        self.page.scroll(input);
        Ok(leave(input))
    }

    fn tick(&mut self, context: &Context) -> Result<(), Problem> {
        if let Some(result) = Job::take(&mut self.job) {
            let is_first = std::mem::replace(&mut self.games, result?.into_games()).is_empty();
            // An estimate is shown while the exact table is solved, unless that would take long.
            if is_first
                && self.tables.is_quick()
                && self.tables.size().is_ok_and(|size| size.is_within(Size::LONG))
            {
                self.start(Size::LONG, context);
            }
            self.shown = self.games.len().saturating_sub(1);
            for seat in self.games.iter_mut().flat_map(|game| &mut game.players) {
                seat.player.name = short_name(&seat.player.name);
            }
        }
        Ok(())
    }

    fn wake_at(&self, now: Instant) -> Option<Instant> {
        self.job.as_ref().map(|_| now + CHECK_EVERY)
    }
}
