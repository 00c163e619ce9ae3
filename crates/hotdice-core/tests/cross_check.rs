//! Every ordered roll against a brute-force scorer that shares no code with the engine.

use std::collections::BTreeMap;

use dice_core::Dice;
use hotdice_core::{Combo, Preset, Rules};

/// The points for exactly these sorted faces as one group. A 0 is a wild.
fn group(rules: &Rules, faces: &[u8]) -> i64 {
    let as_face = |face| {
        let mut faces = [&faces[1..], &[face]].concat();
        faces.sort_unstable();
        group(rules, &faces)
    };
    match *faces {
        [.., 0] => 0,
        [0, ..] => (1..=6).map(as_face).max().unwrap(),
        [first, ..] if faces.iter().all(|&face| face == first) => rules.alike(first, faces.len()),
        [1, 2, 3, 4, 5, 6] => rules.combo(Combo::Straight),
        [1, 2, 3, 4, 5] => rules.combo(Combo::LowStraight),
        [2, 3, 4, 5, 6] => rules.combo(Combo::HighStraight),
        [a, b, c, d, e, f] if a == b && c == d && e == f && b != c && d != e => {
            rules.combo(Combo::ThreePairs)
        }
        [a, _, c, d, _, f] if a == c && d == f => rules.combo(Combo::TwoTriples),
        [a, b, c, d, e, f] if (a == d && e == f) || (a == b && c == f) => {
            rules.combo(Combo::FourAndPair)
        }
        [a, b, c, d, e] if (a == c && d == e) || (a == b && c == e) => {
            rules.combo(Combo::FullHouse)
        }
        _ => 0,
    }
}

fn pick(faces: &[u8], mask: usize) -> Vec<u8> {
    (0..faces.len()).filter(|i| mask >> i & 1 == 1).map(|i| faces[i]).collect()
}

/// The best way to cut sorted faces into groups, trying every cut.
fn best_split(rules: &Rules, faces: &[u8]) -> Option<i64> {
    if faces.is_empty() {
        return Some(0);
    }
    let cuts = (1..1 << faces.len()).step_by(2).filter_map(|mask| {
        let points = Some(group(rules, &pick(faces, mask))).filter(|&points| points > 0)?;
        Some(points + best_split(rules, &pick(faces, !mask))?)
    });
    cuts.max()
}

fn all_keeps(rules: &Rules, faces: &[u8]) -> BTreeMap<Vec<u8>, i64> {
    let parts = (1..1 << faces.len()).map(|mask| pick(faces, mask));
    let keeps = parts.filter_map(|part| best_split(rules, &part).map(|points| (part, points)));
    let mut keeps: BTreeMap<_, _> = keeps.collect();
    if keeps.is_empty() && faces.len() == rules.dice() && rules.no_score() > 0 {
        keeps.insert(faces.into(), rules.no_score());
    }
    keeps
}

#[test]
fn every_roll_has_the_keeps_that_brute_force_finds() {
    let odd = Rules::builder()
        .alike(2, [0, 35, 30, 1000, 0, 7])
        .combo(Combo::FourAndPair, 1111)
        .combo(Combo::FullHouse, 777)
        .combo(Combo::HighStraight, 60);
    let presets = Preset::ALL.iter().map(|preset| preset.builder());
    for rules in presets.chain([odd]).map(|rules| rules.build().unwrap()) {
        let mut known = BTreeMap::new();
        for count in 1..=rules.dice() as u32 {
            let mut busts = 0;
            for code in 0..6_u32.pow(count) {
                let mut faces: Vec<u8> =
                    (0..count).map(|die| (code / 6_u32.pow(die) % 6 + 1) as u8).collect();
                let keeps = rules.keeps(Dice::new(faces.clone()).unwrap());
                faces.sort_unstable();
                let expected = known.entry(faces).or_insert_with_key(|f| all_keeps(&rules, f));
                let found = keeps.iter().map(|keep| (keep.dice().into(), keep.points()));
                assert_eq!(&found.collect::<BTreeMap<Vec<u8>, i64>>(), expected);
                assert_eq!(keeps.len(), expected.len());
                assert!(keeps.is_sorted_by_key(|k| (-k.points(), 6 - k.dice().len())));
                busts += u32::from(expected.is_empty());
            }
            let bust = f64::from(busts) / f64::from(6_u32.pow(count));
            assert_eq!(rules.fair_dice().bust(dice_core::Hand::first(count as usize)), bust);
        }
    }
}

#[test]
fn every_roll_with_wilds_has_the_keeps_that_brute_force_finds() {
    let pairs = Rules::builder().alike(2, [0, 35, 30, 1000, 0, 7]).combo(Combo::FullHouse, 777);
    for rules in [Preset::KingdomCome.rules(), Preset::Zilch.rules(), pairs.build().unwrap()] {
        for code in 0..8_u32.pow(5) {
            // One wild, and five dice that are absent if they are 7.
            let mut faces = Vec::from_iter((0..5).map(|die| (code >> (3 * die) & 7) as u8));
            if !faces.is_sorted() {
                continue;
            }
            faces.retain(|&face| face < 7);
            faces.insert(0, 0);
            let keeps = rules.keeps(Dice::placed(faces.iter().copied().enumerate()).unwrap());
            let found = keeps.iter().map(|keep| (keep.dice().into(), keep.points()));
            assert_eq!(BTreeMap::from_iter(found), all_keeps(&rules, &faces), "{faces:?}");
        }
    }
}

#[test]
fn each_joker_counts_as_a_one_or_as_a_wild_whichever_scores_more() {
    let pairs = Rules::builder().alike(2, [0, 35, 30, 1000, 0, 7]).combo(Combo::FullHouse, 777);
    for rules in [Preset::KingdomCome.rules(), pairs.build().unwrap()] {
        // Six dice, which are absent if they are 7, and of which the first few wilds are jokers.
        let all = (0..8_u32.pow(6))
            .map(|code| [0, 1, 2, 3, 4, 5].map(|die| (code >> (3 * die) & 7) as u8));
        for faces in all.filter(|faces| faces.is_sorted()) {
            let faces = Vec::from_iter(faces.into_iter().filter(|&face| face < 7));
            for jokers in 1..=faces.partition_point(|&face| face == 0) {
                let with_ones = |ones: usize| {
                    let mut faces = [&vec![1; ones], &faces[ones..]].concat();
                    faces.sort_unstable();
                    best_split(&rules, &faces)
                };
                let marked = [&vec![Dice::JOKER; jokers], &faces[jokers..]].concat();
                let dice = Dice::placed(marked.into_iter().enumerate()).unwrap();
                assert_eq!(
                    rules.points(dice),
                    (0..=jokers).filter_map(with_ones).max(),
                    "{dice:?}"
                );
            }
        }
    }
}
