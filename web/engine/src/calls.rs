//! The list of calls, and their way through WebAssembly.

use formats::{Books, Coach, History};
use play::{Action, Change, GameKind, Host, Request, Seat, Session, Summary, TableCache};
use serde_json::value::RawValue;
use shared::{Seed, Table};
#[cfg(any(feature = "engine", feature = "extras"))]
use wasm_bindgen::prelude::wasm_bindgen;

use crate::advice::{self, Advised};
use crate::adviser::{self, AdviserForm, AdviserState, AdviserStep};
use crate::books::{self, Files, PastGames, Rank, StoredBooks, WinCount};
use crate::catalogue::{self, Catalogue};
use crate::coach::{self, DrillQuestion, PlayerProgress};
use crate::dice;
use crate::files::{self, FileKind};
use crate::games::{self, GameState, Games, Moved, Saved, read_save};
use crate::guide::{self, HowToPlay};
use crate::refusal::{Refusal, Result, number};
use crate::review::{self, Reviewed};
use crate::rules::{self, Answers, Checked, Rulebook};
use crate::setup::Setup;
use crate::{shared_tables, tables};

/// The games that a worker has open, and the tables that it has solved.
#[cfg_attr(any(feature = "engine", feature = "extras"), wasm_bindgen)]
#[derive(Default)]
pub struct Engine {
    games: Games,
    tables: TableCache,
}

#[cfg_attr(any(feature = "engine", feature = "extras"), wasm_bindgen)]
impl Engine {
    /// An engine with no game and no table.
    pub fn new() -> Self {
        Self::default()
    }

    /// Makes a call, or says why it is refused.
    pub fn call(&mut self, name: &str, arguments: &str) -> std::result::Result<String, String> {
        dispatch(self, name, arguments).map_err(|Refusal(why)| why)
    }

    /// Takes in the bytes of a table that [`solve`](crate::solve) gave.
    pub fn load(&mut self, key: &str, table: &[u8]) -> std::result::Result<(), String> {
        tables::load(&self.tables, key, table).map_err(|Refusal(why)| why)
    }
}

/// From one list of calls, makes `dispatch`, which runs them, and their TypeScript declarations.
/// A WebAssembly module leaves out the other module's calls, and so all the code behind them.
macro_rules! calls {
    ($engine:ident; $($module:ident {
        $($name:ident($($argument:ident: $kind:ty),*) -> $answer:ty = $body:expr;)*
    })*) => {
        fn dispatch($engine: &mut Engine, name: &str, arguments: &str) -> Result<String> {
            let mut arguments = serde_json::from_slice::<Vec<&RawValue>>(arguments.as_bytes())?.into_iter();
            let mut next = || arguments.next().map_or("null", RawValue::get).as_bytes();
            match name {
                $($(stringify!($name) if $module => {
                    $(let $argument: $kind = serde_json::from_slice(next())?;)*
                    let answer: $answer = $body;
                    Ok(serde_json::to_string(&answer)?)
                })*)*
                _ => Err(format!("there is no call named {name}").into()),
            }
        }

        /// The calls and all their types, as a TypeScript module.
        #[cfg(feature = "typescript")]
        pub fn declarations() -> String {
            let mut module = crate::typescript::Module::default();
            $(
                let calls = [$({
                    let arguments: &[String] = &[$(format!("{}: {}", stringify!($argument), module.name::<$kind>())),*];
                    format!("  {}: ({}) => {};\n", stringify!($name), arguments.join(", "), module.name::<$answer>())
                }),*];
                module.calls(stringify!($module), &calls);
            )*
            module.name::<crate::dice::BestSets>();
            module.name::<crate::coach::ShownCard>();
            module.name::<(shared::Hello, shared::PageMessage, shared::Reply)>();
            module.text()
        }
    };
}

const ENGINE: bool = cfg!(feature = "engine") || !cfg!(feature = "extras");
const EXTRAS: bool = cfg!(feature = "extras") || !cfg!(feature = "engine");

calls! { engine;
    ENGINE {
        catalogue() -> Catalogue = catalogue::all();
        check_rules(rules: Answers) -> Checked = rules::check(&rules);

        start(id: String, setup: Setup, secret: String) -> () =
            engine.games.sit_down(id, setup.session(&secret)?, &engine.tables, Host::new)?;
        resume(id: String, save: String) -> () =
            engine.games.sit_down(id, read_save(&save)?, &engine.tables, Host::new)?;
        sit_at_table(id: String, save: String, seats: Vec<usize>, has_aids: bool) -> () =
            engine.games.sit_down(id, read_save(&save)?, &engine.tables, |it| Host::for_seats(it, seats, has_aids))?;
        follow(id: String, change: Change) -> Moved = Moved::of(engine.games.host(&id)?.follow(&change)?);
        rematch(earlier: String, id: String, secret: String) -> () =
            engine.games.rematch(&earlier, id, &secret)?;
        close(id: String) -> () = engine.games.close(&id);
        read(id: String, line: String) -> Request = engine.games.host(&id)?.read(&line)?;
        ask_about(id: String, turn: String, roll: Vec<Option<u8>>) -> Request =
            adviser::on_pad(engine.games.host(&id)?.session(), &turn, &roll)?;
        set_score(seat: usize, score: String) -> Request =
            Request::Play(Action::Score { seat, score: number("the score", &score, 0)? });
        send(id: String, request: Request) -> Moved = Moved::of(engine.games.host(&id)?.send(request)?);
        state(id: String) -> GameState = engine.games.state(&id, &engine.tables)?;
        save(id: String) -> String = games::write_save(engine.games.host(&id)?.session())?;
        summary(save: String) -> Saved = Saved::of(&read_save(&save)?);
    }

    EXTRAS {
        review(record: String) -> Reviewed = review::of(&record, &engine.tables)?;
        advise(form: AdviserForm, save: String) -> Advised = advice::hotdice(&form, &save, &engine.tables)?;
        adviser_step(form: AdviserForm, save: String, step: AdviserStep) -> AdviserState =
            adviser::step(&form, &save, step, &engine.tables)?;
        advise_pig(rules: Answers, goal: String, scores: Vec<String>, turn: String) -> Advised =
            advice::pig(rules::of_pig(&rules, &goal)?, &scores, &turn, &engine.tables)?;
        record(save: String) -> String = games::write_record(&read_save(&save)?)?;
        record_summary(record: String) -> Summary = games::read_record(&record)?.summary();

        settle(books: Files, id: String, save: String, time: String) -> Files =
            StoredBooks::of(books).changed_by(|it| it.settle(id.parse()?, &read_save(&save)?, time.parse()?))?;
        withdraw(books: Files, id: String, game: GameKind) -> Files =
            StoredBooks::of(books).changed_by(|it| it.erase(id.parse()?, game))?;
        rename(books: Files, id: String, save: Option<String>, seat: usize, name: String) -> (Option<String>, Files) = {
            let (books, session) = (StoredBooks::of(books), save.as_deref().map(read_save).transpose()?);
            (books::rename(&books, id.parse()?, session, seat, &name)?, books.changed_by(|_| Ok(()))?)
        };
        merge(books: Files, name: String, file: String) -> Files =
            StoredBooks::of(books).changed_by(|it| books::merge(it, &name, &file))?;
        result(books: Files, id: String, save: String) -> Option<String> =
            books::result(&StoredBooks::of(books), id.parse()?, &read_save(&save)?)?;
        finished_ids(books: Files) -> Vec<String> =
            StoredBooks::of(books).read::<History>()?.ids().iter().map(ToString::to_string).collect();
        past_games(books: Files, most: usize) -> PastGames = books::past_games(&StoredBooks::of(books), most)?;
        ranks(books: Files) -> Vec<Rank> = books::ranks(&StoredBooks::of(books))?;
        win_counts(books: Files) -> Vec<WinCount> = books::win_counts(&StoredBooks::of(books))?;
        unreviewed(books: Files) -> Vec<String> =
            StoredBooks::of(books).unreviewed()?.iter().map(|it| it.id.to_string()).collect();
        catch_up(files: Files) -> Files =
            StoredBooks::of(files).changed_by(|it| it.catch_up(&engine.tables, &Default::default()))?;
        progress(books: Files, name: String, game: Option<GameKind>) -> PlayerProgress =
            coach::progress(&StoredBooks::of(books), &name, game)?;
        due(books: Files, name: String, game: GameKind, today: String) -> Vec<String> =
            coach::due(&StoredBooks::of(books), &name, game, &today)?;
        drill(files: Files, name: String, game: GameKind, rules: Answers, today: String, seed: String) -> Vec<DrillQuestion> =
            coach::drill(&StoredBooks::of(files), [&name, &today, &seed], (game, &rules), &engine.tables)?;
        retry(record: String, number: usize, action: usize) -> DrillQuestion =
            coach::retry(&record, (number, action), &engine.tables)?;
        note_answer(books: Files, source: String, is_right: bool, today: String) -> Files =
            StoredBooks::of(books).changed_by(|it| coach::note(it, &source, is_right, &today))?;
        daily(books: Files, name: String, today: String) -> (String, String) = {
            let (name, today) = (name.parse().unwrap_or_default(), today.parse()?);
            (StoredBooks::of(books).daily_id(today, &name).to_string(), games::write_save(&Session::daily(today, Seat::person(name))?)?)
        };
        file_kind(file: String) -> FileKind = files::kind_of(&file)?;

        new_table(game: GameKind, rules: Answers, goal: String) -> Table = shared_tables::new(game, &rules, &goal)?;
        table_guide(table: Table) -> HowToPlay = shared_tables::guide(&table)?;
        table_game(table: Table) -> String = games::write_save(&table.remote_session()?)?;
        check_dice(save: String, hash: String, seed: Seed, is_practice: bool) -> Option<String> =
            shared_tables::checked(&save, &hash, &seed, is_practice)?;

        read_rules(file: String) -> Rulebook = Rulebook::of(hotdice_core::Rules::from_toml(&file)?);
        how_to_play(game: GameKind, rules: Answers) -> HowToPlay = guide::to_new_game(game, &rules)?;
        rules_in_force(save: String) -> HowToPlay = guide::to(read_save(&save)?.game());
        read_dice(list: String) -> Vec<String> = dice::names(&hotdice_core::Die::read_list(&list)?);
        write_dice(names: Vec<String>) -> String = hotdice_core::Die::write_list(&dice::named(&names)?);
    }
}
