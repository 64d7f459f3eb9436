from os import PathLike

import numpy as np
from numpy.typing import NDArray

FEATURES: list[str]
ACTIONS: list[str]
MEASURES: list[str]

_Results = tuple[NDArray[np.float32], NDArray[np.float32], NDArray[np.bool_], NDArray[np.bool_]]

class Entrant:
    computer: str
    hull: str
    weapon: str
    team: int

class Setup:
    entrants: list[Entrant]
    rules: str
    arena: str
    packs: list[str]
    mode: str
    weather: str
    record: bool

class Batch:
    def __init__(
        self,
        setup: Setup,
        agents: int,
        longest_ticks: int,
        simple_steering: bool,
        draws: bool,
        games: int,
        threads: int,
    ) -> None: ...
    def reset(self, seeds: NDArray[np.int64]) -> _Results: ...
    def step(self, actions: NDArray[np.float32], again: bool) -> _Results: ...
    def seconds_in_cpp(self, actions: NDArray[np.float32], steps: int) -> float: ...
    def hash(self, game: int) -> int: ...
    def sight(self, game: int, agent: int) -> str: ...
    def frame(self, game: int, agent: int, width: int, height: int) -> NDArray[np.uint8]: ...
    def save_replay(self, game: int, path: str | PathLike[str]) -> None: ...
