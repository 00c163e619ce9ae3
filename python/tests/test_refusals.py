import itertools
import math

import numpy as np
import pytest

import pushluck
from pushluck import gym, hotdice, pig, zoo

SHORT = hotdice.Rules(goal=1000)
UNLIKE = hotdice.Rules(SHORT, seat_dice=["odd"])


def each(answer):
    return lambda *position: answer


def fickle():
    rolls = itertools.cycle([True, False])
    return lambda it: (
        it.fullest.roll() if next(rolls) or not it.fullest.can_bank else it.fullest.bank()
    )


CASES = [
    (TypeError, "goal must be a whole number", lambda: pig.Rules(goal=math.nan)),
    (ValueError, "goal cannot be negative", lambda: pig.Rules(goal=-1)),
    (TypeError, "pig.Rules", lambda: pig.solve(SHORT)),
    (ValueError, "over the limit", lambda: pig.solve(pig.Rules(goal=5000))),
    (ValueError, "at most 300", lambda: pig.grade(each(True), rules=pig.Rules(goal=301))),
    (ValueError, "at most 300", lambda: pig.solve(pig.Rules(goal=301)).roll),
    (ValueError, "threads must be", lambda: pig.solve(threads=0)),
    (TypeError, "turn must be a whole number", lambda: pig.advise(0, 0, 1.5)),
    (ValueError, "game is over", lambda: pig.advise(100, 0)),
    (TypeError, "not None as at me=0", lambda: pig.grade(each(None))),
    (TypeError, "not 'hold'", lambda: pig.grade(each("hold"))),
    (ValueError, "not nan as at me=0", lambda: pig.grade(each(math.nan))),
    (ValueError, "not 20", lambda: pig.grade(each(20))),
    (ValueError, "shape", lambda: pig.grade(pig.vectorized(each(np.zeros(3))))),
    (ValueError, "shape", lambda: pig.grade(np.zeros((100, 100)))),
    (ValueError, "not nan", lambda: pig.grade(np.full((100,) * 3, np.nan))),
    (TypeError, "complex", lambda: pig.grade(np.zeros((100,) * 3, complex))),
    (TypeError, "not int", lambda: pig.grade(20)),
    (ValueError, "optimal", lambda: pig.grade("optimle")),
    (FileNotFoundError, "none.csv", lambda: pig.grade("none.csv")),
    (TypeError, "separate arguments", lambda: pig.simulate(["race", "race"])),
    (ValueError, "games cannot be negative", lambda: pig.simulate("race", "race", games=-1)),
    (TypeError, "list of entries", lambda: pig.tournament("folder")),
    (ValueError, "1 to 1,000", lambda: pig.tournament(["race"] * 1001)),
    (ValueError, "roll", lambda: pig.Game().hold()),
    (ValueError, "rolled for you", lambda: pig.Game().roll(3)),
    (ValueError, "7", lambda: pig.Game(real_dice=True).roll(7)),
    (ValueError, "damaged", lambda: pig.Game().__setstate__("{")),
    (TypeError, "goal", lambda: hotdice.Rules(gaol=1000)),
    (TypeError, "whole number", lambda: hotdice.Rules(goal=math.inf)),
    (ValueError, "ending", lambda: hotdice.Rules(ending="never")),
    (ValueError, "Weighted", lambda: hotdice.Rules(seat_dice=["wieghted"])),
    (ValueError, "weight", lambda: hotdice.Rules(seat_dice=[[[0] * 6]])),
    (TypeError, "each seat", lambda: hotdice.Rules(seat_dice="3 weighted")),
    (TypeError, "Rules", lambda: hotdice.solve("farkle")),
    (ValueError, "1 to 6", lambda: hotdice.score([1, 15])),
    (TypeError, "a face", lambda: hotdice.score([1.0])),
    (ValueError, "1 to 8", lambda: hotdice.Game(players=10**12)),
    (TypeError, "Move", lambda: hotdice.Game().play("15")),
    (ValueError, "roll first", lambda: hotdice.Game().play(hotdice.Move("1", "bank"))),
    (TypeError, "is a Move", lambda: hotdice.grade(each(True), rules=SHORT)),
    (AttributeError, "reads_scores", lambda: hotdice.grade(lambda it: it.me, rules=SHORT)),
    (ValueError, "illegal", lambda: hotdice.grade(each(hotdice.Move("2", "roll")), rules=SHORT)),
    (ValueError, "use grade", lambda: hotdice.versus(hotdice.reads_scores(each(0)), "expert")),
    (ValueError, "two answers", lambda: hotdice.turn(fickle(), rules=SHORT)),
    (ValueError, "use expert", lambda: hotdice.simulate(*["near-perfect"] * 3, rules=UNLIKE)),
    (ValueError, "use expert", lambda: gym.HotDiceEnv(["near-perfect"] * 2, UNLIKE)),
    (ValueError, "no place for the seats' dice", UNLIKE.to_toml),
    (ValueError, "render_mode", lambda: gym.PigEnv(render_mode="human")),
    (ValueError, "at least 2", lambda: hotdice.grade("expert", games=0)),
    (TypeError, "each seat", lambda: pig.Game(players="ab")),
    (ValueError, "0 to 1", lambda: gym.PigEnv().step(10**30)),
    (ValueError, "two players", lambda: gym.HotDiceEnv(["perfect", "expert"])),
    (ValueError, "num_envs", lambda: gym.PigVectorEnv(0)),
    (ValueError, "opener", lambda: gym.PigEnv(opener=2)),
    (ValueError, "0 to 1", lambda: gym.PigEnv().step(2)),
    (TypeError, "float", lambda: gym.PigEnv().step(math.nan)),
    (ValueError, "shape", lambda: gym.PigVectorEnv(4).step([0, 1])),
    (TypeError, "whole numbers", lambda: gym.PigVectorEnv(2).step([0.0, math.nan])),
    (ValueError, "in game 0", lambda: gym.HotDiceVectorEnv(2, strict=True).step([0, 0])),
    (ValueError, "illegal", lambda: zoo.HotDiceEnv().step(0)),
    (ValueError, "damaged", lambda: pushluck.review(__file__)),
    (TypeError, "int", lambda: pushluck.review(0)),
]


@pytest.mark.parametrize(("kind", "cause", "call"), CASES)
def test_bad_input_raises_with_its_cause(kind, cause, call):
    with pytest.raises(kind, match=cause):
        call()
