"""What is running in a game, and when each thing comes due."""

from typing import Literal, NamedTuple

from knyazya.princes.model.state import State


class Deadline(NamedTuple):
    time: int
    kind: Literal["attack", "building", "order", "end"]
    by: str | None = None
    land: str | None = None
    thing: str | None = None


def deadlines(state: State, after: int) -> list[Deadline]:
    """List the deadlines later than `after`, the soonest first, up to the game's end."""
    found = [Deadline(state.ends_at, "end")]
    found += [
        Deadline(attack.due, "attack", attack.by, land)
        for land, attack in state.attacks.items()
        if attack.due is not None and attack.stage(after) == "waiting"
    ]
    found += [
        Deadline(ready, "building", state.owners[land], land, building)
        for land, works in state.works.items()
        for building, ready in works.items()
        if ready > after
    ]
    found += [
        Deadline(job.ready, "order", by, None, job.item) for by, jobs in state.jobs.items() for job in jobs
    ]
    return sorted((due for due in found if after < due.time <= state.ends_at), key=lambda due: due[:2])
