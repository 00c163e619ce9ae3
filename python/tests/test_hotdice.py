"""Expected values come from programs written apart from the project, or from the levels' rules."""

import pickle

import numpy as np
import pytest

from pushluck import hotdice
from pushluck.hotdice import Rules

SHORT = Rules(goal=1000)


def bank_350(decision):
    keep = decision.fullest
    return keep.bank() if keep.total >= 350 and keep.can_bank else keep.roll()


@pytest.mark.parametrize(
    ("rules", "chance"),
    [
        (SHORT, 0.575793254081),
        (Rules(SHORT, hot_dice="must-roll"), 0.576096313219),
        (Rules(SHORT, ending="equal-turns"), 0.447990643926),
        (Rules(SHORT, piggyback=True), 0.575857307339),
        (Rules(SHORT, full_house=1500), 0.575029334279),
        (Rules("kingdom-come", goal=1500, seat_dice=["devil's head"]), 0.656289066453),
        (
            Rules("kingdom-come", goal=1500, seat_dice=["2 heavenly kingdom, odd", ["odd"] * 2]),
            0.654120192397,
        ),
    ],
)
def test_house_rules_and_dice_solve_and_pickle(rules, chance):
    twin = pickle.loads(pickle.dumps(rules))
    assert (
        Rules(**rules.to_dict()) == twin == rules and hash(twin) == hash(rules) and twin != Rules()
    )
    solved = hotdice.solve(twin)
    assert solved.first_player_wins == pytest.approx(chance, abs=1e-11)
    assert solved.start_of_turn.shape == (len(solved.scores),) * 2
    assert solved.start_of_turn[0, 0] == pytest.approx(chance, abs=1e-11)
    assert solved.table["win_chance"][0] == pytest.approx(chance, abs=1e-11)
    assert hotdice.grade("perfect", rules=rules).gap < 1e-10


def test_files_open_as_windows_saves_them(tmp_path):
    (tmp_path / "ours.toml").write_text("goal = 1,000\r\nending = exact\r\n", encoding="utf-16")
    (tmp_path / "dice.txt").write_text("3 Weighted\r\n", encoding="utf-8-sig")
    assert Rules(tmp_path / "ours.toml") == Rules(goal=1000, ending="exact")
    loaded = Rules("kingdom-come", goal=4000, seat_dice=[tmp_path / "dice.txt"])
    assert hotdice.banker(loaded).expected_turn == pytest.approx(1622.415489584)


def test_scoring_and_advice():
    assert hotdice.score([2, 2, 2, 3, 4, 6]).best == hotdice.score("222346").best == 200
    assert hotdice.advise("2346", turn=200).moves == []
    exact = hotdice.advise(
        left=5, turn=50, me=900, opponent=500, rules=Rules(SHORT, ending="exact")
    )
    assert [it.value for it in exact.moves] == pytest.approx([0.856849262538, 0.583148748775])
    assert not hotdice.advise("1534", turn=200, me=0, opponent=np.array([0, 50]), rules=SHORT).exact
    wild = hotdice.advise(
        [0, 2, 2, 3, 4, 6], rules=Rules("kingdom-come", seat_dice=["devils head"])
    )
    # The wild stands for the 5 of a straight from 2 to 6.
    assert (wild.moves[0].positions, wild.moves[0].points) == ((1, 2, 4, 5, 6), 750)
    best = hotdice.best_dice("6 weighted, 2 odd", rules=Rules("kingdom-come", goal=4000)).sets[0]
    assert best.expected_turn >= 3732.497592386 - 1e-6
    assert any(die.wild for die in hotdice.known_dice().dice)


@pytest.mark.parametrize(
    "rules",
    [
        SHORT,
        Rules("farkle", goal=1000),
        Rules(SHORT, ending="exact"),
        Rules(SHORT, ending="equal-turns"),
        Rules("facebook", goal=1000),
    ],
)
def test_a_turn_policy_grades_as_the_level_that_it_copies(rules):
    own, level = (hotdice.versus(it, "careful", rules=rules) for it in [bank_350, "bank-350"])
    assert (own.opening, own.answering) == pytest.approx(
        (level.opening, level.answering), abs=1e-10
    )


def test_a_policy_may_take_piggybacks():
    def taker(decision):
        return bank_350(decision)

    taker.takes_piggyback = lambda points, dice: dice >= 3
    rules = Rules(SHORT, piggyback=True)
    exact = hotdice.versus(taker, bank_350, rules=rules).mean
    assert exact > 0.501
    played = hotdice.simulate(taker, bank_350, rules=rules, games=100_000, seed=1)
    assert played.win_rate == pytest.approx(exact, abs=0.005)


def test_the_sampled_gap_agrees_with_counted_wins_and_is_far_narrower():
    @hotdice.reads_scores
    def chaser(decision):
        keep = decision.fullest
        enough = (
            350 if decision.score_to_beat is None else decision.score_to_beat + 50 - decision.me
        )
        return keep.bank() if keep.total >= enough else keep.roll()

    rules = Rules(goal=2000)
    grade = hotdice.grade(chaser, rules=rules, games=4000)
    counted = hotdice.simulate(chaser, "perfect", rules=rules, games=40_000, seed=1)
    assert not grade.exact and grade.win_chance == pytest.approx(counted.win_rate, abs=0.008)
    # Ten times the games make an interval a third as wide.
    assert np.ptp(grade.interval95) < np.ptp(counted.interval95)


def test_a_fault_in_a_policy_names_the_position():
    def brittle(decision):
        if decision.turn_total == 150 and decision.roll == (1, 2, 3, 4):
            raise KeyError("here")
        return bank_350(decision)

    for policy in [brittle, hotdice.reads_scores(brittle)]:
        with pytest.raises(KeyError, match="here") as raised:
            hotdice.grade(policy, rules=SHORT, games=100_000)
        assert "150 at stake and 1 2 3 4 rolled" in raised.value.__notes__[0]

    def cheat(decision):
        return hotdice.Move("2", "bank")

    played = hotdice.tournament([brittle, bank_350, cheat, "expert"], rules=SHORT)
    assert [it.policy for it in played.standings] == ["expert", "bank_350"]
    assert [it.policy for it in played.left_out] == ["brittle", "cheat"]
    assert "1 2 3 4" in played.left_out[0].error and "illegal" in played.left_out[1].error


def test_sections_of_a_rule_file_are_keywords():
    rules = Rules(SHORT, ending="first-to-goal", floor=-500, penalty={"busts": 3, "points": 500})
    assert hotdice.solve(rules).first_player_wins == pytest.approx(0.606340401785, abs=1e-8)
    assert Rules(**rules.to_dict()) == rules


def test_keeps_compare_and_a_move_pickles_with_its_dice():
    game = hotdice.Game(Rules(seat_dice=["odd, weighted"]), real_dice=True)
    game.roll("112346")
    assert game.decision.keeps.index(game.decision.fullest) == 0
    moves = [keep.roll() for keep in game.decision.keeps]
    assert len(set(moves)) == 3 and pickle.loads(pickle.dumps(moves)) == moves
