"""The position on the board, how it is dealt, and the bookkeeping of events."""

from typing import Self

from knyazya.dice import Dice
from knyazya.electropus import moves
from knyazya.electropus.setup import Setup
from knyazya.electropus.station import Route
from knyazya.structs import Struct, replace

LIVES = 3
ENGINEERS_IN_A_ROOM = 2


class Parasite(Struct, frozen=True):
    """An electropus, the game's monster.

    `room` is None while it is off the board, and the first card of `deck` lies face up.
    """

    room: str | None
    deck: tuple[str, ...]
    lives: int = LIVES
    resting: bool = False

    def next_card(self) -> Self:
        return replace(self, deck=(*self.deck[1:], self.deck[0]))


class State(Struct):
    setup: Setup
    charges: dict[str, int]
    battery: int
    engineers: list[str]
    parasites: list[Parasite]
    steps: int
    active: int = 0
    round: int = 1
    carrying: bool = False
    recharged_in: int = 0
    attacks: int = 0
    outcome: moves.Outcome | None = None

    @property
    def here(self) -> str:
        """Where the active engineer stands."""
        return self.engineers[self.active]

    def copy(self) -> Self:
        return replace(
            self, charges=dict(self.charges), engineers=list(self.engineers), parasites=list(self.parasites)
        )

    def parasite_in(self, room: str) -> int | None:
        return next((number for number, parasite in enumerate(self.parasites) if parasite.room == room), None)

    def live_neighbours(self, room: str) -> tuple[str, ...]:
        return tuple(other for other in self.setup.station.neighbours[room] if self.charges[other])

    def mates_in(self, room: str) -> int:
        """Count the engineers in a compartment, leaving out the active one."""
        return self.engineers.count(room) - (room == self.here)

    def is_full(self, room: str) -> bool:
        return self.mates_in(room) >= ENGINEERS_IN_A_ROOM

    def routes(self) -> dict[str, Route]:
        """Find the active engineer's way to each compartment that is not cut off, at any distance."""
        return self.setup.station.routes(
            self.here, lambda room: self.charges[room] > 0 and not self.is_full(room)
        )

    def in_reach(self) -> dict[str, Route]:
        """Where the active engineer can still walk in this turn."""
        return {room: route for room, route in self.routes().items() if 0 < len(route) <= self.steps}


def deal(setup: Setup) -> State:
    dice = Dice(setup.seed, "deal")
    while not (parasites := _place(_decks(setup, dice))):
        pass
    return State(
        setup,
        charges=dict.fromkeys(setup.station.rooms, setup.charges),
        battery=setup.battery,
        engineers=[setup.station.hub] * setup.engineers,
        parasites=parasites,
        steps=setup.steps,
    )


def _decks(setup: Setup, dice: Dice) -> list[list[str]]:
    hub = setup.station.hub
    cards = [room for room in setup.station.rooms if room != hub]
    if setup.own_decks:
        return [[*dice.shuffled(cards), hub] for _ in range(setup.parasites)]
    pool = dice.shuffled(cards * setup.parasites)
    return [[*pool[number :: setup.parasites], hub] for number in range(setup.parasites)]


def _place(decks: list[list[str]]) -> list[Parasite]:
    """Put each electropus in a free compartment from its deck. Return nothing if some deck offers none."""
    placed: list[Parasite] = []
    for deck in decks:
        for _ in deck:
            if all(parasite.room != deck[0] for parasite in placed):
                placed.append(Parasite(deck[0], tuple(deck)).next_card())
                break
            deck.insert((len(deck) - 1) // 2, deck.pop(0))
        else:
            return []
    return placed


def apply(state: State, event: moves.Event) -> State:
    parasites = state.parasites
    match event:
        case moves.Moved():
            state.engineers[event.engineer] = event.route[-1]
            state.steps -= len(event.route)
        case moves.Took():
            state.charges[event.room] -= 1
            state.carrying = True
        case moves.PutDown():
            state.charges[event.room] += 1
            state.carrying = False
        case moves.Attacked():
            state.attacks += 1
        case moves.Hit():
            hit = parasites[event.parasite]
            parasites[event.parasite] = replace(hit, room=None, lives=event.lives, resting=True)
        case moves.Recharged():
            for room in event.rooms:
                state.charges[room] += 1
            state.battery -= 1
            state.recharged_in = state.round
        case moves.Teleported():
            state.engineers[event.engineer] = event.room
            state.battery -= 1
        case moves.ShutDown():
            state.battery = max(state.battery - 1, 0)
        case moves.TurnBegan():
            state.active, state.round, state.steps = event.engineer, event.round, event.steps
        case moves.Rested():
            parasites[event.parasite] = replace(parasites[event.parasite], resting=False)
        case moves.Relocated():
            parasites[event.parasite] = replace(parasites[event.parasite].next_card(), room=event.room)
        case moves.Blocked():
            parasites[event.parasite] = parasites[event.parasite].next_card()
        case moves.Fed():
            for room in event.sources:
                state.charges[room] -= 1
            state.charges[event.room] += len(event.sources) - 1
        case moves.Ended():
            state.outcome = event.outcome
    return state
