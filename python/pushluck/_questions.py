"""Arguments on their way to the compiled half."""

import json
import operator
from collections.abc import Iterable
from typing import Any


def whole(name: str, value: Any) -> int:
    try:
        if isinstance(value, bool):
            raise TypeError
        return operator.index(value)
    except TypeError:
        raise TypeError(f"{name} must be a whole number, not {value!r}") from None


def wholes(name: str, value: Any) -> list[int]:
    """One whole number or several."""
    is_many = isinstance(value, Iterable) and not isinstance(value, str)
    return [whole(name, it) for it in (value if is_many else [value])]


def as_json(**question: object) -> str:
    """A line of `advise --batch`."""
    return json.dumps({key: value for key, value in question.items() if value is not None})


def check_players(players: object) -> None:
    if isinstance(players, str):
        raise TypeError(f"players has a name or a level for each seat, as in [{players!r}, ...]")
