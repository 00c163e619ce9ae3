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

#[test]
fn neither_wins_an_endless_match_and_equal_entries_share_a_rank() {
    let home = Home::new();
    let line = "hotdice tournament bank-1000000 bank-2000000 expert bank-300 --goal 1000";
    let text = home.text(&format!("{line} --export all.csv --chart all.svg"));
    let rows = text.lines().skip(3).take(2).map(|row| Vec::from_iter(row.split_whitespace()));
    for (row, name) in rows.zip(["bank-1000000", "bank-2000000"]) {
        assert!(row[0] == "3" && row[3] == name, "{text}");
    }
    assert!(text.contains("Neither wins"));
    assert!(home.read("all.svg").contains("3. bank-2000000"));
    let csv = home.read("all.csv");
    assert_eq!(Vec::from_iter(csv.lines().nth(1).unwrap().split(','))[3..5], ["0.0", "0.0"]);
}

#[test]
fn equal_policies_and_equal_sets_of_dice_share_a_rank() {
    let ranks = |list: &serde_json::Value| {
        Vec::from_iter(list.as_array().unwrap().iter().map(|it| it["rank"].as_u64().unwrap()))
    };
    // No turn total is 1, so the first two hold alike.
    let home = Home::new();
    let played = home.json("pig tournament hold-1 hold-2 hold-20 hold-20 --goal 50");
    assert_eq!(ranks(&played["standings"]), [1, 1, 3, 3]);
    // Where 2s score as 3s do, a die that favours either is as good as the other.
    home.write("alike.toml", "base = 'minimal'\n[scoring]\ntwos = [0, 0, 300, 0, 0, 0]");
    let sets = home.json("hotdice best-dice --own 1:2:1:1:1:1,1:1:2:1:1:1 --rules alike.toml");
    assert_eq!(ranks(&sets["sets"]), [1, 2, 2, 4]);
}

#[test]
fn a_mistake_with_named_dice_is_a_question_for_the_adviser() {
    let (home, rules) = (Home::new(), "--rules kingdom-come --goal 500");
    let dice = "--dice 2~weighted";
    home.text(&format!(
        "hotdice play --players bank-50,bank-50 --seed 3 --record game.json {dice} {rules}"
    ));
    let reviewed = home.json("review game.json");
    let graded = home.json(&format!("hotdice versus bank-50 perfect --mistakes 3 {dice} {rules}"));
    let players = &reviewed["games"][0]["players"];
    let lists = [(&players[0], "cost"), (&players[1], "cost"), (&graded, "loss")];
    for (owner, loss) in lists {
        let mistake = &owner["mistakes"][0];
        let mut position = mistake.as_object().unwrap().clone();
        let keys = ["me", "opponent", "turn", "roll", "dice", "opponent_dice"];
        position.retain(|key, _| keys.contains(&key.as_str()));
        let question = serde_json::to_string(&position).unwrap();
        let answer = home.typing(&format!("hotdice advise --batch {rules}"), &question);
        let answer: serde_json::Value = serde_json::from_str(&answer).unwrap();
        let value = |choice: &serde_json::Value| {
            let mut moves = answer["moves"].as_array().unwrap().iter();
            let same =
                moves.find(|it| it["keep"] == choice["keep"] && it["then"] == choice["then"]);
            same.unwrap()["value"].as_f64().unwrap()
        };
        assert_near(&mistake[loss], value(&mistake["better"]) - value(&mistake["played"]), 1e-9);
    }
}
