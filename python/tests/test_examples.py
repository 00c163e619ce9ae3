import doctest
import re
import subprocess
import sys
from pathlib import Path

import pytest

import pushluck

ROOT = Path(__file__).parents[2]


def run(example, *arguments):
    command = [sys.executable, ROOT / "examples" / example, *arguments]
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def test_a_class_is_ranked(tmp_path):
    printed = run("rank_class.py", "--csv", tmp_path / "class.csv")
    assert re.search(r"^1 .* steady$", printed, re.MULTILINE)
    assert "whose gap is 3.992%: steady" in printed
    assert "by_ratio is left out: ZeroDivisionError" in printed
    assert (tmp_path / "class.csv").read_text().count("\n") == 5


def test_an_agent_learns_to_do_better_than_holding_at_20(tmp_path):
    gaps = re.findall(r"([\d.]+)%", run("learn_pig.py", "--chart", tmp_path / "learning.svg"))
    assert float(gaps[-1]) < 3.992 < float(gaps[0])
    assert "<svg" in (tmp_path / "learning.svg").read_text()


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_the_manual(page):
    outcome = doctest.testfile(
        str(ROOT / page), False, encoding="utf-8", optionflags=doctest.ELLIPSIS
    )
    assert outcome.attempted > 0 and outcome.failed == 0


@pytest.mark.parametrize("module", [pushluck, pushluck.pig, pushluck.hotdice])
def test_all_that_is_public_has_a_docstring(module):
    assert doctest.testmod(module).failed == 0
    assert [name for name in module.__all__ if not getattr(module, name).__doc__] == []
