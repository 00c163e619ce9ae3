"""Detects functions that use memory or chance, which cannot be graded exactly.

Exact grading asks about each position once, and not in the order of a real game. So it is right
only for a function whose answer depends on nothing but the position.
"""

import itertools
import random
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeAlias

from . import _native

_Function: TypeAlias = Callable[..., Any]

# A rehearsal ends when it reaches either of the first two limits.
_MOST_GAMES = 2000
_MOST_QUESTIONS = 20_000
_BETWEEN_SPOT_CHECKS = 16


class NoExactAnswer(ValueError):
    """A policy can be played, but not graded exactly. The argument says why."""

    def __str__(self) -> str:
        return f"no answer is exact, as {self.args[0]}; use grade or simulate, which play it"


def two_answers(question: tuple[object, ...]) -> NoExactAnswer:
    asked = ", ".join(map(str, question))
    return NoExactAnswer(f"the policy uses memory or chance: it gave two answers to ({asked})")


def _ask_again(function: _Function, question: tuple[object, ...], answer: object) -> None:
    try:
        is_same = function(*question) == answer
    except Exception as exception:
        raise two_answers(question) from exception
    if not is_same:
        raise two_answers(question)


def spot_checked(function: _Function) -> _Function:
    """Repeats some calls, to detect chance in positions that games seldom reach."""
    is_due = itertools.cycle([True] + [False] * _BETWEEN_SPOT_CHECKS)

    def checked(*question: object) -> Any:
        answer = function(*question)
        if next(is_due):
            _ask_again(function, question, answer)
        return answer

    return checked


class _Enough(Exception):
    """Ends a rehearsal."""


class Rehearsal:
    """Records a function's answers in real games, then asks again in a shuffled order."""

    def __init__(self) -> None:
        self._asked: list[tuple[_Function, tuple[object, ...], object]] = []

    def watched(self, function: _Function) -> _Function:
        """Wraps the function to record its answers. Add the wrapper to the lab."""

        def noted(*question: object) -> Any:
            if len(self._asked) == _MOST_QUESTIONS:
                raise _Enough
            answer = function(*question)
            self._asked.append((function, question, answer))
            return answer

        return noted

    def run(self, lab: _native.Lab, name: str, opponent: str) -> None:
        """Raises `NoExactAnswer` unless every answer is the same the second time."""
        with suppress(_Enough):
            lab.simulate([name, opponent], 0, _MOST_GAMES, 0, None)
        random.Random(0).shuffle(self._asked)
        for asked in self._asked:
            _ask_again(*asked)
