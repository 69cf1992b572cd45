"""Reads from a snapshot of the game all that the projector may show."""

from knyazya.princes.views.public import PublicView, UnityCounter, next_public_change
from knyazya.princes.views.public_news import News, Newsdesk
from knyazya.structs import Struct
from knyazya_console.princes.host.snapshot import Snapshot

# In a game that is opened with more records than this, the older ones are not read for news.
RECENT_RECORDS = 500


class Reading(Struct, frozen=True):
    """The public side of a game. The clock alone does not change it before the game time `valid_until`."""

    game: Snapshot
    view: PublicView
    news: list[News]
    valid_until: int

    def holds_for(self, game: Snapshot) -> bool:
        known = self.game
        if (game.lesson, game.begun) != (known.lesson, known.begun):
            return False
        is_same = game.records is known.records or game.records == known.records
        return is_same and known.now <= game.now < self.valid_until


class PublicReader:
    """Makes readings of one game, and goes through each record only once."""

    def __init__(self, game: Snapshot) -> None:
        self._newsdesk, self._unity = Newsdesk(), UnityCounter()
        self._old_records = max(0, len(game.records) - RECENT_RECORDS)
        self._latest: Reading | None = None

    def read(self, game: Snapshot) -> Reading:
        """Read a snapshot. If it was foreseen, and so has been read already, that takes no time."""
        if self._latest is None or not self._latest.holds_for(game):
            recent, reveals = game.records[self._old_records :], game.lesson.reveals
            news = self._newsdesk.news(game.state, game.now, reveals, recent) if game.begun else []
            until = next_public_change(game.state, game.now)
            self._latest = Reading(game, game.public_view(self._unity), news, until)
        return self._latest
