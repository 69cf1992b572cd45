"""The figures for the debrief: a game's facts, its map year by year, and its totals."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import get_args

from knyazya.princes.model.bookkeeping import apply
from knyazya.princes.model.state import State
from knyazya.princes.results.batu import Onslaught, horde_of, invasion, onslaught
from knyazya.princes.results.fact_finding import find_facts
from knyazya.princes.results.facts import Facts, War, WarKind
from knyazya.princes.results.scoring import Standing, standings
from knyazya.princes.results.unity import Unity, count_unity
from knyazya.princes.rules.game import GameRecord
from knyazya.princes.scenario.schema import YEAR, Scenario
from knyazya.princes.views.public import PublicView, Reveals, opening_view, public_view
from knyazya.structs import Struct


class Frame(Struct, frozen=True):
    """The map at the end of a year, with that year's records. The first frame is the opening map."""

    view: PublicView
    records: tuple[GameRecord, ...]


class Wars(Struct, frozen=True):
    """Totals for one kind of war.

    Without a ledger, losses are known only for the `refereed` battles, which were entered card by card.
    """

    attacks: int = 0
    conquests: int = 0
    battles: int = 0
    refereed: int = 0
    cards_lost: int = 0

    @classmethod
    def of(cls, wars: Sequence[War]) -> "Wars":
        return cls(
            len(wars),
            sum(war.outcome == "taken" for war in wars),
            sum(bool(war.fought) for war in wars),
            sum(war.cards_lost > 0 for war in wars),
            sum(war.cards_lost for war in wars),
        )


class RusLands(Struct, frozen=True):
    """How the lands of Rus are divided. The `leaders` rule the most of them, obedient vassals' included.

    One leader rules `united` lands. `allied` lands belong to the allies of a sole leader, `apart` to other
    states of Rus, and `outside` to other peoples or to nobody.
    """

    leaders: tuple[str, ...]
    united: int
    allied: int
    apart: int
    outside: int

    @property
    def lands(self) -> int:
        return self.united + self.allied + self.apart + self.outside

    @property
    def is_reached(self) -> bool:
        return 2 * self.united > self.lands

    @property
    def percent(self) -> int:
        return (200 * self.united + self.lands) // (2 * self.lands)


class Figures(Struct, frozen=True):
    """Everything that the debrief tells about a game.

    `lands` holds each state's number of lands in each of the `frames`. `batu` is the result if he came now.
    It and `unity` are None where Batu is not played.
    """

    state: State
    now: int
    frames: tuple[Frame, ...]
    facts: Facts
    standings: list[Standing]
    lands: dict[str, list[int]]
    rus_lands: RusLands
    batu: Onslaught | None
    unity: Unity | None
    # Each state's beaten cards. None without a ledger, and while armies are secret.
    losses: dict[str, Counter[str]] | None

    @property
    def year(self) -> int:
        return self.frames[-1].view.year

    @property
    def over(self) -> bool:
        return self.now >= self.state.ends_at

    @property
    def batu_came(self) -> bool:
        """Whether the game reached the year of Batu's coming. In a shorter one he is only supposed."""
        batu = invasion(self.state.scenario)
        return self.over and batu is not None and batu.year == self.year

    @property
    def wars(self) -> dict[WarKind, Wars]:
        wars = self.facts.wars
        return {kind: Wars.of([war for war in wars if war.kind == kind]) for kind in get_args(WarKind)}


def count_figures(state: State, records: Sequence[GameRecord], now: int) -> Figures:
    """Count the figures of a game at `now`. `records` must be those that led to `state`."""
    scenario, now = state.scenario, min(now, state.ends_at)
    frames, facts = tuple(_frames(scenario, records, now)), find_facts(scenario, records, now)
    owners = [Counter(land.owner for land in frame.view.lands.values()) for frame in frames]
    past = [(record.at, record.events) for record in records]
    return Figures(
        state,
        now,
        frames,
        facts,
        standings(state, now),
        {by: [held[by] for held in owners] for by in state.playing},
        divide_rus(state),
        onslaught(state, past, now),
        count_unity(scenario, past, now) if horde_of(scenario) else None,
        facts.losses if state.has_ledger else None,
    )


def _frames(scenario: Scenario, records: Sequence[GameRecord], now: int) -> Iterator[Frame]:
    state = State.opening(scenario)
    yield Frame(opening_view(scenario), ())
    years: list[list[GameRecord]] = [[] for _ in range(now // YEAR + 1)]
    for record in records:
        years[min(record.at, now) // YEAR].append(record)
    for passed, made in enumerate(years, 1):
        for record in made:
            for event in record.events:
                state = apply(state, event)
        view = public_view(state, min(passed * YEAR - 1, now), Reveals(real_events=True))
        yield Frame(view, tuple(made))


def divide_rus(state: State) -> RusLands:
    scenario, rus = state.scenario, state.scenario.rus
    held = Counter(owner for land, owner in state.owners.items() if scenario.lands[land].people == rus)
    princes = {by for by in state.playing if scenario.states[by].people == rus}
    obedient = state.vassals - state.rebels if state.grand_prince in princes else frozenset()

    def under(by: str) -> set[str]:
        return {by, *obedient} if by == state.grand_prince else {by}

    def lands(states: Iterable[str]) -> int:
        return sum(held[by] for by in states)

    ruled = {by: lands(under(by)) for by in state.playing if by in princes - obedient}
    most = max(ruled.values(), default=0)
    leaders = tuple(by for by in ruled if ruled[by] == most > 0)
    allied = princes.intersection(state.allies_of(leaders[0])) - under(leaders[0]) if leaders else set()
    friendly, inside = lands(allied) if len(leaders) == 1 else 0, lands(princes | obedient)
    return RusLands(leaders, most, friendly, inside - most - friendly, held.total() - inside)
