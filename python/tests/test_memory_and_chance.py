"""Functions that use memory or chance. Expected values come from playing them through `Game`."""

import itertools
import random

import numpy as np
import pytest

from pushluck import gym, hotdice, pig

SHORT = hotdice.Rules(goal=2000)
PIG = pig.Rules(goal=50)


def five_rolls():
    rolls, last = 0, (0, 0, 0)

    def holds(me, opponent, turn):
        nonlocal rolls, last
        rolls = rolls + 1 if (me, opponent) == last[:2] and turn > last[2] else 1
        last = me, opponent, turn
        return rolls >= 5

    return holds


def after_a_six():
    """A sweep of the positions never shows it a 6, so only real games find its memory."""
    last = None

    def holds(me, opponent, turn):
        nonlocal last
        before, last = last, (me, opponent, turn)
        return before == (me, opponent, turn - 6) and turn >= 12 or turn >= 30

    return holds


def by_a_coin():
    coin = random.Random(1)
    return lambda me, opponent, turn: coin.random() < turn / 50


def by_coins():
    coins = np.random.default_rng(1)
    return pig.vectorized(lambda me, opponent, turn: coins.random(np.shape(turn)) < turn / 50)


def pig_wins(holds, games):
    wins = 0
    for seed in range(games):
        seat = seed % 2
        game = pig.Game(PIG, players=["Ada", "optimal"][:: 1 - 2 * seat], seed=seed)
        game.advance()
        while game.winner is None:
            turn = game.turn_total
            game.hold() if turn and holds(
                game.scores[seat], game.scores[1 - seat], turn
            ) else game.roll()
            game.advance()
        wins += game.winner == seat
    return wins / games


@pytest.mark.parametrize("make", [five_rolls, after_a_six, by_a_coin, by_coins])
def test_a_pig_function_is_played_or_refused(make):
    counted = pytest.approx(pig_wins(make(), 6000), abs=0.025)
    grade = pig.grade(make(), rules=PIG)
    assert (grade.exact, grade.games, grade.win_chance) == (False, 2000, counted)
    assert "wins about" in str(grade) and "memory or chance" in str(grade)
    assert pig.simulate(make(), "optimal", rules=PIG, games=6000, seed=1).win_rate == counted
    assert_exact_answers_are_refused(pig, make, "optimal", PIG)


def assert_exact_answers_are_refused(game, make, level, rules):
    for ask in [
        lambda: game.versus(make(), level, rules=rules),
        lambda: game.versus("best-response", make(), rules=rules),
        lambda: game.simulate("best-response", make(), rules=rules),
        lambda: game.turn(make(), rules=rules),
    ]:
        with pytest.raises(ValueError, match="use grade or simulate"):
            ask()
    [left_out] = game.tournament({"mine": make(), "level": level}, rules=rules).left_out
    assert left_out.policy == "mine" and "use grade or simulate" in left_out.error


def test_a_sampled_gap_brackets_the_exact_gap_of_the_same_chances():
    exact = pig.grade(lambda me, opponent, turn: turn / 50, rules=PIG)
    low, high = pig.grade(by_a_coin(), rules=PIG, games=10_000).interval95
    assert exact.exact and low < exact.gap < high < low + 0.01


def test_chance_is_found_where_games_do_not_go():
    coin = random.Random(1)

    def pig_policy(me, opponent, turn):
        return coin.random() < 0.5 if me == 1 else turn >= 20

    def hotdice_policy(decision):
        keep = decision.fullest
        # Only six 1s lead past 3,000.
        is_enough = (
            coin.random() < 0.5 if decision.turn_total >= 3000 else decision.roll != (1,) * 6
        )
        return keep.bank() if is_enough and keep.can_bank else keep.roll()

    assert not pig.grade(pig_policy, rules=PIG).exact
    with pytest.raises(ValueError, match="memory or chance"):
        hotdice.versus(hotdice_policy, "expert", rules=SHORT)


def test_rounding_is_not_taken_for_chance():
    nudges = itertools.cycle([0, 1e-7])
    rounded = pig.vectorized(lambda me, opponent, turn: turn / 100 + next(nudges))
    assert pig.grade(rounded, rules=PIG).exact


def third_roll():
    """Asked the same thing twice in a row, it answers alike."""
    totals = set()

    def decide(decision):
        if decision.turn_total == 0:
            totals.clear()
        totals.add(decision.turn_total)
        keep = decision.fullest
        return keep.bank() if len(totals) >= 3 and keep.can_bank else keep.roll()

    return decide


def on_a_whim():
    coin = random.Random(1)

    def decide(decision):
        keep = decision.fullest
        return keep.bank() if keep.can_bank and coin.random() < 0.3 else keep.roll()

    return decide


def hotdice_wins(decide, rules, games):
    wins = 0
    for seed in range(games):
        seat = seed % 2
        game = hotdice.Game(rules, players=["Ada", "perfect"][:: 1 - 2 * seat], seed=seed)
        game.advance()
        while game.winner is None:
            if (decision := game.decision) is None:
                game.roll()
            elif decision.me + decision.fullest.total >= rules.goal:
                game.play(decision.fullest.bank())
            else:
                game.play(decide(decision))
            game.advance()
        wins += game.winner == seat
    return wins / games


@pytest.mark.parametrize("make", [third_roll, on_a_whim])
def test_a_hot_dice_function_is_played_or_refused(make):
    rules = hotdice.Rules(SHORT, ending="first-to-goal")
    counted = pytest.approx(hotdice_wins(make(), rules, 6000), abs=0.025)
    grade = hotdice.grade(make(), rules=rules)
    assert (grade.exact, grade.win_chance) == (False, counted) and "memory or chance" in str(grade)
    assert hotdice.simulate(make(), "perfect", rules=rules, games=6000, seed=1).win_rate == counted
    assert_exact_answers_are_refused(hotdice, make, "expert", rules)
    assert_exact_answers_are_refused(hotdice, lambda: hotdice.reads_scores(make()), "expert", rules)


def bank_soon(decision):
    keep = decision.fullest
    return keep.bank() if keep.can_bank else keep.roll()


def test_chance_in_taking_piggybacks_is_found():
    def taker(decision):
        return bank_soon(decision)

    coin = random.Random(1)
    taker.takes_piggyback = lambda points, dice: coin.random() < 0.5
    grade = hotdice.grade(taker, rules=hotdice.Rules(goal=1000, piggyback=True))
    assert not grade.exact and "declined" not in str(grade)


def test_a_result_names_the_moves_that_were_made_for_a_function():
    for result in [
        hotdice.grade(bank_soon, rules=SHORT),
        hotdice.versus("expert", bank_soon, rules=SHORT),
        hotdice.turn(bank_soon, rules=SHORT),
        hotdice.simulate("expert", bank_soon, rules=SHORT, games=10),
        hotdice.tournament(["expert", bank_soon], rules=SHORT),
    ]:
        [note] = result.notes
        assert "endgame moves" in note and str(result).endswith(note)
    assert hotdice.grade("expert", rules=SHORT).notes == ()
    rules = hotdice.Rules(SHORT, piggyback=True)
    [note] = hotdice.simulate(hotdice.reads_scores(bank_soon), "expert", rules=rules, games=9).notes
    assert "piggyback was declined" in note


def test_an_exception_in_play_reaches_the_caller_with_the_position():
    with pytest.raises(ZeroDivisionError) as raised:
        pig.simulate(lambda me, opponent, turn: 0 / (turn - 7), "race", games=10**9)
    assert "turn=7" in raised.value.__notes__[0]


@pytest.mark.parametrize(
    "env", [gym.PigEnv, gym.PigVectorEnv, gym.HotDiceEnv, gym.HotDiceVectorEnv]
)
def test_an_environment_takes_no_function(env):
    with pytest.raises(TypeError, match="level's name"):
        env(opponent=by_a_coin())
