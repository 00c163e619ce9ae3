//! What a finished session adds to the Hall of Fame and the wins, and under which names.

use hall_of_fame::{Date, Entry, FinishedGame, Name, Run, WinBook, Wins};

use super::{Mode, Session};
use crate::seat::participants;
use crate::{Error, NotNow};

impl Session {
    /// Whether a finished run has a place in the Hall of Fame, and its player has given no name.
    pub fn needs_name(&self) -> bool {
        !self.named && self.ranked_run().is_some()
    }

    /// Gives a person another name, in the record too.
    pub fn rename(&mut self, seat: usize, name: Name) -> Result<(), Error> {
        let mut others =
            self.seats.iter().enumerate().filter(|&(other, it)| other != seat && it.is_person());
        if let Some((_, twin)) = others.find(|(_, it)| it.name.key() == name.key()) {
            return Err(Error::SameName(twin.name.clone()));
        }
        let person =
            Some(self.seats.get_mut(seat).ok_or(Error::Seat(seat))?).filter(|it| it.is_person());
        (person.ok_or(NotNow::NotAPerson)?.name, self.named) = (name, true);
        let player = participants(&self.seats).swap_remove(seat);
        for game in
            self.earlier.iter_mut().chain(&mut self.before_corrections).chain([&mut self.game])
        {
            game.players[seat] = player.clone();
        }
        Ok(())
    }

    /// The Hall of Fame entry of a finished run with a win and without real dice.
    pub fn entry(&self, id: u64, date: Date) -> Option<Entry> {
        let mut entry = Entry::new(id, self.seats[0].name.clone(), self.ranked_run()?, date);
        (entry.hinted, entry.seeded) = (self.hinted, self.has_chosen_seed());
        Some(entry)
    }

    /// The entry of a finished game of Hot Dice in the record of wins. It is practice if it had
    /// hints or did not start from 0. A score pad never is: it keeps the score of a real table.
    pub fn finished_game(&self, id: u64, date: Date) -> Option<FinishedGame> {
        let names = self.game.players().iter().map(|player| player.name.clone());
        let mut game =
            FinishedGame::new(id, date, names.collect(), self.game().as_hotdice()?.winner()?)?;
        game.is_practice = self.is_practice();
        Some(game).filter(|_| !self.game().is_alone())
    }

    /// Whether it had hints or a head start. A score pad never counts as practice.
    pub fn is_practice(&self) -> bool {
        let start = self.game.start();
        let has_head_start =
            start.scores().iter().any(|&score| score != 0) || start.turn_total() > 0;
        self.mode != Mode::ScorePad && (self.hinted || has_head_start)
    }

    /// The wins that a book gives the people at this table, as a sentence, if it has any of them.
    #[doc(hidden)]
    pub fn wins_in(&self, book: &WinBook) -> Option<String> {
        let all = book.wins();
        let people = self.game.players().iter().filter(|player| player.policy.is_none());
        let wins = people.filter_map(|player| all.iter().find(|it| it.are_of(&player.name)));
        let wins =
            wins.map(|Wins { name, plain, practice, .. }| match (plain.games, practice.games) {
                (_, 0) => format!("{name} ({plain})"),
                (0, _) => format!("{name} ({practice} in practice)"),
                _ => format!("{name} ({plain}, and {practice} in practice)"),
            });
        Some(format!("Games won: {}.", wins.reduce(|all, next| all + ", " + &next)?))
    }

    fn ranked_run(&self) -> Option<Run> {
        self.run().filter(|run| run.is_over() && run.streak() > 0 && !self.has_real_dice())
    }
}
