"""Trains Stable-Baselines3's MaskablePPO on either game, and grades what it has learnt.

    python learn_sb3.py pig|hotdice [--steps N]

It needs `pushluck[gymnasium]` and sb3-contrib.
"""

import argparse

from sb3_contrib import MaskablePPO
from stable_baselines3.common.vec_env import VecNormalize

import pushluck
from pushluck import hotdice, pig
from pushluck.sb3 import VecEnv

parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
parser.add_argument("game", choices=["pig", "hotdice"])
parser.add_argument("--steps", type=int, default=1_000_000)
args = parser.parse_args()

name = "pushluck/Pig-v0" if args.game == "pig" else "pushluck/HotDice-v0"
envs = VecNormalize(VecEnv(name, 256), norm_reward=False)
model = MaskablePPO(
    "MlpPolicy", envs, learning_rate=1e-3, n_steps=64, batch_size=1024, n_epochs=4, gamma=1, seed=1
)
model.learn(args.steps)

learnt = pushluck.agent(
    lambda seen, masks: model.predict(
        envs.normalize_obs(seen), action_masks=masks, deterministic=True
    )[0]
)
print(pig.grade(learnt) if args.game == "pig" else hotdice.grade(learnt))
