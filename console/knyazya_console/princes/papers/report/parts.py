"""What the pupils' reports have in common: the places, the chronicle, the teams and the map's key."""

from functools import cached_property

from knyazya.princes.results.facts import Sitting
from knyazya.princes.results.public_figures import is_in_play
from knyazya.princes.results.scoring import podium
from knyazya.princes.rules.councils import VOTES
from knyazya.princes.scenario.schema import YEAR
from knyazya.princes.views.public import PublicLand, PublicView
from knyazya.structs import Struct
from knyazya_console.princes.papers.shipped_history import invented_note
from knyazya_console.princes.slides.places import title_texts
from knyazya_console.princes.story import endings
from knyazya_console.princes.story.annals import Line
from knyazya_console.princes.story.narrator import ANNO_MUNDI, signed
from knyazya_console.princes.story.story import Story, real_text


class Annal(Struct, frozen=True):
    """A year of the chronicle, and what really happened in it."""

    year: int
    date: str
    lines: list[Line]
    real: list[str]


class Place(Struct, frozen=True):
    """A row of the standings. A negative total is shown as a dash, with no terms."""

    place: int
    by: str
    total: str
    terms: str


class CouncilRecord(Struct, frozen=True):
    """A council in words: its question, what the teams answered, and what really happened."""

    heading: str
    question: str
    answers: list[str]
    history: str


class Team(Struct, frozen=True):
    """A team's part of the report. `title` is empty if it has earned none."""

    by: str
    name: str
    title: str
    pupils: str
    story: str


class Report:
    def __init__(self, story: Story, *, all_places: bool = False) -> None:
        self.story, self._all_places = story, all_places
        self._figures, self._narrator, self._words = story.figures, story.narrator, story.words

    @property
    def heading(self) -> str:
        return self._words("report-heading", title=self.story.title)

    @cached_property
    def places(self) -> list[Place]:
        standings = self._figures.standings
        return [
            Place(
                row.place, row.by, *((str(row.total), self.story.terms(row)) if row.total >= 0 else ("—", ""))
            )
            for row in (standings if self._all_places else podium(standings))
        ]

    @cached_property
    def years(self) -> list[Annal]:
        """The years of the chronicle, except those in which nothing happened."""
        years = (
            Annal(
                frame.view.year,
                self._narrator.date((frame.view.year - self.story.scenario.first_year) * YEAR),
                [line for line in self.story.lines if line.frame == number],
                [real_text(real, self._words) for real in frame.view.real_events],
            )
            for number, frame in enumerate(self._figures.frames)
        )
        return [year for year in years if year.lines or year.real]

    @property
    def prologue(self) -> str:
        return endings.prologue(self._figures, self._narrator)

    @property
    def outcome(self) -> list[str]:
        paragraphs = (tell(self._figures, self._narrator) for tell in (endings.epilogue, endings.batu))
        return list(filter(None, paragraphs))

    @property
    def outcome_heading(self) -> str:
        return self._words("report-epilogue.so-far" if is_in_play(self._figures) else "report-epilogue")

    @property
    def last_words(self) -> str:
        return self._words("annals-to-be-continued" if is_in_play(self._figures) else "annals-end")

    @property
    def councils(self) -> list[CouncilRecord]:
        return list(map(self._council, self._figures.facts.sittings))

    def _council(self, sitting: Sitting) -> CouncilRecord:
        words, council, answers = self._words, sitting.council, []
        for vote, option in zip(VOTES, (council.yes, council.no), strict=True):
            names = list(map(self.story.name, sitting.teams(vote)))
            tally = {"count": len(names), "teams": len(sitting.result.answers), "names": words.listed(names)}
            message = "report-councils.answer" if names else "report-councils.nobody"
            answers.append(words(message, answer=option.text.said(words.language), **tally))
        if self._figures.unity and sitting.result.unity:
            answers.append(words("report-councils.unity", change=signed(sitting.result.unity, plus=True)))
        title, question, history = (
            text.said(words.language) for text in (council.title, council.text, council.history)
        )
        return CouncilRecord(f"{council.year}. {title}", question, answers, history)

    @cached_property
    def teams(self) -> list[Team]:
        """The teams in alphabetical order, so that the order does not rank them."""
        story, teams = self.story, []
        for by, told in endings.team_stories(self._figures, self._narrator).items():
            pupils = self._words("report-team", names=story.team(by)) if story.team(by) else ""
            honour = ""
            if by in story.titles:
                title, deed = title_texts(story.titles[by], self._words)
                honour = self._words("report-title", title=title, deed=deed)
            teams.append(Team(by, story.name(by), honour, pupils, told))
        return sorted(teams, key=lambda team: team.name)

    @property
    def invented(self) -> str:
        scenario, words = self.story.scenario, self._words
        has_history = scenario.events or any(realm.ruler for realm in scenario.states.values())
        real = [words("report-invented.real", year=str(scenario.first_year))] if has_history else []
        return words("report-invented", rest=" ".join([*real, invented_note(scenario, words)]))

    @property
    def old_style(self) -> str:
        old = self.story.scenario.first_year + ANNO_MUNDI
        return self._words("report-old-style", old=str(old), gap=str(ANNO_MUNDI))


def owners_only(view: PublicView) -> PublicView:
    """Return the view with only the owners of the lands: no buildings, tokens or invaders."""
    lands = {
        land: PublicLand(
            shown.owner, (), (), 0, grand_prince_token=False, invader=None, unplayed=shown.unplayed
        )
        for land, shown in view.lands.items()
    }
    return PublicView(view.year, view.playing, lands, view.grand_prince)
