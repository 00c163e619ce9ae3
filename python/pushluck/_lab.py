"""Grading, tournaments and simulation, which read the same for both games."""

import os
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Generic, TypeVar

from . import _native
from ._questions import whole
from ._seeds import seed_or_random
from .results import Grade, Matchup, Simulation, Tournament, Turn, _from_answer

PolicyT = TypeVar("PolicyT")
RulesT = TypeVar("RulesT")

_MOST_ENTRIES = 1000


def is_file(policy: object) -> bool:
    is_named_so = isinstance(policy, str) and policy.lower().endswith(".csv")
    return is_named_so or isinstance(policy, os.PathLike)


def _is_level(policy: object) -> bool:
    return isinstance(policy, str) and not is_file(policy)


def _named(policies: Iterable[PolicyT]) -> list[tuple[str, PolicyT]]:
    """Each policy under a name that no different one has."""
    policies = list(policies)
    taken = {"best-response"} | {str(policy).lower() for policy in policies if _is_level(policy)}
    named: list[tuple[str, PolicyT]] = []
    for policy in policies:
        if isinstance(policy, str | os.PathLike):
            usual = str(policy) if _is_level(policy) else Path(policy).name
        else:
            usual = str(getattr(policy, "__name__", "policy")).replace("<lambda>", "policy")
        name, number = usual, 1
        while name.lower() in taken and not _is_level(policy):
            number += 1
            name = f"{usual} {number}"
        taken.add(name.lower())
        named.append((name, policy))
    return named


def describe(exception: BaseException) -> str:
    """An exception and its notes, on one line."""
    notes = getattr(exception, "__notes__", [])
    return " ".join([f"{type(exception).__name__}: {exception}".rstrip(": .") + ".", *notes])


class Lab(ABC, Generic[PolicyT, RulesT]):
    """A game's module offers these methods as its functions."""

    @abstractmethod
    def _open(self, rules: RulesT | None, players: int, threads: int) -> _native.Lab: ...

    @abstractmethod
    def _add(
        self, lab: _native.Lab, rules: RulesT | None, name: str, policy: PolicyT, is_exact: bool
    ) -> None:
        """Adds a policy that is no level. `is_exact` says that sampled games will not do."""

    def _seat(
        self, policies: Iterable[PolicyT], rules: RulesT | None, threads: int, is_exact: bool
    ) -> tuple[_native.Lab, list[str]]:
        named = _named(policies)
        lab = self._open(rules, len(named), threads)
        for name, policy in named:
            if not _is_level(policy):
                self._add(lab, rules, name, policy, is_exact)
        return lab, [name for name, _ in named]

    def grade(
        self,
        policy: PolicyT,
        *,
        rules: RulesT | None = None,
        games: int = 2000,
        seed: int = 0,
        threads: int = 1,
    ) -> Grade:
        """How far a policy is from perfect play.

        It is exact, but for a Hot Dice policy that reads the scores. That one plays `games` games
        against perfect play, and the exact costs of its decisions are added up.
        """
        if whole("games", games) < 2:
            raise ValueError(f"an interval needs at least 2 games, not {games}")
        lab, [name] = self._seat([policy], rules, threads, is_exact=False)
        return _from_answer(Grade, lab.grade(name, games, seed))

    def versus(
        self,
        policy: PolicyT,
        opponent: PolicyT,
        *,
        rules: RulesT | None = None,
        mistakes: int = 0,
        threads: int = 1,
    ) -> Matchup:
        """The exact chance that `policy` beats `opponent`, and its costliest `mistakes`.

        `policy` may be `"best-response"`, which does as well against `opponent` as can be done.
        """
        lab, names = self._seat([policy, opponent], rules, threads, is_exact=True)
        return _from_answer(Matchup, lab.versus(names[0], names[1], mistakes))

    def turn(self, policy: PolicyT, *, rules: RulesT | None = None) -> Turn:
        """The exact spread of the points in a game's first turn."""
        lab, [name] = self._seat([policy], rules, 1, is_exact=False)
        return _from_answer(Turn, lab.turn(name))

    def simulate(
        self,
        *policies: PolicyT,
        rules: RulesT | None = None,
        games: int = 10_000,
        seed: int | None = None,
        first_game: int = 0,
        threads: int = 1,
    ) -> Simulation:
        """Plays seeded games, with a seat for each policy. The seats take turns to open.

        The seed and a game's number fix its dice, as on the command line.
        """
        if len(policies) < 2:
            raise TypeError("give a policy for each of two or more seats, as separate arguments")
        lab, names = self._seat(policies, rules, threads, is_exact=False)
        return _from_answer(
            Simulation, lab.simulate(names, first_game, games, seed_or_random(seed))
        )

    def tournament(
        self,
        entries: Mapping[str, PolicyT] | Iterable[PolicyT],
        *,
        rules: RulesT | None = None,
        threads: int = 1,
    ) -> Tournament:
        """An exact round robin among policies, which a mapping gives their names.

        An entry that raises or cannot be read is named in `left_out`, and the rest go on.
        """
        if isinstance(entries, str | os.PathLike):
            raise TypeError('give a list of entries, such as sorted(Path(folder).glob("*.csv"))')
        named = list(entries.items()) if isinstance(entries, Mapping) else _named(entries)
        if not 0 < len(named) <= _MOST_ENTRIES:
            raise ValueError(f"a tournament has 1 to {_MOST_ENTRIES:,} entries, not {len(named):,}")
        if not all(isinstance(name, str) for name, _ in named):
            raise TypeError("the names of the entries must be strings")
        lab, faults = self._open(rules, 2, threads), {}
        for name, policy in named:
            try:
                if isinstance(policy, str) and _is_level(policy):
                    lab.add_level(name, policy)
                else:
                    self._add(lab, rules, name, policy, is_exact=True)
            except (Exception, SystemExit) as exception:  # noqa: BLE001 - An entry may raise anything.
                faults[name] = describe(exception)
        answer, csv, chart = lab.tournament([name for name, _ in named], faults)
        return _from_answer(Tournament, answer, csv=csv, svg=chart)
