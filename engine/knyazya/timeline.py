"""A read-only snapshot of a game's records, which can give the state at any earlier moment."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from operator import attrgetter, itemgetter
from typing import Generic

from knyazya.game import C, E, Record, Rules, S
from knyazya.structs import Struct

# The key by which records are sorted.
place = attrgetter("at", "serial")


def replay(rules: Rules[S, C, E], state: S, records: Iterable[Record[C, E]]) -> S:
    """Apply the records' events to a copy of the state, and return the copy."""
    state, apply = rules.copy(state), rules.apply
    for record in records:
        for event in record.events:
            state = apply(state, event)
    return state


class Timeline(Struct, Generic[S, C, E], frozen=True):
    """A game's records at one moment. Later entries do not change it, so any thread may read it.

    Each checkpoint is a number of records and the state after them. The first is the opening state.
    """

    rules: Rules[S, C, E]
    records: Sequence[Record[C, E]]
    struck: Sequence[Record[C, E]]
    state: S
    serial: int
    checkpoints: Sequence[tuple[int, S]]

    def state_at(self, time: int) -> S:
        """Return the state after every record made at or before `time`."""
        count = bisect_right(self.records, time, key=attrgetter("at"))
        return self.state if count == len(self.records) else self.state_after(count)

    def state_before(self, record: Record[C, E]) -> S:
        return self.state_after(bisect_left(self.records, place(record), key=place))

    def state_after(self, count: int) -> S:
        """Return a new copy of the state after the first `count` records."""
        passed, state = self.checkpoints[bisect_right(self.checkpoints, count, key=itemgetter(0)) - 1]
        return replay(self.rules, state, self.records[passed:count])
