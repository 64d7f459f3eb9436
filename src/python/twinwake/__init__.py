"""Twinwake's dogfights, as environments for pilots that learn.

`twinwake.parallel` has the one for several agents. It needs PettingZoo.
"""

import gymnasium

from twinwake.env import Env
from twinwake.games import ACTIONS, FEATURES, MEASURES, REWARDS, Options
from twinwake.vector import VectorEnv

__all__ = ["ACTIONS", "FEATURES", "MEASURES", "REWARDS", "Env", "Options", "VectorEnv"]

gymnasium.register(
    "Twinwake-v0",
    entry_point="twinwake.env:Env",
    vector_entry_point="twinwake.vector:VectorEnv",
)
