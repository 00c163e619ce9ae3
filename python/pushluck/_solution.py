import html
import json
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from . import _native


def read_only(array: NDArray[np.float64]) -> NDArray[np.float64]:
    """Protects a cached array, since a change to it would reach every later reader."""
    array.flags.writeable = False
    return array


class Solution:
    """What solved Pig and solved Hot Dice have in common."""

    first_player_wins: float
    """The chance that the player who moves first wins, with perfect play on both sides."""
    residual: float
    """A measure of precision: the most by which the two sides of a solver's equation differ."""

    def __init__(
        self, rules: _native.PigRules | _native.HotDiceRules, threads: int, call: tuple[object, ...]
    ) -> None:
        summary, self._text = rules.solve(threads)
        figures = json.loads(summary)
        self.first_player_wins, self.residual = figures["first_player_wins"], figures["residual"]
        self._solved, self._call = rules, call

    @cached_property
    def start_of_turn(self) -> NDArray[np.float64]:
        """The chance of winning at the start of one's turn, indexed `[me, opponent]`."""
        return read_only(self._solved.start_of_turn())

    @cached_property
    def svg(self) -> str:
        """The chart of `solve --chart`."""
        return self._solved.chart()

    @cached_property
    def csv(self) -> str:
        """The table of `solve --export`."""
        return self._solved.export()

    def __reduce__(self) -> tuple[object, ...]:
        """A pickle holds only the rules, and is solved again as it is opened."""
        return self._call

    def __repr__(self) -> str:
        return self._text

    def _repr_html_(self) -> str:
        return f"<pre>{html.escape(self._text)}</pre>{self.svg}"
