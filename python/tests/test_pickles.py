"""What each release pickled still opens whole, and its games go on with the same dice.

`pickles` has each release's values, and what that release said of them. They are never edited. To
add a release, install it and run `python test_pickles.py NAME`, and then list it in `RELEASES`.
"""

import dataclasses
import json
import pickle
import sys
from pathlib import Path

import numpy as np
import pytest

import pushluck
from pushluck import hotdice, pig

FOLDER = Path(__file__).with_name("pickles")
RELEASES = ["aa5ac3c"]
REAL_DICE_PLAYER = "Zoë"


def move(game):
    """One action of a person, and then the computers' turns."""
    if isinstance(game, pig.Game):
        game.hold() if game.turn_total >= 15 else game.roll()
    elif game.piggyback is not None:
        game.take_piggyback()
    elif game.decision is None:
        game.roll()
    else:
        keep = game.decision.fullest
        game.play(keep.bank() if keep.total >= 350 and keep.can_bank else keep.roll())
    game.advance()


def in_mid_turn(game):
    game.advance()
    while max(game.scores) <= 0 or game.turn_total == 0:
        move(game)
    return game


def samples():
    small = pig.Rules(goal=12, sides=4)
    house = hotdice.Rules(
        "farkle",
        goal=3000,
        piggyback=True,
        ending="equal-turns",
        ones=[100, 200, 300, 400, 500, 600],
        penalty={"busts": 3, "points": 500},
    )
    loaded = hotdice.Rules(
        "kingdom-come", goal=1000, seat_dice=["odd, devils head", [[3, 1, 1, 1, 2, 1]]]
    )
    badges = hotdice.Rules("kingdom-come", goal=6000, seat_dice=["tengri's, balatro's, 2 weighted"])
    short = hotdice.Rules(goal=1000)
    real = hotdice.Game(
        loaded, players=[REAL_DICE_PLAYER, "@expert"], scores=[100, 250], real_dice=True
    )
    real.roll("1w2346")
    ended = pig.Game(small, players=["hold-5", "optimal"], seed=5)
    ended.advance()
    return {
        "pig game": in_mid_turn(pig.Game(pig.Rules(60, 8), players=["Ada", "optimal"], seed=3)),
        "pig game, ended": ended,
        "house game": in_mid_turn(hotdice.Game(house, players=["Ada", "bank-300", "Bo"], seed=3)),
        "weighted game": in_mid_turn(hotdice.Game(badges, players=["Ada", "expert"], seed=3)),
        "real dice": real,
        "pig rules": small,
        "house rules": house,
        "weighted rules": loaded,
        "move": hotdice.Move("155", "bank"),
        "weighted move": real.decision.fullest.roll(),
        "pig solution": pig.solve(small),
        "usual pig solution": pig.solve(),
        "weighted solution": hotdice.solve(loaded),
        "grade": pig.grade("hold-20"),
        "matchup": hotdice.versus("relaxed", "expert", rules=short, mistakes=1),
        "tournament": pig.tournament(["hold-5", "optimal", "optimle"], rules=small),
        "simulation": pig.simulate("race", "hold-20", games=100, seed=1),
        "turn": pig.turn("hold-5", rules=small),
        "review": pushluck.review(ended),
        "pig advice": pig.advise(41, 49, 22),
        "advice": hotdice.advise("1534", turn=200, me=0, opponent=500, rules=short),
        "score": hotdice.score("1w2346", rules=loaded),
        "banker": hotdice.banker(short),
        "best dice": hotdice.best_dice("weighted, odd", top=1),
    }


def game_facts(game):
    def state():
        [record] = json.loads(game.record())["games"]
        names = ["players", "scores", "current", "turn_total", "winner"]
        return {name: getattr(game, name) for name in names} | {"actions": record["actions"]}

    at_first = state()
    if REAL_DICE_PLAYER in game.players:
        game.play(game.decision.fullest.bank())
    else:
        while game.winner is None:
            move(game)
    return {"goal": game.rules.goal, "opened": at_first, "played on": state()}


def facts(value):
    """All that a value holds, as JSON would have it. A game is played on to find out."""
    match value:
        case pig.Game() | hotdice.Game():
            return game_facts(value)
        case pig.Solution() | hotdice.Solution():
            return {"wins": value.first_player_wins, "shape": facts(value.start_of_turn.shape)}
        case hotdice.Rules():
            return value.to_dict()
        case hotdice.Move():
            return {"keep": list(value.keep), "then": value.then}
        case list() | tuple() | np.ndarray():
            return [facts(item) for item in value]
        case _ if dataclasses.is_dataclass(value):
            names = [it.name for it in dataclasses.fields(value) if not it.name.startswith("_")]
            return {name: facts(getattr(value, name)) for name in names}
    return value


def assert_holds(found, released):
    """Keys may have been added, and a table may be solved to other last digits."""
    if isinstance(released, dict):
        for key in released:
            assert_holds(found[key], released[key])
    elif isinstance(released, list):
        for pair in zip(found, released, strict=True):
            assert_holds(*pair)
    else:
        assert found == (pytest.approx(released, abs=1e-9) if type(released) is float else released)


def released(name):
    return json.loads((FOLDER / f"{name}.json").read_text())


def opened(release, name):
    return pickle.loads(pickle.loads((FOLDER / f"{release}.pickle").read_bytes())[name])


@pytest.mark.parametrize(
    ("release", "name"), [(release, name) for release in RELEASES for name in released(release)]
)
def test_a_released_pickle_opens_whole(release, name):
    value = opened(release, name)
    assert_holds(facts(value), released(release)[name])
    assert str(value)


@pytest.mark.parametrize("release", RELEASES)
def test_a_released_move_and_game_keep_their_dice(release):
    game = opened(release, "real dice")
    assert opened(release, "weighted move") == game.decision.fullest.roll()
    assert opened(release, "weighted rules") == game.rules


if __name__ == "__main__":
    values = samples()
    pickles = {name: pickle.dumps(value) for name, value in values.items()}
    (FOLDER / f"{sys.argv[1]}.pickle").write_bytes(pickle.dumps(pickles))
    lines = [f"{json.dumps(name)}: {json.dumps(facts(value))}" for name, value in values.items()]
    (FOLDER / f"{sys.argv[1]}.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")
