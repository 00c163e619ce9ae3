use play::View;
use text::Grouped;

/// A score pad's turns so far, a line for each player.
pub fn sheet(view: &View) -> Vec<String> {
    let line = |player: &play::Player| {
        let turns =
            (1..).zip(&player.turns).map(|(number, turn): (usize, _)| format!("{number}: {turn}"));
        let turns = turns.reduce(|all, next| all + "; " + &next).unwrap_or("no turn yet".into());
        let status = player.status.as_ref().map(|it| format!(" ({it})")).unwrap_or_default();
        let (score, turns) = (Grouped(player.score), text::capitalized(turns));
        format!("{} has {score}{status}. {turns}.", player.name)
    };
    view.players.iter().map(line).collect()
}
