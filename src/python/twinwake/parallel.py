"""The PettingZoo parallel environment."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import pettingzoo
from gymnasium.spaces import Box

from twinwake import games
from twinwake.games import Floats

Infos = dict[str, dict[str, float]]


class ParallelEnv(games.Games, pettingzoo.ParallelEnv):  # type: ignore[misc]
    """Agents "seat_1" and so on, and no opponents unless some are asked for.

    Every agent stays until the game ends: one that loses its ship comes back, or flies a moth.
    """

    metadata = {**games.METADATA, "name": "twinwake_v0"}

    def __init__(self, agents: int = 2, render_mode: str | None = None, **options: Any) -> None:
        chosen = games.Options(**{"opponents": (), **options})
        super().__init__(chosen, render_mode, agents, games=1, threads=1)
        self.render_mode = render_mode
        self.possible_agents = [f"seat_{seat + 1}" for seat in range(agents)]
        self.agents: list[str] = []
        self.observation_spaces = {name: games.observation_space() for name in self.possible_agents}
        self.action_spaces = {name: games.action_space() for name in self.possible_agents}
        self._luck = np.random.default_rng()

    def observation_space(self, agent: str) -> Box:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Box:
        return self.action_spaces[agent]

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[str, Floats], Infos]:
        features, *_ = self._batch.reset(np.array([games.checked_seed(seed, self._luck)]))
        if seed is not None:
            self._luck = np.random.default_rng(seed)
        self.agents = list(self.possible_agents)
        return self._by_agent(features[0]), {name: {} for name in self.agents}

    def step(
        self, actions: Mapping[str, Floats]
    ) -> tuple[dict[str, Floats], dict[str, float], dict[str, bool], dict[str, bool], Infos]:
        everyone = self.possible_agents
        if not self.agents:
            raise RuntimeError("there is no game in play: call reset() before stepping")
        if set(actions) != set(everyone):
            raise ValueError(f"actions must be for {everyone}, not {list(actions)}")
        rows = [games.checked_actions(actions[name], (len(games.ACTIONS),)) for name in everyone]
        features, measures, terminated, truncated = self._batch.step(np.stack(rows), False)
        if terminated[0] or truncated[0]:
            self.agents = []
        infos = [dict(zip(games.MEASURES, row, strict=True)) for row in measures[0].tolist()]
        return (
            self._by_agent(features[0]),
            self._by_agent(self._reward_for(measures[0]).tolist()),
            dict.fromkeys(everyone, bool(terminated[0])),
            dict.fromkeys(everyone, bool(truncated[0])),
            self._by_agent(infos),
        )

    def render(self) -> Any:
        return self.frame() if self.render_mode else None

    def _by_agent(self, values: Any) -> dict[str, Any]:
        return dict(zip(self.possible_agents, values, strict=True))
