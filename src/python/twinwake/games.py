"""What the three environments share: their options, spaces, rewards and compiled games."""

import json
import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from gymnasium.spaces import Box
from numpy.typing import ArrayLike, NDArray

from twinwake import _core

Floats = NDArray[np.float32]
Flags = NDArray[np.bool_]
Place = str | os.PathLike[str]
Reward = str | Mapping[str, float] | Callable[[Mapping[str, Floats]], ArrayLike]

FEATURES = tuple(_core.FEATURES)
ACTIONS = tuple(_core.ACTIONS)
MEASURES = tuple(_core.MEASURES)
REWARDS: Mapping[str, Mapping[str, float]] = {
    "win": {"won": 1, "lost": -1},
    "damage": {"won": 1, "lost": -1, "damage_dealt": 0.001, "damage_taken": -0.001},
    "score": {"score": 1},
}
METADATA: dict[str, Any] = {"render_modes": ["rgb_array"], "render_fps": 15}
MOST_SEED = 2**62 - 1


@dataclass(frozen=True)
class Options:
    """Every environment takes these as keywords. An empty id stands for the game's default."""

    mode: str = "last_ship"  # A versus mode, "defence" or "invasion".
    opponents: Sequence[int | str] | int | str = 3  # Levels or names. In a defence, allies.
    reward: Reward = "damage"  # One of REWARDS, weights for MEASURES, or a function of them.
    hull: str | Sequence[str] = ""  # For every seat, or for each. Agents have the first seats.
    weapon: str | Sequence[str] = ""
    teams: Sequence[int] | None = None  # For each seat, from 1.
    arena: str = ""
    weather: str = "fresh"
    rules: Place = "standard"
    packs: Sequence[Place] | Place = ()
    simple_steering: bool = False
    max_seconds: float = 600  # Of play. Then the episode is truncated.
    record: bool = False  # Whether a replay can be saved. It makes a step several times slower.
    render_size: tuple[int, int] = (640, 360)


def observation_space() -> Box:
    return Box(-1, 1, (len(FEATURES),), np.float32)


def action_space() -> Box:
    return Box(-1, 1, (len(ACTIONS),), np.float32)


def _for_each_seat(name: str, value: str | Sequence[Any], seats: int) -> Sequence[Any]:
    values = [value] * seats if isinstance(value, str) else value
    if len(values) != seats:
        raise ValueError(f"{name} has {len(values)} entries, but there are {seats} seats")
    return values


def _setup_from(options: Options, agents: int) -> _core.Setup:
    given = options.opponents
    computers = ["idle"] * agents + (
        [given] if isinstance(given, int | np.integer | str) else list(given)
    )
    seats = len(computers)
    hulls = _for_each_seat("hull", options.hull, seats)
    weapons = _for_each_seat("weapon", options.weapon, seats)
    teams = _for_each_seat("teams", options.teams or [0] * seats, seats)
    entrants = [_core.Entrant() for _ in range(seats)]
    for seat, entrant in enumerate(entrants):
        entrant.computer = str(computers[seat])
        entrant.hull, entrant.weapon, entrant.team = hulls[seat], weapons[seat], teams[seat]
    setup = _core.Setup()
    setup.entrants, setup.mode, setup.arena = entrants, options.mode, options.arena
    setup.weather, setup.record = options.weather, options.record
    packs = [options.packs] if isinstance(options.packs, str | os.PathLike) else options.packs
    setup.rules, setup.packs = os.fspath(options.rules), [os.fspath(pack) for pack in packs]
    return setup


def named(measures: Floats) -> dict[str, Floats]:
    """Splits an array whose last axis is MEASURES."""
    return {name: measures[..., place] for place, name in enumerate(MEASURES)}


def _rewarder(reward: Reward) -> Callable[[Floats], Floats]:
    if callable(reward):
        return lambda measures: np.asarray(reward(named(measures)), np.float32)
    if isinstance(reward, str) and reward not in REWARDS:
        raise ValueError(f"the reward {reward!r} is not one of {', '.join(REWARDS)}")
    weights = REWARDS[reward] if isinstance(reward, str) else reward
    if unknown := sorted(set(weights) - set(MEASURES)):
        raise ValueError(f"the measure {unknown[0]!r} is not one of {', '.join(MEASURES)}")
    column = np.array([weights.get(name, 0) for name in MEASURES], np.float32)
    return lambda measures: np.einsum("...m,m->...", measures, column)


def checked_actions(actions: ArrayLike, shape: tuple[int, ...]) -> Floats:
    array = np.ascontiguousarray(actions, np.float32)
    if array.shape != shape:
        raise ValueError(f"actions must have the shape {shape}, not {array.shape}")
    return array


def checked_seed(seed: int | None, luck: np.random.Generator) -> int:
    if seed is None:
        return int(luck.integers(MOST_SEED // 2))
    if not 0 <= seed <= MOST_SEED:
        raise ValueError(f"a seed must be from 0 to {MOST_SEED}, not {seed}")
    return seed


class Games:
    """The base of every environment. `game` and `agent` count from 0."""

    def __init__(
        self, options: Options, render_mode: str | None, agents: int, games: int, threads: int
    ) -> None:
        if render_mode not in (None, *METADATA["render_modes"]):
            raise ValueError(f"render_mode must be 'rgb_array' or None, not {render_mode!r}")
        if min(agents, games, threads) < 1 or not 0 < options.max_seconds <= 3900:
            raise ValueError("counts must be 1 or more, and max_seconds above 0 and up to 3900")
        self.options = options
        self._reward_for = _rewarder(options.reward)
        self._batch = _core.Batch(
            _setup_from(options, agents),
            agents,
            max(round(options.max_seconds * 120), 1),
            options.simple_steering,
            render_mode is not None,
            games,
            threads,
        )

    def state_hash(self, game: int = 0) -> str:
        """Of the whole state, as `twinwake-sim duel` prints it."""
        return f"{self._batch.hash(game):016x}"

    def sight(self, game: int = 0, agent: int = 0) -> dict[str, Any]:
        """What an `exec:` program would be sent now."""
        line: dict[str, Any] = json.loads(self._batch.sight(game, agent))
        return line

    def frame(self, game: int = 0, agent: int = 0) -> NDArray[np.uint8]:
        """The agent's view, as height × width × RGB. It needs render_mode="rgb_array"."""
        return self._batch.frame(game, agent, *self.options.render_size)

    def save_replay(self, path: Place, game: int = 0) -> None:
        """The episode so far, for `twinwake --replay`. It needs record=True."""
        self._batch.save_replay(game, path)
