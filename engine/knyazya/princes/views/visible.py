"""The position as one viewer knows it. It is built by listing what that viewer may see."""

from knyazya.princes.model.state import Attack, State
from knyazya.princes.views.secrets import ANYONE, Viewer
from knyazya.structs import replace

# Stands in for a purse or a number of cards that the viewer cannot see, so that no rule finds it too small.
PLENTY = 10**9

PUBLIC_FIELDS = (
    "scenario",
    "ends_at",
    "playing",
    "owners",
    "works",
    "tokens",
    "alliances",
    "grand_prince",
    "vassals",
    "rebels",
    "awards",
    "penalties",
    "final_score",
    "tributes",
    "councils",
    "council_points",
)


class VisibleState(State):
    """A position that holds no secret of anyone but its viewer. The rules can be asked about it as usual."""

    viewer: Viewer = ANYONE


def visible_state(state: State, viewer: Viewer) -> VisibleState:
    """Copy the public fields and the viewer's own holdings. Others seem to have plenty, and no orders."""
    sees, plenty = viewer.sees, dict.fromkeys(state.scenario.units, PLENTY)

    def attack(land: str, found: Attack) -> Attack:
        if found.battle is None or state.owners[land] or sees(None):
            return found
        return replace(found, battle=replace(found.battle, bonus=plenty))

    return VisibleState(
        **{name: getattr(state, name) for name in PUBLIC_FIELDS},
        viewer=viewer,
        attacks={land: attack(land, found) for land, found in state.attacks.items()},
        garrisons={
            land: cards if sees(None) or not cards else plenty for land, cards in state.garrisons.items()
        },
        jobs={by: jobs if sees(by) else () for by, jobs in state.jobs.items()},
        handed_in={by: counts for by, counts in state.handed_in.items() if sees(by)},
        purses={by: coins if sees(by) else PLENTY for by, coins in state.purses.items()},
        aims={by: aims for by, aims in state.aims.items() if sees(by)},
        votes={
            council: own
            for council, votes in state.votes.items()
            if (own := {by: vote for by, vote in votes.items() if sees(by)})
        },
        offers={key: made for key, made in state.offers.items() if sees(made.by) or sees(made.to)},
        hands={by: hand if sees(by) else plenty for by, hand in state.hands.items()},
    )
