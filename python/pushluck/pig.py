"""Pig: roll one die as often as you dare. A 1 loses the turn's points, and holding banks them.

A policy, or strategy, is any of these:

- the name of a built-in level: `"hold-20"`, `"race"` or `"optimal"`;
- a function of `me`, `opponent` and `turn` that returns `True` to hold, `False` to roll, or a
  chance of holding. Mark it with `@pig.vectorized` if it works on arrays;
- an array of the same answers, indexed `[me, opponent, turn]`;
- a `pushluck.agent`;
- the path of a policy file or a card.

Among three or more players, `opponent` is the leading rival. A function is called after each roll
that neither busts nor wins. If it uses memory or chance, it cannot be graded exactly: `grade` and
`simulate` play games with it, `versus` and `turn` refuse it, and `tournament` leaves it out.
"""

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self, SupportsIndex, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _agent, _files, _lab, _native, _solution
from ._agent import agent
from ._pig_policy import hold_chances, on_arrays, one_at_a_time, vectorized
from ._pig_sampled_grade import sampled_grade
from ._questions import as_json, in_order, player_list, whole, wholes
from ._repeatable import NoExactAnswer, Rehearsal
from ._seeds import dice_seed
from .results import Alone, PigAdvice, _from_answer

__all__ = [
    "Game",
    "Policy",
    "Rules",
    "Solution",
    "action_values",
    "advise",
    "grade",
    "simulate",
    "solve",
    "solve_alone",
    "tournament",
    "turn",
    "vectorized",
    "versus",
]

Policy: TypeAlias = (
    str
    | os.PathLike[str]
    | Callable[[int, int, int], bool | float]
    | vectorized
    | agent
    | NDArray[Any]
)


@dataclass(frozen=True)
class Rules:
    """The score that wins, and what is rolled.

    `preset` is `"pig"`, `"two-dice"`, `"big-pig"` or `"tossed-pigs"`. Only `"pig"` takes other
    `sides`, or another `bad_face` than the 1.
    """

    goal: int = 100
    sides: int = 6
    preset: str = "pig"
    bad_face: int = 1

    def __post_init__(self) -> None:
        _compiled(self)


def _compiled(rules: Rules | None) -> _native.PigRules:
    if rules is None:
        return _native.PigRules(Rules.goal, Rules.sides, Rules.preset, Rules.bad_face)
    if not isinstance(rules, Rules):
        raise TypeError(f"rules must be a pig.Rules, not {rules!r}")
    if isinstance(rules.goal, str) and not rules.goal.isdigit():
        raise TypeError(f"name a preset by keyword, as in Rules(preset={rules.goal!r})")
    goal, sides = whole("goal", rules.goal), whole("sides", rules.sides)
    return _native.PigRules(goal, sides, rules.preset, whole("bad_face", rules.bad_face))


class Game(_native.PigGame):
    """One game of Pig, for one to eight. It can be pickled, and the copy goes on with the same dice.

    `players` is their number, or a list. Each is a level or a person's name. A leading `@` marks a
    name, even one that looks like a level. `advance` plays the levels' turns. A seed gives the same
    dice as on the command line. With `real_dice`, you pass each face to `roll`, or two faces as two
    digits.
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
        return super().__new__(cls, _compiled(rules), players, scores, dice_seed(seed, real_dice))

    @property
    def rules(self) -> Rules:
        """The rules in play."""
        rules = self._rules()
        return Rules(rules.goal, rules.sides, rules.preset, rules.bad_face)

    def play(self, move: str) -> int | None:
        """Makes a move as advice names it, `"roll"` or `"hold"`, and returns any roll."""
        if move not in ("roll", "hold"):
            raise ValueError(f'a move is "roll" or "hold", not {move!r}')
        if move == "roll":
            return self.roll()
        self.hold()
        return None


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


def solve_alone(rules: Rules | None = None) -> Alone:
    """The mean turns that best play takes to reach the goal, with no rival."""
    return _from_answer(Alone, _compiled(rules).solve_alone())


def advise(
    me: SupportsIndex,
    opponent: SupportsIndex | Sequence[int] = (),
    turn: SupportsIndex = 0,
    *,
    alone: bool = False,
    rules: Rules | None = None,
    threads: int = 1,
) -> PigAdvice:
    """Whether to roll or to hold, with these banked scores and this turn total.

    `opponent` is one rival's score, or a list of them. With `alone`, the aim is the fewest turns.
    """
    rivals = wholes("opponent", opponent)
    question = as_json(me=whole("me", me), opponent=rivals, turn=whole("turn", turn), alone=alone)
    return _from_answer(PigAdvice, _compiled(rules).advise(question, threads))


def action_values(observations: ArrayLike, *, rules: Rules | None = None) -> NDArray[np.float64]:
    """The exact chance of winning after each action, for the observations of a game for two.

    An action that the mask does not offer has `-inf`. A game that is over has NaN for them all.
    """
    return _agent.action_values(_compiled(rules).action_values, observations)


class _Lab(_lab.Lab[Policy, Rules]):
    def _open(self, rules: Rules | None, players: int, threads: int) -> _native.Lab:
        return _compiled(rules).lab(threads)

    def _add(
        self, lab: _native.Lab, rules: Rules | None, name: str, policy: Policy, use: _lab.Use
    ) -> None:
        if isinstance(policy, str | os.PathLike):
            lab.add_file(name, _files.read(os.fspath(policy).removeprefix("file:")))
            return
        # Asked one position at a time, a function on arrays is slow, so its table is tried first.
        if use == "play" and callable(policy) and on_arrays(policy) is None:
            lab.add_pig_function(name, one_at_a_time(policy))
            return
        try:
            lab.add_chances(name, self._table(policy, rules).reshape(-1))
        except NoExactAnswer:
            if use != "play":
                raise
            lab.add_pig_function(name, one_at_a_time(policy))

    def _table(self, policy: Policy, rules: Rules | None) -> NDArray[np.float64]:
        """The chance of holding at every position, or `NoExactAnswer` if that varies."""
        goal, least = _compiled(rules).goal_for_arrays(), _compiled(rules).least_points
        if callable(policy) and on_arrays(policy) is None:
            rehearsal, trial = Rehearsal(), self._open(rules, 2, 1)
            trial.add_pig_function("policy", rehearsal.watched(one_at_a_time(policy)))
            rehearsal.run(trial, "policy", "hold-20")
        return hold_chances(on_arrays(policy) or policy, goal, least)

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
