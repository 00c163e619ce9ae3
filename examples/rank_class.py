"""Ranks a folder of students' Pig strategies, exactly.

    python rank_class.py [FOLDER] [--csv FILE] [--chart FILE]

Each student hands in one file with a function `holds(me, opponent, turn)`. Their code runs with
your rights, so read it first, or run this in a container.
"""

import argparse
import runpy
from pathlib import Path

from pushluck import pig


def hand_ins(folder: Path) -> dict[str, pig.Policy]:
    policies: dict[str, pig.Policy] = {}
    for file in sorted(folder.glob("[!.]*.py")):
        try:
            names = runpy.run_path(str(file))
        except (Exception, SystemExit) as error:  # noqa: BLE001 - A hand-in may raise anything.
            print(f"{file.stem} is left out: {error!r}")
            continue
        if callable(names.get("holds")):
            policies[file.stem] = names["holds"]
        else:
            print(f"{file.stem} is left out: it has no function `holds`")
    return policies


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", nargs="?", type=Path, default=Path(__file__).parent / "class")
    parser.add_argument("--csv", type=Path, help="write the matrix here")
    parser.add_argument("--chart", type=Path, help="draw the matrix here, as SVG")
    args = parser.parse_args()
    policies = hand_ins(args.folder)
    if not policies:
        parser.error(f"{args.folder} has no hand-in that can be read")

    ranking = pig.tournament({**policies, "(hold at 20)": "hold-20"})
    print(ranking)
    for path, text in [(args.csv, ranking.csv), (args.chart, ranking.svg)]:
        if path:
            path.write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
