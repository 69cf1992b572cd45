"""What each board game must provide, so that one window can run either of them."""

from collections.abc import Callable, Collection, Sequence
from typing import Generic, Protocol, TypeVar

from knyazya.advice import Advice
from knyazya.game import C, Refusal, S
from knyazya.structs import Struct

Position = TypeVar("Position", contravariant=True)
Happened = TypeVar("Happened", contravariant=True)

Faces = tuple[int, ...]


class Ending(Struct, frozen=True):
    title: str
    story: str
    account: Sequence[str]


class Narrator(Protocol[Position, C, Happened]):
    """Puts one game into words."""

    @property
    def names(self) -> Sequence[str]:
        """The players' names, by seat."""

    def command(self, command: C, /) -> str:
        """Name a move in a few words, for a button or for «Undo: …»."""

    def event(self, event: Happened, /) -> str:
        """Describe an event for the log, or return nothing if players need not hear of it."""

    def suspense(self, event: Happened, /) -> str:
        """Return the line that hides a roll's result while the dice tumble, or nothing for other events."""

    def seconds(self, event: Happened, /) -> float:
        """Say how long the event is shown. More important events are shown longer."""

    def refusal(self, refusal: Refusal, /) -> str: ...

    def reason(self, advice: Advice[C], /) -> str: ...

    def headline(self, state: Position, shown: Happened | None = None, /) -> str:
        """Say whose turn it is and, unless an event is being `shown`, what that player must do."""

    def is_opponents_move(self, state: Position, shown: Happened | None, /) -> bool:
        """Say whether the event belongs to the game's own phase, in which hints to a player are hidden."""

    def rules_page(self) -> str:
        """Return the text of the rules page, in Markdown."""

    def goal(self, state: Position, /) -> str: ...

    def dangers(self, state: Position, /) -> Sequence[str]:
        """List what is about to go wrong, the worst first."""

    def ending(self, state: Position, events: Sequence[Happened], /) -> Ending: ...


class Adviser(Protocol[Position, C]):
    def __call__(
        self, state: Position, /, *, may_concede: bool, may_spend: bool = True, people: Collection[int] = ()
    ) -> Advice[C]:
        """Choose a move that takes nothing from `people`, and nothing shared unless `may_spend`."""


class Turns(Struct, Generic[S, C]):
    """What the window must know about one game's turns, dice and bot."""

    # The seat that is to move, or None once the game is over.
    seat: Callable[[S], int | None]
    # A number that grows by one with each turn.
    number: Callable[[S], int]
    advise: Adviser[S, C]
    # Whether a move uses up something that belongs to the whole team.
    spends_shared: Callable[[S, C], bool]
    # How many dice a move throws, and the same move with the faces that real dice showed.
    dice: Callable[[S, C], int]
    thrown: Callable[[C, Faces], C]
    end_turn: C
    # The moves that are aimed at a place on the board. The others may be offered unasked.
    aimed: tuple[type, ...]
    # The moves that open a turn and leave the player no choice.
    routine: tuple[type, ...] = ()

    def is_routine(self, command: C) -> bool:
        return isinstance(command, self.routine)
