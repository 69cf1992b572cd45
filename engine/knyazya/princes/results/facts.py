"""The facts of a played game. Every sentence, chart, title and question about it is made from these."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple

from knyazya.princes.model import events as e
from knyazya.princes.model.commands import Side, Vote
from knyazya.princes.scenario.schema import YEAR, Council
from knyazya.structs import Struct, field

WarKind = Literal["feud", "steppe", "foreign", "neutral"]
# "won" is a victory whose land has not been registered. "dropped" is a war that ended with no winner.
WarOutcome = Literal["open", "won", "taken", "held", "withdrew", "bought_off", "dropped"]


class Moment(NamedTuple):
    """When something happened. `order` numbers the events of the game, and `at` is game time."""

    order: int
    at: int
    year: int


def whole_years(spans: Iterable["Reign | Alliance"]) -> int:
    """Return how long these spans lasted together, rounded down, so that nothing is overstated."""
    return sum(span.until.at - span.since.at for span in spans) // YEAR


class Call(NamedTuple):
    """An ally's answer to `by`, who called it to one side of the war for `land`."""

    when: Moment
    land: str
    by: str
    ally: str
    side: Side
    joined: bool


class War(Struct):
    """One attack on one land. `until` is the last thing that happened in it.

    `fought` is true if cards met or the master entered a battle's winner, and None if the records do not say.
    `betrayal` says that the sides were allies, or had been until shortly before.
    """

    land: str
    invader: str
    owner: str | None
    kind: WarKind
    betrayal: bool
    since: Moment
    until: Moment
    outcome: WarOutcome = "open"
    fought: bool | None = False
    cards_lost: int = 0
    calls: list[Call] = field(default_factory=list)

    def helpers(self, side: Side) -> list[str]:
        return [call.ally for call in self.calls if call.joined and call.side == side]

    @property
    def victor(self) -> str | None:
        """The state that won the battle, if there was one."""
        winners = {"won": self.invader, "taken": self.invader, "held": self.owner}
        return winners.get(self.outcome) if self.fought else None

    @property
    def vanquished(self) -> str | None:
        """The state that lost the battle, if there was one."""
        losers = {"won": self.owner, "taken": self.owner, "held": self.invader}
        return losers.get(self.outcome) if self.fought else None


class Transfer(Struct, frozen=True):
    """A land changed hands, by conquest if there is a `war`.

    `regained` says that the new owner had held it before, and `was_last` that the former has no other.
    """

    when: Moment
    land: str
    former: str | None
    to: str | None
    how: Literal["conquest", "gift", "ruling", "abandoned"]
    war: War | None
    regained: bool
    was_last: bool


class Reign(Struct):
    """A time for which one state owned the throne's land."""

    by: str
    since: Moment
    until: Moment


class Alliance(Struct):
    """An alliance that `by` proposed to `partner`. `breaker` is None unless one of them broke it."""

    by: str
    partner: str
    since: Moment
    until: Moment
    breaker: str | None = None

    @property
    def pair(self) -> frozenset[str]:
        return frozenset((self.by, self.partner))

    def other(self, by: str) -> str:
        return self.partner if by == self.by else self.by


class Work(Struct, frozen=True):
    """A finished building. `by` began it, and `owner` held its land when it was finished."""

    when: Moment
    by: str
    owner: str | None
    land: str
    building: str


class Turn(NamedTuple):
    """A change in a state's rank in the Grand Principality. `prince` was the Grand Prince just before it.

    A state that is "crowned" became Grand Prince. If that state is None, there was no longer one.
    """

    when: Moment
    kind: Literal["crowned", "sworn", "seceded", "rebelled", "left"]
    by: str | None
    prince: str | None


class Remark(NamedTuple):
    """A note by the master, or the reason for an award to the state `to`."""

    when: Moment
    text: str
    to: str | None = None


class Sitting(Struct, frozen=True):
    """One of the scenario's councils, with the answers that the class gave to it."""

    when: Moment
    council: Council
    result: e.CouncilSettled

    def teams(self, vote: Vote) -> list[str]:
        return [by for by, answer in self.result.answers.items() if answer == vote]

    @property
    def common_good(self) -> Vote | None:
        """The answer that is better for unity, or None if both are alike in that."""
        yes, no = self.council.yes.unity, self.council.no.unity
        return None if yes == no else "yes" if yes > no else "no"


class Fortunes(Struct, frozen=True):
    """What became of one state's lands. It ends with those of `first` and `gained`, less those of `lost`.

    `gained` and `lost` hold the last transfer of each land to or from the state. It began and ended with the
    `recovered` lands but was without them for a time, and held the `passing` ones only in between.
    """

    first: list[str]
    gained: list[Transfer]
    lost: list[Transfer]
    recovered: list[str]
    passing: list[str]

    @property
    def last_count(self) -> int:
        return len(self.first) + len(self.gained) - len(self.lost)


class Facts(Struct):
    """What happened in a game, each kind of fact in the order of its beginning.

    `losses` counts each state's beaten cards, which only a ledger knows. `raised` counts the cards that it
    trained or hired, and `minted` the coins that it made. `routes` has each resource that it has imported.
    """

    opening_owners: Mapping[str, str | None]
    wars: list[War] = field(default_factory=list)
    transfers: list[Transfer] = field(default_factory=list)
    reigns: list[Reign] = field(default_factory=list)
    alliances: list[Alliance] = field(default_factory=list)
    works: list[Work] = field(default_factory=list)
    turns: list[Turn] = field(default_factory=list)
    remarks: list[Remark] = field(default_factory=list)
    sittings: list[Sitting] = field(default_factory=list)
    losses: dict[str, Counter[str]] = field(default_factory=dict)
    raised: Counter[str] = field(default_factory=Counter)
    minted: Counter[str] = field(default_factory=Counter)
    routes: set[e.Token] = field(default_factory=set)

    @property
    def calls(self) -> list[Call]:
        return sorted(call for war in self.wars for call in war.calls)

    def alliances_of(self, by: str) -> list[Alliance]:
        return [alliance for alliance in self.alliances if by in alliance.pair]

    def years_on_the_throne(self) -> dict[str, int]:
        """Return the whole years of every state that held the throne. A short reign counts as 0."""
        rulers = dict.fromkeys(reign.by for reign in self.reigns)
        return {by: whole_years(reign for reign in self.reigns if reign.by == by) for by in rulers}

    def choices_of(self, by: str) -> tuple[int, int]:
        """Return at how many councils a state chose the common good, and at how many it had that choice."""
        asked = [one for one in self.sittings if one.common_good and by in one.result.answers]
        return sum(one.result.answers[by] == one.common_good for one in asked), len(asked)

    def fortunes_of(self, by: str) -> Fortunes:
        first = [land for land, owner in self.opening_owners.items() if owner == by]
        latest = {move.land: move for move in self.transfers if by in (move.former, move.to)}.values()
        return Fortunes(
            first,
            gained=[move for move in latest if move.to == by and move.land not in first],
            lost=[move for move in latest if move.to != by and move.land in first],
            recovered=[move.land for move in latest if move.to == by and move.land in first],
            passing=[move.land for move in latest if move.to != by and move.land not in first],
        )
