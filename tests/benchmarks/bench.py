"""What a run measures, and how much of it."""

import os
from contextlib import contextmanager
from dataclasses import dataclass
from types import ModuleType

from tests.benchmarks import records, waits, windows
from tests.benchmarks.games import Game, bot_games

MEASURES = {
    "enter": windows.enter,
    "keys": windows.keys,
    "holds": windows.holds,
    "launch": windows.launch,
    "continue": windows.go_on,
    "entry": records.entry,
    "replay": records.replay,
    "undone": records.undone,
    "idle": windows.idle,
    "windows": waits.window_waits,
    "commands": waits.command_waits,
    "growth": windows.growth,
}
# That one takes minutes by itself.
USUAL = [name for name in MEASURES if name != "growth"]


@dataclass(frozen=True)
class Bench:
    """`environment` is for the processes that open windows. `entries` are the last ones of each game."""

    games: list[Game]
    environment: dict[str, str]
    peer: ModuleType | None
    rounds: int = 11
    entries: int = 300
    entries_in_play: int = 25
    phrases: int = 30
    # Milliseconds added to every sync of the disk.
    slow_syncs: tuple[int, ...] = (0, 100)
    undone: tuple[int, ...] = (1000, 2000, 4000)
    # By then the first backup is made, and the projector has shown each of its layers once.
    warm_up: float = 25
    idle_seconds: float = 25
    minutes: int = 105
    # The teams and years of the games in which the other waits are measured.
    lessons: tuple[tuple[int, int], ...] = ((7, 36), (13, 105))
    largest_scenario: bool = True
    bot_moves: int = 30


@contextmanager
def set_up(folder, screens, peer, lengths=(600, 6000), teams=None, **sizes):
    with screens as variables:
        home = {"KNYAZYA_HOME": str(folder), "KNYAZYA_LANG": "ru", "WAKEPY_FAKE_SUCCESS": "1"}
        yield Bench(bot_games(folder, lengths, teams), os.environ | variables | home, peer, **sizes)
