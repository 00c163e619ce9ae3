from collections import Counter

import numpy as np
import pytest

from pushluck import hotdice, pig
from pushluck.hotdice import Rules


def test_a_dict_of_dice_keeps_its_counts():
    listed = "3 odd, 2 weighted"
    for counts in [
        {"odd": 3, "lucky": 0, "weighted": np.int64(2)},
        Counter(["odd", "weighted", "odd", "odd", "weighted"]),
    ]:
        assert Rules(seat_dice=[counts]) == Rules(seat_dice=[listed])
        best = hotdice.best_dice(counts)
        # None to 3 of one die, and none to 2 of the other.
        assert best.possible == 4 * 3 and best == hotdice.best_dice(listed)
    assert Rules(seat_dice=[{(9, 1, 1, 1, 1, 1): 2}]) == Rules(seat_dice=["2 9:1:1:1:1:1"])


def test_a_comment_in_one_item_leaves_the_next_alone():
    assert Rules(seat_dice=[["odd # mine", "weighted"]]) == Rules(seat_dice=["odd, weighted"])


def test_all_is_six_of_each_die_in_the_second_game():
    rules = Rules("kingdom-come", dice=5, goal=100)
    names = [die.name for die in hotdice.known_dice().dice if not die.name.startswith("kcd1/")]
    spelt_out = hotdice.best_dice(dict.fromkeys(names, 6), rules=rules, top=1)
    assert hotdice.best_dice("All", rules=rules, top=1) == spelt_out


TAKERS = [
    lambda kind: Rules(ones=kind([100, 200, 1000, 2000, 3000, 4000])),
    lambda kind: Rules(scoring={"ones": kind([100, 200, 1000, 2000, 3000, 4000])}),
    lambda kind: Rules(seat_dice=kind(["odd", "weighted"])),
    lambda kind: Rules(seat_dice=[[kind([1, 2, 3, 4, 5, 6])]]),
    lambda kind: hotdice.score(kind([1, 5])),
    lambda kind: hotdice.advise(kind([1, 5])),
    lambda kind: hotdice.advise(left=2, turn=500, me=0, opponent=kind([0, 500])),
    lambda kind: hotdice.advise(left=2, turn=500, me=0, opponent=0, opponent_busts=kind([0])),
    lambda kind: hotdice.advise(left=2, turn=500, me=0, opponent=0, opponent_opened=kind([True])),
    lambda kind: hotdice.advise(in_hand=kind([1, 2]), turn=500),
    lambda kind: hotdice.Game(players=kind(["Ada", "Bo"])),
    lambda kind: hotdice.Game(scores=kind([0, 500])),
    lambda kind: hotdice.Game(real_dice=True).roll(kind([1, 2, 3, 4, 5, 6])),
    lambda kind: hotdice.Move(kind([1, 5]), "roll"),
    lambda kind: pig.Game(players=kind(["Ada", "Bo"])),
    lambda kind: pig.Game(scores=kind([0, 50])),
]


@pytest.mark.parametrize("kind", [set, frozenset, Counter])
@pytest.mark.parametrize("take", TAKERS)
def test_a_set_or_a_dict_is_refused_in_place_of_a_list(take, kind):
    with pytest.raises(TypeError, match=r"as a list|as in \["):
        take(kind)


def test_sets_of_dice_and_of_entries_are_refused():
    for call in [
        lambda: hotdice.best_dice({"odd", "weighted"}),
        lambda: Rules(seat_dice=[{"odd", "weighted"}]),
        lambda: pig.tournament({"race", "optimal"}),
    ]:
        with pytest.raises(TypeError, match="as a list"):
            call()
    assert pig.tournament({"race": 0, "optimal": 0}.keys()).policies == ["race", "optimal"]


@pytest.mark.parametrize(
    ("kind", "count"), [(ValueError, -1), (ValueError, 10**12), (TypeError, 1.5), (TypeError, "2")]
)
def test_a_bad_count_is_refused(kind, count):
    with pytest.raises(kind, match="the count of 'odd'"):
        hotdice.best_dice({"odd": count})
