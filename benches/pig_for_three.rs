//! What `optimal`'s estimate gives up in Pig for three, against a plain exact solver.

use pushluck::Options;
use pushluck::pig::{Effect, Game, HoldAt, Policy, Rules, Solution};

const GOAL: usize = 100;
/// A few triples of scores never settle, as each player's best answer changes the others'.
const MOST_ROUNDS: usize = 100;

/// Chances of winning, or scores, in the order of play from the player to move.
type Three<T> = [T; 3];
/// By turn total, whether the mover holds.
type Holds = [bool; GOAL];

fn place([me, next, last]: Three<usize>) -> usize {
    (me * GOAL + next) * GOAL + last
}

/// The three triples that busts lead round, for each set of them, from the highest sum down.
fn circles() -> impl Iterator<Item = Three<Three<usize>>> {
    let mut all =
        Vec::from_iter((0..GOAL.pow(3)).map(|it| [it / GOAL / GOAL, it / GOAL % GOAL, it % GOAL]));
    all.sort_by_key(|scores| std::cmp::Reverse(scores.iter().sum::<usize>()));
    let circles = all.into_iter().map(|[a, b, c]| [[a, b, c], [b, c, a], [c, a, b]]);
    circles.filter(|circle| circle.iter().all(|it| circle[0] <= *it))
}

struct Roll {
    adds: Vec<(usize, f64)>,
    bust: f64,
}

impl Roll {
    fn of(rules: Rules) -> Self {
        let all = f64::from(rules.outcomes().iter().map(|it| it.1).sum::<u32>());
        let adds = Vec::from_iter(rules.outcomes().into_iter().filter_map(|it| match it {
            (Effect::Add(points), weight) => Some((points as usize, f64::from(weight) / all)),
            _ => None,
        }));
        Self { bust: 1.0 - adds.iter().map(|it| it.1).sum::<f64>(), adds }
    }

    /// A turn's value. `passed` is that of passing on a score, and `holds` is asked at each total.
    fn turn<const N: usize>(
        &self,
        me: usize,
        won: [f64; N],
        passed: impl Fn(usize) -> [f64; N],
        mut holds: impl FnMut(usize, [f64; N], [f64; N]) -> bool,
    ) -> [f64; N] {
        let mut values = [won; GOAL + 30];
        for total in (0..GOAL - me).rev() {
            let mut roll = passed(me).map(|it| it * self.bust);
            for &(points, chance) in &self.adds {
                (0..N).for_each(|seat| roll[seat] += chance * values[total + points][seat]);
            }
            let hold = passed(me + total);
            values[total] = if total > 0 && holds(total, hold, roll) { hold } else { roll };
        }
        values[0]
    }
}

/// Each seat's chance at the start, and where everyone holds.
fn solve(roll: &Roll) -> (Three<f64>, Vec<Holds>) {
    let (mut wins, mut policy) =
        (vec![[1.0 / 3.0; 3]; GOAL.pow(3)], vec![[false; GOAL]; GOAL.pow(3)]);
    for circle in circles() {
        for _ in 0..MOST_ROUNDS {
            let mut change: f64 = 0.0;
            for scores @ [me, next, last] in circle.into_iter().rev() {
                let passed = |score| {
                    let [next, last, me] = wins[place([next, last, score])];
                    [me, next, last]
                };
                let value = roll.turn(me, [1.0, 0.0, 0.0], passed, |total, hold, roll| {
                    policy[place(scores)][total] = hold[0] > roll[0];
                    hold[0] > roll[0]
                });
                change = change.max((value[0] - wins[place(scores)][0]).abs());
                wins[place(scores)] = value;
            }
            if change < 1e-9 {
                break;
            }
        }
    }
    (wins[0], policy)
}

/// The mean chance, over the seats, of a player who holds as `own` says against two of `others`.
fn chance(roll: &Roll, others: &[Holds], own: impl Fn(Three<usize>, usize) -> bool) -> f64 {
    // By the scores, and then by how many turns away the player's own is.
    let mut wins = vec![[1.0 / 3.0; 3]; GOAL.pow(3)];
    for circle in circles() {
        let own = circle.map(|scores| {
            Vec::from_iter((0..GOAL - scores[0]).map(|total| total > 0 && own(scores, total)))
        });
        let mut change = 1.0;
        while change > 1e-9 {
            change = 0.0;
            for (scores @ [me, next, last], own) in circle.into_iter().zip(&own).rev() {
                let after = |score| wins[place([next, last, score])];
                let [mine] = roll.turn(me, [1.0], |it| [after(it)[2]], |total, _, _| own[total]);
                let passed = |score| [after(score)[0], after(score)[1]];
                let [one, two] =
                    roll.turn(me, [0.0; 2], passed, |it, _, _| others[place(scores)][it]);
                let before = std::mem::replace(&mut wins[place(scores)], [mine, one, two]);
                let changes =
                    before.iter().zip([mine, one, two]).map(|(old, new)| (old - new).abs());
                change = changes.fold(change, f64::max);
            }
        }
    }
    wins[0].iter().sum::<f64>() / 3.0
}

fn main() {
    // The seats' chances, and to one decimal what holding at 20 gives up, from a program written apart from this.
    let known =
        [("pig", [0.3656, 0.3319, 0.3026], 5.0), ("big-pig", [0.3718, 0.3313, 0.2969], 8.6)];
    for (name, seats, at_20) in known {
        let rules = Rules::preset(name).unwrap();
        let (roll, optimal) = (Roll::of(rules), Solution::solve(rules, &Options::new()).unwrap());
        let (exact, policy) = solve(&roll);
        assert!(
            exact.iter().zip(seats).all(|(found, known)| (found - known).abs() < 1e-4),
            "{exact:?}"
        );
        let gives_up = |player: &dyn Policy| {
            let holds = |scores: Three<usize>, total| {
                let game = Game::from_scores(rules, &scores.map(|it| it as u32), 0).unwrap();
                player.hold_chance_in(&game.with_turn(total as u32).unwrap()) == 1.0
            };
            100.0 * (1.0 / 3.0 - chance(&roll, &policy, holds))
        };
        let (estimate, fixed) = (gives_up(&optimal), gives_up(&HoldAt(20)));
        println!("{name}: optimal gives up {estimate:.3} games in 100, and hold-20 {fixed:.2}");
        assert!(estimate < 0.08 && (fixed - at_20).abs() < 0.1);
    }
}
