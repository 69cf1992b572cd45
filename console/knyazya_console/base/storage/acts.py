"""What a desk can ask of a game's history."""

from typing import Generic

from knyazya.game import C
from knyazya.structs import Struct


class Submit(Struct, Generic[C], frozen=True):
    """Add a command. `force` is the reason for overruling a refusal, and `when` is an earlier game time."""

    command: C
    force: str | None = None
    when: int | None = None


class Strike(Struct, frozen=True):
    record_id: str


class Amend(Struct, Generic[C], frozen=True):
    """Replace a record's command. The record keeps its time unless `when` is given."""

    record_id: str
    command: C
    force: str | None = None
    when: int | None = None


class Undo(Struct, frozen=True):
    pass


class Redo(Struct, frozen=True):
    pass


Act = Submit[C] | Strike | Amend[C] | Undo | Redo
