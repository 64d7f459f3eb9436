"""Only the first test needs PettingZoo. Without it, the rest have `object` as the base class."""

import importlib.util
import sys
import types

import numpy as np
import pytest

HAS_PETTINGZOO = importlib.util.find_spec("pettingzoo") is not None
if not HAS_PETTINGZOO:
    sys.modules["pettingzoo"] = types.SimpleNamespace(ParallelEnv=object)

from twinwake.parallel import ParallelEnv  # noqa: E402

REST = np.zeros(9, np.float32)


@pytest.mark.skipif(not HAS_PETTINGZOO, reason="PettingZoo is not installed")
def test_pettingzoo_finds_nothing_wrong():
    from pettingzoo.test import parallel_api_test

    parallel_api_test(ParallelEnv(agents=3, max_seconds=20), num_cycles=400)


def test_every_agent_is_answered_until_the_game_ends_and_then_none_is_left():
    env = ParallelEnv(agents=2, opponents=["ace"], teams=[1, 1, 2], reward="win")
    observations, infos = env.reset(seed=1, options={"ignored": 1})
    assert list(observations) == list(infos) == env.agents == ["seat_1", "seat_2"]
    while env.agents:
        results = env.step(dict.fromkeys(env.agents, REST))
        assert all(list(result) == env.possible_agents for result in results)
        assert all(results[0][name] in env.observation_space(name) for name in results[0])
    assert results[1] == {"seat_1": -1, "seat_2": -1}
    assert all(results[2].values())
    assert env.action_space("seat_1") is env.action_space("seat_1")
    with pytest.raises(RuntimeError, match="reset"):
        env.step({})


def test_each_agent_flies_its_own_seat():
    env = ParallelEnv()
    env.reset(seed=1)
    for _ in range(10):
        env.step({"seat_2": np.eye(9)[3], "seat_1": -np.eye(9)[3]})
    assert env.sight(agent=0)["own"]["speed"] < env.sight(agent=1)["own"]["speed"]
    with pytest.raises(ValueError, match="seat_2"):
        env.step({"seat_1": REST})
