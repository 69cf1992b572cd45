"""The types that all the games share. The rules turn a command into events, or refuse it."""

from collections.abc import Iterable, Iterator, Mapping
from sys import intern
from typing import Any, Generic, Literal, Protocol, TypeVar, dataclass_transform, get_args

from msgspec import StructMeta, json
from msgspec.structs import asdict, force_setattr
from pydantic import BaseModel, ConfigDict

from knyazya.structs import Struct, field

S = TypeVar("S")
C = TypeVar("C")
E = TypeVar("E")

Fact = str | int | tuple[str, ...]


class Frozen(BaseModel):
    """The immutable base class of what people write, such as commands and the parts of a scenario."""

    model_config = ConfigDict(frozen=True, defer_build=True, populate_by_name=True, serialize_by_alias=True)


class _Tagged(StructMeta):
    """Gives msgspec each event's tag from the class variable that type checkers tell events apart by."""

    def __new__(cls, name: str, bases: tuple[Any, ...], namespace: dict[str, Any], **options: Any) -> Any:
        tag = namespace.get(bases[0].__struct_config__.tag_field)
        return super().__new__(cls, name, bases, namespace, tag=tag, **options)


@dataclass_transform(frozen_default=True)
class BaseEvent(Struct, metaclass=_Tagged, tag_field="event", frozen=True, gc=False):
    """The base class of events. Each gives its stored tag in the class variable `event`.

    Only the rules make events, and a game has thousands. So they are msgspec's structs, which are smaller and
    quicker than pydantic's models, and are validated only when they are read from a file.
    """

    @property
    def __dict__(self) -> dict[str, Any]:  # type: ignore[override]
        """Let `vars` list an event's fields, as it does a command's."""
        return asdict(self)


class Refusal(Struct, frozen=True):
    """Why a command was refused: a stable code and the facts for its message.

    The master can overrule a `soft` refusal by giving a reason.
    """

    code: str
    facts: Mapping[str, Fact] = field(default_factory=dict)
    soft: bool = False


class Refused(Exception):
    """Raised by a rule for a hard refusal, which nobody can overrule."""

    def __init__(self, code: str, /, **facts: Fact) -> None:
        self.refusal = Refusal(code, facts)


def objection(code: str, /, **facts: Fact) -> Refusal:
    """Make a soft refusal: one that the master can overrule."""
    return Refusal(code, facts, soft=True)


class Decision(Struct, Generic[E], frozen=True):
    """The events that a command would cause, and the soft refusals that stand in its way.

    `notice` is a warning about a record that a correction has changed, although it breaks no rule.
    """

    events: tuple[E, ...]
    objections: tuple[Refusal, ...] = ()
    notice: Refusal | None = None


def judge(findings: Iterable[E | Refusal]) -> Decision[E] | Refusal:
    """Run a rule and collect its result. A rule yields events and soft refusals, or raises `Refused`."""
    events: list[E] = []
    objections: list[Refusal] = []
    try:
        for finding in findings:
            if isinstance(finding, Refusal):
                objections.append(finding)
            else:
                events.append(finding)
    except Refused as refused:
        return refused.refusal
    return Decision(tuple(events), tuple(objections))


class Record(Struct, Generic[C, E], frozen=True, gc=False):
    """One accepted command with its events. Records are ordered by game time (`at`), then by `serial`.

    `force` is the reason for overruling, and `waived` holds the codes of the soft refusals that were lifted.
    """

    id: str
    at: int
    serial: int
    desk: str
    command: C
    events: tuple[E, ...]
    force: str | None = None
    waived: tuple[str, ...] = ()


Action = Literal["record", "strike", "amend", "undo", "redo"]


class Entry(Struct, Generic[C, E], frozen=True, gc=False):
    """One row of the game file: the records that one action at a desk added, removed or revised.

    `subject` is the id of the record acted on. An undo or a redo `reverses` the entry with that serial.
    """

    id: str
    at: int
    serial: int
    desk: str
    action: Action
    subject: str
    added: tuple[Record[C, E], ...] = ()
    removed: tuple[str, ...] = ()
    revised: tuple[Record[C, E], ...] = ()
    reverses: int | None = None


class Codec(Generic[C, E]):
    """Turns a game's entries into JSON and back. It is given the unions of the game's commands and events."""

    def __init__(self, commands: Any, events: Any) -> None:
        self._commands = {kind.model_fields["do"].default: kind for kind in get_args(get_args(commands)[0])}
        # msgspec leaves pydantic's models to a hook, and `Frozen` there stands for any command.
        self._entry = Entry[Frozen, events]
        self._name_fields = {
            kind: [name for name, held in kind.__annotations__.items() if held in (str, str | None)]
            for kind in get_args(events)
        }

    def write(self, entry: Entry[C, E]) -> str:
        return json.encode(entry, enc_hook=lambda model: model.model_dump(mode="json")).decode()

    def read(self, texts: Iterable[str]) -> Iterator[Entry[C, E]]:
        """Validate each text as an entry. A bad one raises `ValueError`, `KeyError` or `RecursionError`."""
        # Most commands are given many times in a game, and the equal ones share one object.
        known: dict[bytes, Frozen] = {}

        def model(kind: type[Frozen], fields: Any) -> Frozen:
            if kind is not Frozen:
                return kind.model_validate(fields)
            if (command := known.get(text := json.encode(fields))) is None:
                validator = self._commands[fields["do"]].__pydantic_validator__
                command = known[text] = validator.validate_python(fields)
            return command

        decoder: json.Decoder[Any] = json.Decoder(self._entry, dec_hook=model)
        return map(decoder.decode, texts)

    def share_names(self, records: Iterable[Record[C, E]]) -> None:
        """Make records that were read keep one copy of each name, which saves a quarter of their memory.

        No value changes, so other threads may read the records meanwhile.
        """
        event: Any
        for record in records:
            force_setattr(record, "desk", intern(record.desk))
            for event in record.events:
                for field_name in self._name_fields[type(event)]:
                    if name := getattr(event, field_name):
                        force_setattr(event, field_name, intern(name))


class Rules(Protocol[S, C, E]):
    """What a game must provide so that `History` can record, replay and correct it."""

    @property
    def codec(self) -> Codec[C, E]: ...

    def start(self) -> S: ...

    def copy(self, state: S) -> S:
        """Return a copy that `apply` may change without touching the original."""

    def decide(self, state: S, command: C, now: int) -> Decision[E] | Refusal: ...

    def decide_again(self, state: S, record: Record[C, E]) -> Decision[E] | Refusal:
        """Decide an existing record again, after an earlier record was corrected."""

    def apply(self, state: S, event: E) -> S:
        """Write an event into the state. No rule is checked, because the event holds its own outcome."""
