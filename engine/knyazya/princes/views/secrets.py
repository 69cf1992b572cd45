"""Who may see what of a record, a preview or a message. Pupils read the masters' screens over a shoulder."""

from collections.abc import Iterable

from knyazya.game import Refusal
from knyazya.princes.model.commands import Command
from knyazya.princes.model.events import (
    BattleBegun,
    CouncilAnswered,
    CouncilApplied,
    DealMade,
    Event,
    ItemsLost,
    OfferAnswered,
    OfferMade,
)
from knyazya.princes.rules.verbs import actor_of, verb_of
from knyazya.structs import Struct, replace


def is_private(command: Command) -> bool:
    """Whether this is a note that the masters keep to themselves."""
    return command.do == "note" and command.private


class Viewer(Struct, frozen=True):
    """Who is looking at the game, which decides what secrets are shown.

    A state's troops and money are shown only to its own team, and a garrison's cards to no team.
    """

    states: frozenset[str | None] = frozenset()
    sees_all: bool = False
    reads_notes: bool = False

    def joined_by(self, *states: str | None) -> "Viewer":
        return replace(self, states=self.states.union(filter(None, states)))

    def sees(self, by: str | None) -> bool:
        """Whether that state's secrets may be shown. None stands for the neutral lands."""
        return self.sees_all or by in self.states

    def sees_command(self, command: Command) -> bool:
        if is_private(command):
            return self.sees_all or self.reads_notes
        return not verb_of(command).secret or self.sees(actor_of(command))

    def sees_refusal(self, refusal: Refusal) -> bool:
        """Whether this viewer may be told a refusal's reason. What a state lacks gives away what it has."""
        by = refusal.facts.get("by")
        return refusal.code not in ("cannot_afford", "no_such_card") or self.sees(str(by) if by else None)

    def events(self, command: Command, events: Iterable[Event]) -> tuple[Event, ...]:
        """Return those of a command's events that this viewer may be told of."""
        return tuple(filter(self._sees_event, events)) if self.sees_command(command) else ()

    def _sees_event(self, event: Event) -> bool:
        match event:
            case ItemsLost() | CouncilAnswered() | CouncilApplied():
                return self.sees(event.by)
            case DealMade() | OfferMade() | OfferAnswered():
                return self.sees(event.by) or self.sees(event.to)
            case BattleBegun(owner=None):
                return self.sees(None)
        return True


ANYONE = Viewer()
MASTERS = Viewer(sees_all=True)
