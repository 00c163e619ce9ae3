"""Pig: roll one die as often as you dare. A 1 loses the turn's points, and holding banks them.

A policy, or strategy, is any of these:

- the name of a built-in level: `"hold-20"`, `"race"` or `"optimal"`;
- a function of `me`, `opponent` and `turn` that returns `True` to hold, `False` to roll, or a
  chance of holding. Mark it with `@pig.vectorized` if it works on arrays;
- an array of the same answers, indexed `[me, opponent, turn]`;
- the path of a policy file.

A function is called after each roll that neither busts nor wins. If it uses memory or chance, it
cannot be graded exactly: `grade` and `simulate` play games with it, `versus` and `turn` refuse it,
and `tournament` leaves it out.
"""

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self, SupportsIndex, TypeAlias

import numpy as np
from numpy.typing import NDArray

from . import _files, _lab, _native, _solution
from ._pig_policy import hold_chances, one_at_a_time, vectorized
from ._pig_sampled_grade import sampled_grade
from ._questions import as_json, in_order, player_list, whole
from ._repeatable import NoExactAnswer, Rehearsal
from ._seeds import dice_seed
from .results import PigAdvice, _from_answer

__all__ = [
    "Game",
    "Policy",
    "Rules",
    "Solution",
    "advise",
    "grade",
    "simulate",
    "solve",
    "tournament",
    "turn",
    "vectorized",
    "versus",
]

Policy: TypeAlias = (
    str | os.PathLike[str] | Callable[[int, int, int], bool | float] | vectorized | NDArray[Any]
)


@dataclass(frozen=True)
class Rules:
    """The score that wins, and the sides of the die."""

    goal: int = 100
    sides: int = 6

    def __post_init__(self) -> None:
        _compiled(self)


def _compiled(rules: Rules | None) -> _native.PigRules:
    if rules is None:
        return _native.PigRules(Rules.goal, Rules.sides)
    if not isinstance(rules, Rules):
        raise TypeError(f"rules must be a pig.Rules, not {rules!r}")
    return _native.PigRules(whole("goal", rules.goal), whole("sides", rules.sides))


class Game(_native.PigGame):
    """One game of Pig. It can be pickled, and the copy goes on with the same dice.

    Each of `players` is a level or a person's name. A leading `@` marks a name, even one that looks
    like a level. `advance` plays the levels' turns. A seed gives the same dice as on the command
    line. With `real_dice`, you pass each face to `roll`.
    """

    __slots__ = ()

    def __new__(
        cls,
        rules: Rules | None = None,
        *,
        players: Sequence[str] = ("@Player 1", "@Player 2"),
        scores: Sequence[int] = (0, 0),
        seed: int | None = None,
        real_dice: bool = False,
    ) -> Self:
        players, scores = player_list(players), in_order("scores", scores)
        if len(players) != 2 or len(scores) != 2:
            raise ValueError("Pig has two players, and a score for each")
        return super().__new__(cls, _compiled(rules), players, scores, dice_seed(seed, real_dice))

    @property
    def rules(self) -> Rules:
        """The rules in play."""
        rules = self._rules()
        return Rules(rules.goal, rules.sides)


class Solution(_solution.Solution):
    """Pig, solved. The arrays of three dimensions are indexed `[me, opponent, turn]`.

    They have NaN, or `False`, where there is no such position or move.
    """

    _solved: _native.PigRules

    @cached_property
    def roll(self) -> NDArray[np.float64]:
        """The mover's chance of winning if they roll."""
        return _solution.read_only(self._solved.values(False))

    @cached_property
    def hold(self) -> NDArray[np.float64]:
        """The mover's chance of winning if they hold."""
        return _solution.read_only(self._solved.values(True))

    @property
    def win_chance(self) -> NDArray[np.float64]:
        """The chance of winning with the better of `roll` and `hold`."""
        return np.asarray(np.fmax(self.roll, self.hold))

    @property
    def policy(self) -> NDArray[np.bool_]:
        """`True` where holding is better than rolling."""
        return self.hold > self.roll


def solve(rules: Rules | None = None, *, threads: int = 1) -> Solution:
    """Solves the game. The tables of the last few rules are kept, so asking again is instant."""
    return Solution(_compiled(rules), threads, (solve, (rules,)))


def advise(
    me: SupportsIndex,
    opponent: SupportsIndex,
    turn: SupportsIndex = 0,
    *,
    rules: Rules | None = None,
    threads: int = 1,
) -> PigAdvice:
    """Whether to roll or to hold, with these banked scores and this turn total."""
    scores = {"me": me, "opponent": opponent, "turn": turn}
    question = as_json(**{name: whole(name, value) for name, value in scores.items()})
    return _from_answer(PigAdvice, _compiled(rules).advise(question, threads))


class _Lab(_lab.Lab[Policy, Rules]):
    def _open(self, rules: Rules | None, players: int, threads: int) -> _native.Lab:
        if players > 2:
            raise ValueError(f"Pig has two players, not {players}")
        return _compiled(rules).lab(threads)

    def _add(
        self, lab: _native.Lab, rules: Rules | None, name: str, policy: Policy, use: _lab.Use
    ) -> None:
        if isinstance(policy, str | os.PathLike):
            lab.add_file(name, _files.read(os.fspath(policy).removeprefix("file:")))
            return
        # Asked one position at a time, a function on arrays is slow, so its table is tried first.
        is_plain = callable(policy) and not isinstance(policy, vectorized)
        if is_plain and use == "play":
            lab.add_pig_function(name, one_at_a_time(policy))
            return
        goal = _compiled(rules).goal_for_arrays()
        if is_plain:
            rehearsal, trial = Rehearsal(), self._open(rules, 2, 1)
            trial.add_pig_function("policy", rehearsal.watched(one_at_a_time(policy)))
            rehearsal.run(trial, "policy", "hold-20")
        try:
            lab.add_chances(name, hold_chances(policy, goal))
        except NoExactAnswer:
            if use != "play":
                raise
            lab.add_pig_function(name, one_at_a_time(policy))

    def _sampled_grade(
        self, rules: Rules | None, name: str, policy: Policy, games: int, seed: int
    ) -> tuple[str, str]:
        return sampled_grade(_compiled(rules), name, one_at_a_time(policy), games, seed)


_LAB = _Lab()
grade = _LAB.grade
versus = _LAB.versus
turn = _LAB.turn
simulate = _LAB.simulate
tournament = _LAB.tournament
