import contextlib
import os
import pty
import subprocess
import sys
import warnings

import pytest

from pushluck import hotdice


def test_advice_is_an_estimate_where_that_is_asked_for():
    rules = hotdice.Rules("zilch", goal=9000)
    advice = hotdice.advise("1534", turn=200, me=8650, opponent=8900, rules=rules, quick=True)
    assert (advice.objective, advice.exact) == ("win", False)
    with pytest.raises(ValueError, match="not both"):
        hotdice.advise("1534", me=0, opponent=0, quick=True, exact=True)


def test_a_long_solve_warns_before_it_starts():
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        with pytest.raises(UserWarning, match=r"takes about \d+ minutes"):
            hotdice.solve(hotdice.Rules("zilch", goal=60_000))


def test_a_slow_solve_shows_progress_and_another_program_finds_its_table(home):
    solve = "from pushluck import hotdice; hotdice.solve(hotdice.Rules('facebook'))"
    screen, terminal = pty.openpty()
    env = os.environ | {"TERM": "xterm"}
    with subprocess.Popen([sys.executable, "-c", solve], stderr=terminal, env=env):
        os.close(terminal)
        shown = b""
        # Reading fails once the program has ended.
        with contextlib.suppress(OSError), open(screen, "rb", buffering=0) as output:
            while piece := output.read(4096):
                shown += piece
    assert b"/100" in shown
    assert len(list((home / "cache").iterdir())) == 1
    rules = hotdice.Rules("facebook")
    assert hotdice.advise("123446", me=0, opponent=0, rules=rules, quick=True).exact
