"""A one-minute replay of the game so far. It shows only owners, so a break gives nobody time to scout."""

from math import ceil
from typing import NamedTuple

from knyazya.princes.model.events import LandPassed
from knyazya.princes.views.public import PublicLand, PublicView, opening_view
from knyazya.structs import replace
from knyazya_console.princes.host.snapshot import Snapshot
from knyazya_console.princes.projector.frame import Recalled
from knyazya_console.princes.story.narrator import Narrator

OPENING_SECONDS = 6
CHANGES_SECONDS = 44
CLOSING_SECONDS = 10
MOST_STEPS = 11
SLOWEST_STEP = 6


class RecapStep(NamedTuple):
    """One picture of the recap, and how many seconds it stays."""

    seconds: float
    view: PublicView
    scene: Recalled


def recap(game: Snapshot, narrator: Narrator) -> list[RecapStep]:
    """Make the steps of the recap. If there are many changes, a step shows several and names the greatest."""
    scenario, state = game.state.scenario, game.state
    opening = opening_view(scenario)
    owners = {land: shown.owner for land, shown in opening.lands.items()}
    unplayed = {land: state.unplayed_owner(land) or shown.unplayed for land, shown in opening.lands.items()}

    def view(year: int) -> PublicView:
        lands = {
            land: PublicLand(owner, (), (), 0, False, None, unplayed=None if owner else unplayed[land])
            for land, owner in owners.items()
        }
        return PublicView(year, state.playing, lands, None)

    def weight(change: LandPassed) -> tuple[bool, bool, bool]:
        told = change.how in ("conquest", "gift")
        return told, change.land == scenario.throne, scenario.lands[change.land].capital

    steps = [
        RecapStep(OPENING_SECONDS, view(opening.year), Recalled(narrator.say("projector-recap-opening")))
    ]
    changes = [
        (scenario.year(record.at), event)
        for record in game.records
        for event in record.events
        if event.event == "land_passed"
    ]
    size = max(1, ceil(len(changes) / MOST_STEPS))
    batches = [changes[first : first + size] for first in range(0, len(changes), size)]
    for batch in batches:
        lasting = {change.land: change for _, change in batch}
        owners |= {land: change.to for land, change in lasting.items()}
        greatest, lands = max(lasting.values(), key=weight), tuple(lasting)
        # The master's rulings are corrections, which the class is not told of.
        text = narrator.event(greatest) if weight(greatest)[0] else narrator.say("projector-recap-borders")
        if len(lands) > 1:
            text += " " + narrator.say("projector-recap-more", count=len(lands) - 1)
        seconds = min(SLOWEST_STEP, CHANGES_SECONDS / len(batches))
        steps.append(RecapStep(seconds, view(batch[-1][0]), Recalled(text, greatest.to, lands)))
    holder = state.owners[scenario.throne]
    text = narrator.say(
        "projector-recap-throne" + ("" if holder else "-free"), by=holder, land=scenario.throne
    )
    last = replace(view(scenario.year(game.now)), grand_prince=state.grand_prince)
    return [
        *steps,
        RecapStep(CLOSING_SECONDS, last, Recalled(text, holder, (scenario.throne,), solemn=bool(holder))),
    ]
