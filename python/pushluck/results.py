"""The results that the package's functions return.

A result prints as the command line would print it, shows in a notebook, and has the keys of that
command's JSON as its attributes. Chances run from 0 to 1.
"""

import html
import json
import os
from collections.abc import Sequence
from dataclasses import dataclass, field, fields, is_dataclass
from functools import cache
from pathlib import Path
from typing import Any, TypeAlias, TypeVar, get_args, get_origin, get_type_hints

import numpy as np
from numpy.typing import NDArray

_T = TypeVar("_T")
_Floats: TypeAlias = NDArray[np.float64]


@dataclass(frozen=True, repr=False, eq=False, kw_only=True)
class Result:
    """What every result has."""

    _text: str
    _json: str
    notes: tuple[str, ...] = ()
    """Caveats, such as moves that were made for a policy. They print with the result."""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Result) and self._json == other._json

    def __hash__(self) -> int:
        return hash(self._json)

    def __str__(self) -> str:
        return self._text

    __repr__ = __str__

    def _repr_html_(self) -> str:
        return f"<pre>{html.escape(self._text)}</pre>{getattr(self, 'svg', '')}"


@dataclass(frozen=True, repr=False, eq=False)
class Grade(Result):
    """How far a policy is from perfect play."""

    gap: float
    """How much less often it wins against perfect play than perfect play would."""
    win_chance: float
    exact: bool
    interval95: tuple[float, float]
    """The 95% interval of `gap`. If the grade is exact, both ends are equal."""
    games: int
    """The number of games that were sampled, or 0 for an exact grade."""


@dataclass(frozen=True)
class Mistake:
    """A decision that is worse than the best move against this opponent."""

    position: dict[str, Any]
    """The position, in the form that `advise(**position)` takes."""
    played: Any
    better: Any
    frequency: float
    """How often it arises in a game."""
    loss: float
    """The chance of winning that it loses each time."""
    cost: float
    theme: str | None = None


@dataclass(frozen=True)
class ThemeCost:
    """All the mistakes of one kind."""

    theme: str
    cost: float
    example: Mistake | None = None
    """In a match-up, a costly one."""


@dataclass(frozen=True, repr=False, eq=False)
class Matchup(Result):
    """The exact chance that one policy beats another."""

    opening: float
    answering: float
    mean: float
    unfollowed: float
    """The probability of turns too unlikely to be followed to their end. It bounds the error."""
    mistakes: list[Mistake]
    themes: tuple[ThemeCost, ...] = ()
    """If mistakes were asked for, costliest first. They add up to all that the policy loses."""
    exact: bool = True


@dataclass(frozen=True)
class Ranked:
    """One entry of a tournament."""

    policy: str
    mean: float
    """Its mean chance against the other entries."""
    gap: float
    """How far its chance against perfect play is below one half."""
    rank: int | None = None
    """Counted from 1. Equal entries share a rank. A result that was pickled by 0.1 has none."""


@dataclass(frozen=True)
class LeftOut:
    """An entry that could not play."""

    policy: str
    error: str


@dataclass(frozen=True, repr=False, eq=False)
class Tournament(Result):
    """An exact round robin."""

    standings: list[Ranked]
    """Best first."""
    policies: list[str]
    """The entries that played, in the order given. They are the matrix's rows and columns."""
    matrix: _Floats
    """Each row's chance against each column."""
    left_out: list[LeftOut]
    csv: str
    svg: str
    exact: bool = True


@dataclass(frozen=True)
class SeatTally:
    """One seat's wins."""

    policy: str
    games: int
    wins: int
    win_rate: float
    interval95: tuple[float, float]


@dataclass(frozen=True, repr=False, eq=False)
class Simulation(Result):
    """Many seeded games. `wins`, `win_rate` and `interval95` are the first seat's."""

    games: int
    wins: int
    win_rate: float
    interval95: tuple[float, float]
    seats: list[SeatTally]
    seed: int
    mean_turns: float | None = None
    """Of a policy that played alone to a goal."""
    mean_score: float | None = None
    """Of a policy that played a fixed number of turns alone."""
    mean_interval95: tuple[float, float] | None = None


@dataclass(frozen=True)
class Outcome:
    """One way for a turn to end."""

    points: int
    chance: float


@dataclass(frozen=True, repr=False, eq=False)
class Turn(Result):
    """The exact chance of each number of points in a first turn."""

    mean: float
    outcomes: list[Outcome]
    unfollowed: float
    mean_turns: float | None = None
    """In Pig, the exact mean turns that the policy takes to the goal alone, if it gets there."""


@dataclass(frozen=True)
class ReviewedMistake:
    """A move in a game that was not the best."""

    position: dict[str, Any]
    played: Any
    better: Any
    action: int
    turn_number: int
    cost: float
    text: str
    theme: str | None = None


@dataclass(frozen=True)
class ReviewedPlayer:
    """One player's luck and mistakes, in wins: `start + luck - lost + others` is `result`."""

    name: str
    start: float
    result: float
    luck: float
    lost: float
    others: float
    decisions: int
    mistakes: list[ReviewedMistake]
    themes: tuple[ThemeCost, ...] = ()


@dataclass(frozen=True)
class ReviewedGame:
    """One game of a record."""

    exact: bool
    players: list[ReviewedPlayer]
    objective: str = "win"
    """What the figures are of. Alone, they are the `"score"`, or minus the `"turns"`."""


@dataclass(frozen=True, repr=False, eq=False)
class Review(Result):
    """The luck and the mistakes in a record. A ladder run has several games."""

    games: list[ReviewedGame]
    svg: str


@dataclass(frozen=True, repr=False, eq=False)
class Alone(Result):
    """Best play with no rival. It has `mean_score` if the turns are fixed, and else `mean_turns`."""

    mean_turns: float | None = None
    mean_score: float | None = None


@dataclass(frozen=True, repr=False, eq=False)
class PigAdvice(Result):
    """Whether to roll or to hold, and the chance of winning after each, or alone the turns left."""

    best: str
    roll: float
    hold: float | None
    expected_gain: float
    finish_chance: float
    objective: str = "win"
    exact: bool = True


@dataclass(frozen=True)
class ValuedMove:
    """One move of Hot Dice, and its value in the units of the advice's `objective`."""

    keep: tuple[int, ...]
    then: str
    """`"roll"` or `"bank"`."""
    value: float
    points: int
    wins: bool
    positions: tuple[int, ...] = ()
    """With named dice, the positions in their list of those that it keeps, counted from 1."""
    take: bool | None = None
    """In advice on a piggyback, whether it is the move that takes it."""


@dataclass(frozen=True, repr=False, eq=False)
class HotDiceAdvice(Result):
    """Every legal move, best first. A bust has none."""

    objective: str
    """What the values are, such as `"win"` or `"points"`."""
    moves: list[ValuedMove]
    exact: bool = True
    seat: int | None = None
    """Under `equal-turns`, the player's position in the round, on which the values depend."""
    assumes: tuple[str, ...] = ()
    """What the answer assumes, where the question did not say."""
    wins: bool = False
    """Whether the roll wins at once, which leaves no move to make."""


@dataclass(frozen=True)
class ScoredKeep:
    """Dice that may be set aside."""

    dice: tuple[int, ...]
    points: int
    positions: tuple[int, ...] = ()


@dataclass(frozen=True, repr=False, eq=False)
class Score(Result):
    """Every legal keep from a roll."""

    best: int
    keeps: list[ScoredKeep]
    wins: bool = False


@dataclass(frozen=True)
class BankerRow:
    """When to bank with this many dice left."""

    left: int
    bust: float
    bank_from: int | None
    bank_from_after_busts: list[int | None]
    dice: list[str] = field(default_factory=list)


@dataclass(frozen=True, repr=False, eq=False)
class Banker(Result):
    """When to bank for the most points."""

    expected_turn: float
    expected_opening_turn: float
    dice: list[BankerRow]


@dataclass(frozen=True)
class DiceSet:
    """A set of dice, and the points of a turn with it."""

    dice: list[str]
    expected_turn: float
    rank: int | None = None
    """Counted from 1. Equal sets share a rank. A result that was pickled by 0.1 has none."""


@dataclass(frozen=True, repr=False, eq=False)
class BestDice(Result):
    """The best sets of a collection, best first."""

    sets: list[DiceSet]
    possible: int


@dataclass(frozen=True)
class Die:
    """A die with a name."""

    name: str
    weights: tuple[int, ...]
    wild: bool = False
    """Whether it has a wild face in place of its 1."""
    joker: bool = False
    """Whether that wild also scores alone."""


@dataclass(frozen=True, repr=False, eq=False)
class KnownDice(Result):
    """The dice of both *Kingdom Come* games."""

    dice: list[Die]


@dataclass(frozen=True)
class Student:
    """One hand-in that was graded."""

    name: str
    rank: int
    gap: float
    exact: bool
    interval95: tuple[float, float]
    notes: tuple[str, ...]


@dataclass(frozen=True, repr=False, eq=False)
class ClassGrades(Result):
    """A class's hand-ins, each against perfect play."""

    standings: list[Student]
    """The smallest gap first."""
    left_out: list[LeftOut]
    csv: str
    svg: str
    pages: dict[str, str]
    """Each student's own page in HTML, by name. Those who were left out have one too."""

    def save(self, folder: str | os.PathLike[str]) -> None:
        """Writes `standings.csv`, `standings.svg` and each student's `NAME.html`."""
        Path(folder).mkdir(parents=True, exist_ok=True)
        # Excel needs the byte-order mark to read accents.
        files = {"standings.csv": "\ufeff" + self.csv, "standings.svg": self.svg}
        for name, text in (files | {f"{it}.html": page for it, page in self.pages.items()}).items():
            Path(folder, name).write_text(text, encoding="utf-8")


def _from_answer(
    kind: type[_T], answer: tuple[str, str], notes: Sequence[str] = (), **more: object
) -> _T:
    """A result from the JSON and the text of an answer."""
    more |= {"_json": answer[0], "_text": "\n".join([answer[1], *notes]), "notes": notes}
    result: _T = _converted(kind, json.loads(answer[0]) | more)
    return result


@cache
def _field_types(kind: Any) -> dict[str, Any]:
    hints = get_type_hints(kind)
    return {it.name: hints[it.name] for it in fields(kind)}


def _converted(kind: Any, value: Any) -> Any:
    if isinstance(kind, type) and is_dataclass(kind):
        types = _field_types(kind)
        if "position" in types:
            value["position"] = {key: it for key, it in value.items() if key not in types}
        return kind(**{key: _converted(types[key], value[key]) for key in types if key in value})
    if get_origin(kind) is list:
        return [_converted(get_args(kind)[0], item) for item in value]
    if get_origin(kind) is tuple:
        return tuple(_converted(get_args(kind)[0], item) for item in value)
    if kind == Mistake | None:
        return _converted(Mistake, value)
    if kind == _Floats:
        return np.array(value, dtype=np.float64)
    # A seed comes as text.
    return int(value) if kind is int else value
