"""A game in progress."""

from typing import Literal, NamedTuple

from knyazya.dice import Dice
from knyazya.hogweed.board import Board, Card, Find, Map, Setup, Spot
from knyazya.structs import Struct, field, replace

Outcome = Literal["victory", "tamed", "rescued", "stranded", "perished", "overgrown", "conceded"]
Phase = Literal["event", "roll", "act"]

# With this many free cells or fewer, the players are warned that they are about to lose.
FEW_FREE_CELLS = 4


class Thicket(NamedTuple):
    young: int = 0
    flowering: int = 0

    @property
    def size(self) -> int:
        return self.young + self.flowering


class Lying(NamedTuple):
    """An item that lies face up on the map. A protective suit that was taken off has an owner."""

    cell: str
    find: Find
    owner: int | None = None


class Player(Struct):
    health: int
    spot: Spot | None = None
    finds: tuple[Find, ...] = ()
    trophies: int = 0
    sought_medicine: bool = False
    # The seat whose turn it was. Help must come before that seat's turn comes round again.
    fainted_in: int | None = None
    alive: bool = True
    # The spots left since the player last did anything but walk, each with the number of its turn.
    trail: tuple[tuple[int, Spot | None], ...] = ()

    @property
    def conscious(self) -> bool:
        return self.alive and self.fainted_in is None

    @property
    def cell(self) -> str | None:
        return self.spot.cell if self.spot else None


class Turn(Struct):
    number: int = 1
    seat: int = 0
    phase: Phase = "event"
    cards: tuple[Card, ...] = ()
    actions: int = 0
    # The active player has not yet paid for the heat, and can still take the suit off.
    heat_due: bool = False
    undressed: bool = False
    # The team was in the bunker before this turn began.
    gathered: bool = False

    @property
    def rain(self) -> bool:
        return "rain" in self.cards

    @property
    def heat(self) -> bool:
        return "heat" in self.cards


class State(Struct):
    setup: Setup
    players: list[Player]
    plants: dict[str, Thicket]
    hidden: dict[str, Find]
    deck: tuple[Card, ...]
    discards: tuple[Card, ...] = ()
    lying: tuple[Lying, ...] = ()
    used: tuple[Find, ...] = ()
    turn: Turn = field(default_factory=Turn)
    throws: int = 0
    jar_failed: bool = False
    outcome: Outcome | None = None

    @property
    def board(self) -> Board:
        return self.setup.board

    @property
    def map(self) -> Map:
        return self.setup.board.map

    @property
    def active(self) -> Player:
        return self.players[self.turn.seat]

    def copy(self) -> "State":
        return replace(
            self,
            players=[replace(player) for player in self.players],
            plants=dict(self.plants),
            hidden=dict(self.hidden),
            turn=replace(self.turn),
        )

    def thicket(self, cell: str | None) -> Thicket:
        return self.plants.get(cell or "", Thicket())

    def free_cells(self) -> list[str]:
        """List the cells where hogweed could grow and does not. The game is lost when there is none."""
        return [cell for cell in self.map.fertile if cell not in self.plants]

    def last_free_cells(self) -> list[str]:
        """List the free cells if so few are left that defeat is near, and otherwise nothing."""
        free = self.free_cells()
        return free if len(free) <= FEW_FREE_CELLS and not self.jar_failed and not self.outcome else []

    def forget_trails(self) -> None:
        """Forget the spots that each player has walked through, after news that gives them a reason to turn
        back.
        """
        for player in self.players:
            player.trail = ()

    def living(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if player.alive]

    def is_suited(self, seat: int) -> bool:
        return "suit" in self.players[seat].finds and not (seat == self.turn.seat and self.turn.undressed)

    def is_safe_among_flowers(self) -> bool:
        return self.is_suited(self.turn.seat) or (self.turn.rain and not self.turn.heat)

    def team_has(self, find: Find) -> bool:
        return any(find in player.finds for player in self.players)

    def away_from_bunker(self) -> list[int]:
        return [seat for seat in self.living() if self.players[seat].spot != Spot(self.map.bunker)]


def deal(setup: Setup) -> State:
    board = setup.board
    finds = Dice(setup.seed, "finds").shuffled(board.finds_for(len(setup.names)))
    return State(
        setup,
        players=[Player(board.numbers.health) for _ in setup.names],
        plants=dict.fromkeys(board.map.village, Thicket(young=1)),
        hidden=dict(zip(board.map.cells, finds, strict=True)),
        deck=tuple(Dice(setup.seed, "events").shuffled(board.events.cards)),
    )
