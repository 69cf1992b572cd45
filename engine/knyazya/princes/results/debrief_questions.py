"""Chooses the debrief questions that fit what happened in a game."""

from collections.abc import Iterator, Mapping

from knyazya.princes.model.commands import Vote
from knyazya.princes.results.debrief import Figures
from knyazya.princes.results.facts import Sitting, whole_years
from knyazya.princes.scenario.fields import Text
from knyazya.structs import Struct

# The questions that teach the most, best first: those about the class's own choices and their price.
_MOST_TELLING = (
    *("council_split", "council_own", "held", "fell", "council_common", "council_same", "betrayal"),
    *("unity_fell", "feuds", "points", "refusal", "unity_rose", "no_feuds", "steppe", "unity_same"),
)


class Question(Struct, frozen=True):
    """The code of a question and the facts for its text. Years are strings, so that they print plainly."""

    code: str
    facts: Mapping[str, str | int | Text]


def questions(figures: Figures) -> list[Question]:
    """Choose at most one question on each theme. The best come first, since a short lesson asks only two."""
    themes = (_choices, _wars, _throne, _trust, _fortunes, _ending)
    chosen = [question for theme in themes if (question := next(theme(figures), None))]
    ranks = {code: rank for rank, code in enumerate(_MOST_TELLING)}
    return sorted(chosen, key=lambda question: ranks.get(question.code, len(ranks)))


def _choices(figures: Figures) -> Iterator[Question]:
    """Ask about the council that divided the class most. Failing that, prefer a selfish one."""

    def interest(sitting: Sitting) -> tuple[int, bool]:
        good = sitting.common_good
        minority = min(len(sitting.teams("yes")), len(sitting.teams("no")))
        return minority, bool(good and not sitting.teams(good))

    if sitting := max(figures.facts.sittings, key=interest, default=None):
        council, teams = sitting.council, len(sitting.result.answers)
        vote: Vote = "yes" if 2 * len(sitting.teams("yes")) >= teams else "no"
        chosen, other = (council.yes, council.no) if vote == "yes" else (council.no, council.yes)
        count = len(sitting.teams(vote))
        unanimous = {None: "same", vote: "common"}.get(sitting.common_good, "own")
        yield Question(
            f"council_{'split' if count < teams else unanimous}",
            {
                "year": str(sitting.when.year),
                "council": council.title,
                "answer": chosen.text,
                "other": other.text,
                "count": count,
                "teams": teams,
            },
        )
    yield Question("points", {})


def _wars(figures: Figures) -> Iterator[Question]:
    wars = figures.wars
    feuds, steppe = wars["feud"].attacks, wars["steppe"].attacks
    if unity := figures.unity:
        trend = "fell" if unity.value < unity.start else "rose" if unity.value > unity.start else "same"
        yield Question(f"unity_{trend}", {"start": unity.start, "value": unity.value, "feuds": feuds})
    code = "no_feuds" if not feuds else "feuds" if feuds > steppe else "steppe"
    yield Question(code, {"feuds": feuds, "steppe": steppe})


def _throne(figures: Figures) -> Iterator[Question]:
    land, rulers = figures.state.scenario.throne, list(figures.facts.years_on_the_throne())
    if len(rulers) > 1:
        yield Question("throne_contested", {"land": land, "count": len(rulers)})
    elif rulers:
        yield Question("throne_held", {"land": land, "by": rulers[0]})
    else:
        yield Question("throne_empty", {"land": land})


def _trust(figures: Figures) -> Iterator[Question]:
    facts = figures.facts
    for war in facts.wars:
        if war.betrayal and war.owner:
            yield Question("betrayal", {"by": war.invader, "partner": war.owner, "year": str(war.since.year)})
    for call in facts.calls:
        if not call.joined:
            yield Question("refusal", {"by": call.by, "partner": call.ally, "year": str(call.when.year)})
    if longest := max(facts.alliances, key=lambda alliance: whole_years([alliance]), default=None):
        yield Question(
            "alliance", {"by": longest.by, "partner": longest.partner, "year": str(longest.since.year)}
        )
    yield Question("no_alliances", {})


def _fortunes(figures: Figures) -> Iterator[Question]:
    """Ask about a state that lost lands in war and ended with fewer than it began with."""
    fortunes = {by: figures.facts.fortunes_of(by) for by in figures.state.playing}
    for by, fate in sorted(fortunes.items(), key=lambda item: item[1].last_count - len(item[1].first)):
        if fate.last_count < len(fate.first) and any(transfer.war for transfer in fate.lost):
            yield Question("fall", {"by": by, "first": len(fate.first), "left": fate.last_count})


def _ending(figures: Figures) -> Iterator[Question]:
    if batu := figures.batu:
        met = {"came": figures.batu_came, "count": len(batu.riders), "teams": len(batu.forces)}
        yield Question("held" if batu.held else "fell", met)
    rus = figures.rus_lands
    yield Question("united" if rus.is_reached else "divided", {"percent": rus.percent})
