"""Trains a pilot by evolution: python train.py weights.json [MINUTES]

The pilot is one matrix, from features to actions. It needs the packages twinwake and cma.
"""

import json
import sys
import time
from pathlib import Path

import cma
import numpy as np
from numpy.typing import NDArray

import twinwake

SEEN = "speed heat charge enemy_near lead_x lead_y lead_z aim_x aim_y on_target".split()
FLOWN = ["roll", "pitch", "throttle", "fire"]
INPUTS = [twinwake.FEATURES.index(name) for name in SEEN]
OUTPUTS = [twinwake.ACTIONS.index(name) for name in FLOWN]
SHAPE = (len(FLOWN), len(SEEN) + 1)  # The last column is a constant.
POPULATION, ROUNDS = 24, 6
# Wins are too rare at first to learn from, so damage and a good aim count as well.
REWARD = {"won": 1, "lost": -1, "damage_dealt": 0.002, "damage_taken": -0.001, "aim": 0.001}


def play(pilots: NDArray[np.float64], seeds: list[int]) -> tuple[NDArray[np.float64], float]:
    """Flies every pilot in every round. Gives each one's mean reward, and the share won."""
    games = len(pilots) * len(seeds)
    env = twinwake.VectorEnv(games, opponents=2, reward=REWARD, simple_steering=True)
    weights = np.repeat(pilots.reshape(-1, *SHAPE), len(seeds), axis=0)
    features, _ = env.reset(seed=seeds * len(pilots))
    actions = np.zeros((games, len(twinwake.ACTIONS)), np.float32)
    playing, totals, wins = np.ones(games, bool), np.zeros(games), 0.0
    while playing.any():
        sums = np.einsum("gos,gs->go", weights[..., :-1], features[:, INPUTS]) + weights[..., -1]
        actions[:, OUTPUTS] = np.tanh(sums)
        features, rewards, terminated, truncated, info = env.step(actions)
        totals += rewards * playing
        wins += float((info["won"] * playing).sum())
        playing &= ~(terminated | truncated)
    return totals.reshape(len(pilots), -1).mean(axis=1), wins / games


def train(file: Path, minutes: float) -> None:
    settings = {"popsize": POPULATION, "seed": 1, "verbose": -9}
    search = cma.CMAEvolutionStrategy(np.zeros(SHAPE).ravel(), 0.5, settings)
    began = time.monotonic()
    while True:
        pilot = {"seen": INPUTS, "flown": FLOWN, "weights": search.mean.reshape(SHAPE).tolist()}
        file.write_text(json.dumps(pilot))
        if time.monotonic() - began >= 60 * minutes:
            return
        pilots = search.ask()
        first = search.countiter * ROUNDS
        rewards, won = play(np.array(pilots), list(range(first, first + ROUNDS)))
        search.tell(pilots, (-rewards).tolist())
        print(f"{time.monotonic() - began:4.0f} s: this generation won {won:.0%}", flush=True)


if __name__ == "__main__":
    train(Path(sys.argv[1]), float(sys.argv[2]) if len(sys.argv) > 2 else 2)
