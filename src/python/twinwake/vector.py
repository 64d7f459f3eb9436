"""Many games at once."""

import os
from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode
from gymnasium.vector.utils import batch_space

from twinwake import games
from twinwake.games import Flags, Floats


class VectorEnv(games.Games, gymnasium.vector.VectorEnv[Floats, Floats, Any]):
    """As Env, with a first axis of `num_envs`. They step on threads, without the GIL.

    The step after a game's last starts it again, with its seed raised by `num_envs`.
    """

    metadata = {**games.METADATA, "autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self,
        num_envs: int = 64,
        threads: int | None = None,
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        threads = min(os.cpu_count() or 1, 256) if threads is None else threads
        super().__init__(games.Options(**options), render_mode, 1, num_envs, threads)
        self.num_envs = num_envs
        self.render_mode = render_mode
        self.single_observation_space = games.observation_space()
        self.single_action_space = games.action_space()
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self._ended = np.zeros(num_envs, np.bool_)
        self._threads_process = os.getpid() if threads > 1 else None

    def _check_process(self) -> None:
        if self._threads_process not in (None, os.getpid()):
            raise RuntimeError("threads do not survive a fork: make the VectorEnv in the child")

    def reset(
        self, *, seed: int | list[int] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Floats, dict[str, Any]]:
        """Game i has the seed `seed + i`, or `seed[i]`. options["reset_mask"] picks some games."""
        self._check_process()
        if isinstance(seed, np.integer):
            seed = int(seed)
        if seed is None or isinstance(seed, int):
            super().reset(seed=seed)
            seeds = games.checked_seed(seed, self.np_random) + np.arange(self.num_envs)
        else:
            seeds = np.array([games.checked_seed(each, self.np_random) for each in seed])
        mask = np.asarray((options or {}).get("reset_mask", np.ones(self.num_envs)), np.bool_)
        if seeds.shape != (self.num_envs,) or mask.shape != seeds.shape:
            raise ValueError(f"seeds and reset_mask must each have {self.num_envs} entries")
        features, *_ = self._batch.reset(np.where(mask, seeds, -1))
        self._ended &= ~mask
        return features[:, 0], {}

    def step(self, actions: Floats) -> tuple[Floats, Floats, Flags, Flags, dict[str, Any]]:
        """The info holds an array for each of MEASURES."""
        self._check_process()
        checked = games.checked_actions(actions, (self.num_envs, len(games.ACTIONS)))
        features, all_measures, terminated, truncated = self._batch.step(checked, True)
        measures = all_measures[:, 0]
        rewards = np.where(self._ended, np.float32(0), self._reward_for(measures))
        self._ended = terminated | truncated
        return features[:, 0], rewards, terminated, truncated, games.named(measures)

    def render(self) -> Any:
        if not self.render_mode:
            return None
        return tuple(self.frame(game) for game in range(self.num_envs))
