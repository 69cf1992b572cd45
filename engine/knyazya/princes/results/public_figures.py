"""The figures that the class may see while their game is still being played."""

from knyazya.princes.model import events as e
from knyazya.princes.model.state import State
from knyazya.princes.results.debrief import Figures, Frame, divide_rus
from knyazya.princes.results.fact_finding import find_facts
from knyazya.princes.results.scoring import standings
from knyazya.princes.rules.councils import open_council
from knyazya.princes.views.public import Reveals, public_unity
from knyazya.princes.views.secrets import ANYONE
from knyazya.structs import replace


def is_in_play(figures: Figures) -> bool:
    """Whether secrets still matter: the time is not up, or a last battle or council is not over."""
    state = figures.state
    fighting = any(attack.stage(figures.now) == "battle" for attack in state.attacks.values())
    deciding = open_council(state, figures.now) is not None
    return not figures.over or deciding or (fighting and state.final_score is None)


def public_figures(figures: Figures, reveals: Reveals) -> Figures:
    """Return the debrief's figures without what the projector hides, until the game has been played out.

    Armies, money, the teams' tasks and Batu are always left out. The score, alliances and unfinished
    buildings stay only if `reveals` has them.
    """
    if not is_in_play(figures):
        return figures
    state, public_state = figures.state, _public_state(figures.state, reveals)
    frames = tuple(_public_frame(frame, figures.now, reveals) for frame in figures.frames)
    facts = find_facts(state.scenario, (record for frame in frames for record in frame.records), figures.now)
    return Figures(
        state=public_state,
        now=figures.now,
        frames=frames,
        facts=replace(facts, losses={}),
        standings=standings(state, figures.now, public=True) if reveals.score else [],
        lands=figures.lands,
        rus_lands=divide_rus(public_state),
        losses=None,
        batu=None,
        unity=figures.unity and public_unity(figures.unity, reveals),
    )


def _public_state(state: State, reveals: Reveals) -> State:
    """Build a state that holds no secrets: the opening state, updated only with what the map shows."""
    states = {by: realm.model_copy(update={"tasks": ()}) for by, realm in state.scenario.states.items()}
    return replace(
        State.opening(state.scenario.model_copy(update={"states": states})),
        ends_at=state.ends_at,
        playing=state.playing,
        owners=state.owners,
        works=state.works,
        tokens=state.tokens,
        alliances=state.alliances if reveals.alliances else (),
        grand_prince=state.grand_prince,
        vassals=state.vassals,
        rebels=state.rebels,
        councils=state.councils,
    )


def _public_frame(frame: Frame, now: int, reveals: Reveals) -> Frame:
    def is_public(event: e.Event) -> bool:
        match event:
            case e.AllianceMade() | e.AllianceBroken() | e.CallAnswered():
                return reveals.alliances
            case e.BuildingBegun():
                return reveals.rising or event.ready <= now
        return True

    records = (
        replace(record, events=tuple(filter(is_public, ANYONE.events(record.command, record.events))))
        for record in frame.records
    )
    return Frame(frame.view, tuple(record for record in records if record.events))
