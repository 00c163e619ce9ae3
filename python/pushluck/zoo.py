"""PettingZoo environments, in which several agents take turns.

The agents are `player_0`, `player_1` and so on. An observation is a dictionary of `observation`
and `action_mask`, which are laid out as in `pushluck.gym`. The winner's reward is 1, and the others
share -1. An illegal action raises `ValueError`, and changes nothing.
"""

from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from . import _arena, _native, hotdice, pig
from ._questions import whole

__all__ = ["HotDiceEnv", "PigEnv"]


class _Env(AECEnv[str, dict[str, Any], Any]):
    def __init__(self, name: str, arena: _native.Arena, players: int, render_mode: str | None):
        self._arena, self._generator = arena, np.random.default_rng()
        self.metadata = {
            "name": name,
            "render_modes": _arena.RENDER_MODES,
            "is_parallelizable": False,
        }
        self.render_mode = _arena.checked_render_mode(render_mode)
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self.action_spaces = {it: spaces.Discrete(arena.actions) for it in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=_arena.observation_space(arena),
                action_mask=spaces.Box(0, 1, (arena.actions,), np.int8),
            )
            for agent in self.possible_agents
        }
        self.reset()

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._generator = np.random.default_rng(seed)
        # PettingZoo's own checker passes an option called "options".
        self._arena.reset(_arena.draw_seed(self._generator), _arena.position_in(options, "options"))
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[self._arena.turn()[0]]

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        if agent not in self.possible_agents:
            raise KeyError(f"the agents are {self.possible_agents}, and {agent!r} is none of them")
        observation, mask = self._arena.observe(self.possible_agents.index(agent))
        return {"observation": observation, "action_mask": mask}

    def step(self, action: int | None) -> None:
        if not self.agents:
            raise ValueError("the game is over; call reset()")
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        self._arena.act(whole("an action", action))
        current, winner = self._arena.turn()
        self.agent_selection = self.possible_agents[current]
        if winner is not None:
            self.rewards = dict.fromkeys(self.agents, -1 / (len(self.agents) - 1))
            self.rewards[self.possible_agents[winner]] = 1.0
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()

    def render(self) -> str | None:
        return self._arena.describe() if self.render_mode else None

    def close(self) -> None:
        """There is nothing to release."""


class PigEnv(_Env):
    """Pig for two to eight agents. `opener` moves first, and is by default a random seat."""

    def __init__(
        self,
        rules: pig.Rules | None = None,
        opener: int | None = None,
        render_mode: str | None = None,
        players: int = 2,
    ) -> None:
        seats = _native.seats(whole("players", players))
        arena = _arena.pig_arena(rules, [None] * seats, 1, opener)
        super().__init__("pig_v0", arena, seats, render_mode)


class HotDiceEnv(_Env):
    """Hot Dice for two to eight agents. `opener` moves first, and is by default a random seat."""

    def __init__(
        self,
        players: int = 2,
        rules: hotdice.Rules | None = None,
        opener: int | None = None,
        render_mode: str | None = None,
    ) -> None:
        seats = _native.seats(whole("players", players))
        arena = _arena.hotdice_arena(rules, [None] * seats, 1, opener)
        super().__init__("hotdice_v0", arena, seats, render_mode)
