import csv
import io
import subprocess
import sys
from xml.etree import ElementTree

import pytest

import pushluck
from pushluck import hotdice, pig

HOLDS = "def holds(me, opponent, turn):\n    "
HAND_INS = {
    "=<b>ada": HOLDS + "return turn >= 20",
    "twin": "print('<hello>')\n" + HOLDS + "return turn >= 20",
    "backwards": HOLDS + "return turn < 20",
    "coin": "import random\n" + HOLDS + "return turn >= random.choice([15, 25])",
    "random": HOLDS + "return turn >= 25",
    "endless": HOLDS + "while True: pass",
    "chatty": HOLDS + "print(me, opponent, turn); return True",
    "exits": "import sys\nsys.exit(0)",
    "dies": "import os\nos._exit(3)",
    "asks": "input('Your name?')",
    "divides": HOLDS + "return turn / me > 1",
    "unfinished": "def holds(",
    "empty": "",
    "greedy": "everything = bytearray(3 * 10**9)",
}


def hand_in(folder, files):
    for name, code in files.items():
        (folder / f"{name}.py").write_text(code)
    return folder


@pytest.fixture(scope="module")
def grades(tmp_path_factory):
    return pushluck.grade_class(hand_in(tmp_path_factory.mktemp("class"), HAND_INS), seconds=8)


def test_a_broken_hand_in_is_named_with_its_reason(grades):
    why = {it.policy: it.error for it in grades.left_out}
    reasons = {
        "endless": "over 8 seconds",
        "chatty": "printed over a megabyte",
        "exits": "exit()",
        "dies": "status 3",
        "asks": "input()",
        "divides": "ZeroDivisionError",
        "unfinished": "SyntaxError",
        "empty": "no function `holds`",
        "greedy": "memory" if sys.platform == "linux" else "",
    }
    assert why.keys() == reasons.keys() and "line 2" in why["divides"]
    assert [name for name, reason in reasons.items() if reason not in why[name]] == []
    assert "endless loop" in grades.pages["endless"]


def test_the_rest_are_graded(grades):
    students = {it.name: it for it in grades.standings}
    assert students["twin"].gap == pytest.approx(0.03992, abs=1e-5)
    assert students["twin"].rank == students["=<b>ada"].rank > students["random"].rank
    assert not students["coin"].exact and "memory or chance" in students["coin"].notes[0]
    assert "its gap would be 3.99%" in grades.pages["backwards"] and "backwards seems" in str(
        grades
    )
    assert "Not chasing when behind" in grades.pages["twin"] and "<svg" in grades.pages["twin"]


def test_names_and_output_stay_text(grades):
    assert "'=<b>ada" in [row["student"] for row in csv.DictReader(io.StringIO(grades.csv))]
    assert "=<b>ada" in ElementTree.fromstring(grades.svg).itertext()
    assert "<b>" not in grades.pages["=<b>ada"] and "&lt;hello&gt;" in grades.pages["twin"]


def test_the_command_grades_hot_dice(tmp_path):
    timid = "def decide(decision):\n    return decision.fullest.bank()"
    hand_in(tmp_path, {"timid": timid, "pig": HOLDS + "return True"})
    command = [
        sys.executable,
        "-m",
        "pushluck",
        "grade",
        ".",
        "--game",
        "hotdice",
        "--goal",
        "1500",
    ]
    done = subprocess.run(command, cwd=tmp_path, check=True, capture_output=True, text=True)
    exact = hotdice.grade("bank-50", rules=hotdice.Rules(goal=1500)).gap
    assert f"{exact:.3%}  timid" in done.stdout and "no function `decide`" in done.stdout
    assert "Graded 2 of 2" in done.stderr
    assert "Banking too soon" in (tmp_path / "grades/timid.html").read_text()


def test_what_is_wrong_for_everyone_is_refused_at_once(tmp_path):
    with pytest.raises(ValueError, match="no .py file"):
        pushluck.grade_class(tmp_path)
    with pytest.raises(ValueError, match="at most 300"):
        pushluck.grade_class(hand_in(tmp_path, {"ada": ""}), rules=pig.Rules(1000))
