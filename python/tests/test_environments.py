import copy
import itertools

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, seed_test

from pushluck import gym, hotdice, pig, zoo

HOUSES = [
    hotdice.Rules(goal=1500),
    hotdice.Rules("farkle", goal=1500, piggyback=True, no_score=500, ending="exact"),
    hotdice.Rules("facebook", goal=1500, keep="all", hot_dice="must-roll"),
    hotdice.Rules("kingdom-come", goal=1500, seat_dice=["devils head, odd, 2 lucky"]),
]


@pytest.mark.filterwarnings("ignore:an illegal action")
@pytest.mark.parametrize("name", ["pushluck/Pig-v0", "pushluck/HotDice-v0"])
def test_gymnasiums_checker_passes(name):
    check_env(gymnasium.make(name, render_mode="ansi").unwrapped)


@pytest.mark.filterwarnings("ignore:.*not in the possible render_modes")
@pytest.mark.parametrize("name", ["pushluck/Pig-v0", "pushluck/HotDice-v0"])
def test_an_environment_is_made_as_stable_baselines_makes_it(name):
    # Its `make_vec_env` and `maybe_make_env` ask for pictures, and do without after a TypeError.
    with pytest.raises(TypeError, match="rgb_array"):
        gymnasium.make(name, render_mode="rgb_array")
    env = gymnasium.make(name)
    _, info = env.reset(seed=1)
    # Its `predict` gives an action as an array with no dimensions.
    assert env.step(np.array(info["action_mask"].argmax()))[0] in env.observation_space


# It advises against observations with masks in all but its own games, which it knows by name.
@pytest.mark.filterwarnings("ignore:Observation")
@pytest.mark.parametrize("make", [zoo.PigEnv, lambda: zoo.HotDiceEnv(4, HOUSES[1])])
def test_pettingzoos_checkers_pass(make):
    api_test(make(), num_cycles=300)
    seed_test(make)


@pytest.mark.parametrize("rules", HOUSES)
def test_a_mask_offers_each_legal_move_once(rules):
    env, rng = gym.HotDiceEnv(["relaxed", "bank-300"], rules, strict=True), np.random.default_rng(1)

    def after(action):
        """What follows an action with the same dice to come, or None if it is illegal."""
        try:
            return copy.deepcopy(env).step(action)[0].tobytes()
        except ValueError:
            return None

    seen, info = env.reset(seed=1)
    for _ in range(100):
        offered = np.flatnonzero(info["action_mask"])
        outcomes = {after(action) for action in offered}
        assert None not in outcomes
        if not rules.seat_dice and len(offered) < 130:
            assert {after(action) for action in range(130)} - {None} == outcomes
            kept = [
                (*sorted(seen[:6][it >> np.arange(6) & 1 == 1]), it // 64, it % 128 * (it > 127))
                for it in offered
            ]
            assert len(set(kept)) == len(offered)
        seen, _, has_ended, _, info = env.step(rng.choice(offered))
        assert seen in env.observation_space
        if has_ended:
            seen, info = env.reset()


def test_an_illegal_action_loses_with_a_warning():
    env = gym.HotDiceEnv("relaxed")
    env.reset(seed=1)
    with pytest.warns(UserWarning, match="action_mask"):
        assert env.step(0)[1:3] == (-1, True)
    with pytest.raises(ValueError, match="reset"):
        env.step(1)


def first_games(envs, act):
    """The share that is won of each environment's first game."""
    (seen, info), results = envs.reset(seed=1), np.zeros(envs.num_envs)
    while not results.all():
        seen, rewards, has_ended, _, info = envs.step(act(seen, info["action_mask"]))
        assert (has_ended == (rewards != 0)).all()
        results = np.where(results == 0, rewards, results)
    return (results > 0).mean()


# To a goal of 8, many games end before the agent's first choice.
@pytest.mark.parametrize(("goal", "opener"), [(100, None), (100, 0), (8, 1)])
def test_a_vector_of_pig_wins_as_often_as_the_exact_grade_says(goal, opener):
    rules = pig.Rules(goal)
    envs = gymnasium.make_vec("pushluck/Pig-v0", 50_000, rules=rules, opener=opener)
    exact = pig.versus("hold-20", "optimal", rules=rules)
    expected = {None: exact.mean, 0: exact.opening, 1: exact.answering}[opener]
    assert first_games(envs, lambda seen, _: seen[:, 2] >= 20) == pytest.approx(expected, abs=0.008)


def test_a_vector_of_hot_dice_does_too():
    def bank_at_once(_, masks):
        return 127 - masks[:, 127::-1].argmax(axis=1)

    rules = hotdice.Rules("minimal", goal=1000, keep="all", ending="first-to-goal", opening=0)
    envs = gym.HotDiceVectorEnv(30_000, "expert", rules, strict=True)
    expected = hotdice.versus("bank-50", "expert", rules=rules).mean
    assert first_games(envs, bank_at_once) == pytest.approx(expected, abs=0.01)


def test_a_seed_fixes_a_vectors_games():
    def seen(seed):
        envs = gym.PigVectorEnv(8)
        envs.reset(seed=seed)
        return [envs.step(np.zeros(8, int))[0].tolist() for _ in range(50)]

    assert seen(1) == seen(1) != seen(2)


def test_agents_see_their_own_scores_first_and_share_the_loss():
    env, rewards = zoo.HotDiceEnv(3, HOUSES[0]), {}
    env.reset(seed=1)
    for agent in env.agent_iter():
        seen, rewards[agent], has_ended, *_ = env.last()
        scores = [env.observe(it)["observation"][10::3].tolist() for it in env.possible_agents]
        for first, second in itertools.pairwise(scores):
            assert second == first[1:] + first[:1]
        env.step(None if has_ended else np.flatnonzero(seen["action_mask"])[-1])
    assert sorted(rewards.values()) == [-0.5, -0.5, 1]


def test_a_copy_goes_on_alike_and_a_mask_restarts_only_its_games():
    envs = gym.PigVectorEnv(2, "hold-20")
    envs.reset(seed=1)
    twin = copy.deepcopy(envs)
    for _ in range(4):
        seen = envs.step([1, 1])[0]
        assert seen.tolist() == twin.step([1, 1])[0].tolist()
    after = envs.reset(options={"reset_mask": np.array([True, False])})[0]
    assert after[0, 0] == 0 < seen[0, 0] and after[1].tolist() == seen[1].tolist()
