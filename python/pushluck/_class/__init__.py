"""Grading a folder of hand-ins."""

import json
import math
import os
import sys
import time
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path
from typing import Any

from .. import _files, hotdice, pig
from .._questions import whole
from ..results import ClassGrades, _from_answer
from . import pages, standings
from .process import Runner

_USUAL_SECONDS = 10
# Slow rules are no fault of a hand-in, so it also gets the time of this many built-in policies.
_GRADES_ALLOWED = 10


def grade_class(
    folder: _files.Path,
    *,
    rules: pig.Rules | hotdice.Rules | None = None,
    seconds: float | None = None,
    megabytes: int = 2000,
) -> ClassGrades:
    """Grades each `.py` file in a folder against perfect play, in a process of its own.

    A file defines `holds(me, opponent, turn)`, or under `hotdice.Rules`, `decide(decision)`. One
    that loops, crashes, exits or prints over a megabyte is named in `left_out`, with the reason.

    `seconds` and `megabytes` limit each hand-in. The usual time is 10 seconds, and more under rules
    that are slow to solve. Only Linux enforces the memory.

    This is no sandbox. The files run with your rights, so read them first, or use a container.
    """
    rules = pig.Rules() if rules is None else rules
    if not isinstance(rules, pig.Rules | hotdice.Rules):
        raise TypeError(f"rules must be a pig.Rules or a hotdice.Rules, not {rules!r}")
    if whole("megabytes", megabytes) < 1 or seconds is not None and not 0 < seconds <= 86_400:
        raise ValueError("megabytes must be above 0, and seconds above 0 and at most 86,400")
    files = [
        it for it in sorted(Path(folder).iterdir()) if it.suffix == ".py" and it.name[0] != "."
    ]
    if not files:
        raise ValueError(f"{os.fspath(folder)} has no .py file")
    allowed = _allowed_seconds(rules)
    found = _grade_all(files, Runner(rules, seconds or allowed, megabytes))
    table = standings.ranked(found)
    own = {pages.plain(name): pages.page(name, it, rules) for name, it in found.items()}
    answer = json.dumps(table), standings.text(table)
    return _from_answer(
        ClassGrades, answer, csv=standings.as_csv(table), svg=standings.chart(table), pages=own
    )


def _allowed_seconds(rules: pig.Rules | hotdice.Rules) -> float:
    """It also refuses rules that cannot be graded, once for the whole class."""
    if isinstance(rules, pig.Rules):
        return math.ceil(_USUAL_SECONDS * max(1, pig._compiled(rules).goal_for_arrays() / 150) ** 3)
    began = time.monotonic()
    hotdice.grade("relaxed", rules=rules)
    return math.ceil(_USUAL_SECONDS + _GRADES_ALLOWED * (time.monotonic() - began))


def _grade_all(files: list[Path], runner: Runner) -> dict[str, dict[str, Any]]:
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count()
    with ThreadPoolExecutor(cores) as pool:
        jobs = {file.stem: pool.submit(runner.grade, file) for file in files}
        try:
            for done, _ in enumerate(as_completed(jobs.values()), 1):
                end = "\n" if done == len(jobs) else ""
                print(f"\rGraded {done} of {len(jobs)}", end=end, file=sys.stderr, flush=True)
        finally:
            pool.shutdown(wait=False, cancel_futures=True)
            runner.stop_all()
    return {name: job.result() for name, job in jobs.items()}
