"""Checks and converts arguments for the Rust extension module."""

import json
import operator
from collections.abc import Iterable, Mapping, MappingView
from collections.abc import Set as AbstractSet
from typing import Any, TypeVar

from . import _native

_T = TypeVar("_T")


def whole(name: str, value: Any) -> int:
    try:
        if isinstance(value, bool):
            raise TypeError
        return operator.index(value)
    except TypeError:
        raise TypeError(f"{name} must be a whole number, not {value!r}") from None


def in_order(name: str, items: Iterable[_T]) -> list[_T]:
    """The items as a list. Refuses a set (no order or repeats) and a dict (only its keys)."""
    is_set = isinstance(items, AbstractSet) and not isinstance(items, MappingView)
    if is_set or isinstance(items, Mapping) or not isinstance(items, Iterable):
        raise TypeError(f"give {name} as a list, not as the {type(items).__name__} {items!r}")
    return list(items)


def wholes(name: str, value: Any) -> list[int]:
    """One whole number or several."""
    is_many = isinstance(value, Iterable) and not isinstance(value, str)
    return [whole(name, it) for it in (in_order(name, value) if is_many else [value])]


def as_json(**question: object) -> str:
    """The question as JSON, in the form of a line of `advise --batch`."""
    return json.dumps({key: value for key, value in question.items() if value is not None})


def player_list(players: int | Iterable[str]) -> list[str]:
    if not isinstance(players, Iterable):
        return [f"@Player {seat + 1}" for seat in range(_native.seats(whole("players", players)))]
    if isinstance(players, str):
        raise TypeError(f"players has a name or a level for each seat, as in [{players!r}, ...]")
    return in_order("players", players)
