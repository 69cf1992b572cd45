"""What the class may see. It is built by listing what is public, never by blanking secrets."""

from collections.abc import Mapping, Sequence
from itertools import takewhile
from typing import NamedTuple

from knyazya.game import Frozen
from knyazya.princes.model import events as e
from knyazya.princes.model.state import State
from knyazya.princes.results.batu import Onslaught, horde_of, onslaught
from knyazya.princes.results.scoring import standings
from knyazya.princes.results.unity import Timed, Unity, UnityTally
from knyazya.princes.rules.councils import open_council
from knyazya.princes.rules.game import GameRecord
from knyazya.princes.rules.lanes import ready_jobs
from knyazya.princes.rules.steward import STEWARD
from knyazya.princes.scenario.schema import BATU, COINS, YEAR, RealEvent, Scenario
from knyazya.structs import Struct, replace

ARRIVAL_SHOWN = YEAR // 2


class Reveals(Frozen):
    """The secrets that the teacher has chosen to show on the projector."""

    countdowns: bool = False
    highlights: bool = False
    alliances: bool = False
    ticker: bool = False
    rising: bool = False
    score: bool = False
    real_events: bool = False
    calls: bool = False
    battles: bool = False


class PublicLand(NamedTuple):
    owner: str | None
    buildings: tuple[str, ...]
    tokens: tuple[e.Token, ...]
    free_slots: int
    grand_prince_token: bool
    invader: str | None
    rising: tuple[str, ...] = ()
    highlighted: bool = False
    # The state that no team plays, to which this neutral land still belongs.
    unplayed: str | None = None


class OpenCouncil(Struct, frozen=True):
    """A council that awaits answers, and the teams that have given theirs. What they said is secret."""

    id: str
    answered: tuple[str, ...]


class PublicView(Struct, frozen=True):
    """All that the class may see of a game.

    `calls` are the states that have something to collect; what it is stays secret.
    """

    year: int
    playing: tuple[str, ...]
    lands: Mapping[str, PublicLand]
    grand_prince: str | None
    alliances: tuple[tuple[str, str], ...] = ()
    score: Mapping[str, int] | None = None
    real_events: tuple[RealEvent, ...] = ()
    calls: tuple[str, ...] = ()
    # None where Batu is not played.
    unity: Unity | None = None
    council: OpenCouncil | None = None
    # The results of the councils so far, the latest last.
    councils: tuple[e.CouncilSettled, ...] = ()
    # The battle with Batu tells the size of every army, so it is here only when nothing is left to decide.
    batu: Onslaught | None = None


class UnityCounter:
    """Counts each record towards unity only once, for as long as the history only grows.

    The last record is counted apart, so that it can be undone or replaced at no cost.
    """

    def __init__(self) -> None:
        self._counted: Sequence[GameRecord] = []
        self._reveals: Reveals | None = None
        self._tally: UnityTally | None = None

    def unity(self, scenario: Scenario, records: Sequence[GameRecord], now: int, reveals: Reveals) -> Unity:
        if not self._tally or reveals != self._reveals or records[: len(self._counted)] != self._counted:
            self._tally, self._counted = UnityTally(scenario, hide_allies=not reveals.alliances), []
        if settled := records[len(self._counted) : -1]:
            self._tally.add(_timed(settled), now)
            self._counted = records[:-1]
        self._reveals, whole = reveals, self._tally.copy()
        whole.add(_timed(records[len(self._counted) :]), now)
        return whole.unity(now)


def _timed(records: Sequence[GameRecord]) -> list[Timed]:
    return [(record.at, record.events) for record in records]


def public_view(
    state: State,
    now: int,
    reveals: Reveals,
    records: Sequence[GameRecord] | None = None,
    counter: UnityCounter | None = None,
) -> PublicView:
    """Return what the class may see at `now`. Unity and Batu are left out without `records`."""
    now = min(now, state.ends_at)
    scenario, year = state.scenario, state.scenario.year(now)
    unity = batu = None
    if records is not None and horde_of(scenario):
        unity = (counter or UnityCounter()).unity(scenario, records, now, reveals)
        if now >= state.ends_at and (BATU in state.councils or state.final_score is not None):
            batu = onslaught(state, _timed(records), now)
    council = open_council(state, now)
    tokens: dict[str, list[e.Token]] = {land: [] for land in state.owners}
    for token in sorted(state.tokens):
        tokens[token.land].append(token)
    return PublicView(
        year,
        state.playing,
        {land: _public_land(state, land, tokens[land], now, reveals) for land in state.owners},
        state.grand_prince,
        alliances=tuple(sorted(state.alliances)) if reveals.alliances else (),
        score=public_score(state, now) if reveals.score else None,
        real_events=tuple(real for real in scenario.events if reveals.real_events and real.year == year),
        calls=tuple(by for by in state.playing if reveals.calls and ready_jobs(state, by, now)),
        unity=unity,
        council=OpenCouncil(council, tuple(state.votes.get(council, ()))) if council else None,
        councils=tuple(state.councils.values()),
        batu=batu,
    )


def public_unity(unity: Unity, reveals: Reveals) -> Unity:
    """Leave out who helped or failed an ally, unless the class is shown the alliances."""
    if reveals.alliances:
        return unity
    changes = (it if it.cause == "feud" else replace(it, by=None, to=None) for it in unity.changes)
    return replace(unity, changes=tuple(changes))


def next_public_change(state: State, now: int) -> int:
    """Return the earliest time after `now` at which the public view can change with no new record."""
    buildings = [ready for works in state.works.values() for ready in works.values() if ready > now]
    orders = [job.ready for jobs in state.jobs.values() for job in jobs if job.ready > now]
    return min([*buildings, *orders, (now // YEAR + 1) * YEAR])


def public_deadlines(state: State, now: int, reveals: Reveals) -> dict[str, int]:
    """Return, by land, the time until which an attack waits, if the teacher shows countdowns.

    It waits for its defender, or, once its battle has begun, for the steward to fight that out.
    """
    now = min(now, state.ends_at)
    awaited = {
        land: {"waiting": attack.due, "battle": attack.fight_at}.get(attack.stage(now))
        for land, attack in state.attacks.items()
    }
    return {land: time for land, time in awaited.items() if reveals.countdowns and time and time > now}


def public_arrivals(records: Sequence[GameRecord], now: int, reveals: Reveals) -> tuple[str, ...]:
    """List the states to which the console has just handed troops. What they got stays secret."""
    recent = takewhile(lambda record: reveals.calls and record.at > now - ARRIVAL_SHOWN, reversed(records))
    events = (event for record in recent if record.desk == STEWARD for event in record.events)
    return tuple(
        sorted({it.by for it in events if it.event == "items_handed" and it.handed.keys() - {COINS}})
    )


def public_score(state: State, now: int) -> dict[str, int]:
    """Return a score as the class sees it: a negative total is never shown."""
    return {row.by: max(0, row.total) for row in standings(state, now, public=True)}


def opening_view(scenario: Scenario) -> PublicView:
    return public_view(State.opening(scenario), 0, Reveals(), ())


def _public_land(state: State, land: str, tokens: list[e.Token], now: int, reveals: Reveals) -> PublicLand:
    attack, owner = state.attacks.get(land), state.owners[land]
    return PublicLand(
        owner=owner,
        buildings=tuple(sorted(state.standing(land, now))),
        tokens=tuple(tokens),
        free_slots=max(0, state.scenario.lands[land].trade_slots - len(tokens)),
        grand_prince_token=state.in_grand_principality(owner),
        invader=attack.by if attack else None,
        rising=tuple(sorted(state.rising(land, now))) if reveals.rising else (),
        highlighted=reveals.highlights and attack is not None,
        unplayed=state.unplayed_owner(land),
    )
