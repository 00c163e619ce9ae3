"""Hot Dice, also called Farkle or 10,000: set scoring dice aside, then bank or roll the rest.

A policy, or strategy, is the name of a built-in level (`"relaxed"`, `"careful"`, `"expert"`,
`"near-perfect"`, `"perfect"` or `"bank-350"`), or a function from a `Decision` to a `Move`:

>>> def wary(decision):
...     keep = decision.fullest
...     return keep.bank() if keep.dice_left < 3 and keep.can_bank else keep.roll()

Such a function sees only the turn, so pushluck banks a win for it, and in a last turn rolls on
until it leads. Mark it with `@hotdice.reads_scores` to see the scores and make every move itself.

A function that reads the scores, or uses memory or chance, cannot be graded exactly. `grade` and
`simulate` play games with it, `versus` refuses it, and `tournament` leaves it out.

A policy may also be the path of a card, or a `pushluck.agent`, whose matches are sampled.

A function declines every piggyback, unless it has an attribute `takes_piggyback(points, dice)`.
"""

import io
import json
import os
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from typing import Any, Self, SupportsIndex, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _agent, _lab, _native, _solution
from ._agent import agent
from ._hotdice_rules import Dice, Rules, compiled, dice_list
from ._marked import Marked
from ._native import Decision, Keep, Move
from ._questions import as_json, in_order, player_list, whole, wholes
from ._repeatable import NoExactAnswer, Rehearsal, spot_checked
from ._seeds import dice_seed
from .results import Alone, Banker, BestDice, HotDiceAdvice, KnownDice, Score, _from_answer

__all__ = [
    "Decision",
    "Dice",
    "Game",
    "Keep",
    "Move",
    "Policy",
    "Rules",
    "Solution",
    "action_values",
    "advise",
    "banker",
    "best_dice",
    "grade",
    "known_dice",
    "reads_scores",
    "score",
    "simulate",
    "solve",
    "solve_alone",
    "tournament",
    "turn",
    "versus",
]

Policy: TypeAlias = str | os.PathLike[str] | Callable[[Decision], Move] | agent


class reads_scores(Marked[[Decision], Move]):
    """Marks a policy that sees the scores. It can be simulated, or graded from sampled games."""


class Game(_native.HotDiceGame):
    """One game of Hot Dice, for one to eight players.

    `players` is the number of players, or a list with a person's name or a level for each seat.
    `advance` plays the levels' turns. A seed gives the same dice as on the command line. With
    `real_dice`, you pass each roll's faces to `roll`.

    A game can be pickled, and the copy goes on with the same dice.
    """

    __slots__ = ()

    def __new__(
        cls,
        rules: Rules | None = None,
        *,
        players: int | Sequence[str] = 2,
        scores: Sequence[int] | None = None,
        seed: int | None = None,
        real_dice: bool = False,
    ) -> Self:
        players = player_list(players)
        scores = [0] * len(players) if scores is None else in_order("scores", scores)
        return super().__new__(cls, compiled(rules), players, scores, dice_seed(seed, real_dice))

    @property
    def rules(self) -> Rules:
        """The rules in play."""
        return Rules._of(self._rules())


class Solution(_solution.Solution):
    """Hot Dice for two, solved. `start_of_turn[i, j]` is for `scores[i]` against `scores[j]`."""

    _solved: _native.HotDiceRules

    @property
    def scores(self) -> NDArray[np.int64]:
        """Every multiple of the rules' `step`, from 0 to just below the goal."""
        return np.arange(0, self._solved.goal, self._solved.step, dtype=np.int64)

    @cached_property
    def table(self) -> NDArray[Any]:
        """Every row of `csv` as a structured array, with the columns that house rules add."""
        return np.genfromtxt(io.StringIO(self.csv), delimiter=",", names=True, dtype=None, ndmin=1)


def solve(rules: Rules | None = None, *, threads: int = 1) -> Solution:
    """Solves the game. The tables of the last few rules are kept, so asking again is instant."""
    return Solution(compiled(rules), threads, (solve, (rules,)))


def solve_alone(rules: Rules | None = None) -> Alone:
    """The mean turns of best play with no rival, or with a fixed number of turns its mean score."""
    return _from_answer(Alone, compiled(rules).solve_alone())


def _typed(roll: str | Iterable[SupportsIndex]) -> str:
    if isinstance(roll, str):
        return roll
    if not isinstance(roll, Iterable):
        raise TypeError(f'a roll is like "115" or [1, 1, 5], not {roll!r}')
    faces = wholes("a face", in_order("a roll", roll))
    if not all(0 <= face <= 6 for face in faces):
        raise ValueError(f"a face is 1 to 6, or 0 for a wild, which {faces} are not")
    return "".join(str(face or "w") for face in faces)


def score(roll: str | Iterable[SupportsIndex], *, rules: Rules | None = None) -> Score:
    """Every legal way to set dice aside from a roll, such as `"222346"` or `[2, 2, 2, 3, 4, 6]`."""
    return _from_answer(Score, compiled(rules).score(_typed(roll)))


def advise(
    roll: str | Iterable[SupportsIndex] | Decision | None = None,
    *,
    turn: int | None = None,
    me: int | None = None,
    opponent: int | Sequence[int] = (),
    left: int | None = None,
    in_hand: Sequence[int] | None = None,
    busts: int | None = None,
    opponent_busts: int | Sequence[int] = (),
    opened: bool = False,
    opponent_opened: bool | Sequence[bool] = (),
    seat: int | None = None,
    turns_left: int | None = None,
    alone: bool = False,
    offer: bool = False,
    dice: str | None = None,
    opponent_dice: str | Sequence[str] = (),
    quick: bool = False,
    exact: bool = False,
    rules: Rules | None = None,
    threads: int = 1,
) -> HotDiceAdvice:
    """Ranks every move: by chance of winning if you give the scores, or else by expected points.

    The keywords are the flags of `pushluck hotdice advise`. `turn` is the turn total before the
    roll, and `opponent` has each rival's score in the order of play.

    In place of a roll, a `Decision` is the whole question, under its own rules.

    To ask whether to roll on, give `left` or `in_hand` in place of a roll. Add `offer` to ask
    whether to take a piggyback.

    `dice` and `opponent_dice` replace the rules' `seat_dice`. With no `rules`, a die of *Kingdom
    Come* chooses that game's. With named dice, a roll has one character for each die: its face, `w`
    for a wild, or `x` if it is set aside.

    Where the exact table would take over a minute to solve, the chances are estimates, and the
    answer's `exact` is False. `quick` takes such an estimate wherever there would be a wait, and
    `exact` waits however long it takes.
    """
    numbers = {"turn": turn, "me": me, "left": left, "busts": busts, "seat": seat}
    numbers["turns_left"] = turns_left
    question = as_json(
        **{name: whole(name, value) for name, value in numbers.items() if value is not None},
        roll=None if roll is None or isinstance(roll, Decision) else _typed(roll),
        opponent=wholes("opponent", opponent),
        in_hand=None if in_hand is None else wholes("in_hand", in_hand),
        opponent_busts=wholes("opponent_busts", opponent_busts),
        opened=opened,
        opponent_opened=(
            in_order("opponent_opened", opponent_opened)
            if isinstance(opponent_opened, Iterable)
            else opponent_opened
        ),
        offer=offer,
        alone=alone,
        dice=dice,
        opponent_dice=opponent_dice,
        quick=quick,
        exact=exact,
    )
    if not isinstance(roll, Decision):
        return _from_answer(HotDiceAdvice, compiled(rules).advise(question, rules is None, threads))
    if any(value not in ([], False) for value in json.loads(question).values()):
        raise TypeError("a Decision is the whole question, so give no other part of one")
    return _from_answer(HotDiceAdvice, roll._advise(threads))


def banker(rules: Rules | None = None) -> Banker:
    """The turn total from which to bank for the most points, for each number of dice left."""
    return _from_answer(Banker, compiled(rules).banker())


def known_dice() -> KnownDice:
    """The dice that have names, with their weights."""
    return _from_answer(KnownDice, _native.list_dice())


def best_dice(own: Dice, *, rules: Rules | None = None, top: int = 5, threads: int = 1) -> BestDice:
    """The `top` sets for the most points a turn, chosen from the dice you `own` and fair ones.

    The sets are proved to be the best. The default rules are `kingdom-come`. `"all"` stands for six
    of each die in the second *Kingdom Come* game.
    """
    chosen = compiled(Rules("kingdom-come") if rules is None else rules)
    return _from_answer(BestDice, chosen.best_dice(dice_list(own), top, threads))


def action_values(observations: ArrayLike, *, rules: Rules | None = None) -> NDArray[np.float64]:
    """The exact chance of winning after each action, for the observations of a game for two.

    An action that the mask does not offer has `-inf`. A game that is over has NaN for them all.
    """
    return _agent.action_values(compiled(rules).action_values, observations)


class _Lab(_lab.Lab[Policy, Rules]):
    def _open(self, rules: Rules | None, players: int, threads: int) -> _native.Lab:
        return compiled(rules).lab(players, threads)

    def _add(
        self, lab: _native.Lab, rules: Rules | None, name: str, policy: Policy, use: _lab.Use
    ) -> None:
        if not callable(policy):
            given = "a file" if isinstance(policy, str | os.PathLike) else type(policy).__name__
            raise TypeError(
                f"a Hot Dice policy is a level's name, a function or a card, not {given}"
            )
        if isinstance(policy, reads_scores | agent) and use == "exact match":
            raise NoExactAnswer("the policy reads the scores, which makes billions of positions")
        if isinstance(policy, agent):
            lab.add_hotdice_function(name, policy._actions, None, "observations", True)
            return
        sees = "scores" if isinstance(policy, reads_scores) else "turn"
        decide = policy._policy if isinstance(policy, reads_scores) else policy
        takes = getattr(policy, "takes_piggyback", None)
        if use != "play":
            rehearsal, trial = Rehearsal(), self._open(rules, 2, 1)
            watched = rehearsal.watched(decide), takes and rehearsal.watched(takes)
            trial.add_hotdice_function("policy", *watched, sees, True)
            rehearsal.run(trial, "policy", "relaxed")
            decide, takes = spot_checked(decide), takes and spot_checked(takes)
        lab.add_hotdice_function(name, decide, takes, sees, use == "play")

    def _sampled_grade(
        self, rules: Rules | None, name: str, policy: Policy, games: int, seed: int
    ) -> tuple[str, str]:
        lab, _ = self._seat([policy], rules, 1, "play")
        return lab.grade(name, games, seed)

    def _is_sampled(self, policies: Iterable[Policy]) -> bool:
        return any(isinstance(policy, agent) for policy in policies)

    def _notes(self, policies: Iterable[Policy], rules: Rules | None) -> list[str]:
        functions = [it for it in policies if callable(it) and not isinstance(it, agent)]
        notes = []
        if not all(isinstance(function, reads_scores) for function in functions):
            notes.append(
                "This counts endgame moves that were made for a function without "
                "@hotdice.reads_scores: a win is banked, and a last turn rolls on until it leads."
            )
        has_offers = Rules._of(compiled(rules)).to_dict().get("piggyback")
        if has_offers and not all(getattr(it, "takes_piggyback", None) for it in functions):
            notes.append("Every piggyback was declined for a function without takes_piggyback.")
        return notes


_LAB = _Lab()
grade = _LAB.grade
versus = _LAB.versus
turn = _LAB.turn
simulate = _LAB.simulate
tournament = _LAB.tournament
