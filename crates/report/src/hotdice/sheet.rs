use play::View;
use text::Grouped;

/// A score pad's turns so far, a line for each player.
pub fn sheet(view: &View) -> Vec<String> {
    let line = |player: &play::Player| {
        let turns =
            (1..).zip(&player.turns).map(|(number, turn): (usize, _)| format!("{number}: {turn}"));
        let turns = turns.reduce(|all, next| all + "; " + &next).unwrap_or("no turn yet".into());
        format!("{} has {}. {}.", player.name, Grouped(player.score), text::capitalized(turns))
    };
    view.players.iter().map(line).collect()
}
