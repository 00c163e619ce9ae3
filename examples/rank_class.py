"""Ranks a folder of students' Pig strategies, exactly.

    python rank_class.py [FOLDER] [--csv FILE] [--chart FILE]

Each student hands in one file with a function `holds(me, opponent, turn)`. Their code runs with
your rights, so read it first, or run this in a container.
"""

import argparse
from pathlib import Path

import pushluck
from pushluck import pig


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", nargs="?", type=Path, default=Path(__file__).parent / "class")
    parser.add_argument("--csv", type=Path, help="write the standings here")
    parser.add_argument("--chart", type=Path, help="draw them here, as SVG")
    args = parser.parse_args()

    grades, usual = pushluck.grade_class(args.folder), pig.grade("hold-20").gap
    better = [student.name for student in grades.standings if student.gap < usual]
    print(grades)
    print(f"Better than holding at 20, whose gap is {usual:.3%}: {', '.join(better) or 'nobody'}.")
    for path, text in [(args.csv, grades.csv), (args.chart, grades.svg)]:
        if path:
            path.write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
