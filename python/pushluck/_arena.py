"""What the Gymnasium and PettingZoo environments share."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium import spaces

from . import _hotdice_rules, _native, hotdice, pig

RENDER_MODES = ["ansi"]


def pig_arena(
    rules: pig.Rules | None, levels: Sequence[str | None], count: int, opener: int | None
) -> _native.Arena:
    return pig._compiled(rules).arena(levels, count, opener)


def hotdice_arena(
    rules: hotdice.Rules | None, levels: Sequence[str | None], count: int, opener: int | None
) -> _native.Arena:
    return _hotdice_rules.compiled(rules).arena(levels, count, opener)


def levels_of(opponent: str | Sequence[str]) -> list[str]:
    levels = list(opponent) if isinstance(opponent, list | tuple) else [opponent]
    if not all(isinstance(level, str) for level in levels):
        raise TypeError(f"an opponent is a level's name, not {opponent!r}")
    return [str(level) for level in levels]


def observation_space(arena: _native.Arena) -> spaces.Space[Any]:
    low, high = np.array(arena.bounds, dtype=np.int64).T
    return spaces.Box(low, high, dtype=np.int64)


class RenderModeError(TypeError, ValueError):
    """Stable-Baselines3 tries `rgb_array` first, and retries without it only on a `TypeError`."""


def checked_render_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in RENDER_MODES:
        raise RenderModeError(f"render_mode is one of {RENDER_MODES}, not {mode!r}")
    return mode


def draw_seed(generator: np.random.Generator) -> int:
    return int(generator.integers(2**63))
