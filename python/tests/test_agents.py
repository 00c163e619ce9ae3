import sys
import types

import gymnasium
import numpy as np
import pytest

import pushluck
from pushluck import gym, hotdice, pig, zoo

SHORT = hotdice.Rules(goal=1500)
HOUSES = [
    SHORT,
    hotdice.Rules("farkle", goal=1500, piggyback=True, ending="exact"),
    hotdice.Rules("facebook", goal=1000, ending="equal-turns", opening=400),
    hotdice.Rules(ending="turns", turns=3, confirm=True),
    hotdice.Rules(goal=1500, seat_dice=["devils head, odd, 2 lucky", "odd"]),
]


@pushluck.agent
def hold_at_20(seen, masks):
    return seen[:, 2] >= 20


def best(rules):
    return pushluck.agent(lambda seen, _: hotdice.action_values(seen, rules=rules).argmax(axis=1))


@pushluck.agent
def banks_at_once(seen, masks):
    return 127 - masks[:, 127::-1].argmax(axis=1)


def first_games(envs, act):
    (seen, info), results = envs.reset(seed=1), np.zeros(envs.num_envs)
    while not results.all():
        seen, rewards, *_, info = envs.step(act(seen, info["action_mask"]))
        results = np.where(results == 0, rewards, results)
    return (results > 0).mean()


def test_a_pig_agent_is_graded_exactly():
    assert pig.grade(hold_at_20).gap == pytest.approx(0.03992, abs=1e-5)
    assert pig.versus(hold_at_20, "hold-20").mean == pytest.approx(0.5)
    assert pig.tournament([hold_at_20, "race"]).standings[1].policy == "hold_at_20"
    # Neller and Presser's figure.
    assert pig.turn(hold_at_20).mean_turns == pytest.approx(12.637, abs=1e-3)


@pytest.mark.parametrize("preset", ["pig", "two-dice"])
def test_the_exact_turns_alone_agree_with_simulation(preset):
    rules = pig.Rules(preset=preset)
    low, high = pig.simulate("hold-25", rules=rules, games=1_000_000, seed=1).mean_interval95
    assert low < pig.turn("hold-25", rules=rules).mean_turns < high


def test_a_hot_dice_agent_is_sampled_and_agrees_with_the_exact_match():
    rules = hotdice.Rules("minimal", goal=1000, keep="all")
    exact = hotdice.versus("bank-50", "expert", rules=rules)
    sampled = hotdice.versus(banks_at_once, "expert", rules=rules)
    assert not sampled.exact and sampled.mean == pytest.approx(exact.mean, abs=0.025)
    low, high = hotdice.grade(banks_at_once, rules=rules).interval95
    assert low < hotdice.grade("bank-50", rules=rules).gap < high
    entries = {"timid": banks_at_once, "best": best(rules), "expert": "expert"}
    table = hotdice.tournament(entries, rules=rules, games=200)
    assert not table.exact and table.standings[-1].policy == "timid"


@pytest.mark.parametrize("rules", HOUSES)
def test_values_follow_the_mask_and_their_best_is_perfect(rules):
    envs, rng = gym.HotDiceVectorEnv(50, "relaxed", rules), np.random.default_rng(1)
    seen, info = envs.reset(seed=1)
    for _ in range(20):
        values = hotdice.action_values(seen, rules=rules)
        assert ((values != -np.inf) == info["action_mask"]).all()
        seen, *_, info = envs.step((rng.random(values.shape) * info["action_mask"]).argmax(axis=1))
    assert hotdice.grade(best(rules), rules=rules, games=50).gap < 1e-3


def test_values_are_those_of_advice_in_a_position_that_reset_takes():
    position = {"me": 9650, "opponent": 9900, "turn": 200, "roll": "1534"}
    seen, _ = gym.HotDiceEnv().reset(options={"position": position})
    values = hotdice.action_values(seen)
    assert values.argmax() == 64 + 1 and values.max() == pytest.approx(0.4536, abs=1e-4)
    position = {"me": 41, "opponent": 49, "turn": 27}
    seen, _ = gym.PigVectorEnv(2).reset(options={"position": position})
    assert pig.action_values(seen) == pytest.approx(np.array([[0.6556, 0.6554]] * 2), abs=1e-4)
    assert np.isnan(pig.action_values([100, 0, 0])).all()
    with pytest.raises(ValueError, match="before any scaling"):
        pig.action_values([[0.5, 0, 2]])


@pytest.mark.parametrize("make", [gym.PigEnv, gym.HotDiceVectorEnv, zoo.PigEnv])
def test_reset_refuses_what_it_does_not_know(make):
    with pytest.raises(ValueError, match="no option 'me'"):
        make().reset(options={"me": 5})
    with pytest.raises(ValueError, match="each opponent"):
        make().reset(options={"position": {"me": 0, "opponent": [0, 0]}})


def test_an_agent_is_an_opponent():
    exact = pig.versus("hold-10", "hold-20").mean
    envs = gym.PigVectorEnv(20_000, hold_at_20)
    assert first_games(envs, lambda seen, _: seen[:, 2] >= 10) == pytest.approx(exact, abs=0.012)
    envs = gym.HotDiceVectorEnv(4000, [banks_at_once] * 2, SHORT)
    assert first_games(envs, banks_at_once) == pytest.approx(1 / 3, abs=0.025)
    env = gym.HotDiceEnv(pushluck.agent(lambda seen, _: [0]), opener=1)
    with pytest.raises(ValueError, match="the opponent's action 0 is illegal"):
        env.reset(seed=1)
    with pytest.raises(ValueError, match="reset"):
        env.step(1)


@pytest.mark.parametrize("name", ["pushluck/Pig-v0", "pushluck/HotDice-v0"])
def test_observations_can_be_rescaled(name):
    env = gymnasium.wrappers.RescaleObservation(gymnasium.make(name), np.float32(0), np.float32(1))
    seen, _ = env.reset(seed=1)
    assert 0.01 < seen.max() <= 1 and env.unwrapped.observation_space.high.max() < 30_000


def test_stable_baselines_gets_the_next_game_at_once(monkeypatch):
    class Base:
        """As much of its `VecEnv` as ours leans on, so that the tests need no PyTorch."""

        def __init__(self, count, *spaces):
            self._seeds, self._options, self._count = [1], [{}], count

        def _get_indices(self, _):
            return range(self._count)

        _reset_seeds = _reset_options = lambda self: None

    common = types.SimpleNamespace(vec_env=types.SimpleNamespace(VecEnv=Base))
    monkeypatch.setitem(sys.modules, "stable_baselines3.common", common)
    from pushluck.sb3 import VecEnv

    envs, ends = VecEnv("pushluck/HotDice-v0", 8, rules=SHORT, strict=True), 0
    for _ in range(30):
        envs.step_async(banks_at_once(None, np.stack(envs.env_method("action_masks"))))
        seen, rewards, ended, infos = envs.step_wait()
        assert (ended == (rewards != 0)).all() and (seen[ended, 10] == 0).all()
        assert ["terminal_observation" in info for info in infos] == ended.tolist()
        ends += ended.sum()
    assert ends > 8


@pytest.mark.parametrize("rules", HOUSES)
def test_what_the_package_returns_it_accepts(rules):
    game = hotdice.Game(rules, seed=3)
    while game.winner is None:
        if game.decision:
            game.play(hotdice.advise(game.decision).moves[0])
        elif game.piggyback:
            me, rival = game.scores[game.current], game.scores[1 - game.current]
            offer = dict(zip(["turn", "left"], game.piggyback))
            game.play(
                hotdice.advise(me=me, opponent=rival, offer=True, rules=rules, **offer).moves[0]
            )
        else:
            game.roll()
    assert [it.lost for it in pushluck.review(game).games[0].players] == pytest.approx(
        [0, 0], abs=1e-6
    )


def test_advice_serves_a_policy_and_pig():
    def advised(decision):
        return hotdice.advise(decision).moves[0]

    own, expert = (
        hotdice.simulate(it, rules=SHORT, games=20, seed=1) for it in (advised, "expert")
    )
    assert own.mean_turns == expert.mean_turns
    game = pig.Game(seed=2)
    assert game.play(pig.advise(0, 0).best) in range(1, 7)


def test_named_dice_choose_kingdom_come():
    assert hotdice.Rules(seat_dice=["odd"]) == hotdice.Rules("kingdom-come", seat_dice=["odd"])
    assert hotdice.Rules("classic", seat_dice=["odd"]).goal == 10_000
    assert hotdice.advise("123456", dice="odd").moves[0].points == 1500
    assert hotdice.advise("123455", dice="odd").moves[0].points == 550


def test_a_card_is_a_policy(tmp_path):
    numbers = ["hold_at", "ahead_by", "hold_when_ahead", "behind_by", "hold_when_behind"]
    never = [f"race_from_{whose} = never" for whose in ("own", "rival", "both")]
    (tmp_path / "card.toml").write_text("\n".join([f"{key} = 20" for key in numbers] + never))
    assert pig.grade(tmp_path / "card.toml").gap == pytest.approx(0.03992, abs=1e-5)
