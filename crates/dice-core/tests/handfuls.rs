//! Reading dice and taking them apart.

use dice_core::{Dice, DiceError};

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
