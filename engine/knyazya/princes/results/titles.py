"""Gives each team an honorary title for something that it did."""

from collections import Counter
from typing import NamedTuple

from knyazya.princes.model.state import State
from knyazya.princes.results.debrief import Figures
from knyazya.princes.results.facts import Facts, whole_years
from knyazya.princes.results.scoring import task_progress
from knyazya.princes.scenario.schema import YEAR
from knyazya.structs import Struct


class Honour(NamedTuple):
    """How much a title is worth when its deed was done `enough` times. Fewer times are worth their share.

    Fewer than `least` times earn nothing, because praise for a trifle reads as mockery.
    """

    worth: float
    enough: int = 1
    least: int = 1


HONOURS = {
    "prince": Honour(3),
    "throne": Honour(1.2, 10, least=3),
    "statesman": Honour(1.2, 2, least=2),
    "ally": Honour(1.1, 2),
    "defender": Honour(1, 3),
    "gatherer": Honour(1, 2),
    "builder": Honour(1, 4, least=2),
    "merchant": Honour(1, 3, least=2),
    "captain": Honour(0.9, 3, least=2),
    "shield": Honour(0.9),
    "achiever": Honour(0.9, 2),
    "volunteer": Honour(0.8),
    "unbowed": Honour(0.8),
    "friend": Honour(0.8, 15, least=5),
    "envoy": Honour(0.8, 3, least=2),
    "conqueror": Honour(0.7, 2),
    "armourer": Honour(0.6, 10, least=5),
    "minter": Honour(0.6, 15, least=5),
    "steward": Honour(0.6, 3, least=2),
    "vassal": Honour(0.5),
    "peacemaker": Honour(0.5, 20, least=5),
}
# These say nothing of other teams, so nobody is called the best at them.
_NOT_RANKED = ("prince", "shield", "volunteer", "vassal", "peacemaker")


class Title(Struct, frozen=True):
    """A team's title. `count` measures the deed, and `best` says that no other team did as much."""

    code: str
    count: int
    best: bool


def titles(figures: Figures) -> dict[str, Title]:
    """Give each team the title for its greatest deed. A team that has earned none is left out.

    Teams share a title only if one of them has earned no other that is free, or if both were Grand Prince.
    """
    deeds = {by: _deeds(figures, by) for by in figures.state.playing}
    most = {code: max([done[code] for done in deeds.values()], default=0) for code in HONOURS}
    claims = {
        (by, code): honour.worth * done[code] / max(honour.enough, most[code])
        for by, done in deeds.items()
        for barred in [_undeserved(figures.facts, by)]
        for code, honour in HONOURS.items()
        if done[code] >= honour.least and code not in barred
    }
    given: dict[str, Title] = {}
    uses: Counter[str] = Counter()
    while claims:
        free = [claim for claim in claims if claim[1] == "prince" or not uses[claim[1]]]
        by, code = max(free or claims, key=lambda claim: claims[claim] / (1 + 2 * uses[claim[1]]))
        count = deeds[by][code]
        alone = all(done[code] < count for other, done in deeds.items() if other != by)
        given[by] = Title(code, count, best=alone and code not in _NOT_RANKED)
        uses[code] += 1
        claims = {claim: worth for claim, worth in claims.items() if claim[0] != by}
    return {by: given[by] for by in deeds if by in given}


def _undeserved(facts: Facts, by: str) -> set[str]:
    """Return the titles that would flatter a team, because of what else it did."""
    faithless = (
        any(alliance.breaker == by for alliance in facts.alliances)
        or any(call.ally == by and not call.joined for call in facts.calls)
        or any(war.invader == by and war.betrayal for war in facts.wars)
        or any(turn.by == by and turn.kind in ("seceded", "rebelled") for turn in facts.turns)
    )
    fate, (good, asked) = facts.fortunes_of(by), facts.choices_of(by)
    victories = sum(war.victor == by for war in facts.wars)
    reasons = {
        ("ally", "friend", "envoy", "vassal"): faithless,
        ("captain",): victories <= sum(war.vanquished == by for war in facts.wars),
        ("statesman",): 2 * good <= asked,
        ("peacemaker",): any(by in war.helpers("invader") for war in facts.wars),
        ("defender", "conqueror"): fate.last_count < len(fate.first),
        ("gatherer",): any(transfer.how == "ruling" for transfer in fate.gained),
    }
    return {code for codes, applies in reasons.items() if applies for code in codes}


def _deeds(figures: Figures, by: str) -> dict[str, int]:
    """Measure what a team did for each title. What it had from the start does not count."""
    facts, state = figures.facts, figures.state
    opening, fate, alliances = State.opening(state.scenario), facts.fortunes_of(by), facts.alliances_of(by)
    turns = {turn.kind for turn in facts.turns if turn.by == by}
    earned = [move for move in facts.transfers if move.to == by and move.how != "ruling"]
    won_throne = any(move.land == state.scenario.throne for move in earned)
    # The first rider is the owner of the land that Batu strikes, and has no choice.
    rider = (
        next((force for force in figures.batu.riders[1:] if force.by == by), None) if figures.batu else None
    )
    return {
        "prince": int(won_throne and "crowned" in turns),
        "throne": facts.years_on_the_throne().get(by, 0),
        "statesman": facts.choices_of(by)[0],
        "ally": sum(call.ally == by and call.joined for call in facts.calls),
        "defender": sum(war.owner == by == war.victor for war in facts.wars),
        "gatherer": fate.last_count - len(fate.first),
        "builder": sum(work.by == by == work.owner for work in facts.works),
        "merchant": sum(route.by == by for route in facts.routes),
        "captain": sum(war.victor == by for war in facts.wars),
        "shield": int(rider is not None and figures.batu_came),
        "volunteer": int(rider is not None and rider.answer == "yes" and not figures.batu_came),
        "achiever": sum(
            task_progress(opening, by, task, 0) < task.count <= task_progress(state, by, task, figures.now)
            for task in state.tasks_of(by)
        ),
        "unbowed": len({move.land for move in earned if move.war and move.land in fate.recovered}),
        "friend": max((whole_years([alliance]) for alliance in alliances), default=0),
        "envoy": len({alliance.pair for alliance in alliances}),
        "conqueror": sum(move.war is not None for move in fate.gained),
        "armourer": facts.raised[by],
        "minter": facts.minted[by],
        "steward": len(state.resources_of(by) - opening.resources_of(by)),
        "vassal": int("sworn" in turns),
        "peacemaker": 0 if any(war.invader == by for war in facts.wars) else figures.now // YEAR,
    }
