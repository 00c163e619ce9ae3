//! The forms in which people write numbers and save files.

use text::{Grouped, NotText, Percent, decode, distance, excerpt, nearest, parse_number};

#[test]
fn numbers_take_thousands_separators_and_nothing_else() {
    for written in ["10000", "10,000", "10.000", "10’000", "10_000", "10 000", " +10\u{A0}000 "] {
        assert_eq!(parse_number(written), Some(10_000), "{written}");
    }
    assert_eq!(parse_number("-1,250"), Some(-1250));
    for written in [
        "",
        "-",
        "1,5",
        "1.5",
        "0,500",
        "0.500",
        "1,000.500",
        "1000,000",
        ",000",
        "--1",
        "1e3",
        "１",
    ] {
        assert_eq!(parse_number(written), None, "{written}");
    }
}

#[test]
fn numbers_are_shown_grouped_and_chances_never_round_to_certainty() {
    assert_eq!(format!("{} {:>6}", Grouped(-123_456), Grouped(1000)), "-123,456  1,000");
    let shown = [0.0, 1e-9, 0.5306, 1.0 - 1e-9, 1.0].map(|chance| Percent(chance).to_string());
    assert_eq!(shown, ["0.0%", "<0.1%", "53.1%", ">99.9%", "100.0%"]);
    assert_eq!(format!("{:8.2}", Percent(0.5306)), "  53.06%");
}

#[test]
fn every_encoding_gives_the_same_text() {
    let saved = "\u{FEFF}a = 1\ré\r\n";
    let little: Vec<u8> = saved.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big: Vec<u8> = saved.encode_utf16().flat_map(u16::to_be_bytes).collect();
    for bytes in [saved.as_bytes(), &saved.as_bytes()[3..], &little, &big] {
        assert_eq!(text::unix_lines(&decode(bytes).unwrap()), "a = 1\né\n");
    }
    assert_eq!([decode(&[0; 8]), decode(&little[2..])], [Err(NotText), Err(NotText)]);
}

#[test]
fn near_misses_are_found_and_escapes_are_defused() {
    assert_eq!(distance("kitten", "sitting"), 3);
    assert_eq!(distance("Exeprt", "expert"), 1);
    assert_eq!(nearest("gaol", ["dice", "goal"]), Some("goal"));
    assert_eq!(excerpt("a\u{1b}[2Jb"), "a\\u{1b}[2Jb");
}

#[test]
fn only_a_near_word_is_suggested_and_otherwise_all_are_listed() {
    let keys = ["base", "minimum_bank"];
    for near in ["min_bank", "Minimum", "minimum-bank"] {
        assert_eq!(nearest(near, keys), Some("minimum_bank"), "{near}");
    }
    let far = "unknown key `piggyback`; the keys are base, minimum_bank";
    assert_eq!(text::unknown("key", "piggyback", &keys), far);
}

#[test]
fn a_comma_marks_thousands_only_where_it_cannot_part_two_items() {
    let is_score = |item: &str| parse_number(item).is_some_and(|score| score % 50 == 0);
    for (list, items) in [
        ("1,500", "1,500"),
        ("-1,500,800", "-1,500|800"),
        ("500,900", "500|900"),
        ("0,500", "0|500"),
        ("50,000,1,000,000", "50,000|1,000,000"),
        ("1200,800", "1200|800"),
        ("100, 50,500", "100|50,500"),
        ("50,500;800", "50,500|800"),
        ("1,5000,", "1|5000|"),
    ] {
        assert_eq!(text::split_list(list, is_score).join("|"), items);
    }
    let both_ways = |list| text::both_ways(list, |items| items.join(", "));
    let advice = "`1,500` can be read in two ways, so write `1500` or `1, 500`";
    assert_eq!(both_ways("100, 0, 1,500, 2,500").unwrap(), advice);
    assert_eq!([both_ways("0,500"), both_ways("1,000"), both_ways("1, 500")], [None, None, None]);
}
