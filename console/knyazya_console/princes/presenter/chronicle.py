"""Decides which lines of the chronicle the laptop's viewer gets, and how each of them is worded."""

import re
from collections.abc import Iterator
from heapq import merge
from itertools import islice
from typing import NamedTuple

from knyazya.princes.rules.game import GameRecord, GameTimeline
from knyazya.princes.rules.steward import is_routine
from knyazya.princes.rules.verbs import actor_of, verb_of
from knyazya.princes.scenario.names import KINDS
from knyazya.princes.views.secrets import MASTERS, Viewer
from knyazya.structs import replace
from knyazya.timeline import place
from knyazya_console.base.storage.game_store import CONSOLE
from knyazya_console.princes.parsing.vocabulary import folded, split_typed
from knyazya_console.princes.presenter.panels import Line
from knyazya_console.princes.presenter.presenter import Presenter
from knyazya_console.princes.presenter.view import real_time

# A search words this many records at a time, so that the windows can handle their events in between.
TOLD_AT_ONCE = 40
UNVEILING_LETTERS = 3
TOPICS = ("all", "war", "lands", "troops", "economy", "diplomacy", "master")

_FIGURES = re.compile(r"[+-]?[0-9][0-9:]*")


class Filters(NamedTuple):
    """What the master is looking for. With `everything`, routine and secret records are listed too."""

    search: str = ""
    by: str | None = None
    topic: str = "all"
    struck: bool = False
    everything: bool = False


class ChronicleLine(NamedTuple):
    record: GameRecord
    struck: bool


class ChroniclePresenter:
    """Finds the chronicle's lines, the latest first, and words them.

    While a team is at the desk it finds only what that team may see. With no team there, a secret record is
    told in full if it is searched for or pointed at. `progress` says how far an unfinished search has got.
    """

    def __init__(self, presenter: Presenter) -> None:
        self._presenter, self._narrator = presenter, presenter.gateway.narrator
        self._filters, self._pace, self.progress = Filters(), 0.0, ""
        self._texts: dict[tuple[str, int, float], tuple[GameRecord, str]] = {}
        self._found_by: dict[str, tuple[object, str]] = {}

    @property
    def wording_key(self) -> object:
        """A value that changes whenever `tell` may word the same line differently."""
        return self._presenter.viewer, self._filters, self._pace

    def choose(self, filters: Filters) -> bool:
        """Take new filters. Return True if they ask for rivals' secrets, so the team must leave the desk."""
        old, self._filters = self._filters, filters
        looks_up = (filters.search or filters.by) and (filters.search, filters.by) != (old.search, old.by)
        return bool(self._presenter.composer.served and (looks_up or filters.everything > old.everything))

    def find(self, timeline: GameTimeline, seconds_per_year: float, count: int) -> list[ChronicleLine]:
        """Return the first `count` lines that match. If `progress` is set afterwards, call again for more."""
        self._pace, self.progress = seconds_per_year, ""
        return [] if self._presenter.hidden else list(islice(self._matching(timeline), count))

    def tell(self, line: ChronicleLine, *, pointed: bool) -> Line:
        """Word a line. Its tone is "hint" if it is veiled, and "bad" if a correction made it break a rule."""
        record, viewer = line.record, self._presenter.viewer
        if not self._presenter.composer.served:
            if len(self._filters.search) >= UNVEILING_LETTERS:
                viewer = replace(viewer.joined_by(actor_of(record.command)), reads_notes=True)
            viewer = MASTERS if pointed else viewer.joined_by(self._filters.by)
        text = self._text(record, viewer)
        if line.struck or not viewer.sees_command(record.command):
            return Line(text, "struck" if line.struck else "hint")
        return Line(text, "bad" if record.waived and not record.force else "")

    def _matching(self, timeline: GameTimeline) -> Iterator[ChronicleLine]:
        filters, viewer = self._filters, self._presenter.viewer
        lines: Iterator[ChronicleLine] = (ChronicleLine(one, False) for one in reversed(timeline.records))
        if filters.struck:
            gone = (ChronicleLine(one, True) for one in sorted(timeline.struck, key=place, reverse=True))
            lines = merge(lines, gone, key=lambda line: place(line.record), reverse=True)
        if not (filters.everything or filters.search):
            lines = (line for line in lines if _is_news(line.record, viewer))
        elif self._presenter.composer.served:
            lines = (line for line in lines if _is_seen(line.record, viewer))
        if filters.by:
            lines = (line for line in lines if filters.by in _states_in(line.record))
        if filters.topic != "all":
            lines = (line for line in lines if _is_about(line.record, filters.topic))
        return self._found(lines) if filters.search else lines

    def _found(self, lines: Iterator[ChronicleLine]) -> Iterator[ChronicleLine]:
        """Yield the lines that match the search, and stop after wording `TOLD_AT_ONCE` new records."""
        narrator, (spellings, numbers) = self._narrator, split_typed(self._filters.search)
        beginnings = [[f" {fragment}" for fragment in fragments] for fragments in spellings]
        left, viewer = TOLD_AT_ONCE, self._presenter.viewer if self._presenter.composer.served else MASTERS
        for line in lines:
            record = line.record
            known, key = self._found_by.get(record.id), (record, viewer, self._pace)
            if not known or known[0] != key:
                if not left:
                    self.progress = narrator.words("chronicle-searching", year=narrator.year(record.at))
                    return
                known = self._found_by[record.id] = key, self._finding_words(record, viewer)
                left -= 1
            holds = known[1].__contains__
            if all(map(holds, numbers)) and any(all(map(holds, words)) for words in beginnings):
                yield line

    def _text(self, record: GameRecord, viewer: Viewer) -> str:
        # The time and the desk are details, shown with the filters.
        narrator, pace = self._narrator, self._pace if self._filters.everything else 0
        key = record.id, len(viewer.events(record.command, record.events)), pace
        if key not in self._texts or self._texts[key][0] != record:
            text = narrator.record(record, viewer)
            if pace and viewer.sees_command(record.command):
                desk = "" if record.desk == CONSOLE else f", {narrator.words(f'console-by-{record.desk}')}"
                text += f" [{real_time(record.at, pace)}{desk}]"
            self._texts[key] = record, text
        return self._texts[key][1]

    def _finding_words(self, record: GameRecord, viewer: Viewer) -> str:
        """The text that a search looks in: a record's words, its names in the nominative, and its figures."""
        narrator, sentence = self._narrator, self._narrator.sentence(record, viewer)
        names = [narrator.name(field, key) for field, key in vars(record.command).items() if field in KINDS]
        names += [narrator.name("by", by) for by in _states_in(record) if by and self._is_named(by, sentence)]
        time = real_time(record.at, self._pace)
        figures = _FIGURES.findall(f"{narrator.date(record.at)} {sentence} {time}")
        return " ".join(["", *folded(" ".join([sentence, *names])), *figures])

    def _is_named(self, by: str, sentence: str) -> bool:
        folk = self._narrator.scenario.states[by].folk
        forms = (folk.name, *folk.cases.values()) if folk else ()
        return any(form.lower() in sentence.lower() for form in forms)


def _is_news(record: GameRecord, viewer: Viewer) -> bool:
    return not is_routine(record) and bool(viewer.events(record.command, record.events))


def _is_seen(record: GameRecord, viewer: Viewer) -> bool:
    """Whether there is anything to tell this viewer. Even a row that says "secret" tells of an order."""
    command, events = record.command, record.events
    return bool(viewer.events(command, events)) if events else viewer.sees_command(command)


def _is_about(record: GameRecord, topic: str) -> bool:
    """Whether a record belongs to a topic. One that broke a rule also belongs to the master's."""
    return verb_of(record.command).is_about(topic) or (topic == "master" and bool(record.waived))


def _states_in(record: GameRecord) -> set[str]:
    fields = (item for part in (record.command, *record.events) for item in vars(part).items())
    return {value for field, value in fields if KINDS.get(field) == "states"}
