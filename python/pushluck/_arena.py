"""What the Gymnasium and PettingZoo environments share."""

import json
from collections.abc import Mapping, Sequence
from typing import Any, TypeAlias

import numpy as np
from gymnasium import spaces

from . import _hotdice_rules, _native, hotdice, pig
from ._agent import agent

Opponent: TypeAlias = str | agent | Sequence[str | agent]
_Seats: TypeAlias = Sequence[str | agent | None]

RENDER_MODES = ["ansi"]


def pig_arena(
    rules: pig.Rules | None, seats: _Seats, count: int, opener: int | None
) -> _native.Arena:
    return _seated(pig._compiled(rules), seats, count, opener)


def hotdice_arena(
    rules: hotdice.Rules | None, seats: _Seats, count: int, opener: int | None
) -> _native.Arena:
    return _seated(_hotdice_rules.compiled(rules), seats, count, opener)


def _seated(
    rules: _native.PigRules | _native.HotDiceRules, seats: _Seats, count: int, opener: int | None
) -> _native.Arena:
    arena = rules.arena([it if isinstance(it, str) else None for it in seats], count, opener)
    for seat, rival in enumerate(seats):
        if isinstance(rival, agent):
            arena.seat_rival(seat, rival._actions)
    return arena


def against(opponent: Opponent) -> _Seats:
    """The seats of a game in which the caller plays the first."""
    rivals = opponent if isinstance(opponent, list | tuple) else [opponent]
    if not all(isinstance(rival, str | agent) for rival in rivals):
        kinds = "a level's name, or a function marked with pushluck.agent"
        raise TypeError(f"an opponent is {kinds}, not {opponent!r}")
    return [None, *rivals]


def observation_space(arena: _native.Arena) -> spaces.Space[Any]:
    low, high = np.array(arena.bounds, dtype=np.float32).T
    return spaces.Box(low, high, dtype=np.float32)


def position_in(options: Mapping[str, Any] | None, *others: str) -> str | None:
    """The position in the options of `reset`, as JSON. They may also have the `others`."""
    for unknown in (options or {}).keys() - {"position", *others}:
        raise ValueError(f"reset has no option {unknown!r}; to start elsewhere, give a 'position'")
    position = (options or {}).get("position")
    if position is not None and not isinstance(position, Mapping):
        raise TypeError(f"a position is a dict of the keywords of advise, not {position!r}")
    return None if position is None else json.dumps(dict(position), default=_plain)


def _plain(value: object) -> Any:
    if not isinstance(value, np.ndarray | np.generic):
        raise TypeError(f"a position holds numbers and text, not {value!r}")
    whole = value.astype(np.int64)
    return (whole if value.dtype.kind == "f" and np.all(whole == value) else value).tolist()


class RenderModeError(TypeError, ValueError):
    """Stable-Baselines3 tries `rgb_array` first, and retries without it only on a `TypeError`."""


def checked_render_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in RENDER_MODES:
        raise RenderModeError(f"render_mode is one of {RENDER_MODES}, not {mode!r}")
    return mode


def draw_seed(generator: np.random.Generator) -> int:
    return int(generator.integers(2**63))
