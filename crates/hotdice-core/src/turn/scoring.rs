//! What dice are worth. All scoring is done here.

use std::{cmp::Reverse, ops::Range, sync::OnceLock};

use dice_core::{Dice, Hand};

use crate::dice::gcd;
use crate::{Combo, Die, Flow, Points, RulesBuilder};

/// Dice that may be set aside together, and what they are worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Keep {
    dice: Dice,
    points: Points,
}

impl Keep {
    /// The empty keep, which is the only one when no roll is waiting.
    pub(crate) const NONE: Self = Self { dice: Dice::NONE, points: 0 };

    /// The same faces and points, as these dice of a placed roll.
    #[inline]
    pub(crate) fn placed_in(self, roll: Dice, hand: Hand) -> Self {
        Self { dice: roll.only(hand), ..self }
    }

    /// Whether both have the same faces and points, whichever dice they are.
    #[inline]
    pub fn looks_like(self, other: Self) -> bool {
        (self.points, self.dice.with_jokers(0)) == (other.points, other.dice.with_jokers(0))
    }

    /// The dice set aside.
    #[inline]
    pub fn dice(self) -> Dice {
        self.dice
    }

    /// Their points.
    #[inline]
    pub fn points(self) -> Points {
        self.points
    }
}

/// The number of handfuls of up to six dice, with no wild among them.
const HANDFULS: usize = 924;

/// `RANK[f][n]` is the binomial coefficient (n + f) choose (f + 1). A row has eight places, so that
/// an index modulo 8 needs no check.
const RANK: [[u16; 8]; 6] = {
    let mut table = [[0, 1, 2, 3, 4, 5, 6, 7]; 6];
    let mut face = 1;
    while face < 6 {
        let mut n = 1;
        while n < 7 {
            table[face][n] = table[face][n - 1] + table[face - 1][n];
            n += 1;
        }
        face += 1;
    }
    table
};

/// A handful's index among all handfuls, by the combinatorial number system.
#[inline]
fn rank(dice: Dice) -> usize {
    let mut so_far = 0;
    let terms = dice.counts().into_iter().zip(&RANK).map(|(count, row)| {
        so_far += usize::from(count);
        usize::from(row[so_far % 8])
    });
    (wild_kinds(dice.count(Dice::WILD)) + dice.jokers()) * HANDFULS + terms.sum::<usize>()
}

/// The mixes of wilds and jokers that have fewer than this many dice.
#[inline]
fn wild_kinds(wilds: usize) -> usize {
    wilds * (wilds + 1) / 2
}

/// Every distinct handful of one to `most` dice with up to this many wilds, jokers among them.
/// Each comes after all of its parts, and after all that its wilds can stand for.
pub(crate) fn handfuls(most: usize, most_wilds: usize) -> Vec<Dice> {
    let mut plain = vec![Dice::NONE];
    let mut next = 0;
    while let Some(&dice) = plain.get(next).filter(|dice| dice.len() < most) {
        let highest = dice.faces().last().unwrap_or(1);
        plain.extend((highest..=6).filter_map(|face| Dice::new(dice.faces().chain([face])).ok()));
        next += 1;
    }
    let with_wilds = |wilds| plain.iter().filter_map(move |dice| dice.with_wilds(wilds).ok());
    let all = (0..=most_wilds).flat_map(with_wilds).filter(|dice| (1..=most).contains(&dice.len()));
    all.flat_map(|dice| (0..).map_while(move |jokers| dice.with_jokers(jokers))).collect()
}

/// What every handful is worth under some settings.
#[doc(hidden)]
pub struct Scoring {
    pub(crate) settings: RulesBuilder,
    pub(crate) flow: Flow,
    plain: ScoreTable,
    /// Few games have wilds, so this is worked out at first need.
    with_wilds: OnceLock<ScoreTable>,
    step: Points,
}

impl Scoring {
    pub(crate) fn new(settings: RulesBuilder) -> Self {
        let plain = ScoreTable::new(&settings, 0);
        let mut scoring = Self {
            step: plain.step,
            plain,
            with_wilds: OnceLock::new(),
            flow: settings.flow(),
            settings,
        };
        // A wild can make the step finer. If a pair of 5s scores 75, two plain ones make 100 as
        // singles, but a 5 and a wild can only be the pair.
        if scoring.has_wilds() {
            scoring.step = scoring.table_with_wilds().step;
        }
        scoring
    }

    fn table_with_wilds(&self) -> &ScoreTable {
        self.with_wilds.get_or_init(|| ScoreTable::new(&self.settings, Dice::MAX))
    }

    #[inline]
    fn table_for(&self, dice: Dice) -> &ScoreTable {
        match dice.count(Dice::WILD) {
            0 => &self.plain,
            _ => self.table_with_wilds(),
        }
    }

    #[inline]
    pub(crate) fn points(&self, keep: Dice) -> Option<Points> {
        self.table_for(keep).points[rank(keep)]
    }

    #[inline]
    pub(crate) fn keeps(&self, roll: Dice) -> &[Keep] {
        let table = self.table_for(roll);
        &table.keeps[table.spans[rank(roll)].clone()]
    }

    /// Whether this roll has a group that wins the game at once.
    #[inline]
    pub(crate) fn wins(&self, roll: Dice) -> bool {
        self.plain.has_wins && self.table_for(roll).wins[rank(roll)]
    }

    /// Whether this keep may be followed by a bank, as far as confirming goes. One that is already
    /// made is taken to have been confirmed.
    #[inline]
    pub(crate) fn is_confirmed(&self, keep: Dice) -> bool {
        !self.settings.confirm || keep.is_empty() || self.table_for(keep).has_single[rank(keep)]
    }

    /// Whether a keep that is not confirmed may leave this many dice to roll.
    pub(crate) fn can_leave_unconfirmed(&self, left: usize) -> bool {
        let most = self.settings.dice;
        let leaves = |keep: &Dice| left == most || keep.len() + left <= most;
        let keeps =
            || handfuls(most, Dice::MAX * usize::from(self.has_wilds())).into_iter().filter(leaves);
        self.settings.confirm
            && keeps().any(|keep| self.points(keep).is_some() && !self.is_confirmed(keep))
    }

    fn has_wilds(&self) -> bool {
        self.settings.seat_dice.iter().flatten().any(Die::is_wild)
    }

    /// A bit for each face that is in any of this roll's keeps.
    #[inline]
    pub(crate) fn scoring_faces(&self, roll: Dice) -> u8 {
        self.table_for(roll).scoring_faces[rank(roll)]
    }

    #[inline]
    pub(crate) fn step(&self) -> Points {
        self.step
    }

    #[inline]
    pub(crate) fn steps(&self, points: Points) -> usize {
        let (points, step) = (points.max(0).unsigned_abs(), self.step().unsigned_abs());
        // A constant divisor compiles to a multiplication, and 50 is the usual step.
        let steps = if step == 50 { points.div_ceil(50) } else { points.div_ceil(step) };
        steps.try_into().unwrap_or(usize::MAX)
    }
}

/// The points and the keeps of every handful, by [`rank`].
struct ScoreTable {
    points: Vec<Option<Points>>,
    /// Where each handful's legal keeps lie in `keeps`.
    spans: Vec<Range<usize>>,
    keeps: Vec<Keep>,
    scoring_faces: Vec<u8>,
    /// Whether each has a group that wins at once, and whether any has.
    wins: Vec<bool>,
    has_wins: bool,
    /// Whether each includes a single 1 or 5.
    has_single: Vec<bool>,
    step: Points,
}

impl ScoreTable {
    fn new(settings: &RulesBuilder, most_wilds: usize) -> Self {
        let size = wild_kinds(most_wilds + 1) * HANDFULS;
        let mut table = Self {
            points: vec![None; size],
            spans: vec![0..0; size],
            keeps: Vec::new(),
            scoring_faces: vec![0; size],
            wins: vec![false; size],
            has_wins: false,
            has_single: vec![false; size],
            step: 0,
        };
        let mut groups = vec![None; size];
        for dice in handfuls(settings.dice, most_wilds) {
            let start = table.keeps.len();
            groups[rank(dice)] = match dice.count(Dice::WILD) {
                0 => group_points(settings, dice),
                _ => stands_for(dice).filter_map(|dice| groups[rank(dice)]).max(),
            };
            let mut wins = groups[rank(dice)] == Some(RulesBuilder::WIN);
            let mut best = if wins { Some(settings.goal) } else { groups[rank(dice)] };
            let mut with_single = best.filter(|_| is_single(dice));
            // Smaller handfuls already have their best points, so it is enough to try every split
            // into two parts.
            for part in dice.selections().skip(1) {
                let Some(points) = table.points[rank(part)] else { continue };
                table.keeps.push(Keep { dice: part, points });
                let rest = dice.without(part).and_then(|rest| table.points[rank(rest)]);
                best = best.max(rest.map(|rest| rest + points));
                with_single =
                    with_single.max(rest.filter(|_| is_single(part)).map(|rest| rest + points));
                wins |= table.wins[rank(part)];
            }
            if dice.len() == settings.dice
                && table.keeps.len() == start
                && settings.scoring.no_score > 0
            {
                best = best.or(Some(settings.scoring.no_score));
            }
            if let Some(points) = best {
                table.keeps.push(Keep { dice, points });
                // A roll that wins is never kept from, so its points are no part of any score.
                table.step = gcd(table.step, if wins { 0 } else { points });
            }
            (table.wins[rank(dice)], table.has_wins) = (wins, table.has_wins || wins);
            table.has_single[rank(dice)] = with_single == best;
            table.points[rank(dice)] = best;
            let is_kept =
                |&face: &u8| table.keeps[start..].iter().any(|it| it.dice.count(face) > 0);
            table.scoring_faces[rank(dice)] = (0..=6).filter(is_kept).map(|face| 1 << face).sum();
            table.spans[rank(dice)] =
                start..start + settings.choices_among(table.keeps.len() - start);
            table.keeps[start..]
                .sort_by_key(|keep| Reverse((keep.points, keep.dice.len(), keep.dice.counts())));
        }
        let penalty = settings.flow().penalty.map_or([0; 2], |it| [it.points, -settings.floor()]);
        table.step =
            penalty.into_iter().chain([settings.scoring.no_score]).fold(table.step, gcd).max(1);
        table
    }
}

/// Whether this is a 1, a joker that counts as one, or a 5.
fn is_single(dice: Dice) -> bool {
    dice.len() == 1 && dice.count(1) + dice.jokers() + dice.count(5) == 1
}

/// The groups that these dice can be, with one wild or joker fewer. A joker is a 1 or a wild, and a
/// wild is any face so long as the group has a plain die.
fn stands_for(dice: Dice) -> impl Iterator<Item = Dice> {
    let (wilds, fewer_jokers) = (dice.count(Dice::WILD), dice.jokers().checked_sub(1));
    let faces = match fewer_jokers {
        Some(_) => 1..2,
        None if wilds < dice.len() => 1..7,
        None => 0..0,
    };
    let as_faces = faces.filter_map(move |face| {
        let plain = Dice::new(dice.faces().skip(wilds).chain([face])).ok()?;
        plain.with_wilds(wilds - 1).ok()?.with_jokers(fewer_jokers.unwrap_or(0))
    });
    as_faces.chain(fewer_jokers.and_then(|jokers| dice.with_jokers(jokers)))
}

/// The points for these dice as one group, if they make one.
fn group_points(settings: &RulesBuilder, dice: Dice) -> Option<Points> {
    let face = dice.counts().iter().position(|&count| usize::from(count) == dice.len());
    let alike = face.map(|face| settings.scoring.alike()[face][dice.len() - 1]);
    let combos = Combo::ALL.iter().filter(|combo| combo.matches(dice));
    combos
        .map(|&combo| settings.scoring.combo(combo))
        .chain(alike)
        .filter(|&points| points > 0)
        .max()
}
