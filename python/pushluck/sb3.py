"""Our vector environments, as Stable-Baselines3 and its `MaskablePPO` take them."""

from collections.abc import Iterable
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray
from stable_baselines3.common import vec_env

from . import gym  # noqa: F401 - This registers the environments.
from ._agent import Observations

__all__ = ["VecEnv"]

_Indices = int | Iterable[int] | None


class VecEnv(vec_env.VecEnv):  # type: ignore[misc, unused-ignore]
    """Many games stepped in Rust, as in `VecEnv("pushluck/Pig-v0", 64, opponent="race")`.

    The keywords are the environment's. Wrap it in `VecMonitor` to log the rewards.
    """

    def __init__(self, env_id: str, n_envs: int, **keywords: Any) -> None:
        self._envs = envs = gymnasium.make_vec(env_id, n_envs, **keywords)
        super().__init__(n_envs, envs.single_observation_space, envs.single_action_space)
        self.reset()

    def reset(self) -> Observations:
        seen, self._info = self._envs.reset(seed=self._seeds[0], options=self._options[0])
        self._reset_seeds()
        self._reset_options()
        return np.asarray(seen)

    def step_async(self, actions: NDArray[Any]) -> None:
        self._actions = actions

    def step_wait(self) -> tuple[Observations, NDArray[Any], NDArray[Any], list[dict[str, Any]]]:
        seen, rewards, ended, _, self._info = self._envs.step(self._actions)
        infos = [
            {"terminal_observation": seen[index], "TimeLimit.truncated": False} if has_ended else {}
            for index, has_ended in enumerate(ended)
        ]
        # Stable-Baselines3 expects the next game at once, and Gymnasium a step later.
        if ended.any():
            seen, self._info = self._envs.reset(options={"reset_mask": ended})
        return seen, rewards.astype(np.float32), ended, infos

    def action_masks(self) -> NDArray[np.bool_]:
        """The legal actions of every game."""
        return np.asarray(self._info["action_mask"], np.bool_)

    def env_method(
        self, method_name: str, *given: Any, indices: _Indices = None, **named: Any
    ) -> list[Any]:
        if method_name != "action_masks":
            raise AttributeError(f"the games have no method {method_name!r} of their own")
        return list(self.action_masks()[list(self._get_indices(indices))])

    def get_attr(self, attr_name: str, indices: _Indices = None) -> list[Any]:
        owner = self if attr_name == "action_masks" else self._envs
        return [getattr(owner, attr_name) for _ in self._get_indices(indices)]

    def set_attr(self, attr_name: str, value: Any, indices: _Indices = None) -> None:
        raise AttributeError(f"the games have no attribute {attr_name!r} of their own")

    def env_is_wrapped(self, wrapper_class: type, indices: _Indices = None) -> list[bool]:
        return [False for _ in self._get_indices(indices)]

    def close(self) -> None:
        self._envs.close()
