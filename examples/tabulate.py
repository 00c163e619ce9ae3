"""Writes a Pig policy as a file, and has `pushluck` grade it. Needs `pushluck` on the PATH."""

import csv
import json
import subprocess
from itertools import groupby, product

GOAL = 100


def holds(me: int, opponent: int, turn: int) -> bool:
    """The policy: hold at 20, but go all the way once anyone is near the goal."""
    return turn >= 20 and max(me, opponent) < 72


def hold_ranges(me: int, opponent: int) -> list[tuple[int, int]]:
    runs = groupby(range(1, GOAL - me), key=lambda turn: holds(me, opponent, turn))
    totals = [list(run) for held, run in runs if held]
    return [(run[0], run[-1]) for run in totals]


with open("mine.csv", "w", newline="") as file:
    table = csv.writer(file)
    table.writerow(["me", "opponent", "hold_from", "hold_to"])
    for me, opponent in product(range(GOAL), repeat=2):
        rows = [(me, opponent, *held) for held in hold_ranges(me, opponent)]
        # A pair of scores at which it never holds has one row, with no range.
        table.writerows(rows or [(me, opponent, "", "")])

command = ["pushluck", "pig", "versus", "file:mine.csv", "optimal", "--json"]
grade = json.loads(subprocess.check_output(command))
print(f"mine.csv wins {grade['mean']:.2%} against optimal play")
