"""An entry in the making, and the rows that lead on from it."""

from collections.abc import Mapping

from pydantic import ValidationError

from knyazya.game import Refusal
from knyazya.princes.model.commands import Command
from knyazya.princes.model.state import State
from knyazya.princes.model.times import format_time
from knyazya.princes.rules.choices import Choice
from knyazya.princes.scenario.schema import YEAR
from knyazya.structs import Struct, field, replace
from knyazya_console.princes.parsing.actions import ACTIONS, CHANGE, COUNT, UNIT, Action, value_of
from knyazya_console.princes.parsing.bad_commands import BadLine, bad_entry

FORCE = "force"
PRIVATE = "private"

Span = tuple[int, int]


class Draft(Struct, frozen=True):
    """An entry that is being composed.

    `picks` are the command's fields that are settled so far. With a `base`, typing replaces a part of that
    command.
    """

    by: str | None = None
    action_id: str | None = None
    picks: Mapping[str, str] = field(default_factory=dict)
    typed: str = ""
    base: Command | None = None
    asks_force: bool = False
    asks_sum: bool = False

    @property
    def action(self) -> Action | None:
        return ACTIONS.get(self.action_id or "")

    def picking(self, **picks: str) -> "Draft":
        return replace(self, picks={**self.picks, **picks}, typed="")

    def step_back(self) -> "Draft":
        if self.asks_force:
            return replace(self, asks_force=False)
        if self.picks:
            return replace(self, picks=dict(list(self.picks.items())[:-1]), asks_sum=False)
        return Draft(self.by if self.action_id else None, base=self.base)

    def free_slot(self) -> str | None:
        """The next field to ask for that takes a number or a text.

        A count is never asked: it is 1 until told otherwise.
        """
        action = self.action
        if action is None:
            return None
        slots = (*action.numbers, self.asks_sum and action.sum, action.text, self.asks_force and FORCE)
        return next((slot for slot in slots if slot and slot != COUNT and slot not in self.picks), None)


class Row(Struct, frozen=True):
    """A row of suggestions.

    Taking one with a `choice` makes the entry; taking any other goes on with its `draft`.

    `example` is one of the entries that an unfinished row leads to: it gives the row its price.
    `then` are the further orders of the same line, each read as the ones before it leave the game.
    """

    label: str
    draft: Draft
    choice: Choice | None = None
    refusal: Refusal | None = None
    example: Choice | None = None
    then: tuple["Row", ...] = ()

    @property
    def orders(self) -> tuple["Row", ...]:
        return (self, *self.then)


class Menu(Struct, frozen=True):
    """The suggestions under the entry line.

    `chosen` is the row that Enter takes. There is none where the typing could mean two things.

    `settled` is what the typing has made certain, if the rows only ask for the next slot.
    `unused` are the spans of the typed text that the first row takes no account of. A `forgiven`
    reading took a word for a slip of the finger.
    """

    asking: str
    rows: tuple[Row, ...] = ()
    chosen: int | None = None
    settled: Draft | None = None
    unused: tuple[Span, ...] = ()
    forgiven: bool = False


def row_for(label: str, draft: Draft, sample: Command, state: State, now: int) -> Row:
    """Make the suggestion for an entry whose targets are all picked.

    `sample` is a command that has those targets.
    """
    action = draft.action
    assert action
    try:
        picks, numbers = draft.picks.items(), (*action.numbers, action.sum)
        free: dict[str, object] = {
            slot: _value(slot, typed, state) for slot, typed in picks if slot in numbers
        }
        free |= {slot: typed for slot, typed in picks if slot in (UNIT, action.text)}
        if CHANGE in free:
            free["cards"] = {value_of(sample, UNIT): free.pop(CHANGE)}
        if PRIVATE in draft.picks:
            free[PRIVATE] = draft.picks[PRIVATE] == "yes"
        command = type(sample).model_validate(sample.model_dump() | free) if free else sample
    except ValidationError as error:
        return Row(label, draft, refusal=bad_entry(error, state.scenario.year(now) + 1))
    if getattr(command, "ransom", None) == 0 and "ransom" in draft.picks:
        return Row(label, draft, refusal=BadLine("typed-small", limit=1).refusal)
    choice = Choice(state, command, now)
    return Row(label, draft, None if draft.free_slot() else choice, choice.refusal)


def _value(slot: str, typed: str, state: State) -> int | str:
    if ":" in typed:
        return typed
    return format_time((int(typed) - state.scenario.first_year) * YEAR) if slot == "until" else int(typed)
