"""Grading, tournaments and simulation, which work the same way in both games."""

import json
import os
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, Generic, Literal, TypeAlias, TypeVar

from . import _files, _native
from ._questions import in_order, whole
from ._repeatable import NoExactAnswer
from ._seeds import seed_or_random
from .results import Grade, Matchup, Simulation, Tournament, Turn, _from_answer

PolicyT = TypeVar("PolicyT")
RulesT = TypeVar("RulesT")

Use: TypeAlias = Literal["play", "exact turn", "exact match"]

_MOST_ENTRIES = 1000


def is_file(policy: object) -> bool:
    is_named_so = isinstance(policy, str) and policy.lower().endswith((".csv", ".toml"))
    return is_named_so or isinstance(policy, os.PathLike)


def _is_level(policy: object) -> bool:
    return isinstance(policy, str) and not is_file(policy)


def _responds(policy: object) -> bool:
    return _is_level(policy) and str(policy).strip().lower() == "best-response"


def _check_games(games: int) -> None:
    if whole("games", games) < 2:
        raise ValueError(f"an interval needs at least 2 games, not {games}")


def _sample(lab: _native.Lab, games: int, seed: int) -> list[str]:
    """Has the lab sample its matches, and gives the note that says so."""
    _check_games(games)
    lab.sample(games, seed)
    margin = 0.98 / (2 * games) ** 0.5
    return [f"With an agent, a match is {2 * games:,} sampled games: within {margin:.1%} at 95%."]


def _named(policies: Iterable[PolicyT]) -> list[tuple[str, PolicyT]]:
    """Names each policy, adding a number where different policies would share a name."""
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
        self, lab: _native.Lab, rules: RulesT | None, name: str, policy: PolicyT, use: Use
    ) -> None:
        """Adds a user's own policy, or raises `NoExactAnswer` if it does not suit this use."""

    @abstractmethod
    def _sampled_grade(
        self, rules: RulesT | None, name: str, policy: PolicyT, games: int, seed: int
    ) -> tuple[str, str]: ...

    def _notes(self, policies: Iterable[PolicyT], rules: RulesT | None) -> list[str]:
        """Notes on the moves that pushluck makes on behalf of these policies."""
        return []

    def _is_sampled(self, policies: Iterable[PolicyT]) -> bool:
        """Whether matches among these are estimated from games."""
        return False

    def _enter(
        self, lab: _native.Lab, rules: RulesT | None, name: str, policy: PolicyT, use: Use
    ) -> None:
        if is_file(policy) and str(policy).lower().endswith(".toml"):
            lab.add_card(name, _files.read(str(policy)))
        else:
            self._add(lab, rules, name, policy, use)

    def _seat(
        self, policies: Iterable[PolicyT], rules: RulesT | None, threads: int, use: Use
    ) -> tuple[_native.Lab, list[str]]:
        named = _named(policies)
        lab = self._open(rules, len(named), threads)
        for name, policy in named:
            if not _is_level(policy):
                try:
                    self._enter(lab, rules, name, policy, use)
                except NoExactAnswer as refusal:
                    refusal.add_note(f"The policy is {name}.")
                    raise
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

        The grade is exact, unless the policy uses memory or chance, or reads the scores in Hot
        Dice. Such a policy plays `games` games against perfect play, and its grade is estimated
        by adding up the costs of its decisions.
        """
        _check_games(games)
        [(name, _)], notes = _named([policy]), self._notes([policy], rules)
        try:
            lab, _ = self._seat([policy], rules, threads, "exact match")
            return _from_answer(Grade, lab.grade(name, games, seed), notes)
        except NoExactAnswer as refusal:
            notes.insert(0, f"The games were sampled, as {refusal.args[0]}.")
        return _from_answer(Grade, self._sampled_grade(rules, name, policy, games, seed), notes)

    def _habits(self, policy: PolicyT, rules: RulesT | None, games: int) -> dict[str, Any]:
        """Its themes, and where it stops, in sampled games against perfect play."""
        lab, [name] = self._seat([policy], rules, 1, "play")
        habits: dict[str, Any] = json.loads(lab.habits(name, games))
        return habits

    def versus(
        self,
        policy: PolicyT,
        opponent: PolicyT,
        *,
        rules: RulesT | None = None,
        mistakes: int = 0,
        games: int = 2000,
        seed: int = 0,
        threads: int = 1,
    ) -> Matchup:
        """The exact chance that `policy` beats `opponent`, and its costliest `mistakes`.

        `policy` may be `"best-response"`, the policy that wins most often against `opponent`.

        A match with a Hot Dice agent is estimated, from `games` games with each side opening.
        """
        policies = [policy, opponent]
        is_sampled = self._is_sampled(policies) and not mistakes and not _responds(policy)
        lab, names = self._seat(policies, rules, threads, "play" if is_sampled else "exact match")
        notes = (_sample(lab, games, seed) if is_sampled else []) + self._notes(policies, rules)
        answer = lab.versus(names[0], names[1], mistakes)
        return _from_answer(Matchup, answer, notes, exact=not is_sampled)

    def turn(self, policy: PolicyT, *, rules: RulesT | None = None) -> Turn:
        """The exact chance of each number of points in a game's first turn.

        In Pig it also gives `mean_turns`: the turns that the policy takes to the goal alone.
        """
        lab, [name] = self._seat([policy], rules, 1, "exact turn")
        return _from_answer(Turn, lab.turn(name), self._notes([policy], rules))

    def simulate(
        self,
        *policies: PolicyT,
        rules: RulesT | None = None,
        games: int = 10_000,
        seed: int | None = None,
        first_game: int = 0,
        opener: int | None = None,
        threads: int = 1,
    ) -> Simulation:
        """Plays seeded games, with a seat for each policy. One policy plays alone.

        The seats take turns to go first, unless `opener` names one, counted from 1.

        The seed and a game's number fix its dice, as on the command line. A function is asked
        at each decision, so it may use memory or chance.
        """
        if not policies or isinstance(policies[0], list | tuple) and len(policies) == 1:
            raise TypeError("give a policy for each seat, as separate arguments")
        use: Use = "exact match" if _responds(policies[0]) else "play"
        lab, names = self._seat(policies, rules, threads, use)
        answer = lab.simulate(names, first_game, games, seed_or_random(seed), opener)
        return _from_answer(Simulation, answer, self._notes(policies, rules))

    def tournament(
        self,
        entries: Mapping[str, PolicyT] | Iterable[PolicyT],
        *,
        rules: RulesT | None = None,
        games: int = 2000,
        seed: int = 0,
        threads: int = 1,
    ) -> Tournament:
        """Grades every policy exactly against every other. Pass a dict to name the entries.

        If an entry raises, cannot be read or cannot be graded exactly, it is named in `left_out`,
        and the tournament goes on without it. With a Hot Dice agent, every match is estimated,
        as in `versus`.
        """
        if isinstance(entries, str | os.PathLike):
            raise TypeError('give a list of entries, such as sorted(Path(folder).glob("*.csv"))')
        if isinstance(entries, Mapping):
            named = list(entries.items())
        else:
            named = _named(in_order("entries", entries))
        if not 0 < len(named) <= _MOST_ENTRIES:
            raise ValueError(f"a tournament has 1 to {_MOST_ENTRIES:,} entries, not {len(named):,}")
        if not all(isinstance(name, str) for name, _ in named):
            raise TypeError("the names of the entries must be strings")
        lab, faults = self._open(rules, 2, threads), {}
        is_sampled = self._is_sampled(policy for _, policy in named)
        notes = _sample(lab, games, seed) if is_sampled else []
        for name, policy in named:
            try:
                if isinstance(policy, str) and _is_level(policy):
                    lab.add_level(name, policy)
                else:
                    self._enter(lab, rules, name, policy, "play" if is_sampled else "exact match")
            except (Exception, SystemExit) as exception:  # noqa: BLE001 - It may raise anything.
                faults[name] = describe(exception)
        answer, csv, chart = lab.tournament([name for name, _ in named], faults)
        notes += self._notes((policy for name, policy in named if name not in faults), rules)
        return _from_answer(Tournament, answer, notes, csv=csv, svg=chart, exact=not is_sampled)
