"""`python -m pushluck grade FOLDER` grades a class."""

import argparse
from pathlib import Path

from . import grade_class, hotdice, pig

_ABOUT = """Grades each .py file in a folder against perfect play. In Pig, a file defines
holds(me, opponent, turn), and in Hot Dice decide(decision). This is no sandbox: the files run with
your rights, so read them first, or use a container."""


def _rules(args: argparse.Namespace) -> pig.Rules | hotdice.Rules:
    given = {"goal": args.goal, "sides": args.sides, "bad_face": args.bad_face}
    settings = {key: value for key, value in given.items() if value is not None}
    if args.game == "hotdice":
        return hotdice.Rules(args.rules, seat_dice=[args.dice] * 2 if args.dice else [], **settings)
    if args.dice:
        raise ValueError("--dice is for Hot Dice")
    return pig.Rules(preset=args.rules or "pig", **settings)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m pushluck")
    grade = parser.add_subparsers(required=True, dest="command").add_parser(
        "grade", help="grade a class", description=_ABOUT
    )
    grade.add_argument("folder", type=Path)
    grade.add_argument("--game", choices=["pig", "hotdice"], default="pig")
    grade.add_argument("--rules", help="a preset, or in Hot Dice a rule file")
    grade.add_argument("--goal", type=int)
    grade.add_argument("--sides", type=int, help="in Pig, the die's sides")
    grade.add_argument("--bad-face", type=int, help="in Pig, the face that busts")
    grade.add_argument("--dice", help="in Hot Dice, the dice of both players")
    grade.add_argument("--seconds", type=float, help="the time limit of each hand-in")
    grade.add_argument("--megabytes", type=int, default=2000, help="its memory limit (2000)")
    grade.add_argument("--out", type=Path, default="grades", help="the folder to write (grades)")
    args = parser.parse_args()
    try:
        grades = grade_class(
            args.folder, rules=_rules(args), seconds=args.seconds, megabytes=args.megabytes
        )
        print(grades)
        grades.save(args.out)
    except (OSError, TypeError, ValueError) as error:
        parser.exit(1, f"error: {error}\n")
    except KeyboardInterrupt:
        parser.exit(130)
    print(f"The standings and each student's page are in {args.out}.")


if __name__ == "__main__":
    main()
