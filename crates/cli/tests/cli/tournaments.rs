use std::fs;

use crate::home::{Home, assert_near};

#[test]
fn a_folder_is_ranked_without_its_broken_file() {
    let home = Home::new();
    fs::create_dir(home.path("class")).unwrap();
    home.text("pig solve --export class/=best&.csv");
    home.write("class/broken.CSV", "me,opponent\n0,0\n");
    home.write("class/._twin.csv", [0, 5, 22, 7]);
    home.write("class/notes.txt", "not a policy");
    let line = "pig tournament hold-20 class racy --export all.csv --chart all.svg --json";
    let (printed, warning) = home.warning(line, "");
    assert!(warning.contains("notes.txt is passed over") && !warning.contains("twin"));
    let played: serde_json::Value = serde_json::from_str(&printed).unwrap();
    assert_eq!(played["policies"], serde_json::json!(["hold-20", "=best&.csv"]));
    assert_eq!(played["standings"][0]["policy"], "=best&.csv");
    assert_near(&played["matrix"][1][0], 0.5399202474, 1e-9);
    assert_near(&played["standings"][1]["gap"], 0.0399202474, 1e-9);
    let left_out = played["left_out"].as_array().unwrap().iter().map(|it| it["policy"].clone());
    assert_eq!(Vec::from_iter(left_out), ["broken.CSV", "racy"]);
    assert!(home.read("all.csv").starts_with("policy,mean,gap,\"hold-20\",\"'=best&.csv\"\n"));
    assert!(home.read("all.svg").contains("=best&amp;.csv"));
    home.refuses("pig tournament class --export class/broken.CSV", 2, "broken.CSV");
}

#[test]
fn hot_dice_levels_are_ranked() {
    let (home, rules) = (Home::new(), "--goal 1500");
    let played = home.json(&format!("hotdice tournament relaxed perfect expert {rules}"));
    let alone = home.json(&format!("hotdice versus relaxed expert {rules}"));
    assert_near(&played["matrix"][0][2], alone["mean"].as_f64().unwrap(), 1e-10);
    assert_near(&played["standings"][0]["gap"], 0.0, 1e-9);
    assert_eq!(played["standings"][2]["policy"], "relaxed");
    home.refuses("hotdice tournament nobody", 2, "no entry that can play");
}
