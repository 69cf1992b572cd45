"""The rows that need windows. Each measurement is a process of its own."""

import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from pathlib import Path
from statistics import median, quantiles
from tempfile import mkdtemp
from time import perf_counter

from knyazya.princes.rules.steward import STEWARD
from tests.benchmarks.table import Row, in_turns, milliseconds, time_row

ROOT = Path(__file__).parents[2]
MOST_CORE = 0.01
MOST_MEBIBYTES = 190
# A margin for what the allocator keeps.
NO_GROWTH_MEBIBYTES = 1
HOLDS = {
    "play": "play",
    "search": "a search with no match",
    "backup": "a backup",
    "side_windows": "opening the kit and the debrief",
    "kit": "a kit",
    "pack": "a lesson pack",
    "report": "a report",
}


def launch(bench):
    trials = [partial(_launch, bench, 1, "bare"), partial(_launch, bench, 1)]
    trials += [partial(_launch, bench, 2, "open", game.file()) for game in bench.games]
    bare, start, *reopened, first = _warm(bench, *trials, partial(_first_launch, bench, bench.games[0]))
    yield time_row("Launch to the start screen", 0, start, bare, 2)
    for game, seconds in zip(bench.games, reopened, strict=True):
        yield time_row("Launch to a game on both screens", len(game), seconds, bare, 5)
    yield time_row("The same with no map layout on disk", len(bench.games[0]), first, bare, 5)


def go_on(bench):
    for game in bench.games:
        at_home, freezes = in_new_home(bench), []
        (games := Path(at_home.environment["KNYAZYA_HOME"], "games")).mkdir()
        game.file().rename(games / "game.knyazya")
        bare, ours = _warm(bench, partial(_launch, bench, 1, "bare"), partial(_continue, at_home, freezes))
        what = f"Continue to both screens (longest freeze before it {milliseconds(median(freezes))})"
        yield time_row(what, len(game), ours, bare, 2)


def enter(bench):
    for game in bench.games:
        by_hand = [record.serial for record in game.records if record.desk != STEWARD]
        before = by_hand[-bench.entries :][0] - 1
        times = in_console(bench, "in_console:enter", game.file(before), game.file())
        yield _slowest("Enter to both screens", game, times, 2)


def keys(bench):
    for game in bench.games:
        yield _slowest(
            "A keystroke to the new rows",
            game,
            in_console(bench, "in_console:keys", game.file(), bench.phrases),
            1,
        )


def holds(bench):
    game = bench.games[-1]
    for sync_ms in bench.slow_syncs:
        disk = {"LD_PRELOAD": _slow_disk(game.folder, sync_ms)} if sync_ms else {}
        files = game.file(len(game) - bench.entries_in_play), game.file()
        on_disk = replace(bench, environment=bench.environment | disk)
        times = in_console(on_disk, "holds:holds", *files, *HOLDS)
        longest = {HOLDS[name]: seconds for name, seconds in times["longest"].items()}
        launching = _program("launched", "after", "open", game.file())
        after = subprocess.check_output(launching, env=on_disk.environment, cwd=ROOT)
        for during, seconds in ({"just after a launch": float(after)} | longest).items():
            what = f"Longest hold{f', {sync_ms} ms a sync' if sync_ms else ''}: {during}"
            yield time_row(what, len(game), seconds, times["plain"], 6)


def idle(bench):
    for game, used in _side_by_side(bench, "in_console:idle", bench.warm_up, bench.idle_seconds):
        core, peak = used["core"], used["peak"]
        yield _limit("Idle: share of a core", game, f"{core:.1%}", f"{MOST_CORE:.0%}", core <= MOST_CORE)
        yield _limit(
            "Idle: peak memory", game, f"{peak:.0f} MiB", f"{MOST_MEBIBYTES} MiB", peak <= MOST_MEBIBYTES
        )


def growth(bench):
    for game, sizes in _side_by_side(bench, "in_console:growth", bench.warm_up, bench.minutes):
        grown = sizes[-1] - sizes[0]
        what = f"Idle: growth over {bench.minutes} game minutes"
        yield _limit(
            what, game, f"{grown:+.1f} MiB", f"{NO_GROWTH_MEBIBYTES} MiB", grown <= NO_GROWTH_MEBIBYTES
        )


def _side_by_side(bench, measure, *arguments):
    """For measures that the games cannot spoil for each other."""
    with ThreadPoolExecutor() as pool:
        runs = [pool.submit(in_console, bench, measure, game.file(), *arguments) for game in bench.games]
    return [(game, run.result()) for game, run in zip(bench.games, runs, strict=True)]


def _slowest(what, game, times, most):
    slowest = quantiles(times["ours"], n=100, method="inclusive")[-1]
    what = f"{what}, p99 (median {milliseconds(median(times['ours']))})"
    return time_row(what, len(game), slowest, median(times["plain"]), most)


def _slow_disk(folder, sync_ms):
    source, library = Path(__file__).with_name("slow_disk.c"), folder / f"slow-{sync_ms}.so"
    subprocess.run(["cc", "-shared", "-fPIC", f"-DSYNC_MS={sync_ms}", "-o", library, source], check=True)
    return str(library)


def _limit(what, game, figure, most, held):
    return Row(what, len(game), figure, "", "", f"≤ {most}", held)


def _program(module, *arguments):
    return [sys.executable, "-m", f"tests.benchmarks.{module}", *map(str, arguments)]


def _launch(bench, windows, *arguments):
    command, began = _program("launched", *arguments), perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=bench.environment, cwd=ROOT) as process:
        painted, seconds = process.stdout.readline(), perf_counter() - began
    assert int(painted) == windows
    return seconds


def _first_launch(bench, game):
    return _launch(in_new_home(bench), 2, "open", game.file())


def _continue(bench, freezes):
    printed = subprocess.check_output(_program("launched", "continue"), env=bench.environment, cwd=ROOT)
    windows, seconds, freeze = map(float, printed.split())
    assert windows == 2
    freezes.append(freeze)
    return seconds


def in_new_home(bench):
    home = mkdtemp(dir=bench.games[0].folder)
    return replace(bench, environment=bench.environment | {"KNYAZYA_HOME": home})


def _warm(bench, *trials):
    """Time the trials once the caches of bytecode, fonts and maps are full, as after an earlier launch."""
    if bench.rounds > 1:
        in_turns(1, *trials)
    return in_turns(bench.rounds, *trials)


def in_console(bench, *arguments):
    command = _program("measured", *arguments)
    return json.loads(subprocess.check_output(command, env=bench.environment, cwd=ROOT, timeout=600))
