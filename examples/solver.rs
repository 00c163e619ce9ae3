//! Solves Hot Dice under house rules, and asks about one position.

use pushluck::Options;
use pushluck::hotdice::{Decision, Game, Rules, Solution};

const HOUSE_RULES: &str = r#"
base = "farkle"
goal = 5000

[scoring]
three_pairs = 750
"#;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let rules = Rules::from_toml(HOUSE_RULES)?;
    let solution = Solution::solve(&rules, &Options::new().threads(2))?;
    println!("The first player wins {:.4}.", solution.first_player_wins());

    let game = Game::from_scores(rules, &[3200, 4400], 0)?;
    let decision = Decision::after_roll(&game, 200, "1 5 5 3 4".parse()?)?;
    println!("At {decision}:");
    for valued in solution.moves(&decision)? {
        println!("{:.4}  {}", valued.value, valued.to_move());
    }
    Ok(())
}
