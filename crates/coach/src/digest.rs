//! The little that the coach keeps of a review, so that no game is reviewed twice.

use play::{Action, Error, EventKind, GameKind, GameRecord, Mode, Objective, Session, Tables};
use review::PlayerReview;
use serde::{Deserialize, Serialize};
use strategy::{Options, Size, Theme};

/// A mistake is worth drilling from this share of a win.
const DRILLED: f64 = 0.003;
const MOST_DRILLED: usize = 5;

/// One person's part in one game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Digest {
    /// Which game it was.
    pub game: GameKind,
    /// Its place among the matches of a run, from 0.
    pub number: usize,
    /// Their seat.
    pub seat: usize,
    /// The most that they banked in one turn.
    pub best_turn: i64,
    /// How well they played, if the game counts. It does not if it had hints or a head start, no rival, or
    /// was not played out.
    pub skill: Option<Skill>,
    /// Their costliest mistakes.
    pub slips: Vec<Slip>,
}

/// How well one game was played, in chances of winning.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Skill {
    /// What their decisions gave away.
    pub lost: f64,
    /// What everyone's dice brought them.
    pub luck: f64,
    /// Whether they won.
    pub has_won: bool,
    /// The lowest that their chance fell.
    pub lowest: f64,
    /// What each theme cost.
    pub themes: Vec<(Theme, f64)>,
    /// What each computer level would have given away in their place.
    pub levels: Vec<(String, f64)>,
}

/// A mistake to practise.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Slip {
    /// The index of its action in the game's record.
    pub action: usize,
    /// Its cost, as a share of a win.
    pub cost: f64,
}

/// Reviews each person's part in a finished session. A score pad has none, nor has a game that cannot be
/// solved. Where the exact table is slow and not cached, it uses the quick one.
pub fn digest(session: &Session, tables: &Tables, options: &Options) -> Result<Vec<Digest>, Error> {
    if !matches!(session.mode(), Mode::Match | Mode::Run) || !session.has_chances() {
        return Ok(Vec::new());
    }
    tables.solve_within(Size::BRIEF, options)?;
    let (record, mut digests) = (session.record(), Vec::new());
    for (number, (game, review)) in
        record.games().iter().zip(review::review(&record, tables, options)?).enumerate()
    {
        let is_played_out = review.players.iter().any(|it| it.result() == 1.0)
            && review.objective() == Objective::Win;
        for (seat, own) in
            review.players.iter().enumerate().filter(|it| it.1.player.policy.is_none())
        {
            // The others' mistakes are no luck of the dice.
            let rivals = review.players.iter().enumerate().filter(|it| it.0 != seat);
            let luck = own.luck
                - rivals.map(|it| it.1.luck).sum::<f64>()
                    / (review.players.len().max(2) - 1) as f64;
            let counts = is_played_out && !session.is_practice() && !game.end().has_resigned(seat);
            let banks = game.events().into_iter().filter_map(|event| match event.kind {
                EventKind::Banked { points, .. } if event.seat == seat => Some(points),
                _ => None,
            });
            let slips = own
                .mistakes
                .iter()
                .map(|it| Slip { action: it.action, cost: it.cost / own.objective.scale() });
            digests.push(Digest {
                game: game.start().kind(),
                number,
                seat,
                best_turn: banks.max().unwrap_or(0),
                skill: counts.then(|| skill(game, (seat, own), luck, tables)).transpose()?,
                slips: slips.filter(|it| it.cost >= DRILLED).take(MOST_DRILLED).collect(),
            });
        }
    }
    Ok(digests)
}

fn skill(
    record: &GameRecord,
    (seat, own): (usize, &PlayerReview),
    luck: f64,
    tables: &Tables,
) -> Result<Skill, Error> {
    let (mut game, mut rivals) = (record.start().clone(), record.start().kind().rivals());
    // `near-perfect` and `perfect` both give nothing away.
    rivals.retain(|rival| rival.name().as_str() != "near-perfect");
    let mut levels = Vec::from_iter(rivals.iter().map(|rival| (rival.name().to_string(), 0.0)));
    for &action in record.actions() {
        if game.current() == seat && game.has_choice() && !matches!(action, Action::Resign(_)) {
            let verdicts = tables.verdicts(&game)?;
            for (rival, level) in rivals.iter().zip(&mut levels).rev().skip(1) {
                let choice = rival.choice(&game, tables)?;
                level.1 += verdicts
                    .iter()
                    .find(|it| game.is_same_choice(it.played, choice))
                    .map_or(0.0, |it| it.cost);
            }
        }
        game.apply(action)?;
    }
    let lowest = own.chances.iter().copied().fold(1.0, f64::min);
    Ok(Skill {
        lost: own.lost,
        luck,
        has_won: own.result() == 1.0,
        lowest,
        themes: own.themes(),
        levels,
    })
}
