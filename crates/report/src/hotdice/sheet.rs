use play::{Player, View};
use text::Grouped;

/// A score pad's turns so far, a line for each player.
pub fn sheet(view: &View) -> Vec<String> {
    let line = |(seat, player): (usize, &Player)| {
        let rows = view.sheet.iter().filter(|row| !row.cells[seat].text.is_empty());
        let entries = rows.map(|row| {
            let (cell, label) = (&row.cells[seat], row.label.clone());
            let label = cell.turn.map_or(label, |turn| turn.to_string());
            format!("{label}: {}", cell.text.trim_start_matches("= "))
        });
        let entries =
            entries.reduce(|all, next| all + "; " + &next).unwrap_or("No turn yet".into());
        let status = player.status.as_ref().map(|it| format!(" ({it})")).unwrap_or_default();
        format!("{} has {}{status}. {entries}.", player.name, Grouped(player.score))
    };
    view.players.iter().enumerate().map(line).collect()
}
