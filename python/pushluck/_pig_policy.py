"""Asks a Python policy for Pig about one position, or about them all."""

import numbers
from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._agent import agent
from ._marked import Marked
from ._repeatable import two_answers

Ints: TypeAlias = NDArray[np.int64]
HoldChance: TypeAlias = Callable[[int, int, int], float]

# Arithmetic on arrays rounds differently in another order, most of all in single precision.
_ROUNDING = 1e-5
# A network's hidden layers take memory for each observation.
_MOST_IN_A_BATCH = 1 << 16
_EXPECTED = "a policy returns True to hold, False to roll, or a chance of holding from 0 to 1"


class vectorized(Marked[[Ints, Ints, Ints], ArrayLike]):
    """Marks a policy that takes arrays of `me`, `opponent` and `turn`, and returns an array.

    It is called with every position at once, then again in reverse to detect memory or chance.
    """


def on_arrays(policy: object) -> vectorized | None:
    """The policy as a function on arrays, if it is one or is an agent."""
    if not isinstance(policy, agent):
        return policy if isinstance(policy, vectorized) else None

    def holds(*position: Ints) -> list[int]:
        seen = np.stack(position, axis=1).astype(np.float32)
        batches = np.array_split(seen, 1 + len(seen) // _MOST_IN_A_BATCH)
        return [it for part in batches for it in policy._actions(part, np.ones((len(part), 2)))]

    return vectorized(holds)


@lru_cache(maxsize=1)
def _choices(goal: int, least_turn: int) -> tuple[NDArray[np.bool_], tuple[Ints, ...]]:
    """Which positions have a choice, and their three coordinates."""
    me, opponent, turn = np.ogrid[:goal, :goal, :goal]
    has_choice = (turn >= least_turn) & (me + turn < goal) & (opponent >= 0)
    return has_choice, tuple(axis.astype(np.int64) for axis in np.nonzero(has_choice))


def _place(me: int, opponent: int, turn: int) -> str:
    return f"me={me}, opponent={opponent}, turn={turn}"


def _checked(answer: Any, me: int, opponent: int, turn: int) -> float:
    if not isinstance(answer, float | int | np.bool_ | numbers.Real):
        raise TypeError(f"{_EXPECTED}, not {answer!r} as at {_place(me, opponent, turn)}")
    chance: Any = answer
    # A NaN fails both comparisons.
    if not 0 <= chance <= 1:
        raise ValueError(f"{_EXPECTED}, not {answer} as at {_place(me, opponent, turn)}")
    return float(answer)


def _checked_array(answers: NDArray[Any], positions: tuple[Ints, ...]) -> NDArray[np.float64]:
    if answers.dtype.kind not in "biuf":
        raise TypeError(f"{_EXPECTED}, not values of type {answers.dtype}")
    for first in np.flatnonzero(~((answers >= 0) & (answers <= 1)))[:1]:
        _checked(answers[first], *(int(axis[first]) for axis in positions))
    return answers.astype(np.float64)


def one_at_a_time(policy: Any) -> HoldChance:
    """Wraps a plain or vectorized function to take one position, and checks its answers."""
    if batched := on_arrays(policy):
        return lambda *position: float(_ask(batched, tuple(np.array([position]).T))[0])

    def hold_chance(me: int, opponent: int, turn: int) -> float:
        try:
            answer = policy(me, opponent, turn)
        except (Exception, SystemExit) as exception:
            exception.add_note(f"The policy was asked at {_place(me, opponent, turn)}.")
            raise
        # The usual answers are let through first, as the general check is slow.
        return answer if answer is True or answer is False else _checked(answer, me, opponent, turn)

    return hold_chance


def _ask(policy: Callable[..., Any], positions: tuple[Ints, ...]) -> NDArray[np.float64]:
    if not isinstance(policy, vectorized):
        ask, each = one_at_a_time(policy), zip(*(axis.data for axis in positions), strict=True)
        return np.array([ask(me, opponent, turn) for me, opponent, turn in each], np.float64)
    count = len(positions[0])
    try:
        # It gets copies, which it is free to change.
        answers = np.asarray(policy(*(axis.copy() for axis in positions)))
    except (Exception, SystemExit) as exception:
        exception.add_note(f"The policy was asked about arrays of length {count:,}.")
        raise
    if answers.shape != (count,):
        raise ValueError(f"the policy must return the shape ({count},), not {answers.shape}")
    return _checked_array(answers, positions)


def _ask_twice(policy: Callable[..., Any], positions: tuple[Ints, ...]) -> NDArray[np.float64]:
    answers = _ask(policy, positions)
    again = _ask(policy, tuple(axis[::-1] for axis in positions))[::-1]
    for first in np.flatnonzero(np.abs(again - answers) > _ROUNDING)[:1]:
        raise two_answers(tuple(axis[first] for axis in positions))
    return answers


def hold_chances(policy: object, goal: int, least_turn: int) -> NDArray[np.float64]:
    """The chance of holding at every position, from a function or an array."""
    has_choice, positions = _choices(goal, least_turn)
    if callable(policy):
        answers = _ask_twice(policy, positions)
    elif not isinstance(policy, np.ndarray):
        kinds = "a level's name, a function, an array or the path of a policy file"
        raise TypeError(f"a policy is {kinds}, not {type(policy).__name__}")
    elif policy.shape != has_choice.shape:
        raise ValueError(f"a policy's array has the shape {has_choice.shape}, not {policy.shape}")
    else:
        answers = _checked_array(policy[has_choice], positions)
    chances = np.zeros(has_choice.shape)
    chances[has_choice] = answers
    return chances
