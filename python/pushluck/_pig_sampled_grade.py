"""Grades a Pig function from sampled games, by adding up the exact costs of its decisions."""

import json
from statistics import NormalDist

import numpy as np

from . import _native
from ._pig_policy import HoldChance


def sampled_grade(
    rules: _native.PigRules, name: str, hold_chance: HoldChance, games: int, seed: int
) -> tuple[str, str]:
    """The JSON and the text of the grade."""
    gain_by_holding = rules.values(True) - rules.values(False)
    costs: list[float] = []

    def judged(me: int, opponent: int, turn: int) -> float:
        chance, gain = hold_chance(me, opponent, turn), gain_by_holding.item(me, opponent, turn)
        costs[-1] += max(gain, 0) - chance * gain
        return chance

    lab = rules.lab(1)
    lab.add_pig_function("policy", judged)
    for game in range(games):
        costs.append(0)
        lab.simulate(["policy", "optimal"], game, 1, seed, None)

    margin = NormalDist().inv_cdf(0.975) * np.std(costs, ddof=1) / np.sqrt(games)
    low, gap, high = np.clip(np.mean(costs) + np.array([-margin, 0, margin]), 0, 0.5).tolist()
    wins = 0.5 - gap
    grade = {"gap": gap, "win_chance": wins, "exact": False, "interval95": [low, high]}
    return json.dumps(grade | {"games": games}), (
        f"{name} wins about {wins:.2%} against perfect play: a gap of {gap:.2%} ({low:.2%} to "
        f"{high:.2%} at 95%), from the cost of its decisions in {games:,} games."
    )
