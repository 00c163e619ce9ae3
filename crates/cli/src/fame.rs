use serde_json::json;
use store::Store;
use text::{Grouped, count};

use crate::failure::Failure;
use crate::output::{Answer, Format, table};

pub(crate) fn run(top: Option<usize>, format: Format) -> Result<Answer, Failure> {
    let hall = Store::locate()?.hall()?;
    let all = hall.entries();
    let shown = &all[..all.len().min(top.unwrap_or(if format.json { usize::MAX } else { 10 }))];
    let entries = (1..).zip(shown).map(|(rank, entry)| {
        json!({
            "rank": rank,
            "name": entry.name.as_str(),
            "score": entry.score(),
            "streak": entry.run.streak(),
            "margins": entry.run.margins(),
            "date": entry.date.to_string(),
            "hinted": entry.hinted,
            "seeded": entry.seeded,
        })
    });
    // Names come last, as their width on screen cannot be told from their length.
    let rows = (1..).zip(shown).map(|(rank, entry)| {
        let name = match entry.marks() {
            "" => entry.name.to_string(),
            marks => format!("{} ({marks})", entry.name),
        };
        let [rank, score, streak, margins] =
            [rank, entry.score(), entry.run.streak().into(), entry.run.margins().into()]
                .map(|number| Grouped(number).to_string());
        [rank, score, streak, margins, entry.date.to_string(), name]
    });
    let mut lines = table(">>>><<", ["Rank", "Score", "Streak", "Margins", "Date", "Name"], rows);
    if all.is_empty() {
        lines =
            vec!["The Hall of Fame is empty. Win a match in `pushluck pig play` to enter.".into()];
    } else if shown.len() < all.len() {
        lines.push(format!("… of {}; --top shows more.", count(all.len(), "run", "runs")));
    }
    Ok(Answer::new(json!({ "entries": entries.collect::<Vec<_>>() }), lines))
}
