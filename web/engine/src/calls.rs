//! The list of calls, and their way through WebAssembly.

use play::{GameKind, Request};
use serde_json::value::RawValue;
#[cfg(feature = "engine")]
use wasm_bindgen::prelude::wasm_bindgen;

use crate::advice::{self, Advised, Position};
use crate::books::{self, Rank, WinCount};
use crate::catalogue::{self, Catalogue};
use crate::dice;
use crate::files::{self, FileKind};
use crate::games::{self, Games, Look, Moved, Summary};
use crate::guide::{self, HowToPlay};
use crate::refusal::{Refusal, Result};
use crate::review::{self, Reviewed};
use crate::rules::{self, Answers, Checked, RuleFile};
use crate::setup::Setup;
use crate::tables::KeptTables;

/// The games that a worker has open, and the tables that it has solved.
#[cfg_attr(feature = "engine", wasm_bindgen)]
#[derive(Default)]
pub struct Engine {
    games: Games,
    tables: KeptTables,
}

#[cfg_attr(feature = "engine", wasm_bindgen)]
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
        self.tables.load(key, table).map_err(|Refusal(why)| why)
    }
}

/// From one list of calls, makes `dispatch`, which runs them, and their TypeScript declarations.
macro_rules! calls {
    ($engine:ident; $($name:ident($($argument:ident: $kind:ty),*) -> $answer:ty = $body:expr;)*) => {
        fn dispatch($engine: &mut Engine, name: &str, arguments: &str) -> Result<String> {
            let mut arguments = serde_json::from_slice::<Vec<&RawValue>>(arguments.as_bytes())?.into_iter();
            let mut next = || arguments.next().map_or("null", RawValue::get).as_bytes();
            match name {
                $(stringify!($name) => {
                    $(let $argument: $kind = serde_json::from_slice(next())?;)*
                    let answer: $answer = $body;
                    Ok(serde_json::to_string(&answer)?)
                })*
                _ => Err(format!("there is no call named {name}").into()),
            }
        }

        /// The calls and all their types, as a TypeScript module.
        #[cfg(feature = "typescript")]
        pub fn declarations() -> String {
            let mut module = crate::typescript::Module::default();
            $(
                let arguments = [$(format!("{}: {}", stringify!($argument), module.name::<$kind>())),*];
                let answer = module.name::<$answer>();
                module.call(stringify!($name), &arguments, &answer);
            )*
            module.name::<crate::dice::BestSets>();
            module.text()
        }
    };
}

calls! { engine;
    catalogue() -> Catalogue = catalogue::all();

    start(id: String, setup: Setup, secret: String) -> () =
        engine.games.sit_down(id, setup.session(&secret)?, &mut engine.tables)?;
    resume(id: String, save: String) -> () =
        engine.games.sit_down(id, games::read_save(&save)?, &mut engine.tables)?;
    rematch(earlier: String, id: String, secret: String) -> () =
        engine.games.rematch(&earlier, id, &secret)?;
    close(id: String) -> () = engine.games.close(&id);
    read(id: String, line: String) -> Request = engine.games.host(&id)?.read(&line)?;
    ask_about(id: String, turn: String, roll: Vec<Option<u8>>) -> Request =
        advice::on_pad(engine.games.host(&id)?.session(), &turn, &roll)?;
    send(id: String, request: Request) -> Moved = engine.games.send(&id, request)?;
    look(id: String) -> Look = engine.games.look(&id, &mut engine.tables)?;
    save(id: String) -> String = games::write_save(engine.games.host(&id)?.session())?;
    summary(save: String) -> Summary = Summary::of(&games::read_save(&save)?);
    record(save: String) -> String = games::write_record(&games::read_save(&save)?)?;
    review(record: String) -> Reviewed = review::of(&record, &mut engine.tables)?;

    hall_with(id: String, hall: Option<String>, date: String) -> Option<String> =
        books::hall_with(engine.games.host(&id)?.session(), &id, hall, &date)?;
    wins_with(id: String, wins: Option<String>, date: String) -> Option<String> =
        books::wins_with(engine.games.host(&id)?.session(), &id, wins, &date)?;
    wins_at(id: String, wins: Option<String>) -> Option<String> =
        engine.games.host(&id)?.session().wins_in(&books::wins(wins)?);
    ranks(hall: Option<String>) -> Vec<Rank> = books::ranks(hall)?;
    win_counts(wins: Option<String>) -> Vec<WinCount> = books::win_counts(wins)?;
    merge_hall(hall: Option<String>, file: String) -> String = books::merge_hall(hall, &file)?;
    merge_wins(wins: Option<String>, file: String) -> String = books::merge_wins(wins, &file)?;
    file_kind(file: String) -> FileKind = files::kind_of(&file)?;

    check_rules(rules: Answers) -> Checked = rules::check(&rules);
    read_rules(file: Vec<u8>) -> RuleFile = rules::read(&file)?;
    how_to_play(game: GameKind, rules: Answers) -> HowToPlay = guide::to_new_game(game, &rules)?;
    rules_in_force(save: String) -> HowToPlay = guide::to(games::read_save(&save)?.table());

    advise(position: Position) -> Advised = advice::hotdice(&position, &mut engine.tables)?;
    advise_pig(goal: String, me: String, opponent: String, turn: String) -> Advised =
        advice::pig([&goal, &me, &opponent, &turn], &mut engine.tables)?;

    read_dice(list: String) -> Vec<String> = dice::names(&hotdice_core::Die::read_list(&list)?);
    write_dice(names: Vec<String>) -> String = hotdice_core::Die::write_list(&dice::named(&names)?);
}
