"""The events that commands cause. Each holds its outcome, so a saved game needs no rules to open."""

from typing import TYPE_CHECKING, ClassVar, Literal, NamedTuple

from knyazya.game import BaseEvent, Frozen
from knyazya.princes.model.commands import Ending, Goods, Proposable, Side, Vote
from knyazya.princes.scenario.schema import Task
from knyazya.structs import Struct, field

if TYPE_CHECKING:
    Proposed = Proposable
else:
    # msgspec takes no union of pydantic's models. To `Codec` their base class means a command.
    Proposed = Frozen


class Lane(NamedTuple):
    """A place where items are made one at a time: a building or a resource on a land."""

    land: str
    source: str


SPARE_LANE = Lane("", "")


class Job(NamedTuple):
    """One ordered item. Jobs sort by when they are ready."""

    ready: int
    item: str
    starts: int
    lane: Lane


class Token(NamedTuple):
    """A trade token that the state `by` has placed on a resource of a land."""

    by: str
    land: str
    resource: str


class AttackDeclared(BaseEvent):
    event: ClassVar[Literal["attack_declared"]] = "attack_declared"
    by: str
    land: str
    owner: str | None
    due: int | None


class BattleBegun(BaseEvent):
    """A battle has begun.

    `fight_at` is when the steward (the automatic master) will finish it. With a steward, None means at once.
    """

    event: ClassVar[Literal["battle_begun"]] = "battle_begun"
    land: str
    owner: str | None
    bonus: dict[str, int]
    fight_at: int | None = None


class CardPlayed(BaseEvent):
    """A card was laid in a battle.

    If it met another, `clash` is the side that won and `beaten` is the unit that was lost.

    With a ledger, `holder` is the state that laid the card and `loser` is the state that lost one.
    """

    event: ClassVar[Literal["card_played"]] = "card_played"
    land: str
    side: Side
    unit: str
    striker: Side
    clash: Side | None = None
    survivor: str | None = None
    beaten: str | None = None
    holder: str | None = None
    loser: str | None = None
    fight_at: int | None = None


class AttackDecided(BaseEvent):
    """An attack has a winner. `retreated` says that the loser gave up while it still had cards.

    If the console finished a battle that was begun by hand, `lost_earlier` holds the cards that had fallen.
    """

    event: ClassVar[Literal["attack_decided"]] = "attack_decided"
    land: str
    invader: str
    owner: str | None
    winner: Side
    how: Ending | Literal["unopposed"] | None
    retreated: bool = False
    lost_earlier: tuple[tuple[Side, str], ...] = ()


class AttackDropped(BaseEvent):
    event: ClassVar[Literal["attack_dropped"]] = "attack_dropped"
    land: str
    invader: str


class LandPassed(BaseEvent):
    event: ClassVar[Literal["land_passed"]] = "land_passed"
    land: str
    former: str | None
    to: str | None
    how: Literal["conquest", "gift", "ruling", "abandoned"]
    garrison: dict[str, int] | None = None


class ThronePassed(BaseEvent):
    event: ClassVar[Literal["throne_passed"]] = "throne_passed"
    prince: str | None
    vassals: tuple[str, ...]


class BuildingBegun(BaseEvent):
    event: ClassVar[Literal["building_begun"]] = "building_begun"
    by: str
    land: str
    building: str
    ready: int
    price: int


class BuildingSet(BaseEvent):
    """The master placed a building that stands from `ready` on, or removed it if `ready` is None."""

    event: ClassVar[Literal["building_set"]] = "building_set"
    land: str
    building: str
    ready: int | None


class ItemsOrdered(BaseEvent):
    event: ClassVar[Literal["items_ordered"]] = "items_ordered"
    by: str
    item: str
    jobs: tuple[Job, ...]


class ItemsHanded(BaseEvent):
    """Ready items were handed over.

    `first` counts the jobs taken when the record was first made. A correction never hands over more.
    """

    event: ClassVar[Literal["items_handed"]] = "items_handed"
    by: str
    jobs: tuple[Job, ...]
    handed: dict[str, int]
    first: dict[str, int]


class ItemsLost(BaseEvent):
    event: ClassVar[Literal["items_lost"]] = "items_lost"
    by: str
    jobs: tuple[Job, ...]


class OrderCancelled(BaseEvent):
    event: ClassVar[Literal["order_cancelled"]] = "order_cancelled"
    by: str
    item: str
    count: int
    queue: tuple[Job, ...]


class OrderMoved(BaseEvent):
    event: ClassVar[Literal["order_moved"]] = "order_moved"
    by: str
    item: str
    ready: int
    queue: tuple[Job, ...]


class UnitsHired(BaseEvent):
    event: ClassVar[Literal["units_hired"]] = "units_hired"
    by: str
    unit: str
    count: int
    price: int


class TokenPlaced(BaseEvent):
    """A trade token was placed. `price` was paid to a state that no team plays."""

    event: ClassVar[Literal["token_placed"]] = "token_placed"
    by: str
    land: str
    resource: str
    price: int = 0


class TokenRemoved(BaseEvent):
    event: ClassVar[Literal["token_removed"]] = "token_removed"
    by: str
    land: str
    resource: str


class AllianceMade(BaseEvent):
    event: ClassVar[Literal["alliance_made"]] = "alliance_made"
    by: str
    partner: str


class AllianceBroken(BaseEvent):
    event: ClassVar[Literal["alliance_broken"]] = "alliance_broken"
    by: str
    partner: str


class CallAnswered(BaseEvent):
    event: ClassVar[Literal["call_answered"]] = "call_answered"
    land: str
    by: str
    ally: str
    side: Side
    joined: bool
    penalty: int
    fight_at: int | None = None


class VassalSworn(BaseEvent):
    event: ClassVar[Literal["vassal_sworn"]] = "vassal_sworn"
    by: str
    prince: str


class VassalSeceded(BaseEvent):
    event: ClassVar[Literal["vassal_seceded"]] = "vassal_seceded"
    by: str


class SummonsAnswered(BaseEvent):
    event: ClassVar[Literal["summons_answered"]] = "summons_answered"
    vassal: str
    obeyed: bool


class DealMade(BaseEvent):
    """Coins or cards passed from `by` to `to`, who paid `price` for cards.

    `land` is set if the coins paid for placing a trade token there.
    """

    event: ClassVar[Literal["deal_made"]] = "deal_made"
    by: str
    to: str
    what: Goods
    amount: int
    unit: str | None = None
    price: int = 0
    land: str | None = None


class LedgerAdjusted(BaseEvent):
    event: ClassVar[Literal["ledger_adjusted"]] = "ledger_adjusted"
    by: str
    coins: int
    cards: dict[str, int]


class PointsAwarded(BaseEvent):
    event: ClassVar[Literal["points_awarded"]] = "points_awarded"
    to: str
    points: int


class Noted(BaseEvent):
    event: ClassVar[Literal["noted"]] = "noted"
    text: str


class AttackMoved(BaseEvent):
    event: ClassVar[Literal["attack_moved"]] = "attack_moved"
    land: str
    due: int


class ClockMoved(BaseEvent):
    event: ClassVar[Literal["clock_moved"]] = "clock_moved"
    until: int


class StateDropped(BaseEvent):
    event: ClassVar[Literal["state_dropped"]] = "state_dropped"
    by: str


class HandedIn(BaseEvent):
    event: ClassVar[Literal["handed_in"]] = "handed_in"
    by: str
    coins: int
    cards: int


class GameEnded(BaseEvent):
    event: ClassVar[Literal["game_ended"]] = "game_ended"
    at: int


class EndMoved(BaseEvent):
    """The game will now end at the time `at`."""

    event: ClassVar[Literal["end_moved"]] = "end_moved"
    at: int


class ChronicleClosed(BaseEvent):
    """The game's result became final. `score` holds the terms of each state's score."""

    event: ClassVar[Literal["chronicle_closed"]] = "chronicle_closed"
    score: dict[str, dict[str, int]]


class TributePaid(BaseEvent):
    event: ClassVar[Literal["tribute_paid"]] = "tribute_paid"
    number: int
    coins: dict[str, int]


class AimGiven(BaseEvent):
    event: ClassVar[Literal["aim_given"]] = "aim_given"
    by: str
    task: Task


class Gain(Struct, frozen=True):
    """Coins, cards and points that a team gains, or with a minus loses."""

    coins: int = 0
    cards: dict[str, int] = field(default_factory=dict)
    points: int = 0


class CouncilAnswered(BaseEvent):
    """One team answered a council. The answer is secret until the council is settled."""

    event: ClassVar[Literal["council_answered"]] = "council_answered"
    council: str
    by: str
    answer: Vote


class CouncilSettled(BaseEvent):
    """The public result of a council. One with no `answers` was skipped.

    `effects` says what each answer brought to the teams that gave it, and `unity` is the change in unity.
    """

    event: ClassVar[Literal["council_settled"]] = "council_settled"
    council: str
    answers: dict[str, Vote]
    majority: Vote | None
    effects: dict[Vote, Gain]
    unity: int


class CouncilApplied(BaseEvent):
    """What a council gave to one team or took from it. A team never loses more than the ledger shows."""

    event: ClassVar[Literal["council_applied"]] = "council_applied"
    by: str
    effect: Gain


class OfferMade(BaseEvent):
    """`by` proposed a command at the time `at`. It waits for `to` to answer, and lapses at `due`.

    `asks_payment` says that it is `to` who would pay the command's price or ransom.
    """

    event: ClassVar[Literal["offer_made"]] = "offer_made"
    offer: str
    by: str
    to: str
    command: Proposed
    at: int
    due: int
    asks_payment: bool

    def __post_init__(self) -> None:
        if not isinstance(self.command, Proposable):
            raise ValueError("command")


class OfferAnswered(BaseEvent):
    event: ClassVar[Literal["offer_answered"]] = "offer_answered"
    offer: str
    by: str
    to: str
    accepted: bool


Event = (
    AttackDeclared
    | BattleBegun
    | CardPlayed
    | AttackDecided
    | AttackDropped
    | LandPassed
    | ThronePassed
    | BuildingBegun
    | BuildingSet
    | ItemsOrdered
    | ItemsHanded
    | ItemsLost
    | OrderCancelled
    | OrderMoved
    | UnitsHired
    | TokenPlaced
    | TokenRemoved
    | AllianceMade
    | AllianceBroken
    | CallAnswered
    | VassalSworn
    | VassalSeceded
    | SummonsAnswered
    | DealMade
    | LedgerAdjusted
    | PointsAwarded
    | Noted
    | AttackMoved
    | ClockMoved
    | StateDropped
    | HandedIn
    | GameEnded
    | EndMoved
    | ChronicleClosed
    | TributePaid
    | AimGiven
    | CouncilAnswered
    | CouncilSettled
    | CouncilApplied
    | OfferMade
    | OfferAnswered
)
