"""What a bot would do, and why."""

from collections.abc import Mapping
from typing import Generic

from knyazya.game import C, Fact
from knyazya.structs import Struct, field


class Advice(Struct, Generic[C], frozen=True):
    """A suggested command. `why` is a stable code for the reason, and `facts` fill in its message."""

    command: C
    why: str
    facts: Mapping[str, Fact] = field(default_factory=dict)
