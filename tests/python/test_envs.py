"""Run by tools/check-python, against an installed wheel. TWINWAKE_SIM names twinwake-sim."""

import json
import os
import runpy
import subprocess
import sys
import threading
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import twinwake

EXAMPLES = Path(__file__).parents[2] / "examples"
REST = np.zeros(9, np.float32)


def sim(folder, *arguments):
    command = [os.environ["TWINWAKE_SIM"], "--data-dir", folder, *map(str, arguments)]
    return json.loads(subprocess.check_output(command))


def play(env, seed, choose):
    env.reset(seed=seed)
    while True:
        _, _, terminated, truncated, info = env.step(choose(env))
        if terminated or truncated:
            return info


def chase(env):
    controls = chase.decide(env.sight())
    return np.array([controls.get(name, 0) for name in twinwake.ACTIONS], np.float32)


chase.decide = runpy.run_path(str(EXAMPLES / "programs/chaser.py"))["decide"]


def test_gymnasium_finds_nothing_wrong():
    check_env(gymnasium.make("Twinwake-v0", render_mode="rgb_array").unwrapped)


@pytest.mark.parametrize(
    ("options", "flags"),
    [
        ({}, ["duel"]),
        ({"mode": "tow", "arena": "ring_reef"}, ["duel", "--mode", "tow", "--arena", "ring_reef"]),
        ({"mode": "defence", "weather": "gale"}, ["invasion", "--lamp", "gale"]),
    ],
)
def test_a_pilot_plays_the_same_game_here_as_through_exec(tmp_path, options, flags):
    env = twinwake.Env(opponents=3, simple_steering=True, max_seconds=3900, **options)
    play(env, 7, chase)
    program = f"exec:'{sys.executable}' '{EXAMPLES}/programs/chaser.py'"
    line = sim(tmp_path, *flags, "--seed", 7, "--p1", program, "--p2", 3)
    assert env.state_hash() == line["hash"]


def test_games_are_the_same_on_any_number_of_threads_and_alone():
    actions = np.random.default_rng(1).uniform(-1, 1, (200, 5, 9)).astype(np.float32)
    hashes = []
    for threads in (1, 2, 5):
        games = gymnasium.make_vec("Twinwake-v0", 5, threads=threads)
        games.reset(seed=10)
        for step in actions:
            games.step(step)
        hashes.append([games.state_hash(game) for game in range(5)])
    alone = twinwake.Env()
    alone.reset(seed=13)
    for step in actions:
        alone.step(step[3])
    assert hashes[0] == hashes[1] == hashes[2]
    assert hashes[0][3] == alone.state_hash()
    assert len(set(hashes[0])) == 5


def test_a_vector_starts_a_game_again_on_the_step_after_its_last():
    games = twinwake.VectorEnv(2, max_seconds=0.2, reward=lambda measures: measures["won"] + 1)
    games.reset(seed=1)
    steps = [games.step(np.zeros((2, 9))) for _ in range(4)]
    assert [step[3].all() for step in steps] == [False, False, True, False]
    assert [step[1][0] for step in steps] == [1, 1, 1, 0]
    fresh = twinwake.Env()
    assert np.array_equal(steps[3][0][1], fresh.reset(seed=4)[0])

    kept = games.state_hash(0)
    games.reset(seed=[0, 9], options={"reset_mask": np.array([False, True])})
    fresh.reset(seed=9)
    assert (games.state_hash(0), games.state_hash(1)) == (kept, fresh.state_hash())


def test_rewards_follow_the_outcome():
    won = play(twinwake.Env(opponents="idle", simple_steering=True), 1, chase)
    lost = play(twinwake.Env(opponents="ace"), 1, lambda env: REST)
    assert (won["won"], won["lost"], lost["won"], lost["lost"]) == (1, 0, 0, 1)

    env = twinwake.Env(opponents="ace", reward={"damage_taken": -2})
    env.reset(seed=1)
    steps = [env.step(REST) for _ in range(200)]
    assert sum(step[1] for step in steps) == -2 * sum(step[4]["damage_taken"] for step in steps) < 0


def test_an_episode_is_saved_as_a_replay_that_holds(tmp_path):
    env = twinwake.Env(record=True, simple_steering=True)
    play(env, 2, chase)
    env.save_replay(tmp_path / "a game.replay")
    line = sim(tmp_path, "replay", tmp_path / "a game.replay")
    assert (line["verified"], line["hash"]) == (True, env.state_hash())


def test_a_frame_shows_the_ship_in_its_colour():
    env = twinwake.Env(render_mode="rgb_array", render_size=(320, 200))
    env.reset(seed=1)
    for _ in range(30):
        env.step(REST)
    frame = env.render()
    assert (frame.shape, frame.dtype) == ((200, 320, 3), np.uint8)
    red, green, blue = frame[100:, 120:200].reshape(-1, 3).T.astype(int)
    assert ((green > red + 60) & (blue > red + 60)).sum() > 50  # The first seat's is aqua.


@pytest.mark.parametrize(
    ("action", "words"),
    [
        (np.zeros(8), "shape"),
        (np.zeros((1, 9)), "shape"),
        (None, "shape"),
        (np.full(9, np.nan), "NaN"),
        (np.full(9, np.inf), "infinity"),
    ],
)
def test_a_bad_action_is_refused_and_changes_nothing(action, words):
    env = twinwake.Env()
    env.reset(seed=1)
    before = env.state_hash()
    with pytest.raises(ValueError, match=words):
        env.step(action)
    assert env.state_hash() == before


def test_a_call_at_the_wrong_time_says_what_to_do(tmp_path):
    env = twinwake.Env(max_seconds=0.1)
    with pytest.raises(RuntimeError, match="reset"):
        env.step(REST)
    play(env, 1, lambda env: REST)
    with pytest.raises(RuntimeError, match="the game is over"):
        env.step(REST)
    with pytest.raises(RuntimeError, match="record=True"):
        env.save_replay(tmp_path / "none")
    with pytest.raises(RuntimeError, match="render_mode"):
        env.frame()
    with pytest.raises(IndexError, match="no agent 1"):
        env.sight(agent=1)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"mode": "lanturn"}, "lantern"),
        ({"mode": "career"}, "versus mode"),
        ({"opponents": 11}, "computer pilot"),
        ({"opponents": "exec:true"}, "computer pilot"),
        ({"opponents": []}, "two to four"),
        ({"hull": ["coble"]}, "2 seats"),
        ({"reward": {"fame": 1}}, "fame"),
        ({"rules": "no such file"}, "no such file"),
        ({"max_seconds": float("nan")}, "max_seconds"),
    ],
)
def test_a_bad_option_is_named(options, words):
    with pytest.raises(ValueError, match=words):
        twinwake.Env(**options)


def test_threads_of_python_may_share_a_vector():
    games = twinwake.VectorEnv(4, threads=2, opponents="idle")
    games.reset(seed=1)

    def work():
        for _ in range(50):
            games.step(np.zeros((4, 9)))

    threads = [threading.Thread(target=work) for _ in range(3)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert games.sight(3)["tick"] == 3 * 50 * 8


def test_the_example_trains_a_pilot_that_exec_can_fly(tmp_path):
    weights = tmp_path / "weights.json"
    subprocess.check_call([sys.executable, EXAMPLES / "learning/train.py", weights, "0.002"])
    assert np.any(json.loads(weights.read_text())["weights"])
    program = f"exec:'{sys.executable}' '{EXAMPLES}/learning/fly.py' '{weights}'"
    assert sim(tmp_path, "duel", "--p1", program)["ticks"] > 0


def test_numpy_integers_serve_as_seeds_and_levels():
    plain = twinwake.VectorEnv(2, opponents=3)
    given = twinwake.VectorEnv(2, opponents=np.int64(3))
    plain.reset(seed=5)
    given.reset(seed=np.int64(5))
    assert given.state_hash(1) == plain.state_hash(1)


def test_one_pack_needs_no_list():
    with pytest.raises(ValueError, match="nowhere"):
        twinwake.Env(packs="nowhere")


def test_a_forked_child_is_told_that_it_has_no_threads():
    env = twinwake.VectorEnv(4, threads=2)
    if (child := os.fork()) == 0:
        try:
            env.reset(seed=1)
        except RuntimeError:
            os._exit(7)
        os._exit(0)
    assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == 7
