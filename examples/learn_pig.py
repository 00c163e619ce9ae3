"""An agent learns Pig by policy gradient, while its exact gap from optimal play is plotted.

    python learn_pig.py [--rounds N] [--chart FILE]

It needs `pushluck[gymnasium]` and matplotlib.
"""

import argparse
from pathlib import Path

import gymnasium
import numpy as np
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter, StrMethodFormatter
from numpy.typing import NDArray

import pushluck.gym  # noqa: F401 - This registers the environments.
from pushluck import pig

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]

GAMES = 2048
LEARNING_RATE = 0.3
GRADE_EVERY = 10


def features(me: Ints, opponent: Ints, turn: Ints) -> Floats:
    near_the_goal = [np.maximum(score - 60, 0) / 20 for score in (me + turn, opponent)]
    ones = np.ones(len(me))
    return np.stack([ones, turn / 10 - 2, (me - opponent) / 50, *near_the_goal], axis=1)


def hold_chance(weights: Floats, seen: Floats) -> Floats:
    return 0.5 + 0.5 * np.tanh(seen @ weights / 2)


def gap(weights: Floats) -> float:
    """How far the agent is from optimal play. No game is sampled for this."""
    policy = pig.vectorized(lambda *position: hold_chance(weights, features(*position)))
    return pig.grade(policy).gap


def gradient(
    envs: gymnasium.vector.VectorEnv[Ints, Ints, Floats], weights: Floats, rng: np.random.Generator
) -> Floats:
    """Plays one game in each environment, and gives the direction that wins more of them."""
    positions, _ = envs.reset(seed=int(rng.integers(2**32)))
    results, slopes = np.zeros(GAMES), np.zeros((GAMES, len(weights)))
    while (playing := results == 0).any():
        seen = features(*positions.T)
        chance = hold_chance(weights, seen)
        holds = rng.random(GAMES) < chance
        slopes += (playing * (holds - chance))[:, None] * seen
        positions, rewards, *_ = envs.step(holds.astype(np.int64))
        results += playing * rewards
    return np.asarray((results - results.mean()) @ slopes / GAMES)


def learn(rounds: int) -> dict[int, float]:
    """The gap by the number of games played."""
    envs = gymnasium.make_vec("pushluck/Pig-v0", num_envs=GAMES, opponent="optimal")
    rng, weights = np.random.default_rng(1), np.zeros(5)
    gaps, mean_square = {0: gap(weights)}, np.ones(5)
    for done in range(1, rounds + 1):
        slope = gradient(envs, weights, rng)
        mean_square = 0.9 * mean_square + 0.1 * slope**2
        weights += LEARNING_RATE * slope / np.sqrt(mean_square)
        if done % GRADE_EVERY == 0:
            gaps[done * GAMES] = gap(weights)
            print(f"after {done * GAMES:,} games, the gap is {gaps[done * GAMES]:.2%}")
    return gaps


def plot(gaps: dict[int, float], path: Path) -> None:
    figure = Figure(figsize=(7, 3.5), layout="tight")
    axes = figure.subplots()
    axes.semilogy(list(gaps), list(gaps.values()), label="the agent")
    axes.axhline(pig.grade("hold-20").gap, color="grey", linestyle="--", label="hold at 20")
    axes.set(xlabel="Games played", ylabel="Exact gap from optimal play")
    axes.set_yticks([0.01, 0.02, 0.05, 0.1, 0.2, 0.5])
    axes.xaxis.set_major_formatter(StrMethodFormatter("{x:,.0f}"))
    axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    axes.minorticks_off()
    axes.legend()
    figure.savefig(path)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=200, help=f"of {GAMES:,} games each")
    parser.add_argument("--chart", type=Path, default=Path("learning.svg"))
    args = parser.parse_args()
    plot(learn(args.rounds), args.chart)
