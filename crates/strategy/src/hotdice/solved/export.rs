//! A solved game as CSV.

use std::fmt::Write;

use super::GoalSolution;

impl GoalSolution {
    pub(super) fn to_csv(&self) -> String {
        let (places, layout) = (self.places(), &self.solved.layout);
        let (has_busts, has_opened) = (layout.bust_counts() > 1, places.sets_unopened_apart());
        let more = [
            (layout.seats > 1, ",seat"),
            (has_busts, ",busts,opponent_busts"),
            (has_opened, ",opened,opponent_opened"),
            (self.sweeps.len() > 1, ",mover"),
        ];
        let more: String = more.iter().filter(|(is_used, _)| *is_used).map(|(_, it)| *it).collect();
        let mut file = format!("me,opponent,win_chance{more}\n");
        for plane in layout.planes(self.sweeps.len()) {
            let pairs = (0..layout.goal).flat_map(|me| (0..layout.goal).map(move |it| (me, it)));
            for scores in pairs {
                let me = places.standing(scores.0, plane.busts);
                let opponent = places.standing(scores.1, plane.their_busts);
                // A player who has yet to open has no busts in a row.
                if (me.busts, opponent.busts) != (plane.busts, plane.their_busts) {
                    continue;
                }
                let chance = self.solved.start_of_turn(plane, scores);
                // Writing to a string cannot fail.
                let _ = write!(file, "{},{},{chance:?}", me.score, opponent.score);
                if layout.seats > 1 {
                    let _ = write!(file, ",{}", plane.seat + 1);
                }
                if has_busts {
                    let _ = write!(file, ",{},{}", me.busts, opponent.busts);
                }
                if has_opened {
                    let _ = write!(file, ",{},{}", me.opened, opponent.opened);
                }
                if self.sweeps.len() > 1 {
                    let _ = write!(file, ",{}", plane.role + 1);
                }
                file.push('\n');
            }
        }
        file
    }
}
