"""`knyazya simulate princes`."""

import json
from collections import Counter
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing, suppress
from pathlib import Path
from statistics import fmean

import click
from msgspec.structs import asdict

from knyazya.princes.bots.game import Result
from knyazya.princes.bots.queue import Pace
from knyazya.princes.results.batu import horde_of
from knyazya.princes.scenario.schema import Scenario
from knyazya_console.base.text.words import PlainError, Words
from knyazya_console.cli import options
from knyazya_console.cli.options import words
from knyazya_console.princes.host.game import Host
from knyazya_console.princes.host.rehearsal import Rehearsal
from knyazya_console.princes.host.simulation import first_places, simulate
from knyazya_console.princes.scenarios.lineup import set_up
from knyazya_console.princes.scenarios.reading import read_scenario

USUAL_PACE = Pace(entry_seconds=12, year_seconds=60)
MOST_SECONDS = 3600


def _seconds(least: int) -> Callable[[str], float]:
    """Return a parser of a number of seconds. Click's own range would let "nan" through."""

    def parse(text: str) -> float:
        with suppress(ValueError):
            if least <= (seconds := float(text)) <= MOST_SECONDS:
                return seconds
        raise PlainError("simulate-bad-seconds", given=text, least=least, most=str(MOST_SECONDS))

    return parse


@click.command("princes", help=words("simulate-about"))
@options.games
@options.seed
@options.as_json
@click.option("--game", "game_path", type=options.FILE, help=words("simulate-game"))
@options.scenario
@options.teams
@options.years
@options.ledger
@options.steward
@click.option("--peaceful", is_flag=True, help=words("batu-cli-peaceful"))
@click.option("--allied", is_flag=True, help=words("simulate-allied"))
@click.option("--entry-seconds", type=_seconds(0), metavar="S", help=words("simulate-entry-seconds"))
@click.option("--year-seconds", type=_seconds(1), metavar="Y", help=words("simulate-year-seconds"))
def command(
    games: int,
    seed: int,
    as_json: bool,
    game_path: Path | None,
    scenario_path: Path | None,
    teams: int | None,
    years: int | None,
    ledger: bool | None,
    steward: bool,
    peaceful: bool,
    allied: bool,
    entry_seconds: float | None,
    year_seconds: float | None,
) -> None:
    if game_path and games > 1:
        raise PlainError("simulate-one-file")
    scenario = set_up(read_scenario(scenario_path), teams, years, ledger, steward=steward)
    seeds, pace = range(seed, seed + games), None
    if entry_seconds is not None or year_seconds is not None:
        entry_seconds = USUAL_PACE.entry_seconds if entry_seconds is None else entry_seconds
        pace = Pace(entry_seconds, year_seconds or USUAL_PACE.year_seconds)
    played = (
        _saved(game_path, scenario, seed, peaceful, allied, pace)
        if game_path
        else simulate(scenario, seeds, peaceful=peaceful, allied=allied, pace=pace)
    )
    with closing(played) as results:
        if not as_json:
            click.echo("\n".join(summary(words, scenario, list(results))))
            return
        for number, (game_seed, result) in enumerate(zip(seeds, results, strict=True), 1):
            click.echo(json.dumps({"game": number, "seed": game_seed, **asdict(result)}, ensure_ascii=False))


def _saved(
    path: Path, scenario: Scenario, seed: int, peaceful: bool, allied: bool, pace: Pace | None
) -> Generator[Result, None, None]:
    with closing(Host.create(path, scenario)) as host:
        rehearsal = Rehearsal(host, seed, peaceful=peaceful, allied=allied, pace=pace)
        rehearsal.play_until(host.state.ends_at)
        result = rehearsal.result()
    yield result


def summary(words: Words, scenario: Scenario, results: Sequence[Result]) -> Iterator[str]:
    """Yield the lines of the balance report for these games."""
    games, language = len(results), words.language
    firsts = first_places(scenario, results)
    trained: Counter[str] = Counter()
    for result in results:
        trained.update(result.trained)
    records = round(fmean(sum(result.commands.values()) for result in results))
    refused = sum(result.refused for result in results)
    contested = sum(len(set(result.throne_rulers)) > 1 for result in results)

    yield words("simulate-games", games=games, records=records, refused=refused)
    yield words(
        "simulate-throne", land=scenario.lands[scenario.throne].title(language), count=contested, games=games
    )
    if horde_of(scenario):
        yield words("batu-cli-held", count=sum(bool(result.held_batu) for result in results), games=games)
    if results[0].busy is not None:
        busy = round(100 * fmean(result.busy or 0 for result in results))
        yield words("simulate-desk", busy=busy, wait=round(fmean(result.wait_p90 or 0 for result in results)))
    yield words("simulate-coins", coins=max(result.peak_coins for result in results))
    yield from _table(
        [words(f"simulate-{column}") for column in ("state", "first", "score")],
        [
            [
                scenario.states[by].called(language),
                words("simulate-share", share=round(100 * firsts[by] / games, 1)),
                str(round(fmean(result.scores[by] for result in results))),
            ]
            for by in sorted(firsts, key=lambda by: -firsts[by])
        ],
    )
    yield from _table(
        [words(f"simulate-{column}") for column in ("unit", "trained", "peak")],
        [
            [
                scenario.units[unit].title(language),
                words("simulate-share", share=round(100 * trained[unit] / (trained.total() or 1), 1)),
                str(max(result.peak_cards.get(unit, 0) for result in results)),
            ]
            for unit in sorted(scenario.units, key=lambda unit: -trained[unit])
        ],
    )


def _table(heads: list[str], rows: list[list[str]]) -> Iterator[str]:
    name_width, *widths = (max(map(len, column)) for column in zip(heads, *rows, strict=True))
    yield ""
    for name, *figures in (heads, *rows):
        yield "  ".join([name.ljust(name_width), *map(str.rjust, figures, widths)])
