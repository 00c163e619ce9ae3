"""Gymnasium environments, in which one agent plays against built-in policies or other agents.

Importing this registers `pushluck/Pig-v0` and `pushluck/HotDice-v0`, for `gymnasium.make` and
`gymnasium.make_vec`. An episode is one game, with a reward of 1 for a win and -1 for a loss. When
rolling is the only choice, the environment rolls for the agent. `info["action_mask"]` marks the
legal actions.

Every environment takes these keywords:

- `opponent`: a level's name or a `pushluck.agent`, or a list with one for each rival;
- `rules`: a `pig.Rules` or a `hotdice.Rules`;
- `opener`: the seat that moves first, by default a random one. The agent has seat 0;
- `strict`: whether an illegal action raises `ValueError`. Otherwise it loses the game, with a
  warning, since Gymnasium's own checker samples actions without the mask.

`reset(options={"position": {...}})` starts from a position, given as the keywords of `advise`.
"""

import warnings
from typing import Any, TypeAlias

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from . import _arena, _native, hotdice, pig
from ._agent import Observations
from ._questions import whole

__all__ = ["HotDiceEnv", "HotDiceVectorEnv", "PigEnv", "PigVectorEnv"]

_Ints: TypeAlias = NDArray[np.int64]
_Info: TypeAlias = dict[str, Any]


def _warn_of_forfeit() -> None:
    # The text is the same each time, so that Python shows it once.
    warnings.warn(
        'an illegal action lost the game; choose by info["action_mask"], or pass strict=True '
        "to have it raise with the reason",
        stacklevel=3,
    )


class _Env(gymnasium.Env[Observations, np.int64]):
    metadata = {"render_modes": _arena.RENDER_MODES, "render_fps": 1}  # noqa: RUF012

    def __init__(self, arena: _native.Arena, strict: bool, render_mode: str | None) -> None:
        self._arena, self._strict = arena, strict
        self.render_mode = _arena.checked_render_mode(render_mode)
        self.observation_space = _arena.observation_space(arena)
        self.action_space = gymnasium.spaces.Discrete(arena.actions)

    def reset(
        self, *, seed: int | None = None, options: _Info | None = None
    ) -> tuple[Observations, _Info]:
        super().reset(seed=seed)
        self._arena.reset(_arena.draw_seed(self.np_random), _arena.position_in(options))
        observation, mask = self._arena.observe(0)
        return observation, {"action_mask": mask}

    def step(
        self, action: int | np.int64 | np.bool_
    ) -> tuple[Observations, float, bool, bool, _Info]:
        number = int(action) if isinstance(action, np.bool_) else action
        reward, is_illegal = self._arena.step(number, self._strict)
        if is_illegal:
            _warn_of_forfeit()
        observation, mask = self._arena.observe(0)
        return observation, reward, reward != 0, False, {"action_mask": mask}

    def action_masks(self) -> NDArray[np.bool_]:
        """The legal actions, under the name that action-masking libraries look for."""
        return self._arena.observe(0)[1].astype(np.bool_)

    def render(self) -> Any:
        return self._arena.describe() if self.render_mode else None


class _VectorEnv(VectorEnv[Observations, _Ints, NDArray[Any]]):
    metadata = {"render_modes": [], "autoreset_mode": AutoresetMode.NEXT_STEP}  # noqa: RUF012

    def __init__(
        self, arena: _native.Arena, num_envs: int, strict: bool, render_mode: None
    ) -> None:
        if render_mode is not None:
            raise _arena.RenderModeError("a vector environment does not render")
        self._arena, self._strict, self.num_envs = arena, strict, num_envs
        self.single_observation_space = _arena.observation_space(arena)
        self.single_action_space = gymnasium.spaces.Discrete(arena.actions)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)

    def _observe(self) -> tuple[Observations, _Info]:
        observations, masks = self._arena.observe_all()
        return observations, {"action_mask": masks, "_action_mask": np.ones(self.num_envs, bool)}

    def reset(
        self, *, seed: int | None = None, options: _Info | None = None
    ) -> tuple[Observations, _Info]:
        super().reset(seed=seed)
        chosen = (options or {}).get("reset_mask")
        position = _arena.position_in(options, "reset_mask")
        if chosen is None:
            self._arena.reset(_arena.draw_seed(self.np_random), position)
        elif position is not None:
            raise ValueError("give either a position or a reset_mask")
        elif np.shape(chosen) == (self.num_envs,):
            self._arena.restart(np.flatnonzero(chosen).tolist())
        else:
            raise ValueError(f"reset_mask must have the shape ({self.num_envs},)")
        return self._observe()

    def step(
        self, actions: NDArray[Any]
    ) -> tuple[Observations, NDArray[Any], NDArray[Any], NDArray[Any], _Info]:
        actions = np.asarray(actions)
        if actions.dtype.kind not in "biu":
            raise TypeError(f"actions must be whole numbers, not {actions.dtype}")
        if actions.shape != (self.num_envs,):
            raise ValueError(f"actions must have the shape ({self.num_envs},), not {actions.shape}")
        whole_actions = np.ascontiguousarray(actions, dtype=np.int64)
        rewards, is_any_illegal = self._arena.step_all(whole_actions, self._strict)
        if is_any_illegal:
            _warn_of_forfeit()
        observations, info = self._observe()
        return observations, rewards, rewards != 0, np.zeros(self.num_envs, bool), info


class PigEnv(_Env):
    """Pig. The observation is `[me, opponent, turn]`. Action 0 rolls, and 1 holds.

    With several rivals, each one's score stands there, in the order of play.
    """

    def __init__(
        self,
        opponent: _arena.Opponent = "optimal",
        rules: pig.Rules | None = None,
        opener: int | None = None,
        strict: bool = False,
        render_mode: str | None = None,
    ) -> None:
        seats = _arena.against(opponent)
        super().__init__(_arena.pig_arena(rules, seats, 1, opener), strict, render_mode)


class HotDiceEnv(_Env):
    """Hot Dice, against one to seven rivals.

    Bits 0 to 5 of an action are the dice to keep, and bit 6 banks. 128 takes a piggyback, and 129
    declines it. The observation has:

    - six faces, with 0 for no die and 7 for a wild;
    - the turn total, or the points of a piggyback on offer, and then that offer's dice;
    - whether this is a last turn, in which the player must pass the leader;
    - in a game with rounds, the position in it of the player to move, from 1, and otherwise 0;
    - for each player, starting with the agent: their score, whether they have opened, and their
      busts in a row;
    - only with a fixed number of turns, the mover's turns left, counting this one.
    """

    def __init__(
        self,
        opponent: _arena.Opponent = "expert",
        rules: hotdice.Rules | None = None,
        opener: int | None = None,
        strict: bool = False,
        render_mode: str | None = None,
    ) -> None:
        seats = _arena.against(opponent)
        super().__init__(_arena.hotdice_arena(rules, seats, 1, opener), strict, render_mode)


class PigVectorEnv(_VectorEnv):
    """Many games of `PigEnv`, stepped in Rust. A game that has ended restarts at the next step."""

    def __init__(
        self,
        num_envs: int = 1,
        opponent: _arena.Opponent = "optimal",
        rules: pig.Rules | None = None,
        opener: int | None = None,
        strict: bool = False,
        render_mode: None = None,
    ) -> None:
        seats, count = _arena.against(opponent), whole("num_envs", num_envs)
        super().__init__(_arena.pig_arena(rules, seats, count, opener), count, strict, render_mode)


class HotDiceVectorEnv(_VectorEnv):
    """Many games of `HotDiceEnv`, stepped in Rust, which restart as `PigVectorEnv`'s do."""

    def __init__(
        self,
        num_envs: int = 1,
        opponent: _arena.Opponent = "expert",
        rules: hotdice.Rules | None = None,
        opener: int | None = None,
        strict: bool = False,
        render_mode: None = None,
    ) -> None:
        seats, count = _arena.against(opponent), whole("num_envs", num_envs)
        super().__init__(
            _arena.hotdice_arena(rules, seats, count, opener), count, strict, render_mode
        )


for _game in ["Pig", "HotDice"]:
    gymnasium.register(
        f"pushluck/{_game}-v0",
        entry_point=f"pushluck.gym:{_game}Env",
        vector_entry_point=f"pushluck.gym:{_game}VectorEnv",
    )
