"""The Gymnasium environment."""

from typing import Any

import gymnasium
import numpy as np

from twinwake import games
from twinwake.games import Floats


class Env(games.Games, gymnasium.Env[Floats, Floats]):
    """One agent, in seat 1. A step is a fifteenth of a second. `options` are those of Options."""

    metadata = games.METADATA

    def __init__(self, render_mode: str | None = None, **options: Any) -> None:
        super().__init__(games.Options(**options), render_mode, agents=1, games=1, threads=1)
        self.render_mode = render_mode
        self.observation_space = games.observation_space()
        self.action_space = games.action_space()

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Floats, dict[str, Any]]:
        """`seed` is the game's own, as `twinwake-sim duel --seed` takes it."""
        super().reset(seed=seed)
        features, *_ = self._batch.reset(np.array([games.checked_seed(seed, self.np_random)]))
        return features[0, 0], {}

    def step(self, action: Floats) -> tuple[Floats, float, bool, bool, dict[str, Any]]:
        """The info holds each of MEASURES."""
        checked = games.checked_actions(action, (len(games.ACTIONS),))
        features, measures, terminated, truncated = self._batch.step(checked, False)
        info = dict(zip(games.MEASURES, measures[0, 0].tolist(), strict=True))
        reward = float(self._reward_for(measures[0, 0]))
        return features[0, 0], reward, bool(terminated[0]), bool(truncated[0]), info

    def render(self) -> Any:
        return self.frame() if self.render_mode else None
