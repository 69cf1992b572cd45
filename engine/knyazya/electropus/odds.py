"""What an attack must roll."""

from functools import cache
from itertools import product
from math import ceil

from knyazya.electropus.state import State
from knyazya.structs import Struct

FACES = range(1, 7)


class Odds(Struct, frozen=True):
    dice: int
    to_beat: int
    chance: float


@cache
def odds(charges: int, *, pair: bool) -> Odds:
    dice, to_beat = (2, ceil(charges * 1.5)) if pair else (1, charges)
    hits = sum(sum(faces) > to_beat for faces in product(FACES, repeat=dice))
    return Odds(dice, to_beat, hits / len(FACES) ** dice)


def odds_in(state: State, room: str) -> Odds:
    """Return the active engineer's chance to hit in `room`.

    A carried charge counts, as it must be put down first.
    """
    carried = state.carrying and room == state.here
    return odds(state.charges[room] + carried, pair=state.mates_in(room) > 0)
