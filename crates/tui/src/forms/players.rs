//! The rows that say who plays.

use play::{GameKind, Seat};

use super::row::{Choice, Row};
use crate::problem::Problem;

pub(super) enum SeatChoice {
    Person,
    Computer(Seat),
    Nobody,
}

/// A row for each place. The first two start as a person and this rival, or else two people.
pub(super) fn rows(kind: GameKind, rival: Option<Seat>) -> Vec<Row<SeatChoice>> {
    let rivals = kind.rivals();
    let second = rival.and_then(|rival| rivals.iter().position(|seat| seat.name() == rival.name()));
    let row = |number: usize| {
        let person = Choice::new(SeatChoice::Person, "a person", "type a name").with_text();
        let computers = rivals.iter().filter_map(|seat| {
            let character = seat.character()?;
            let about = format!("({}) {}", seat.name(), character.line);
            Some(Choice::new(SeatChoice::Computer(seat.clone()), character.name, about))
        });
        let nobody = [Choice::new(
            SeatChoice::Nobody,
            "nobody",
            if number == 2 && second.is_some() { "to play alone" } else { "" },
        )];
        let choices: Vec<_> = [person].into_iter().chain(computers).chain(nobody).collect();
        let first_two = [0, second.map_or(0, |place| 1 + place)];
        let chosen = first_two.get(number - 1).copied().unwrap_or(choices.len() - 1);
        Row::new(format!("Player {number}"), choices, chosen)
    };
    (1..=hotdice_core::Game::MAX_PLAYERS).map(row).collect()
}

pub(super) fn seats(rows: &[Row<SeatChoice>]) -> Result<Vec<Seat>, Problem> {
    let seats = rows.iter().filter_map(|row| match row.value() {
        SeatChoice::Person => Some(row.text().unwrap_or(&row.label).parse().map(Seat::person)),
        SeatChoice::Computer(seat) => Some(Ok(seat.clone())),
        SeatChoice::Nobody => None,
    });
    Ok(seats.collect::<Result<_, _>>()?)
}
