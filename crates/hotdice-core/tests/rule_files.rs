//! Reading, writing and refusing house rules.

use hotdice_core::{Ending, Preset, Rules, RulesBuilder, RulesError, Setting};

#[test]
fn every_preset_survives_a_round_trip() {
    for &preset in Preset::ALL {
        assert_eq!(Rules::from_toml(&preset.rules().to_toml()), Ok(preset.rules()));
        assert_eq!(preset.name().to_uppercase().parse(), Ok(preset));
    }
}

#[test]
fn keys_override_the_base_wherever_it_stands() {
    let expected = Preset::Greed.builder().goal(5000).build().unwrap();
    let file = "\u{FEFF}goal\u{A0}= 5_000\r\n\r\nbase = \"Greed\"\r\n";
    assert_eq!(Rules::from_toml(file), Ok(expected.clone()));
    let utf16: Vec<u8> = file.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(Rules::from_toml(&text::decode(&utf16).unwrap()), Ok(expected));
}

#[test]
fn a_fault_is_named_with_its_line() {
    let cases = [
        ("\ngaol = 1", "line 2: unknown key `gaol`; the nearest known key is `goal`"),
        ("[scoring]\ngoal = 1", "`goal`, which belongs above [scoring]"),
        ("straight = 1", "`straight`, which belongs under [scoring]"),
        ("[scorng]\nones = 1", "line 1: unknown key `scorng`; the nearest known key is `scoring`"),
        ("[scoring]\nones = [100,0,1,00,0,0,0]", "line 2: cannot read `ones = [100,0,1,00,0,0,0]`"),
        ("[scoring]\nones = [100, 0, 1,000]", "with no comma inside one"),
        ("goal: 5000", "line 1: cannot read `goal: 5000`; write each rule as in goal = 10000"),
        ("goal = 1\ngoal = 2", "line 2: this key is already set above"),
        ("wildcards = 1", "unknown key `wildcards`; the keys are version, base, dice, goal"),
        ("[scoring]\nones = [100]", "line 2: ones must list six numbers"),
        ("\n\ngoal = 0", "line 3: goal must be from 1 to 1,000,000,000, not 0"),
        ("bust_penalty = 5\nversion = 4", "line 2: this is from a newer version of pushluck"),
        ("goal = 10,00", "line 1: cannot read `goal = 10,00`; write a number as in goal = 10000"),
        ("dice = 7", "dice must be from 5 to 6"),
        ("goal = 1.5", "goal takes whole numbers"),
        ("base = 'yahtzee'", "unknown preset `yahtzee`; the presets are classic, farkle"),
        ("\"\\u001b\" = 1", "unknown key `\\u{1b}`"),
    ];
    for (file, expected) in cases {
        let message = Rules::from_toml(file).unwrap_err().to_string();
        assert!(message.contains(expected), "{file:?} gave {message:?}");
    }
    assert!(Rules::from_toml(&format!("goal = {}", "[".repeat(60_000))).is_err());
    assert!(Rules::from_toml(&format!("{}a = 1", "a.".repeat(30_000))).is_err());
}

#[test]
fn rules_under_which_a_game_would_not_end_are_refused() {
    let all_faces =
        |points| (1..=6).fold(Rules::builder(), |rules, face| rules.alike(face, points));
    assert_eq!(all_faces([50, 0, 0, 0, 0, 0]).build(), Err(RulesError::RarelyBusts(0.0)));
    // Six dice always score here, but the fewer that they leave do not.
    assert!(all_faces([0, 50, 0, 0, 0, 0]).build().is_ok());
    assert_eq!(all_faces([0; 6]).dice(5).build(), Err(RulesError::NothingScores));
    for endless in [Rules::builder().opening(100_000), Rules::builder().minimum_bank(100_000)] {
        assert_eq!(endless.build(), Err(RulesError::RarelyBanks(100_000)));
    }
    assert!(Rules::builder().goal(100).opening(5000).build().is_ok());
}

#[test]
fn what_is_clear_is_read_though_it_is_not_toml() {
    let ones = Rules::builder().alike(1, [100, 0, 1500, 2500, 3500, 4000]);
    let farkle = Preset::Farkle.builder().goal(5000).ending(Ending::FirstToGoal);
    for (file, expected) in [
        ("[scoring]\nones = [100, 0, 1,500, 2,500, 3,500, 4,000]", &ones),
        ("[scoring]\nones = [100, 0, 1 500, # three\n 2 500, 3 500, 4 000,\n]", &ones),
        ("[scoring]\nones = [100; 0; 1,500; 2,500; 3,500; 4,000]", &ones),
        ("[scoring]\nones = [100, 0, 1.500, 2.500, 3.500, 4.000]", &ones),
        ("base = farkle\ngoal = 5.000\nending = first-to-goal", &farkle),
        ("base = “farkle”\ngoal = 5 000\nending = ‘first–to–goal’", &farkle),
        ("base = farkle # boxed\ngoal = 5,000\nending = first-to-goal", &farkle),
    ] {
        assert_eq!(RulesBuilder::from_toml(file).as_ref(), Ok(expected), "{file}");
    }
    let error =
        Rules::from_toml("[scoring]\nones = [100, 0,\n1 000, 0, 0, 0]\nfivs = 1").unwrap_err();
    assert_eq!(error.line(), Some(4));
}

#[test]
fn a_list_that_can_be_read_in_two_ways_is_refused_with_both() {
    let read = |list: &str| RulesBuilder::from_toml(&format!("[scoring]\nones = {list}"));
    let ones = Setting::ALL.iter().find(|setting| setting.key() == "ones").unwrap();
    for list in ["[100, 0, 1,500, 2,500]", "[100,0,1,500,2,500]", "[0, 0, 0, 0, 1,500]"] {
        let advice = "`1,500` can be read in two ways, so write `1500` or `1, 500`";
        let error = read(list).unwrap_err().to_string();
        assert_eq!(error, format!("line 2: ones must list six numbers; {advice}"));
        assert!(ones.set(Rules::builder(), list).unwrap_err().to_string().ends_with(advice));
    }
    for (list, points) in [
        ("[100,200,300,400,500,600]", [100, 200, 300, 400, 500, 600]),
        ("[100, 0, 1, 500, 2, 500]", [100, 0, 1, 500, 2, 500]),
        ("[100,0,300,0,0,0]", [100, 0, 300, 0, 0, 0]),
        ("[100,200,1,000,2,000,3,000,4,000]", [100, 200, 1000, 2000, 3000, 4000]),
    ] {
        assert_eq!(read(list), Ok(Rules::builder().alike(1, points)), "{list}");
    }
}
