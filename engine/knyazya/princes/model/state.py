"""The state of a game. It stores deadlines, so whether something is built or ready depends on the time."""

from collections import Counter
from collections.abc import Iterator, Mapping
from operator import attrgetter
from typing import Any, Literal, NamedTuple

from knyazya.game import Refusal
from knyazya.princes.model.commands import Side, Vote
from knyazya.princes.model.events import CouncilSettled, Event, Job, OfferMade, Token
from knyazya.princes.scenario.schema import YEAR, Scenario, Task
from knyazya.structs import Struct, field

Stage = Literal["waiting", "unanswered", "battle", "won"]
Findings = Iterator[Event | Refusal]

SIDES: tuple[Side, Side] = ("invader", "owner")


def other(side: Side) -> Side:
    return "owner" if side == "invader" else "invader"


def pair(one: str, another: str) -> tuple[str, str]:
    """Return two states in alphabetical order, which is how an alliance is stored."""
    return (one, another) if one < another else (another, one)


class Answer(NamedTuple):
    """An ally's answer to a call to join one side of an attack."""

    ally: str
    side: Side
    joined: bool


class Card(Struct, frozen=True):
    """A card laid in a battle. `holder` is None for a bonus card, and in a game with no ledger."""

    side: Side
    unit: str
    holder: str | None = None


class Battle(Struct, frozen=True):
    """The cards of one battle so far.

    `bonus` holds the defender's extra cards, `laid` every card in order, and `holder` the state whose card is
    on the field.
    """

    bonus: Mapping[str, int]
    striker: Side = "invader"
    on_field: tuple[Side, str] | None = None
    lost: tuple[tuple[Side, str], ...] = ()
    laid: tuple[Card, ...] = ()
    holder: str | None = None

    @property
    def due(self) -> Side:
        """The side that must lay the next card."""
        return other(self.on_field[0]) if self.on_field else self.striker

    def after(self, unit: str, wins: bool, holder: str | None = None) -> "Battle":
        """Return the battle after the side due lays `unit`. `wins` says whether it beat the card it met."""
        side = self.due
        new, laid = (side, unit), (*self.laid, Card(side, unit, holder))
        if self.on_field is None:
            return Battle(self.bonus, self.striker, new, self.lost, laid, holder)
        if wins:
            return Battle(self.bonus, other(self.striker), new, (*self.lost, self.on_field), laid, holder)
        return Battle(self.bonus, other(self.striker), self.on_field, (*self.lost, new), laid, self.holder)

    def bonus_left(self) -> Counter[str]:
        """Return the defender's extra cards that are not yet laid.

        For a neutral garrison these are all its cards.
        """
        spent = Counter(card.unit for card in self.laid if card.side == "owner" and card.holder is None)
        return Counter(self.bonus) - spent


class Attack(Struct, frozen=True):
    """An attack on a land. `fight_at` is when the console will fight out a battle that nobody finishes."""

    by: str
    due: int | None
    battle: Battle | None = None
    won: bool = False
    answers: tuple[Answer, ...] = ()
    fight_at: int | None = None

    def stage(self, now: int) -> Stage:
        if self.won:
            return "won"
        if self.battle or self.due is None:
            return "battle"
        return "waiting" if now < self.due else "unanswered"

    def joined(self, side: Side) -> list[str]:
        return sorted(answer.ally for answer in self.answers if answer.joined and answer.side == side)


class State(Struct):
    """Everything that the rules know about a game at one point in its history.

    The values inside the dicts are replaced and never changed in place, so `copy` can be shallow. `purses`
    and `hands` are empty without a ledger. A hand holds no zeros, and a negative count is a debt.
    """

    scenario: Scenario
    ends_at: int
    playing: tuple[str, ...]
    owners: dict[str, str | None]
    works: dict[str, Mapping[str, int]]
    garrisons: dict[str, Mapping[str, int]]
    jobs: dict[str, tuple[Job, ...]]
    attacks: dict[str, Attack] = field(default_factory=dict)
    tokens: tuple[Token, ...] = ()
    alliances: tuple[tuple[str, str], ...] = ()
    grand_prince: str | None = None
    vassals: frozenset[str] = frozenset()
    rebels: frozenset[str] = frozenset()
    awards: dict[str, int] = field(default_factory=dict)
    penalties: dict[str, int] = field(default_factory=dict)
    handed_in: dict[str, tuple[int, int]] = field(default_factory=dict)
    final_score: Mapping[str, Mapping[str, int]] | None = None
    purses: dict[str, int] = field(default_factory=dict)
    hands: dict[str, Mapping[str, int]] = field(default_factory=dict)
    # The numbers of the tributes that have been paid.
    tributes: frozenset[int] = frozenset()
    aims: dict[str, tuple[Task, ...]] = field(default_factory=dict)
    # The answers so far to each council that is not settled yet, and the results of the settled ones.
    votes: dict[str, Mapping[str, Vote]] = field(default_factory=dict)
    councils: dict[str, CouncilSettled] = field(default_factory=dict)
    council_points: dict[str, int] = field(default_factory=dict)
    # Unanswered offers by id. Some may have lapsed.
    offers: dict[str, OfferMade] = field(default_factory=dict)

    @classmethod
    def opening(cls, scenario: Scenario) -> "State":
        lands, kept = scenario.lands, scenario.states if scenario.rules.ledger else {}
        return cls(
            scenario,
            ends_at=scenario.years * YEAR,
            playing=tuple(scenario.states),
            owners={key: land.owner for key, land in lands.items()},
            works={key: dict.fromkeys(land.buildings, 0) for key, land in lands.items()},
            garrisons={key: land.garrison for key, land in lands.items()},
            jobs=dict.fromkeys(scenario.states, ()),
            grand_prince=titled(scenario, lands[scenario.throne].owner),
            purses={by: realm.coins for by, realm in kept.items()},
            hands={by: realm.army for by, realm in kept.items()},
        )

    @property
    def has_ledger(self) -> bool:
        return self.scenario.rules.ledger

    def copy(self) -> "State":
        parts: list[Any] = [part.copy() if type(part) is dict else part for part in _parts(self)]
        return State(*parts)

    def lands_of(self, by: str) -> list[str]:
        return [land for land, owner in self.owners.items() if owner == by]

    def tasks_of(self, by: str) -> tuple[Task, ...]:
        """Return the tasks on a state's sheet, followed by the new aims that it has been given."""
        return self.scenario.states[by].tasks + self.aims.get(by, ())

    def any_owner(self, land: str) -> str | None:
        """Return the state whose land this is, whether or not a team plays it."""
        return self.owners[land] or self.unplayed_owner(land)

    def unplayed_owner(self, land: str) -> str | None:
        """Return the state that no team plays whose land this still is.

        Only games with the automatic steward have such states.

        It is a key of `scenario.unplayed`, or of `scenario.states` if it was dropped during the game.
        """
        scenario = self.scenario
        if self.owners[land] or not scenario.has_steward:
            return None
        if (first := scenario.lands[land].owner) and first not in self.playing:
            return first
        return next((key for key, realm in scenario.unplayed.items() if land in realm.lands), None)

    def standing(self, land: str, now: int) -> list[str]:
        """List the finished buildings on a land."""
        return [building for building, ready in self.works[land].items() if ready <= now]

    def rising(self, land: str, now: int) -> dict[str, int]:
        """Return the unfinished buildings on a land, each with the time when it will be ready."""
        return {building: ready for building, ready in self.works[land].items() if ready > now}

    def resources_of(self, by: str) -> set[str]:
        own = {resource for land in self.lands_of(by) for resource in self.scenario.lands[land].resources}
        return own | {token.resource for token in self.tokens if token.by == by}

    def borders(self, by: str, land: str) -> bool:
        return any(self.owners[neighbour] == by for neighbour in self.scenario.lands[land].neighbours)

    def allied(self, one: str | None, another: str | None) -> bool:
        return one is not None and another is not None and pair(one, another) in self.alliances

    def allies_of(self, by: str) -> list[str]:
        bound = {partner for alliance in self.alliances if by in alliance for partner in alliance}
        return [partner for partner in self.playing if partner in bound and partner != by]

    def in_grand_principality(self, by: str | None) -> bool:
        return by is not None and (by == self.grand_prince or by in self.vassals)

    def sides(self, land: str) -> dict[Side, str | None]:
        return {"invader": self.attacks[land].by, "owner": self.owners[land]}


_parts = attrgetter(*State.__struct_fields__)


def titled(scenario: Scenario, throne_owner: str | None) -> str | None:
    """Return the owner of the throne if its people may be Grand Prince, and otherwise None."""
    if throne_owner and scenario.peoples[scenario.states[throne_owner].people].may_be_grand_prince:
        return throne_owner
    return None
