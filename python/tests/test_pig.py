"""Expected values are Neller and Presser's, or come from the brute force here."""

import itertools
import pickle
import sys

import numpy as np
import pytest

from pushluck import pig


def hold_20(me, opponent, turn):
    return turn >= 20


def brute_force(goal, policies):
    """Each policy's chance when it opens against the other, by value iteration."""
    states = [it for it in itertools.product(range(goal), repeat=3) if it[0] + it[2] < goal]
    wins = [dict.fromkeys(states, 0.5), dict.fromkeys(states, 0.5)]
    for _, seat in itertools.product(range(150), range(2)):
        own, other = wins[seat], wins[1 - seat]
        for me, opponent, turn in reversed(states):
            rolled = sum(own.get((me, opponent, turn + face), 1) for face in range(2, 7))
            roll = (rolled + 1 - other[opponent, me, 0]) / 6
            chance = policies[seat](me, opponent, turn) if turn else 0
            held = 1 - other[opponent, me + turn, 0]
            own[me, opponent, turn] = chance * held + (1 - chance) * roll
    return wins[0][0, 0, 0], wins[1][0, 0, 0]


def test_the_solved_game_has_the_published_values():
    solved = pig.solve()
    assert solved.first_player_wins == pytest.approx(0.530592725274, abs=1e-11)
    assert solved.start_of_turn[99, 99] == pytest.approx(6 / 7)
    assert solved.roll[41, 49, 27] == pytest.approx(0.655581994072, abs=1e-11)
    assert solved.hold[41, 49, 27] == pytest.approx(0.655364955579, abs=1e-11)
    assert solved.policy[41, 49, 21:29].tolist() == [False] + [True] * 5 + [False, True]
    np.testing.assert_allclose(solved.win_chance[:, :, 0], solved.start_of_turn, atol=1e-11)
    assert np.isnan(solved.roll[60, 0, 40]) and np.isnan(solved.hold[0, 0, 0])
    assert pig.grade(solved.policy).gap < 1e-11
    assert pig.advise(41, 49, 22).best == "hold"


def test_every_form_of_a_policy_grades_alike(tmp_path):
    file = tmp_path / "optimal.csv"
    file.write_text(pig.solve().csv)
    array = np.broadcast_to(np.arange(100) >= 20, (100, 100, 100))
    for policy in ["hold-20", hold_20, pig.vectorized(hold_20), array, array.astype(np.float32)]:
        assert pig.grade(policy).win_chance == pytest.approx(0.460080, abs=1e-6)
        assert pig.versus(file, policy).mean == pytest.approx(1 - 0.460080, abs=1e-6)
    assert pig.turn(hold_20).outcomes[0].chance == pytest.approx(0.624540834201, abs=1e-11)


def test_a_chance_of_holding_is_graded_exactly_and_simulated():
    rules = pig.Rules(goal=14)
    policies = [lambda me, opponent, turn: turn / 14, lambda me, opponent, turn: 0.3 * (me < 5)]
    opening, answered = brute_force(rules.goal, policies)
    exact = pig.versus(*policies, rules=rules)
    assert (exact.opening, exact.answering) == pytest.approx((opening, 1 - answered), abs=1e-9)
    played = pig.simulate(*policies, rules=rules, games=200_000, seed=1)
    assert played.win_rate == pytest.approx(exact.mean, abs=0.004)


def test_a_mistake_can_be_asked_about():
    worst = pig.versus(hold_20, "optimal", mistakes=1).mistakes[0]
    assert pig.advise(**worst.position).best == worst.better != worst.played


def test_a_function_may_have_a_levels_name():
    def optimal(me, opponent, turn):
        return turn >= 20

    assert pig.grade(optimal).gap == pytest.approx(0.03992, abs=1e-6)
    assert pig.versus(optimal, "optimal").mean == pytest.approx(0.460080, abs=1e-6)


def test_an_exception_reaches_the_caller_with_the_position():
    with pytest.raises(ZeroDivisionError) as raised:
        pig.grade(lambda me, opponent, turn: 1 / ((me, opponent, turn) != (3, 4, 5)))
    assert "me=3, opponent=4, turn=5" in raised.value.__notes__[0]


def test_a_tournament_leaves_broken_entries_out_and_keeps_names_as_text(tmp_path):
    entries = {
        "=1+1 <script>": hold_20,
        "raises": lambda me, opponent, turn: [][turn],
        "exits": lambda me, opponent, turn: sys.exit(),
        "misspelt": "optimle",
        "missing": tmp_path / "none.csv",
        "best": "optimal",
    }
    played = pig.tournament(entries)
    assert [it.policy for it in played.standings] == ["best", "=1+1 <script>"]
    assert [it.policy for it in played.left_out] == ["raises", "exits", "misspelt", "missing"]
    np.testing.assert_allclose(played.matrix, [[0.5, 0.46008], [0.53992, 0.5]], atol=1e-6)
    assert "\"'=1+1" in played.csv
    assert "<svg" in played._repr_html_() and "<script" not in played._repr_html_()


@pig.vectorized
def decorated(me, opponent, turn):
    return turn >= 20


def test_what_a_pool_of_processes_needs_pickles():
    assert pickle.loads(pickle.dumps(decorated)) is decorated
    wrapped = pickle.loads(pickle.dumps(pig.vectorized(hold_20)))
    assert pig.grade(wrapped) == pig.grade(decorated) != pig.grade("race")
    assert pickle.loads(pickle.dumps(pig.solve(pig.Rules(20)))).start_of_turn.shape == (20, 20)
