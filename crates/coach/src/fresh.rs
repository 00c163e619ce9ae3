//! Positions to practise, found in games between computers.

use dice_core::{DiceSource, SeededDice};
use play::{Error, Game, Mode, NewGame, Rolls, Tables};
use strategy::{Options, Size, Theme};

use crate::Question;
use crate::question::sensible;

/// The best move is clear if the next costs this much.
const CLEAR: f64 = 0.004;
/// If the next costs more than this, nobody is tempted, unless the end of the game is near.
const PLAIN: f64 = 0.03;
const MOST_GAMES: u64 = 200;
/// A game that is longer than this is left unfinished.
const MOST_STEPS: usize = 2000;

/// The theme of the most tempting mistake, if this position has one clearly best move and is worth asking.
fn lesson(game: &Game, tables: &Tables) -> Result<Option<Theme>, Error> {
    let verdicts = tables.verdicts(game)?;
    let (Some(next), Some(tempting)) = (verdicts.get(1), sensible(game, &verdicts).get(1).copied())
    else {
        return Ok(None);
    };
    let is_ending = matches!(
        tempting.theme,
        Theme::ThinLead | Theme::NotChasing | Theme::StoppingShort | Theme::ExactGoal
    );
    Ok(Some(tempting.theme).filter(|_| {
        next.cost >= CLEAR && tempting.cost <= if is_ending { 10.0 * PLAIN } else { PLAIN }
    }))
}

/// Positions from seeded games for two, each with one clearly best move. Two in three are on `theme`, as far as
/// play brings it up. The rest are on others, so that the answer is not always the same.
pub fn fresh_questions(
    tables: &Tables,
    theme: Option<Theme>,
    count: usize,
    seed: u64,
    options: &Options,
) -> Result<Vec<Question>, Error> {
    tables.solve_within(Size::BRIEF, options)?;
    let (rules, dice) = (tables.rules(), &mut SeededDice::new(seed));
    let rivals = Game::new(rules.clone(), &[0, 0])?.kind().rivals();
    let wanted = theme.map_or(0, |_| (2 * count).div_ceil(3));
    let (mut on_theme, mut others) = (Vec::new(), Vec::<(Theme, Game)>::new());
    for number in 0..MOST_GAMES {
        if on_theme.len() >= wanted && others.len() >= count {
            break;
        }
        options.check_cancelled()?;
        let (seats, rolls) =
            (vec![rivals[2].clone(), rivals[1].clone()], Rolls::Secret(seed.wrapping_add(number)));
        let mut session =
            NewGame { mode: Mode::Match, rules: rules.clone(), seats, scores: Vec::new(), rolls }
                .start()?;
        session.use_tables(tables)?;
        let mut found = Vec::new();
        for _ in 0..MOST_STEPS {
            if session.is_over() {
                break;
            }
            if session.game().has_choice() {
                found
                    .extend(lesson(session.game(), tables)?.map(|it| (it, session.game().clone())));
            }
            session.advance()?;
        }
        // Positions of one game are too much alike, so it gives one of each sort.
        let (on, mut off): (Vec<_>, Vec<_>) = found.into_iter().partition(|it| Some(it.0) == theme);
        let seen = |theme| others.iter().filter(|it| it.0 == theme).count();
        let rarest = off.iter().map(|it| seen(it.0)).min();
        off.retain(|it| Some(seen(it.0)) == rarest);
        let mut any = |mut all: Vec<_>| {
            (!all.is_empty()).then(|| all.swap_remove(dice.roll(all.len() as u32) as usize - 1))
        };
        on_theme.extend(any(on));
        others.extend(any(off));
    }
    let spare = on_theme.split_off(wanted.min(on_theme.len()));
    let mut games = Vec::from_iter(on_theme.into_iter().chain(others).chain(spare).take(count));
    games.sort_by_cached_key(|_| dice.roll(1 << 30));
    games.into_iter().map(|it| Question::new(it.1, tables)).collect()
}
