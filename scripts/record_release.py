"""Records a released binary's answers, which `crates/cli/tests/released` holds later code to.

Usage: record_release.py BINARY > crates/cli/tests/released/answers.jsonl

Each case runs in a fresh folder that holds the stored files of `crates/cli/tests/fixtures`.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

FIXTURES = Path(__file__).resolve().parent.parent / "crates/cli/tests/fixtures"
PRESETS = ["classic", "farkle", "kingdom-come", "minimal", "greed"]
COMMANDS = [
    *(f"pig {name}" for name in ["play", "solve", "advise", "odds", "turn", "versus"]),
    *(f"pig {name}" for name in ["simulate", "ladder"]),
    *(f"hotdice {name}" for name in ["play", "score", "advise", "banker", "solve", "rules"]),
    *(f"hotdice {name}" for name in ["turn", "versus", "simulate"]),
    *(f"hotdice {name}" for name in ["dice", "best-dice", "wins", "tournament"]),
    *["pig tournament", "review", "fame", "saves", "completions", "man"],
]
QUESTIONS = [
    "pig solve",
    "pig solve --goal 30 --sides 4",
    "pig advise --me 41 --opponent 49 --turn 27",
    "pig advise --me 0 --opponent 0",
    "pig odds",
    "pig odds --rolls 3 --need 41 --sides 8",
    "pig turn hold-20",
    "pig turn optimal",
    "pig versus hold-20 optimal --mistakes 3",
    "pig versus best-response race",
    "pig versus file:policy-1.csv optimal --goal 6 --sides 2",
    "pig simulate optimal hold-20 --games 2000 --seed 1",
    "pig simulate best-response race --games 500 --seed 2 --first-game 77",
    "pig ladder race",
    "pig ladder best-response",
    "hotdice score 115234",
    "hotdice score 222233 --rules farkle",
    "hotdice score 2346",
    "hotdice solve",
    "hotdice advise --turn 50 --roll 23",
    "hotdice advise --me 9,650 --opponent 9,900 --turn 200 --roll 1534",
    "hotdice advise --me 9,000 --opponent 10,200 --turn 300 --roll 155",
    "hotdice advise --opponent 500 --opponent 900 --me 0 --roll 155 --goal 2000",
    "hotdice advise --rules kingdom-come --me 3900 --roll 123466",
    "hotdice advise --rules kingdom-come --me 3900 --opponent 0 --roll 123466",
    "hotdice rules --rules rules-1.toml",
    "hotdice simulate expert careful relaxed bank-350 --games 400 --seed 1",
    "hotdice simulate best-response relaxed --goal 1500 --games 200 --seed 4",
    "review record-1-ladder.json",
    "review record-1-hotdice.json",
    "pig tournament hold-20 hold-25 race --goal 30",
    "hotdice tournament expert bank-300 --goal 1000",
    "hotdice banker --rules zilch",
    "hotdice rules --rules rules-2.toml",
    "hotdice advise --rules rules-2.toml --turn 500 --left 3 --offer",
    "hotdice advise --rules zilch --goal 500 --me=-500 --busts 2 --opponent 0 --opponent-busts 1"
    + " --turn 300 --left 2",
    "hotdice dice --dice dice-1.txt --rules classic",
    "hotdice best-dice --own odd,lucky,2xweighted --goal 1000 --top 2",
    "hotdice banker --dice weighted,even --goal 1000",
    "hotdice score 11w346 --dice weighted,even,devils-head",
    "hotdice advise --dice weighted,even --goal 500 --me 0 --opponent 200 --roll 112346",
    "hotdice advise --dice weighted,even --turn 200 --in-hand 1,3",
    "hotdice wins",
    "fame",
    "fame --top 2",
]
UNDER_EACH_PRESET = [
    "rules",
    "banker",
    "solve --goal 2000",
    "advise --turn 100 --roll 11155",
    "advise --me 0 --turn 250 --left 2",
    "advise --goal 2000 --me 0 --opponent 1500 --turn 100 --roll 1552",
    "versus careful relaxed --goal 1500 --mistakes 2",
    "versus perfect bank-300 --goal 1500",
    "versus best-response expert --goal 1500",
    "simulate perfect expert --goal 1500 --games 200 --seed 3",
]
BATCHES = [
    ("pig advise --batch", '{"me":0,"opponent":0,"turn":20}\n{"me":"90","opponent":99}\n'),
    (
        "hotdice advise --goal 2000 --batch",
        '{"turn":300,"left":3}\n{"me":500,"opponent":900,"roll":[1,1,5,2]}\n',
    ),
]
PIG_TURNS = "r\nr\nr\nr\nh\n"
HOTDICE_TURNS = "r\na r\na b\ny\n"
# A command, its input, how often that repeats, and the save that it resumes.
GAMES = [
    ("pig play --seed 2 --name Ada", PIG_TURNS, 200, None),
    ("pig play --players optimal,race --seed 1", "", 0, None),
    ("pig play --players Ada,hold-20 --seed 9", "r\nr\nh\nresign\n", 1, None),
    ("pig play --resume", PIG_TURNS, 200, "save-1-ladder.json"),
    ("pig play --resume", "undo\n2\n2\nh\n", 1, "save-1-real-dice.json"),
    ("hotdice play --resume", HOTDICE_TURNS, 200, "save-1-hotdice.json"),
    ("hotdice play --players Ada,expert,Bo --goal 3000 --seed 7", HOTDICE_TURNS, 200, None),
    ("hotdice play --players A,B --real-dice", "111234\na b\n155346\n5 r\nresign\n", 1, None),
    ("hotdice play --score-pad --players A,expert --seed 3 --goal 1000", "350\n0\n", 1, None),
    ("hotdice play --players careful,relaxed --seed 4 --dice odd,devils-head", "", 0, None),
    ("hotdice play --players expert,relaxed --seed 6 --rules rules-2.toml", "", 0, None),
    ("hotdice play --players perfect,careful --seed 1", "", 0, None),
    *(
        (f"hotdice play --players relaxed,expert,bank-400 --goal 3000 --seed 5 --rules {name}",)
        + ("", 0, None)
        for name in PRESETS
    ),
]
EXPORTS = ["pig solve --goal 12", "hotdice solve --goal 500"]


def run(binary: str, case: dict[str, object]) -> str:
    """What the case prints, or the file that it names under `writes`."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, "home")
        shutil.copytree(FIXTURES, folder)
        (folder / "data/saves").mkdir(parents=True)
        shutil.copy(folder / "hall-of-fame-1.json", folder / "data/hall-of-fame.json")
        shutil.copy(folder / "wins-1.json", folder / "data/hotdice-wins.json")
        words = str(case["command"]).split()
        if "save" in case:
            shutil.copy(folder / str(case["save"]), folder / f"data/saves/{words[0]}-1.json")
        done = subprocess.run(
            [binary, *words],
            input=str(case.get("input", "")) * int(str(case.get("times", 1))),
            cwd=folder,
            env={**os.environ, "PUSHLUCK_HOME": str(folder / "data")},
            check=True,
            capture_output=True,
            encoding="utf-8",
        )
        return (folder / str(case["writes"])).read_text() if "writes" in case else done.stdout


def cases(binary: str) -> Iterator[dict[str, object]]:
    case: dict[str, object]
    for command in COMMANDS:
        case = {"command": f"{command} --help"}
        flags = re.findall(r"^ +(?:-\w, )?(--[\w-]+)", run(binary, case), re.MULTILINE)
        yield {**case, "mentions": flags}
    presets = [f"hotdice {line} --rules {name}" for name in PRESETS for line in UNDER_EACH_PRESET]
    turns = [
        "hotdice turn relaxed --rules greed",
        "hotdice turn perfect --rules minimal --goal 900",
    ]
    for command in [*QUESTIONS, *presets, *turns]:
        case = {"command": f"{command} --json"}
        yield {**case, "answers": [json.loads(run(binary, case))]}
    for command, lines in BATCHES:
        case = {"command": command, "input": lines}
        yield {**case, "answers": [json.loads(line) for line in run(binary, case).splitlines()]}
    for command, lines, times, save in GAMES:
        case = {"command": f"{command} --record out.json", "input": lines, "times": times}
        case |= {"writes": "out.json"} | ({"save": save} if save else {})
        yield {**case, "answers": [json.loads(run(binary, case))]}
    for command in EXPORTS:
        case = {"command": f"{command} --export out.csv", "writes": "out.csv"}
        header, *rows = (line.split(",") for line in run(binary, case).splitlines())
        numbers = ([json.loads(cell or "null") for cell in row] for row in rows)
        yield {**case, "answers": [dict(zip(header, row, strict=True)) for row in numbers]}


def main() -> None:
    for case in cases(str(Path(sys.argv[1]).resolve())):
        print(json.dumps(case, separators=(",", ":"), ensure_ascii=False))


if __name__ == "__main__":
    main()
