import json
import operator
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, Self, TypeAlias

from . import _files, _native
from ._questions import in_order, whole

Dice: TypeAlias = str | os.PathLike[str] | Sequence[str | Sequence[float]] | Mapping[Any, int]
"""Dice, as text such as `"3 weighted, 2 odd"`, a list, a dict of counts, or the path of a file.

In a list or a dict, each die is a name or six weights.
"""

_SECTIONS = ("scoring", "penalty")
_MOST_OF_A_DIE = 10_000


def dice_list(dice: Dice) -> bytes:
    if isinstance(dice, os.PathLike):
        return _files.read(dice)
    if isinstance(dice, str):
        return dice.encode()
    if not isinstance(dice, Iterable):
        raise TypeError(f'dice are a list such as "3 weighted, odd", not {dice!r}')
    items = _counted_out(dice) if isinstance(dice, Mapping) else in_order("dice", dice)
    names = (getattr(it, "name", it) for it in items)
    typed = (it if isinstance(it, str) else _joined(":", in_order("weights", it)) for it in names)
    # One item per line, so that no item can run into the next.
    return "\n".join(typed).encode()


def _counted_out(counts: Mapping[Any, int]) -> Iterator[Any]:
    for die, count in counts.items():
        if not 0 <= whole(f"the count of {die!r}", count) <= _MOST_OF_A_DIE:
            raise ValueError(f"the count of {die!r} must be 0 to {_MOST_OF_A_DIE:,}, not {count}")
        yield from [die] * operator.index(count)


def _joined(separator: str, numbers: Iterable[float]) -> str:
    return separator.join(map(str, numbers))


def _flat(settings: Mapping[str, object]) -> Iterator[tuple[str, object]]:
    """The settings, with sections such as `scoring` flattened."""
    for key, value in settings.items():
        if key in _SECTIONS and isinstance(value, Mapping):
            yield from _flat(value)
        elif value is not None:
            yield key, value


def _typed(key: str, value: object) -> str:
    """A setting's value as text, in the form that a rule file uses."""
    if isinstance(value, str | bool):
        return str(value)
    items = in_order(key, value) if isinstance(value, Iterable) else [value]
    return ", ".join("win" if it == "win" else str(whole(key, it)) for it in items)


class Rules:
    """House rules, and each seat's dice. Rules can be pickled, compared and hashed.

    `base` is a preset's name, the path of a rule file, or other rules. The keywords are the keys of
    a rule file, such as `goal=5000`, `scoring={"straight": 1000}` or
    `penalty={"busts": 3, "points": 500}`. `seat_dice` lists each seat's dice in order. Any dice
    that it leaves out are fair. The usual base is `classic`, or `kingdom-come` for its dice.

    >>> Rules("kingdom-come", goal=1500, seat_dice=["3 weighted", "6 odd"]).goal
    1500
    """

    __slots__ = ("_compiled",)
    _compiled: _native.HotDiceRules

    def __init__(
        self,
        base: "str | os.PathLike[str] | Rules | None" = None,
        *,
        seat_dice: Sequence[Dice] | None = None,
        **settings: int | bool | str | Sequence[int | str] | Mapping[str, Any] | None,
    ) -> None:
        source: str | bytes | None
        if isinstance(base, Rules):
            source = base._compiled.to_toml().encode()
            seat_dice = base.seat_dice if seat_dice is None else seat_dice
        elif base is None or isinstance(base, str) and not base.lower().endswith(".toml"):
            source = base
        else:
            source = _files.read(base)
        if isinstance(seat_dice, str | os.PathLike | Mapping):
            raise TypeError(f"seat_dice has an item for each seat, as in [{seat_dice!r}]")
        typed = [(key, _typed(key, value)) for key, value in _flat(settings)]
        seats = [] if seat_dice is None else in_order("seat_dice", seat_dice)
        lists = [dice_list(dice) for dice in seats]
        self._compiled = _native.HotDiceRules.read(source, typed, lists)

    @classmethod
    def _of(cls, compiled: _native.HotDiceRules) -> Self:
        rules = object.__new__(cls)
        rules._compiled = compiled
        return rules

    @property
    def goal(self) -> int:
        """The score that ends the game."""
        return self._compiled.goal

    @property
    def step(self) -> int:
        """Every score is a multiple of this."""
        return self._compiled.step

    @property
    def seat_dice(self) -> list[str]:
        """Each seat's dice, up to the last seat that has named dice."""
        return self._compiled.seat_dice()

    def to_dict(self) -> dict[str, Any]:
        """Every setting, as keywords that give these rules again."""
        settings: dict[str, Any] = json.loads(self._compiled.sheet()[0])
        settings.pop("version", None)
        return settings | {"seat_dice": self.seat_dice}

    def to_toml(self) -> str:
        """The rules as a rule file. Raises `ValueError` if they name dice."""
        if self.seat_dice:
            raise ValueError(
                "a rule file has no place for the seats' dice; keep them with to_dict() or pickle, "
                "or leave them out with Rules(rules, seat_dice=[]).to_toml()"
            )
        return self._compiled.to_toml()

    def __getstate__(self) -> tuple[str, tuple[str, ...]]:
        return self._compiled.to_toml(), tuple(self.seat_dice)

    def __setstate__(self, state: tuple[str, tuple[str, ...]]) -> None:
        lists = [dice.encode() for dice in state[1]]
        self._compiled = _native.HotDiceRules.read(state[0].encode(), [], lists)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rules) and self.__getstate__() == other.__getstate__()

    def __hash__(self) -> int:
        return hash(self.__getstate__())

    def __str__(self) -> str:
        return self._compiled.sheet()[1]

    def __repr__(self) -> str:
        dice = f"; dice {self.seat_dice}" if self.seat_dice else ""
        return f"<Rules: {self._compiled.outline()}{dice}>"


def compiled(rules: Rules | None) -> _native.HotDiceRules:
    if rules is None:
        return Rules()._compiled
    if not isinstance(rules, Rules):
        raise TypeError(f"rules must be a hotdice.Rules, as in Rules({rules!r})")
    return rules._compiled
