"""The score, as a sum that a child can check."""

from collections.abc import Iterable, Mapping

from knyazya.princes.model.ledger import card_count
from knyazya.princes.model.state import State
from knyazya.princes.scenario.schema import Task
from knyazya.structs import Struct

PLACES_SHOWN = 3


class Standing(Struct, frozen=True):
    """A state's place and score. States with equal totals share a place."""

    place: int
    by: str
    total: int
    terms: Mapping[str, int]


def task_progress(state: State, by: str, task: Task, now: int) -> int:
    """Count how many of the things that a task asks for the state has now."""
    held: list[str]
    match task.kind:
        case "lands" if task.of:
            return sum(state.owners[land] == by for land in set(task.of))
        case "lands":
            held = state.lands_of(by)
        case "resources":
            held = list(state.resources_of(by))
        case "buildings":
            works = (state.works[land].items() for land in state.lands_of(by))
            held = [building for on_land in works for building, ready in on_land if ready <= now]
        case "allies":
            held = state.allies_of(by)
    return sum(map(held.count, set(task.of))) if task.of else len(held)


def score_terms(state: State, by: str, now: int, *, public: bool = False) -> dict[str, int]:
    """Return the parts of a state's score by name. Parts that are 0 are left out, except `lands`.

    A `public` score leaves out coins and cards, which are secret until the chronicle is closed.
    """
    if state.final_score is not None:
        return dict(state.final_score[by])
    scenario, scoring = state.scenario, state.scenario.scoring
    now = min(now, state.ends_at)
    start = 0
    if scoring.from_start:
        opening = State.opening(scenario)
        start = sum((_holdings(opening, by, 0) | _wealth(opening, by, public)).values())
    tasks = state.tasks_of(by)
    terms = _holdings(state, by, now) | {
        "tasks": sum(task.points for task in tasks if task_progress(state, by, task, now) >= task.count),
        **_wealth(state, by, public),
        "councils": state.council_points.get(by, 0),
        "awards": state.awards.get(by, 0),
        "penalties": -state.penalties.get(by, 0),
        "start": -start,
    }
    return {term: points for term, points in terms.items() if points or term == "lands"}


def standings(state: State, now: int, *, public: bool = False) -> list[Standing]:
    terms = {by: score_terms(state, by, now, public=public) for by in state.playing}
    totals = {by: sum(terms[by].values()) for by in terms}
    return [
        Standing(1 + sum(total > totals[by] for total in totals.values()), by, totals[by], terms[by])
        for by in sorted(totals, key=lambda by: -totals[by])
    ]


def _wealth(state: State, by: str, public: bool) -> dict[str, int]:
    """Return the points for coins and cards. A debt scores nothing."""
    scoring = state.scenario.scoring
    if not state.has_ledger:
        coins, cards = state.handed_in.get(by, (0, 0))
    elif public:
        return {}
    else:
        coins, cards = max(0, state.purses[by]), card_count(state.hands[by])
    return {
        "coins": coins // scoring.coins_per_point if scoring.coins_per_point else 0,
        "cards": cards * scoring.card,
    }


def _holdings(state: State, by: str, now: int) -> dict[str, int]:
    scenario, scoring, lands = state.scenario, state.scenario.scoring, state.lands_of(by)
    reigns = state.grand_prince == by
    return {
        "lands": scoring.land * len(lands),
        "buildings": sum(
            scenario.buildings[name].points for land in lands for name in state.standing(land, now)
        ),
        "throne": scoring.throne if scenario.throne in lands else 0,
        "title": scoring.title if reigns else 0,
        "vassals": scoring.vassal * len(state.vassals - state.rebels) if reigns else 0,
    }


def podium(standings: Iterable[Standing]) -> list[Standing]:
    """Return the top three places, leaving out teams whose total is not positive."""
    return [row for row in standings if row.place <= PLACES_SHOWN and row.total > 0]
