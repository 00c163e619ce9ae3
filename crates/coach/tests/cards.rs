//! The card that is printed is the card that is graded, and its file is read as people type it.

use coach::PrintedCard;
use dice_core::SeededDice;
use hotdice_core::{Combo, Decision, Ending, Game, HotDice, Move, Preset, Rules, RulesBuilder};
use strategy::hotdice::Policy;
use strategy::{Options, hotdice, pig};

fn number(text: &str) -> i64 {
    if text == "never" { i64::MAX / 4 } else { text.replace(',', "").parse().unwrap() }
}

/// Follows the words and tables of a printed card, as a person at a table would.
struct Reader {
    /// Each row's label, any number in that, and its cells.
    rows: Vec<(String, i64, Vec<i64>)>,
}

impl Reader {
    fn of(card: &PrintedCard) -> Self {
        let rows = card.sections.iter().flat_map(|section| &section.table).map(|row| {
            let (label, gap) = row[0].split_once(" by ").unwrap_or((&row[0], "0"));
            (label.into(), number(gap), row[1..].iter().map(|cell| number(cell)).collect())
        });
        Self { rows: rows.collect() }
    }

    fn cell(&self, label: &str, dice: usize) -> Option<i64> {
        self.rows.iter().find(|row| row.0 == label).map(|row| row.2[dice - 1])
    }

    fn bank_from(&self, game: &Game, lead: i64, dice: usize) -> i64 {
        let row = self.rows.iter().find(|(label, gap, _)| match label.as_str() {
            "A bust is a penalty" => {
                game.mover().busts + 1 == game.rules().penalty().unwrap().busts
            }
            "Behind" => -lead >= *gap,
            "Ahead" | "Level or ahead" => lead >= *gap,
            label => label == "Otherwise",
        });
        row.unwrap().2[dice - 1]
    }
}

impl Policy for Reader {
    fn decide(&self, now: &Decision) -> Move {
        let mut banks = now.keeps().iter().filter(|&&keep| now.can_bank(keep));
        if let Some(win) = banks.clone().find(|&&keep| now.bank_wins(keep)) {
            return Move::bank(win.dice());
        }
        let worth = |&keep: &_| {
            (
                now.total_after(keep) + self.cell("Bonus", now.dice_after(keep)).unwrap(),
                now.total_after(keep),
            )
        };
        let pick = now.keeps().iter().copied().max_by_key(worth).unwrap();
        let Some(&bank) = banks.next() else { return Move::roll(pick.dice()) };
        let (dice, total, goal) = (now.dice_after(pick), now.total_after(bank), now.rules().goal());
        let (me, rival) = (now.me(), now.opponent());
        let is_enough = match self.cell("Lead to close", dice) {
            _ if now.game().score_to_beat().is_some() => false,
            Some(lead) if me + total >= goal => me + total - rival >= lead,
            _ if rival >= self.cell("Rival has", dice).unwrap() => false,
            _ if self.cell("You would have", dice).is_some_and(|own| me + total >= own) => false,
            _ => total >= self.bank_from(now.game(), me - rival, dice),
        };
        if is_enough { Move::bank(bank.dice()) } else { Move::roll(pick.dice()) }
    }

    fn takes_piggyback(&self, game: &Game) -> bool {
        game.piggyback()
            .is_some_and(|offer| Some(offer.turn_total) >= self.cell("Take from", offer.dice))
    }
}

fn house_rules(base: RulesBuilder) -> [RulesBuilder; 6] {
    [
        base.clone(),
        base.clone().ending(Ending::FirstToGoal),
        base.clone().ending(Ending::EqualTurns).hot_dice(HotDice::MustRoll),
        base.clone().ending(Ending::Exact),
        base.clone().piggyback(true),
        base.confirm(true),
    ]
}

#[test]
fn a_reader_of_the_printed_card_makes_its_moves() {
    let presets = [Preset::Farkle, Preset::Facebook].map(Preset::builder);
    for rules in house_rules(Rules::builder()).into_iter().chain(presets) {
        let (rules, dice) = (rules.goal(2500).build().unwrap(), &mut SeededDice::new(1));
        let printed =
            PrintedCard::fitted(&play::Rules::HotDice(rules.clone()), &Options::new()).unwrap();
        let (reader, card) =
            (Reader::of(&printed), hotdice::Card::from_toml(&rules, &printed.file).unwrap());
        for _ in 0..300 {
            let mut game = Game::new(rules.clone(), 2).unwrap();
            while game.winner().is_none() {
                assert_eq!(reader.takes_piggyback(&game), card.takes_piggyback(&game));
                if card.takes_piggyback(&game) {
                    game.take_piggyback().unwrap();
                }
                let Some(now) = game.decision() else {
                    _ = game.roll(dice);
                    continue;
                };
                let choice = card.decide(&now);
                assert!(
                    now.is_same_move(reader.decide(&now), choice),
                    "{choice} in {game:?} by\n{printed}"
                );
                game.play(choice).unwrap();
            }
        }
    }
}

/// A card has a quick way through the grader. The reader is asked about every position instead.
#[test]
fn a_reader_of_the_printed_card_has_its_gap() {
    let small = (2..=6).fold(Rules::builder().dice(5), |rules, face| rules.alike(face, [0; 6]));
    let small = Combo::ALL.iter().fold(small, |rules, &combo| rules.combo(combo, 0));
    for rules in house_rules(small.alike(1, [1, 0, 4, 0, 0, 0]).goal(9)) {
        let (rules, options) = (rules.build().unwrap(), Options::new());
        let card = PrintedCard::fitted(&play::Rules::HotDice(rules.clone()), &options).unwrap();
        let perfect = hotdice::Solution::solve(&rules, &options).unwrap();
        let gap =
            0.5 - hotdice::versus(&rules, &Reader::of(&card), &perfect, &options).unwrap().mean();
        assert!((gap - card.gap).abs() < 1e-8, "{gap} against\n{card}");
    }
}

#[test]
fn the_card_of_pig_is_read_from_its_sentences_and_beats_the_best_published_rule() {
    let (rules, options) = (pig_core::Rules::STANDARD, Options::new());
    let card = PrintedCard::fitted(&play::Rules::Pig(rules), &options).unwrap();
    let words = card.sections.iter().flat_map(|section| section.text.split([' ', ',', '.']));
    let numbers = Vec::from_iter(words.filter_map(|word| word.parse::<u32>().ok()));
    let [usual, lead, ahead, gap, behind, own, theirs, both] = numbers[..] else {
        panic!("{card}")
    };
    let reader = move |at: &pig_core::Position| {
        let (me, rival) = (at.me(), at.opponent());
        let hold_at = if me >= rival + lead {
            ahead
        } else if rival >= me + gap {
            behind
        } else {
            usual
        };
        let races = me >= own || rival >= theirs || me + rival >= both;
        if races || at.turn_total() < hold_at { pig_core::Move::Roll } else { pig_core::Move::Hold }
    };
    let optimal = pig::Solution::solve(rules, &options).unwrap();
    let read = pig::versus(rules, &reader, &optimal, &options).unwrap();
    assert!((0.5 - read.mean() - card.gap).abs() < 1e-12);
    // Neller and Presser's "keep pace and end race".
    assert!(card.gap < 0.00461, "{card}");
}

const FILE: &str = include_str!("card-1.toml");

#[test]
fn a_card_file_opens_however_it_was_saved() {
    let rules = Preset::Farkle.builder().build().unwrap();
    let card = hotdice::Card::from_toml(&rules, FILE).unwrap();
    assert_eq!((card.gaps, card.bank_from[3][5]), ([2650, 1000, 0], 6900));
    assert_eq!(card.to_toml(), FILE);
    for saved in [
        format!("\u{FEFF}{}", FILE.replace('\n', "\r\n")),
        FILE.replace('"', "”").replace("2650", "2,650 # far"),
        FILE.replace("= [", "= [\n  ").replace(']', ",\n]"),
        FILE.to_uppercase(),
    ] {
        assert_eq!(hotdice::Card::from_toml(&rules, &saved).as_ref(), Ok(&card), "{saved}");
    }
}

#[test]
fn a_bad_card_file_is_refused_with_its_cause() {
    let rules = Preset::Farkle.builder().build().unwrap();
    for (old, new, cause) in [
        ("version = 1", "version = 2", "line 1: this version of pushluck reads cards of version 1"),
        ("\"hotdice\"", "\"pig\"", "this card is for `pig`"),
        ("goal = 10000", "goal = 4000", "for a goal of 4000"),
        ("[50, 0, ", "[50, ", "keep_bonus takes 6 numbers"),
        ("2650", "-5", "far_behind_by takes whole numbers from 0"),
        ("ahead_by = 0", "ahed_by = 0", "ahead_by"),
        ("ahead_by = 0", "", "need a line for ahead_by"),
        ("ahead_by = 0", "behind_by = 0", "already set above"),
        ("ahead_by = 0", "\u{1b}[2J", "write each line as in"),
    ] {
        let why =
            hotdice::Card::from_toml(&rules, &FILE.replace(old, new)).unwrap_err().to_string();
        assert!(why.contains(cause) && !why.contains('\u{1b}'), "{why}");
    }
}
