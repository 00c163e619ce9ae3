//! Reading dice and taking them apart.

use dice_core::{Dice, DiceError, Hand};

#[test]
fn dice_read_as_people_write_them() {
    let expected = Dice::new([1, 1, 2, 3, 4, 5]).unwrap();
    for text in ["115234", "1 1 5 2 3 4", "1,1,5,2,3,4", "1-1-5-2-3-4", "[1, 1, 5, 2, 3, 4]"] {
        assert_eq!(text.parse(), Ok(expected));
    }
    assert_eq!(expected.to_string().parse(), Ok(expected));
}

#[test]
fn dice_read_as_other_programs_write_them() {
    let expected = Dice::new([2, 4, 5, 5, 5]);
    for text in [
        "2 / 5 / 5 / 4 / 5",
        "2;5;5;4;5.",
        "|2|5|5|4|5|",
        "2 + 5 + 5 + 4 + 5",
        "['2', '5', '5', '4', '5']",
        "2\u{200B}–5 • 5 · 4—5",
        "⚁ ⚄ ⚄ ⚃ ⚄",
        "２、５、５、４、５",
    ] {
        assert_eq!(text.parse(), expected, "{text}");
    }
    assert_eq!("3*5".parse::<Dice>(), Err(DiceError::Character('*')));
}

#[test]
fn bad_dice_name_their_fault() {
    assert_eq!("117".parse::<Dice>(), Err(DiceError::Face(7)));
    assert_eq!("10".parse::<Dice>(), Err(DiceError::Face(0)));
    assert_eq!("1111111".parse::<Dice>(), Err(DiceError::TooMany));
    assert_eq!("1x".parse::<Dice>(), Err(DiceError::Character('x')));
    assert_eq!("[]".parse::<Dice>(), Err(DiceError::Empty));
    assert_eq!(Dice::roll(usize::MAX, &mut |_| 1), Err(DiceError::TooMany));
}

#[test]
fn selections_are_distinct_and_complete() {
    let dice: Dice = "115".parse().unwrap();
    let selections: Vec<String> = dice.selections().map(|part| part.to_string()).collect();
    assert_eq!(selections, ["1 1 5", "1 5", "5", "1 1", "1"]);
    assert_eq!(dice.without("55".parse().unwrap()), None);
}

#[test]
fn placed_dice_know_which_is_which() {
    let read = |text| Dice::read_placed(text, Hand::first(6)).unwrap();
    let roll = read("1 5 x 1 W 1");
    assert_eq!(format!("{roll} {roll:#} {}", roll.unplaced()), "1 5 1 w 1 15x1w1 1 1 1 5 w");
    assert_eq!(
        (roll.len(), roll.counts(), Vec::from(roll)),
        (5, [3, 0, 0, 0, 1, 0], vec![0, 1, 1, 1, 5])
    );
    assert_ne!(roll, read("51x1w1"));
    assert_eq!(roll.without(read("x5x1xx")), Some(read("1xxxw1")));
    assert_eq!(roll.without(read("xx1xxx")), None);
    let showing = |faces: &str| {
        Vec::from_iter(roll.hands_showing(faces.parse().unwrap()).map(|it| it.to_string()))
    };
    assert_eq!(showing("115"), ["1, 2, 4", "1, 2, 6", "2, 4, 6"]);
    assert!(showing("55").is_empty() && showing("2").is_empty());
    assert_eq!(Dice::read_placed("w5", Hand::new([1, 4]).unwrap()), Ok(read("xwxx5x")));
    assert!(Dice::read_placed("115", Hand::first(6)).is_err());
    assert!(Dice::placed([(0, 1), (0, 2)]).is_err() && Hand::new([6]).is_err());
}
