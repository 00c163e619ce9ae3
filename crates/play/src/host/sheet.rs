//! A score pad's sheet: a row for each round, and for scores that were written outright.

use text::Grouped;

use crate::{Action, GameRecord};

/// One row of a score pad's sheet.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Row {
    /// `Start`, the round's number, or `Set`.
    pub label: String,
    /// By seat.
    pub cells: Vec<Cell>,
}

/// One player's part of a [`Row`].
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Cell {
    /// Such as `1,050`, `bust` or `bust -500`. Empty if nothing is written there.
    pub text: String,
    /// If it holds a turn, which of the player's, from 1.
    pub turn: Option<usize>,
    /// Whether that turn was a bust.
    pub is_bust: bool,
    /// Whether the next entry goes here.
    pub is_due: bool,
}

struct Sheet {
    rows: Vec<Row>,
    seats: usize,
    rounds: usize,
    /// The last seat that has played in the round in hand.
    latest: Option<usize>,
    /// Whether the last row is that round's. After a score is set, the round goes on in a new one.
    is_in_round: bool,
}

impl Sheet {
    fn add_row(&mut self, label: impl ToString) -> &mut [Cell] {
        self.is_in_round = false;
        let cells = vec![Cell::default(); self.seats];
        self.rows.push(Row { label: label.to_string(), cells });
        self.rows.last_mut().map(|row| &mut row.cells[..]).unwrap_or_default()
    }

    fn next_turn(&mut self, seat: usize) -> &mut Cell {
        let goes_on = self.latest.replace(seat).is_some_and(|latest| latest < seat);
        self.rounds += usize::from(!goes_on);
        if !(goes_on && self.is_in_round) {
            self.add_row(self.rounds);
        }
        self.is_in_round = true;
        let last = self.rows.len() - 1;
        &mut self.rows[last].cells[seat]
    }
}

pub(super) fn rows(record: &GameRecord) -> Vec<Row> {
    let start = record.start().scores();
    let mut sheet =
        Sheet { rows: Vec::new(), seats: start.len(), rounds: 0, latest: None, is_in_round: false };
    if start.iter().any(|&score| score != 0) {
        for (cell, score) in sheet.add_row("Start").iter_mut().zip(start) {
            cell.text = Grouped(score).to_string();
        }
    }
    let mut turns = vec![0; sheet.seats];
    for (mut game, action) in record.replay() {
        let (seat, before) = (action.seat_in(&game), game.scores());
        let text = match action {
            Action::Turn(0) => {
                match game.apply(action).map(|()| game.scores()[seat] - before[seat]) {
                    Ok(0) | Err(_) => "bust".into(),
                    Ok(penalty) => format!("bust {}", Grouped(penalty)),
                }
            }
            Action::Turn(points) => Grouped(points).to_string(),
            Action::Score { score, .. } => {
                sheet.add_row("Set")[seat].text = format!("= {}", Grouped(score));
                continue;
            }
            _ => continue,
        };
        turns[seat] += 1;
        let is_bust = action == Action::Turn(0);
        *sheet.next_turn(seat) = Cell { text, turn: Some(turns[seat]), is_bust, is_due: false };
    }
    if record.end().winner().is_none() {
        sheet.next_turn(record.end().current()).is_due = true;
    }
    sheet.rows
}
