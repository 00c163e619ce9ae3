//! Pig policy files, as our export and as people's tools write them.

use pig_core::Rules;
use strategy::Options;
use strategy::pig::{HoldAt, HoldTable};

use crate::samples::{OPTIMAL, pig_rules};

/// `hold-2` at a goal of 3.
const CLEAN: &str = "me,opponent,hold_from,hold_to\n\
                     0,0,2,2\n0,1,2,2\n0,2,2,2\n1,0,,\n1,1,,\n1,2,,\n2,0,,\n2,1,,\n2,2,,\n";

fn read(file: impl AsRef<[u8]>) -> Result<HoldTable, String> {
    HoldTable::from_csv(pig_rules(3, 6), &text::decode(file.as_ref()).map_err(|it| it.to_string())?)
        .map_err(|error| error.to_string())
}

#[test]
fn the_export_reads_back_as_optimal_play() {
    let file = OPTIMAL.to_csv();
    assert_eq!(file.lines().filter(|row| row.starts_with("41,49,")).count(), 2);
    let table = HoldTable::from_csv(Rules::STANDARD, &file).unwrap();
    assert_eq!(table, HoldTable::tabulate(Rules::STANDARD, &*OPTIMAL, &Options::new()).unwrap());
}

#[test]
fn a_spreadsheets_habits_change_nothing() {
    let expected = HoldTable::tabulate(pig_rules(3, 6), &HoldAt(2), &Options::new()).unwrap();
    assert_eq!(expected.to_csv(), CLEAN);
    let utf16 = format!("\u{FEFF}{}", CLEAN.replace(',', "\t"));
    assert_eq!(
        read(Vec::from_iter(utf16.encode_utf16().flat_map(u16::to_le_bytes))).unwrap(),
        expected
    );
    for file in [
        format!("\u{FEFF}{}", CLEAN.replace('\n', "\r\n")),
        format!("My policy;;;\n\n{}", CLEAN.replace(',', ";")),
        CLEAN.to_uppercase().replace('_', " "),
        CLEAN.replace(",2\n", ",2.0\n\n"),
        CLEAN.replace(",2,2\n", ",2,\n"),
        CLEAN.replace(",2,2\n", ",\"2\",\"1,000\"\n"),
    ] {
        assert_eq!(read(&file).unwrap(), expected, "{file}");
    }
}

#[test]
fn a_fault_is_named_with_its_place() {
    for (good, bad, expected) in [
        ("1,2,,\n", "", "there is no row for me 1, opponent 2"),
        ("hold_to", "hold_to,odds,version", "line 1: a `version` column marks a file from a newer"),
        ("0,1,2,2", "0,1,\"2,2", "line 3: hold_from must be a whole number from 0 up, not `2,2`"),
        ("2,2,,\n", "", "there is no row for me 2, opponent 2"),
        ("1,0,,", "0,1,1,2", "line 5: the range for me 0, opponent 1 overlaps that on line 3"),
        ("0,1,2,2", "0,1,2,1", "line 3: the range from 2 to 1 runs backwards"),
        ("0,1,2,2", "0,3,2,2", "line 3: opponent is 3, but the goal in play is 3"),
        (
            "0,1,2,2",
            "0,1,1.375,2",
            "line 3: hold_from must be a whole number from 0 up, not `1.375`",
        ),
        ("0,1,2,2", "\n0,1,\"1,375\",", "line 4: hold_from must be a whole number from 0 up"),
        ("0,1,2,2", "0,1,two,2", "line 3: hold_from must be a whole number from 0 up, not `two`"),
        (
            "hold_to",
            "hold_too",
            "line 1: unknown column `hold_too`; the nearest known column is `hold_to`",
        ),
    ] {
        let error = read(CLEAN.replace(good, bad)).unwrap_err();
        assert!(error.starts_with(expected), "{error}");
    }
    assert!(read("\n".repeat(10_000_001)).unwrap_err().contains("at most 10,000,000 lines"));
    assert!(read("").unwrap_err().contains("no header row"));
}

#[test]
fn one_threshold_for_each_pair_is_read_under_published_headers() {
    let rules = pig_rules(10, 6);
    let rows: String = (0..100).map(|pair| format!("{},{},5\n", pair / 10, pair % 10)).collect();
    let read = |header| HoldTable::from_csv(rules, &format!("{header}\n{rows}"));
    for header in [
        "Your Score,Opponent Score, Total to Hold",
        "me,opponent,hold_from",
        "myScore,oppScore,holdAt",
        "Player's score,Opponent's score,Threshold",
        "i,j,k",
        "My score,Their score,Hold at turn score",
    ] {
        assert_eq!(
            read(header).unwrap(),
            HoldTable::tabulate(rules, &HoldAt(5), &Options::new()).unwrap()
        );
    }
    for (header, found) in [("a,b,c", "`a`, `b`, `c`"), ("me,opponent,x", "`me`, `opponent`, `x`")]
    {
        let expected = format!("line 1: the columns found are {found}; those wanted are me, opp");
        assert!(read(header).unwrap_err().to_string().starts_with(&expected), "{header}");
    }
    for (header, cause) in [
        ("Your Score,Opponent Score,Hold at score", "Hold at score"),
        ("Your turn total,Opponent Score,Hold at", "Your turn total"),
    ] {
        let error = read(header).unwrap_err().to_string();
        assert!(error.contains(&format!("the meaning of `{cause}` is unclear")), "{error}");
    }
}

#[test]
fn a_column_of_notes_is_passed_over_and_one_of_unknown_numbers_is_not() {
    let with_column = |name: &str, cell: &str| {
        let file = CLEAN.replace("hold_to", &format!("hold_to,{name}"));
        read(file.replace("0,1,2,2", &format!("0,1,2,2,{cell}")))
    };
    for (name, cell) in [
        ("Notes", "17"),
        ("my comments", "\"two lines,\nand a \"\"quote\"\"\""),
        ("Why", "ahead, so a 6\" lead will do"),
    ] {
        assert_eq!(with_column(name, cell), read(CLEAN), "{name}");
    }
    let error = with_column("Hold chance", "0.5").unwrap_err();
    assert!(error.starts_with("line 3") && error.contains("`Hold chance` is unclear"), "{error}");
}
