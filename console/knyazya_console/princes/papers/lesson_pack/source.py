"""The game that a pack is made for, and how much of the pack's history fits it."""

from functools import cached_property
from random import Random
from typing import Self

from knyazya.princes.model.state import State
from knyazya.princes.results.batu import COMING_OF_BATU, horde_of
from knyazya.princes.results.fact_finding import find_facts
from knyazya.princes.results.facts import Sitting
from knyazya.princes.results.unity import count_unity
from knyazya.princes.rules.councils import council_times, find_council
from knyazya.princes.scenario.doubts import DEATH_OF_MSTISLAV
from knyazya.princes.scenario.references import value_at
from knyazya.princes.scenario.schema import Council, Scenario
from knyazya.princes.scenario.tuning import played_by
from knyazya.structs import Struct
from knyazya_console.princes.host.game import Host
from knyazya_console.princes.papers.kit.source import KitSource
from knyazya_console.princes.papers.lesson_pack.content import Difference, QuizItem, content
from knyazya_console.princes.papers.shipped_history import has_shipped_history, shipped_scenario
from knyazya_console.princes.roster.lesson import Edition, Lesson

QUIZ_LENGTH = 10
SHORTEST_QUIZ = 3


class PackSource(Struct, frozen=True, dict=True):
    """The game that a lesson pack is made for.

    `scenario` holds only the states and years that are played. `sittings` are the councils that the class
    has answered so far, and `unity` is its unity once the game is over.
    """

    scenario: Scenario
    lesson: Lesson
    seconds_per_year: float
    sittings: tuple[Sitting, ...] = ()
    unity: int | None = None

    @classmethod
    def of(cls, host: Host) -> Self:
        game = host.snapshot()
        playing = played_by(game.state.scenario, game.state.playing)
        scenario, now = game.state.scenario, min(game.now, game.state.ends_at)
        past = [(record.at, record.events) for record in game.records]
        unity = count_unity(scenario, past, now).value if game.over and horde_of(scenario) else None
        sittings = tuple(find_facts(scenario, game.records, now).sittings) if game.state.councils else ()
        return cls(playing, game.lesson, game.seconds_per_year, sittings=sittings, unity=unity)

    @property
    def councils(self) -> list[Council]:
        """The scenario's councils that fall within this game, in order. Batu's is not among them."""
        held = council_times(State.opening(self.scenario))
        return [council for council_id in held if (council := find_council(self.scenario, council_id))]

    @property
    def edition(self) -> Edition:
        return KitSource(self.scenario, lesson=self.lesson).edition

    @property
    def last_year(self) -> int:
        return self.scenario.first_year + self.scenario.years

    @cached_property
    def about_rus(self) -> bool:
        """Whether the pack's history applies: a fight for Kiev within 1132-1237, with the shipped history."""
        throne = self.scenario.lands[self.scenario.throne]
        return (
            DEATH_OF_MSTISLAV <= self.scenario.first_year < self.last_year <= COMING_OF_BATU
            and throne.name == shipped_scenario().lands[shipped_scenario().throne].name
            and has_shipped_history(self.scenario)
        )

    @cached_property
    def differences(self) -> list[Difference]:
        """The claims to compare with history that still describe this scenario."""
        ours, shipped = (scenario.model_dump(mode="json") for scenario in (self.scenario, shipped_scenario()))

        def holds(claim: Difference) -> bool:
            places = (tuple(place.split(".")) for place in claim.rests_on)
            return all(value_at(ours, place) == value_at(shipped, place) for place in places)

        return list(filter(holds, content().differences)) if self.about_rus else []

    @cached_property
    def quiz(self) -> list[list[QuizItem]]:
        """The quiz's variants. For another period they are the scenario's questions, if it has enough."""
        if self.about_rus:
            return [list(variant) for variant in content().quiz.values()]
        items = [
            QuizItem(text=asked.text, answer=asked.answer)
            for asked in self.scenario.questions
            # An edited copy of the shipped scenario still carries the questions about Rus.
            if asked.year <= self.last_year and asked not in shipped_scenario().questions
        ]
        length = min(QUIZ_LENGTH, len(items) // 2)
        return [items[start::2][:length] for start in (0, 1)] if length >= SHORTEST_QUIZ else []


def choices(item: QuizItem, language: str) -> list[str]:
    """Return a question's choices shuffled, in the same order for the pupil's page and for the key."""
    options = [option.said(language) for option in (item.answer, *item.wrong)]
    Random(item.text.ru).shuffle(options)
    return options
