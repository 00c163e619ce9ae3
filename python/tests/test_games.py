import copy
import json
import pickle
from pathlib import Path

import pytest

import pushluck
from pushluck import hotdice, pig

FIXTURES = Path(__file__).parents[2] / "crates/cli/tests/fixtures"


def move(game):
    if isinstance(game, pig.Game):
        game.hold() if game.turn_total >= 20 else game.roll()
    elif game.decision is None:
        game.roll()
    else:
        keep = game.decision.fullest
        game.play(keep.bank() if keep.total >= 350 else keep.roll())
    game.advance()


def played_out(game):
    while game.winner is None:
        move(game)
    return game


@pytest.fixture(params=["pig", "hotdice"])
def game(request):
    if request.param == "pig":
        return pig.Game(pig.Rules(goal=50), players=["Ada", "race"], seed=3)
    rules = hotdice.Rules(goal=5000, seat_dice=["odd, devils head"])
    return hotdice.Game(rules, players=["Ada", "expert"], seed=3)


def test_a_pickle_and_a_copy_go_on_with_the_same_dice(game):
    for _ in range(3):
        move(game)
    twins = [pickle.loads(pickle.dumps(game)), copy.copy(game), copy.deepcopy(game)]
    assert game.winner is None and sum(game.chances()) == pytest.approx(1)
    played_out(game)
    for twin in twins:
        assert twin.winner is None and type(twin) is type(game) and twin.rules == game.rules
        assert played_out(twin).log() == game.log()


def test_a_review_balances(game, tmp_path):
    (tmp_path / "game.json").write_text(played_out(game).record())
    review = pushluck.review(tmp_path / "game.json")
    assert str(review) == str(pushluck.review(game))
    ada = review.games[0].players[0]
    assert ada.result == (game.winner == 0) and ada.name == "Ada"
    assert ada.start + ada.luck - ada.lost + ada.others == pytest.approx(ada.result)
    assert pickle.loads(pickle.dumps(review)).svg == review.svg


def test_a_released_record_opens():
    record = FIXTURES / "record-1-ladder.json"
    assert len(pushluck.review(record).games) == len(json.loads(record.read_text())["games"])


def test_a_seed_gives_the_dice_of_the_command_line():
    # The figures of docs/lab.md, which the release printed too.
    tally = hotdice.simulate("expert", "careful", "relaxed", games=30_000, seed=1, threads=2)
    assert [seat.wins for seat in tally.seats] == [11_560, 10_999, 7_441]
    game = pig.Game(players=["hold-15", "optimal"], seed=5)
    game.advance()
    assert "Turn 9, 49 against 80, with 17 at stake" in str(pushluck.review(game))


def test_real_dice_are_entered_and_taken_back():
    game = hotdice.Game(players=3, scores=[0, 500, 0], real_dice=True)
    assert game.roll([5, 1, 1, 2, 3, 3]) == [1, 1, 2, 3, 3, 5]
    with pytest.raises(ValueError, match="must score"):
        game.play(hotdice.Move([1, 2], "roll"))
    assert game.play(hotdice.Move("15", "roll")) == []
    game.roll("2346")
    assert game.current == 1
    game.undo()
    game.roll("1346")
    game.play(game.decision.fullest.bank())
    assert game.scores == [250, 500, 0]
    game.resign()
    game.resign(2)
    assert game.winner == 0

    game = pig.Game(real_dice=True)
    assert [game.roll(6), game.turn_total, game.roll(1), game.current] == [6, 6, 1, 1]
