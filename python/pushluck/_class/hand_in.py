"""The process that grades one hand-in. Its arguments are that file, the task and the answer."""

import json
import math
import pickle
import runpy
import sys
import traceback
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np

from .. import hotdice, pig
from .._lab import describe
from .._pig_policy import one_at_a_time
from .._repeatable import NoExactAnswer
from ..results import Grade

# The games in which a policy's habits are watched.
_PIG_GAMES = 1000
_HOTDICE_GAMES = 200
# Only a function that does this badly is tried the other way round.
_SUSPECT_GAP = 0.25


def _limit(seconds: float, megabytes: int) -> None:
    if sys.platform == "linux":
        import resource

        # The time limit holds here too, in case the grader itself is killed.
        limits = {resource.RLIMIT_DATA: megabytes * 10**6, resource.RLIMIT_CPU: 5 + 2 * seconds}
        for kind, most in limits.items():
            # It fails only if a lower limit is in force.
            with suppress(ValueError):
                resource.setrlimit(kind, (math.ceil(most), math.ceil(most)))


def _found(grade: Grade, habits: dict[str, Any], *notes: str) -> dict[str, Any]:
    figures = {"gap": grade.gap, "exact": grade.exact, "interval95": grade.interval95}
    return habits | figures | {"notes": [*notes, *grade.notes]}


def _grade_pig(holds: Any, rules: pig.Rules) -> dict[str, Any]:
    chance = one_at_a_time(holds)
    try:
        # Asking about every position is most of the work, so it is done once.
        holds = pig._LAB._table(holds, rules)
    except NoExactAnswer:
        pass
    grade, notes = pig.grade(holds, rules=rules), []
    if grade.gap > _SUSPECT_GAP:
        flipped = 1 - holds if isinstance(holds, np.ndarray) else lambda *at: 1 - chance(*at)
        if (gap := pig.grade(flipped, rules=rules).gap) < grade.gap / 2:
            notes.append(
                "It seems to answer the opposite question: `holds` must return True to hold, and "
                f"False to roll. With its answers turned round, its gap would be {gap:.2%}."
            )
    return _found(grade, pig._LAB._habits(holds, rules, _PIG_GAMES), *notes)


def _grade(file: Path, rules: pig.Rules | hotdice.Rules) -> dict[str, Any]:
    name = "holds" if isinstance(rules, pig.Rules) else "decide"
    function: Any = runpy.run_path(str(file)).get(name)
    if not callable(function):
        return {"error": f"it has no function `{name}`"}
    if isinstance(rules, pig.Rules):
        return _grade_pig(function, rules)
    grade = hotdice.grade(function, rules=rules, games=1000)
    return _found(grade, hotdice._LAB._habits(function, rules, _HOTDICE_GAMES))


def main() -> None:
    file, task, answer = map(Path, sys.argv[1:])
    rules, seconds, megabytes = pickle.loads(task.read_bytes())
    sys.argv = [str(file)]
    _limit(seconds, megabytes)
    try:
        found = _grade(file, rules)
    except MemoryError:
        found = {"error": f"it took over {megabytes:,} MB of memory"}
    except BaseException as exception:  # noqa: BLE001 - A hand-in may raise anything.
        frames = traceback.extract_tb(exception.__traceback__)
        lines = [f" It was at line {it.lineno}." for it in frames if it.filename == str(file)]
        why = {SystemExit: "it called exit().", EOFError: "it waited for input()."}
        found = {"error": why.get(type(exception), describe(exception)[:500]) + "".join(lines[-1:])}
    # The answer is whole or absent, even if the time runs out now.
    answer.with_suffix(".part").write_text(json.dumps(found), encoding="utf-8")
    answer.with_suffix(".part").replace(answer)


if __name__ == "__main__":
    main()
