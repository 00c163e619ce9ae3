"""A Python policy for Pig, asked about every position."""

import numbers
from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._marked import Marked

Ints: TypeAlias = NDArray[np.int64]

# A 1 ends the turn, so no choice is ever made with less than this at stake.
_LEAST_TURN = 2
_EXPECTED = "a policy returns True to hold, False to roll, or a chance of holding from 0 to 1"


class vectorized(Marked[[Ints, Ints, Ints], ArrayLike]):
    """Marks a policy that takes arrays of `me`, `opponent` and `turn`, and returns an array.

    It is called once, with every position.
    """


@lru_cache(maxsize=1)
def _choices(goal: int) -> tuple[NDArray[np.bool_], tuple[Ints, ...]]:
    """Which positions have a choice, and their three coordinates."""
    me, opponent, turn = np.ogrid[:goal, :goal, :goal]
    has_choice = (turn >= _LEAST_TURN) & (me + turn < goal) & (opponent >= 0)
    return has_choice, tuple(axis.astype(np.int64) for axis in np.nonzero(has_choice))


def _place(me: int, opponent: int, turn: int) -> str:
    return f"me={me}, opponent={opponent}, turn={turn}"


def _ask_each(policy: Callable[[int, int, int], Any], goal: int) -> NDArray[Any]:
    answers: list[Any] = []
    for me in range(goal):
        for opponent in range(goal):
            for turn in range(_LEAST_TURN, goal - me):
                try:
                    answer = policy(me, opponent, turn)
                except (Exception, SystemExit) as exception:
                    exception.add_note(f"The policy was asked at {_place(me, opponent, turn)}.")
                    raise
                # The usual answers are let through first, as the general check is slow.
                if answer is not True and answer is not False:
                    if not isinstance(answer, float | int | np.bool_ | numbers.Real):
                        place = _place(me, opponent, turn)
                        raise TypeError(f"{_EXPECTED}, not {answer!r} as at {place}")
                    answer = float(max(-1e9, min(answer, 1e9)) if type(answer) is int else answer)
                answers.append(answer)
    return np.array(answers, dtype=np.float64)


def _ask_all(policy: vectorized, positions: tuple[Ints, ...]) -> NDArray[Any]:
    count = len(positions[0])
    try:
        # It gets copies, which it is free to change.
        answers = np.asarray(policy(*(axis.copy() for axis in positions)))
    except (Exception, SystemExit) as exception:
        exception.add_note(f"The policy was asked about all {count:,} positions, as arrays.")
        raise
    if answers.shape != (count,):
        raise ValueError(f"the policy must return the shape ({count},), not {answers.shape}")
    return answers


def hold_chances(policy: object, goal: int) -> NDArray[np.float64]:
    """The chance of holding at every position, flat, from a function or an array."""
    has_choice, positions = _choices(goal)
    if isinstance(policy, vectorized):
        answers = _ask_all(policy, positions)
    elif callable(policy):
        answers = _ask_each(policy, goal)
    elif not isinstance(policy, np.ndarray):
        kinds = "a level's name, a function, an array or the path of a policy file"
        raise TypeError(f"a policy is {kinds}, not {type(policy).__name__}")
    elif policy.shape != has_choice.shape:
        raise ValueError(f"a policy's array has the shape {has_choice.shape}, not {policy.shape}")
    else:
        answers = policy[has_choice]
    if answers.dtype.kind not in "biuf":
        raise TypeError(f"{_EXPECTED}, not values of type {answers.dtype}")
    # A NaN fails both comparisons.
    for first in np.flatnonzero(~((answers >= 0) & (answers <= 1)))[:1]:
        place = _place(*(int(axis[first]) for axis in positions))
        raise ValueError(f"{_EXPECTED}, not {answers[first]} as at {place}")
    chances = np.zeros(has_choice.shape)
    chances[has_choice] = answers
    return chances.reshape(-1)
