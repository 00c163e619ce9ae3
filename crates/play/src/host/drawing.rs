//! Working out the [`View`].

use dice_core::Hand;
use hall_of_fame::Name;
use pig_core::Pieces;
use text::{Grouped, count, sentence};

use super::scene::{Scene, places_of};
use super::{
    Ask, Die, DieState, Host, Message, Player, Selection, Tone, Turn, TurnEnd, View, hotdice,
};
use crate::game::hotdice::die_name;
use crate::game::rival_of;
use crate::seat::Computer;
use crate::{Action, Chances, Event, EventKind, Game, Hint, Mode, Seat, Waiting};

impl Host {
    /// All that there is to show now. It never solves anything, so it is always quick.
    pub fn view(&self) -> View {
        let (session, game) = (&self.session, self.session.game());
        let (names, ask, hint) = (self.names(), self.ask(), self.hint());
        let (to_move, selection) = (game.current(), self.selection());
        let mut scene = self.scene.clone();
        if ask == Ask::Faces && scene.end.is_none() {
            scene.pick_up(to_move);
        }
        let selected = selection.as_ref().and_then(|it| it.worth).map_or(0, |worth| worth.points);
        let takes_faces = session.has_real_dice() && matches!(ask, Ask::Faces | Ask::Choice);
        let is_playing = game.winner().is_none();
        let alert = self
            .hotdice()
            .filter(|_| is_playing)
            .and_then(|game| hotdice::alert(game, &names[to_move]));
        let (chances, why_none) = match self.chances().transpose() {
            Ok(chances) => (chances, None),
            Err(error) => (None, Some(sentence(error))),
        };
        View {
            game: game.kind(),
            title: session.title(),
            facts: self.facts(&names),
            rules: game.outline(),
            seed: session.seed().map(|seed| seed.to_string()),
            sheet: self.sheet(),
            mode: session.mode(),
            moves: session.moves(),
            has_estimates: chances.as_ref().map_or(game.has_estimates(), |it| it.are_estimates),
            goal: game.fixed_turns().map_or(game.goal(), |turns| {
                game.scores().into_iter().fold(800 * i64::from(turns), i64::max)
            }),
            players: self.players(&names, &scene, selected, chances.as_ref()),
            to_move,
            stake: game.turn_total(),
            piggyback: self.hotdice().and_then(|game| game.piggyback()),
            winner: game.winner(),
            run: session.run(),
            alert: self
                .count_of_turns(chances.as_ref())
                .into_iter()
                .chain(why_none)
                .chain(alert)
                .reduce(|first, next| first + " " + &next),
            outlook: self.outlook(),
            standing: self.standing(),
            turn: turn(&scene, self.pieces(), self.dice(&scene, hint.as_ref())),
            headline: headline(&scene, &names),
            ask,
            prompt: self.prompt(ask, &names[to_move], selection.as_ref()),
            throw: game.throw().ok().filter(|_| takes_faces),
            selection,
            offers: self.offers(),
            question: self.unconfirmed.as_ref().and_then(|request| self.question(request)),
            hint,
            critique: self.critique(),
            aids_wait: self.aids_wait(),
            has_stand_in: self.stand_in().is_some(),
            long_wait: self.long_wait(),
            pace: self.pace,
            pause_ms: if self.skipping { 0 } else { self.pace.stretch(scene.reading_time()) },
            log: self.log(&scene),
        }
    }

    /// The view to show while the dice in these events tumble: `before`, with whatever led up to
    /// the roll, but not its faces. `None` if the events have no roll.
    pub(super) fn view_in_the_air(&self, mut before: View, events: &[Event]) -> Option<View> {
        let (scene, dice) = self.scene.in_the_air(events)?;
        let name = |place| die_name(self.hotdice()?, scene.mover, place);
        let tumbling = |place| Die::unrolled(name(place), DieState::Tumbling);
        before.players[scene.mover].at_risk = scene.turn_total;
        Some(View {
            turn: turn(&scene, self.pieces(), dice.places().map(tumbling).collect()),
            headline: headline(&scene, &self.names()),
            prompt: Message::default(),
            selection: None,
            question: None,
            hint: None,
            critique: self.critique(),
            log: self.log(&scene),
            ..before
        })
    }

    /// Which turn it is, where that counts. Alone, the meter adds how the game is likely to end.
    fn count_of_turns(&self, values: Option<&Chances>) -> Option<String> {
        let counts = |game: &&Game| game.is_alone() || game.fixed_turns().is_some();
        let game = Some(self.session.game()).filter(|it| it.winner().is_none()).filter(counts)?;
        let forecast = values
            .filter(|_| game.is_alone())
            .map(|it| format!(" At best, {}.", game.objective().worth(it.by_seat[0], false)));
        let all = game.fixed_turns().map(|all| format!(" of {all}")).unwrap_or_default();
        Some(format!("Turn {}{all}.{}", Grouped(game.turns() + 1), forecast.unwrap_or_default()))
    }

    fn ask(&self) -> Ask {
        match self.session.waiting() {
            Waiting::Person(seat) | Waiting::Dice(seat)
                if self.session.seats()[seat].is_person() && !self.is_own(seat) =>
            {
                Ask::Others
            }
            Waiting::Person(_) if self.session.mode() == Mode::ScorePad => Ask::Points,
            Waiting::Person(_) if self.session.game().has_choice() => Ask::Choice,
            Waiting::Person(_) => Ask::Roll,
            Waiting::Dice(_) => Ask::Faces,
            Waiting::Computer(_) if self.computer_waits() => Ask::Work,
            Waiting::Computer(_) => Ask::Computer,
            Waiting::NextMatch => Ask::NextMatch,
            Waiting::Over if self.session.needs_name() => Ask::Name,
            Waiting::Over => Ask::Nothing,
        }
    }

    fn selection(&self) -> Option<Selection> {
        let roll = Some(self.roll_to_keep_from()).filter(|roll| !roll.is_empty())?;
        let dice = roll.only(self.selected);
        let worth = hotdice::worth(self.hotdice()?, dice);
        let fault = worth.as_ref().err().filter(|_| !dice.is_empty()).map(sentence);
        Some(Selection { dice, worth: worth.ok(), fault })
    }

    fn prompt(&self, ask: Ask, name: &Name, selection: Option<&Selection>) -> Message {
        let game = self.session.game();
        match (ask, selection) {
            (_, Some(Selection { worth: Some(worth), .. })) => {
                let [points, total] = [worth.points, worth.turn_total].map(Grouped);
                let hot = match (worth.wins, worth.hot_dice) {
                    (true, _) => " That lands on the goal!",
                    (_, true) => " HOT DICE!",
                    _ => "",
                };
                Tone::Good.say(format!("Worth {points}, making {total} this turn.{hot}"))
            }
            (_, Some(Selection { fault: Some(fault), .. })) => Tone::Bad.say(fault),
            (_, Some(_)) => Tone::Plain.say("Select dice to keep."),
            (Ask::Choice, _) => {
                if let Some(offer) = self.hotdice().and_then(|game| game.piggyback()) {
                    return Tone::Plain.say(format!("Piggyback on {offer}, or roll afresh?"));
                }
                let real = self.session.has_real_dice();
                let roll = if real { "Type the next roll" } else { "Roll again" };
                Tone::Plain.say(format!("{roll}, or hold and bank {}?", Grouped(game.turn_total())))
            }
            (Ask::Points, _) => Tone::Plain.say(format!("What did {name} score?")),
            (Ask::Roll, _) if name.is_you() => Tone::Plain.say("It is your roll."),
            (Ask::Roll, _) => Tone::Plain.say(format!("Your turn, {name}.")),
            (Ask::Faces, _) if self.pieces() == Pieces::TwoPigs => Tone::Plain
                .say("Type each pig: 1 plain, 2 spotted, 3 back, 4 feet, 5 snout, 6 ear."),
            (Ask::Faces, _) => {
                let (dice, names) = game.throw().map_or((0, 0), |it| (it.dice, it.names.len()));
                let (dice, order) =
                    (count(dice, "die", "dice"), if names > 1 { ", in order" } else { "" });
                Tone::Plain.say(format!("Roll {dice} for {name}, and type what fell{order}."))
            }
            (Ask::Others, _) => Tone::Quiet.say(format!("Waiting for {name}…")),
            (Ask::Work, _) => Tone::Quiet.say(format!("{name} waits for the game to be solved…")),
            (Ask::Computer, _) => {
                let usual = if self.scene.end.is_some() { "is next" } else { "is playing" };
                Tone::Quiet.say(format!("{name} {}…", self.stand_in().unwrap_or(usual)))
            }
            (Ask::NextMatch, _) => Tone::Plain.say("Ready for the next match?"),
            (Ask::Name | Ask::Nothing, _) => Message::default(),
        }
    }

    fn players(
        &self,
        names: &[Name],
        scene: &Scene,
        selected: i64,
        chances: Option<&Chances>,
    ) -> Vec<Player> {
        let (game, record) = (self.session.game(), self.session.game_record());
        let scores = game.scores();
        let rank = |seat| (game.winner() == Some(seat), !record.has_left(seat), scores[seat]);
        let place = |seat| 1 + (0..scores.len()).filter(|&other| rank(other) > rank(seat)).count();
        let in_turn = (game.winner().is_none() && scene.end.is_none()).then_some(scene.mover);
        let player = |(seat, name): (usize, Name)| Player {
            name: if names[seat].is_you() { names[seat].clone() } else { name },
            about: self.introduction_here(seat, &names[seat]),
            score: scores[seat],
            at_risk: if in_turn == Some(seat) { scene.turn_total + selected } else { 0 },
            has_left: game.has_resigned(seat) && record.has_left(seat),
            status: match game {
                _ if game.winner().is_some() => None,
                game if game.has_resigned(seat) => Some(
                    if self.session.mode() == Mode::ScorePad { "left" } else { "resigned" }.into(),
                ),
                _ => self.hotdice().and_then(|game| hotdice::status(game, seat)),
            },
            chance: chances
                .filter(|_| !game.has_resigned(seat) && !game.is_alone())
                .map(|it| it.by_seat[seat]),
            need: match self.hotdice() {
                Some(game) => hotdice::need(game, seat),
                None => (game.winner().is_none() && !game.has_resigned(seat))
                    .then(|| game.goal() - scores[seat]),
            },
            place: game.winner().map(|_| place(seat)),
        };
        self.session.names().into_iter().enumerate().map(player).collect()
    }

    fn introduction_here(&self, seat: usize, name: &Name) -> Option<String> {
        let (seat, game) = (&self.session.seats()[seat], self.session.game());
        if seat.computer.as_ref()?.falls_back(game) {
            return Some(format!(
                "{name} ({}) goes by points, as the players' dice differ.",
                seat.name()
            ));
        }
        if matches!(seat.computer, Some(Computer::Pig(strategy::pig::Level::Optimal)))
            && game.has_estimates()
        {
            return Some(format!(
                "{name} (optimal) goes by an estimate, with three or more players."
            ));
        }
        introduction(seat, name)
    }

    fn dice(&self, scene: &Scene, hint: Option<&Hint>) -> Vec<Die> {
        let game = self.session.game();
        let rolled = scene.roll.in_order().map(|(place, face)| (place, u32::from(face)));
        let thrown = scene.rolls.last().into_iter().flat_map(|&roll| self.pieces().faces(roll));
        let faces = Vec::from_iter(rolled.chain(thrown.enumerate()));
        if faces.is_empty() {
            let Ok(throw) = game.throw() else { return Vec::new() };
            let unrolled = |index| Die::unrolled(throw.names.get(index).cloned(), DieState::Plain);
            return (0..throw.dice).map(unrolled).collect();
        }
        let kept = scene.kept.map_or(self.selected, |dice| places_of(dice, scene.roll));
        let hinted = match hint.and_then(|hint| hint.best) {
            Some(Action::Move(best)) => places_of(best.keep, scene.roll),
            _ => Hand::NONE,
        };
        let keeps =
            self.hotdice().filter(|_| self.is_own_move()).map(hotdice::keeps).unwrap_or_default();
        let scores = |face| {
            let mut scoring = keeps.iter().flat_map(|keep| keep.dice().faces());
            keeps.is_empty() || scoring.any(|kept| u32::from(kept) == face)
        };
        let die = |(place, face)| {
            let state = match scene.end {
                Some(TurnEnd::Bust(_)) => DieState::Bust,
                _ if kept.has(place) => DieState::Kept,
                None if scores(face) => DieState::Plain,
                _ => DieState::Idle,
            };
            let name = self.hotdice().and_then(|game| die_name(game, scene.mover, place));
            let name = name.or(self.pieces().position(face).map(String::from));
            Die { face: Some(face), name, state, is_hinted: hinted.has(place) }
        };
        faces.into_iter().map(die).collect()
    }

    fn facts(&self, names: &[Name]) -> Vec<String> {
        let (session, game) = (&self.session, self.session.game());
        let run = session.run();
        let opener = run.filter(|_| game.winner().is_none()).map(|run| &names[run.opener()]);
        let facts = [
            run.map(|run| format!("Streak {}", run.streak())),
            opener.map(|name| name.does("open")),
            (session.waiting() != Waiting::Over && game.fixed_turns().is_none())
                .then(|| format!("Goal {}", Grouped(game.goal()))),
            session.has_real_dice().then(|| "Real dice".into()),
            (session.is_hinted() && run.is_some()).then(|| "With hints".into()),
        ];
        facts.into_iter().flatten().collect()
    }

    fn outlook(&self) -> Option<String> {
        let run = self.session.run().filter(|run| !run.is_over())?;
        let next = Seat::pig_level(run.rival());
        Some(match run.next_rival() {
            _ if self.session.waiting() == Waiting::NextMatch => {
                let name = next.character()?.name;
                if next.name() == self.session.seats()[1].name() {
                    format!("Next is {name} again.")
                } else {
                    format!("Next: {}", introduction(&next, &name)?)
                }
            }
            Some((streak, rival)) => {
                format!("At streak {streak} the rival gets smarter: {}.", rival_of(rival))
            }
            None => "No rival is smarter than this one.".into(),
        })
    }

    fn standing(&self) -> Vec<String> {
        let Some(run) = self.session.run() else { return Vec::new() };
        let score = run.explain_score();
        match self.session.waiting() {
            Waiting::NextMatch => vec![format!("The run so far: {score}")],
            Waiting::Over => {
                let unranked = match run.streak() {
                    _ if self.session.has_real_dice() => {
                        Some("A run with real dice enters no Hall of Fame.".into())
                    }
                    0 => Some("It takes one win to enter the Hall of Fame.".into()),
                    _ => None,
                };
                [format!("The run is over. {score}")].into_iter().chain(unranked).collect()
            }
            _ => Vec::new(),
        }
    }

    fn log(&self, scene: &Scene) -> Vec<(usize, String)> {
        let lines = |event: Event| {
            Vec::from_iter(event.to_string().lines().map(|line| (event.seat, line.into())))
        };
        self.named(&scene.log).into_iter().flat_map(lines).collect()
    }
}

fn introduction(seat: &Seat, name: &Name) -> Option<String> {
    Some(format!("{name} ({}) {}.", seat.name(), seat.character()?.line))
}

fn turn(scene: &Scene, pieces: Pieces, dice: Vec<Die>) -> Turn {
    Turn {
        seat: scene.mover,
        total: scene.turn_total,
        end: scene.end,
        dice,
        set_aside: scene.aside.iter().map(|keep| keep.faces().map(u32::from).collect()).collect(),
        has_hot_dice: scene.has_hot_dice() && scene.end.is_none(),
        rolls: scene.rolls.iter().map(|&roll| pieces.faces(roll)).collect(),
        are_pigs: pieces == Pieces::TwoPigs,
    }
}

fn headline(scene: &Scene, names: &[Name]) -> Message {
    let name = &names[scene.mover];
    let won = scene
        .log
        .iter()
        .rfind(|event| matches!(event.kind, EventKind::Won(_) | EventKind::Finished { .. }));
    match (won, scene.end) {
        (Some(won), _) => {
            Tone::Triumph.say(Event { name: names[won.seat].clone(), ..*won }.to_string())
        }
        (_, Some(TurnEnd::Bust(lost))) => {
            let cost = match lost {
                _ if scene.penalty > 0 => {
                    format!("{} a penalty of {}", name.does("pay"), Grouped(scene.penalty))
                }
                0 => format!("{} nothing", name.does("score")),
                _ => format!("{} {}", name.does("lose"), Grouped(lost)),
            };
            let why = if scene.overshot { " Every keep passes the goal." } else { "" };
            Tone::Bad.say(format!(
                "{}!{why} {cost}",
                if scene.is_wipe_out { "WIPED OUT" } else { "BUST" }
            ))
        }
        (_, Some(TurnEnd::Banked(points))) => {
            Tone::Good.say(format!("{} {}", name.does("bank"), Grouped(points)))
        }
        _ if scene.has_hot_dice() => {
            Tone::Good.say(format!("HOT DICE! {} them all again", name.does("roll")))
        }
        _ => Tone::Plain.say(format!("{} turn", name.possessive())),
    }
}
