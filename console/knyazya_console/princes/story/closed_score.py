"""What a correction does to the result of a game whose chronicle is closed."""

from knyazya.princes.model.events import ChronicleClosed
from knyazya.princes.results.scoring import Standing, standings
from knyazya.princes.rules.game import GamePlan
from knyazya.structs import replace
from knyazya_console.princes.story.narrator import Narrator, signed


def changed_standings(narrator: Narrator, plan: GamePlan) -> list[str]:
    """Describe how a correction changes the winners, and then each changed total or place."""
    for record, _ in plan.revised:
        if isinstance(closed := record.events[-1], ChronicleClosed) and plan.state.final_score is not None:
            before = replace(plan.state, final_score=closed.score, playing=tuple(closed.score))
            return _differences(narrator, standings(before, record.at), standings(plan.state, record.at))
    return []


def _differences(narrator: Narrator, old: list[Standing], new: list[Standing]) -> list[str]:
    words, was = narrator.words, {row.by: row for row in old}
    first = [
        words.listed(narrator.name("by", row.by) for row in table if row.place == 1) for table in (old, new)
    ]
    lines = [words("safety-winner-changes", was=first[0], now=first[1])] if first[0] != first[1] else []
    return lines + [
        words(
            "safety-standing-changes",
            state=narrator.name("by", row.by),
            old_place=before.place,
            old_total=signed(before.total),
            place=row.place,
            total=signed(row.total),
        )
        for row in new
        if (before := was.get(row.by)) and (before.place, before.total) != (row.place, row.total)
    ]
