"""An immutable copy of a running game, from which the screens are drawn."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal

from knyazya.history import UndoStep
from knyazya.princes.model.commands import Command
from knyazya.princes.model.events import Event
from knyazya.princes.model.state import State
from knyazya.princes.model.times import format_time
from knyazya.princes.rules.councils import council_times
from knyazya.princes.rules.game import GameRecord, GameTimeline
from knyazya.princes.scenario.schema import SECOND
from knyazya.princes.views.public import PublicView, UnityCounter, public_view
from knyazya.princes.views.secrets import is_private
from knyazya.structs import Struct
from knyazya_console.base.text.words import Words
from knyazya_console.princes.host.clock import real_seconds
from knyazya_console.princes.roster.lesson import Lesson

if TYPE_CHECKING:
    from knyazya_console.princes.story.story import Story

COUNCIL_WARNING_SECONDS = 30


class Snapshot(Struct, frozen=True):
    """A game at one moment.

    `undo` and `redo` belong to the desk that asked. `away` is the real seconds lost to sleep or a crash.
    """

    timeline: GameTimeline
    now: int
    running: bool
    seconds_per_year: float
    away: float | None
    lesson: Lesson
    atlas_json: str | None
    undo: UndoStep[Command, Event] | None
    redo: UndoStep[Command, Event] | None

    @property
    def state(self) -> State:
        return self.timeline.state

    @property
    def records(self) -> Sequence[GameRecord]:
        return self.timeline.records

    @property
    def begun(self) -> bool:
        return self.running or self.now > 0

    @property
    def near_council_at(self) -> int | None:
        """The time of a council that will soon stop the clock. Batu's is left out, as it follows the game."""
        times = (time for time in council_times(self.state).values() if self.now < time < self.state.ends_at)
        return min((it for it in times if self.seconds_until(it) <= COUNCIL_WARNING_SECONDS), default=None)

    @property
    def council_is_near(self) -> bool:
        return self.near_council_at is not None

    @property
    def over(self) -> bool:
        return self.now >= self.state.ends_at

    @property
    def paused(self) -> bool:
        return not self.running and not self.over

    @property
    def interrupted(self) -> bool:
        """Whether the game is paused, and not merely waiting for its first start."""
        return self.paused and self.begun

    @property
    def clock_status(self) -> Literal["over", "running", "paused"]:
        return "over" if self.over else "running" if self.running else "paused"

    def seconds_until(self, time: int) -> float:
        return real_seconds(max(0, time - self.now), self.seconds_per_year)

    def countdown(self, time: int) -> str:
        """Return the time left until `time` as real minutes and seconds."""
        return format_time(round(self.seconds_until(time)) * SECOND)

    def public_view(self, counter: UnityCounter | None = None) -> PublicView:
        return public_view(self.state, self.now, self.lesson.reveals, self.records, counter)

    def story(self, words: Words) -> "Story":
        """Return the story of the game for the class, without the masters' private notes."""
        from knyazya.princes.results.debrief import count_figures
        from knyazya_console.princes.story.story import Story

        records = [record for record in self.records if not is_private(record.command)]
        return Story(count_figures(self.state, records, self.now), self.lesson, self.atlas_json, words)
