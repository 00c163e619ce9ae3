"""Agents, which see a game as the environments show it."""

from collections.abc import Callable
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._marked import Marked

Observations: TypeAlias = NDArray[np.float32]


class agent(Marked[[Observations, NDArray[np.bool_]], ArrayLike]):
    """Marks a function from a batch of observations and masks to an action for each.

    It is then a policy in either game, and can be an environment's opponent.
    """

    def _actions(self, observations: Observations, masks: NDArray[Any]) -> list[int]:
        actions = np.asarray(self(observations, masks.astype(np.bool_)))
        if actions.dtype.kind not in "biu" or actions.shape != (len(masks),):
            wanted = f"an agent returns {len(masks):,} whole numbers, one for each observation"
            raise ValueError(f"{wanted}, not {actions.dtype} in the shape {actions.shape}")
        for unknown in actions[(actions < 0) | (actions >= masks.shape[1])][:1]:
            raise ValueError(f"an action is 0 to {masks.shape[1] - 1}, not {unknown}")
        numbers: list[int] = actions.astype(np.int64).tolist()
        return numbers


def action_values(
    of_rows: Callable[[NDArray[np.float64]], NDArray[np.float64]], observations: ArrayLike
) -> NDArray[np.float64]:
    """Applies `of_rows` to one observation, or to a batch of any shape."""
    seen = np.array(observations, np.float64, order="C", ndmin=1)
    values = of_rows(seen.reshape(-1, seen.shape[-1]))
    return values.reshape(*seen.shape[:-1], values.shape[-1])
