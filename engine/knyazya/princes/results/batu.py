"""Batu's coming, which the whole class wins or loses together.

He is stopped if the strength of those who ride, multiplied by unity, is at least his own.
"""

from collections.abc import Iterable, Mapping, Sequence
from math import cos, hypot, radians

from knyazya.princes.model.bookkeeping import apply
from knyazya.princes.model.commands import Vote
from knyazya.princes.model.ledger import card_count
from knyazya.princes.model.state import State
from knyazya.princes.results.unity import FULL_UNITY, Timed, count_unity
from knyazya.princes.rules.diplomacy import may_call
from knyazya.princes.scenario.schema import BATU, YEAR, Horde, RealEvent, Scenario
from knyazya.structs import Struct

COMING_OF_BATU = 1237
_BATU_AT_RYAZAN = (COMING_OF_BATU, "ryazan")


class Force(Struct, frozen=True):
    """One state's strength, and whether it meets Batu. `cards` is 0 where armies are not known.

    `answer` is what the team said at the last council, or None if it gave no answer.
    """

    by: str
    lands: int
    cards: int
    strength: int
    rides: bool
    answer: Vote | None


class Onslaught(Struct, frozen=True):
    """The battle with Batu at `land`. `horde` is his strength, and `forces` are those of all the teams.

    The first force is that of the land's owner, who always fights. Where no council was held, the `late`
    teams stay at home because they had been bound to that owner for less than `bond_years`.
    """

    land: str
    horde: int
    forces: tuple[Force, ...]
    unity: int
    late: tuple[str, ...]
    bond_years: int

    @property
    def riders(self) -> tuple[Force, ...]:
        return tuple(force for force in self.forces if force.rides)

    @property
    def gathered(self) -> int:
        """The strength of the teams that go to fight Batu, before lost unity weakens it."""
        return sum(force.strength for force in self.riders)

    @property
    def host(self) -> int:
        """The strength of the joint army that meets Batu."""
        return self.gathered * self.unity // FULL_UNITY

    @property
    def held(self) -> bool:
        return self.host >= self.horde

    @property
    def united(self) -> int:
        """The joint army's strength if every team had joined it and no unity had been lost."""
        return sum(force.strength for force in self.forces)

    @property
    def if_all_rode(self) -> int:
        """The joint army's strength if every team had joined it, with unity as it is."""
        return self.united * self.unity // FULL_UNITY


def invasion(scenario: Scenario) -> RealEvent | None:
    """Return the scenario's real event of Batu's coming, if it has one."""
    return next((real for real in scenario.events if (real.year, real.land) == _BATU_AT_RYAZAN), None)


def may_come(scenario: Scenario) -> bool:
    """Whether the scenario has all that is needed to play Batu."""
    return scenario.horde is not None and invasion(scenario) is not None


def horde_of(scenario: Scenario) -> Horde | None:
    """Return the numbers of the battle with Batu, or None if he is not played."""
    return scenario.horde if scenario.rules.batu and may_come(scenario) else None


def bond_years(horde: Horde, years_played: int) -> int:
    """Return how long an alliance must have lasted to count against Batu. It is at most half the game."""
    return min(horde.bond_years, years_played // 2)


def route(state: State) -> list[str]:
    """List each team's land that is nearest to Ryazan, the nearest first."""
    real, lands = invasion(state.scenario), state.scenario.lands
    if real is None or real.land is None:
        return []
    east, north = lands[real.land].at

    def distance(land: str) -> float:
        return hypot((lands[land].at[0] - east) * cos(radians(north)), lands[land].at[1] - north)

    nearest: dict[str, str] = {}
    for land in sorted(lands, key=distance):
        if by := state.owners[land]:
            nearest.setdefault(by, land)
    return list(nearest.values())


def first_land(state: State) -> str | None:
    """Return the land where Batu is met, or None if no team has a land."""
    return next(iter(route(state)), None)


def silent_riders(state: State, answers: Mapping[str, Vote]) -> list[str]:
    """List the teams that gave no answer at Batu's council but are bound to the state that he attacks.

    They fight and pay as any rider does, so the bond may be of any age.
    """
    land = first_land(state)
    owner = state.owners[land] if land else None
    return [by for by in state.playing if owner and by not in answers and may_call(state, owner, by)]


def onslaught(state: State, past: Sequence[Timed], now: int) -> Onslaught | None:
    """Work out the battle if Batu came at `now`. Return None if he is not played, or meets nobody.

    `past` holds the records that led to `state`.
    """
    scenario, horde = state.scenario, horde_of(state.scenario)
    if horde is None or (land := first_land(state)) is None:
        return None
    now, owner = min(now, state.ends_at), str(state.owners[land])
    armies, answers = _armies(state), _answers(state)
    bound = (
        dict.fromkeys(silent_riders(state, answers), 0) if answers else _bound_since(scenario, past, owner)
    )
    years = bond_years(horde, now // YEAR)
    old_friends = {by for by, since in bound.items() if min(since, now) <= now - years * YEAR}

    def force(by: str) -> Force:
        lands, cards = len(state.lands_of(by)), armies.get(by, 0)
        rides = by == owner or by in old_friends or answers.get(by) == "yes"
        return Force(by, lands, cards, horde.land * lands + horde.card * cards, rides, answers.get(by))

    forces = tuple(map(force, sorted(state.playing, key=lambda by: by != owner)))
    return Onslaught(
        land,
        horde.per_land * sum(each.lands for each in forces) + horde.per_army * len(armies),
        forces,
        count_unity(scenario, past, now).value,
        tuple(by for by in state.playing if by in bound and by not in old_friends),
        years,
    )


def _answers(state: State) -> Mapping[str, Vote]:
    return state.councils[BATU].answers if BATU in state.councils else state.votes.get(BATU, {})


def _armies(state: State) -> dict[str, int]:
    """Count each team's cards. On paper that is possible only once every team has handed them in."""
    if state.has_ledger:
        return {by: card_count(state.hands[by]) for by in state.playing}
    if state.scenario.scoring.card and all(by in state.handed_in for by in state.playing):
        return {by: state.handed_in[by][1] for by in state.playing}
    return {}


def _bound_since(scenario: Scenario, past: Iterable[Timed], owner: str) -> dict[str, int]:
    """Return since when each state has been bound to `owner`, by alliance or in the Grand Principality."""
    state, since = State.opening(scenario), dict[str, int]()
    for at, events in past:
        bonds = state.alliances, state.grand_prince, state.vassals
        for event in events:
            apply(state, event)
        if bonds != (state.alliances, state.grand_prince, state.vassals):
            since = {by: since.get(by, at) for by in state.playing if may_call(state, owner, by)}
    return since
