"""What the class may be told has happened. Like the public view, it lists what is public."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from operator import itemgetter
from typing import NamedTuple

from knyazya.princes.model import events as e
from knyazya.princes.model.commands import Side
from knyazya.princes.model.state import State, other
from knyazya.princes.rules.game import GameRecord
from knyazya.princes.scenario.schema import YEAR, RealEvent
from knyazya.princes.views.public import Reveals
from knyazya.structs import Struct


class LaidCard(NamedTuple):
    """A card laid in a battle. If it met another card, `clash` is the side that won."""

    side: Side
    unit: str
    striker: Side
    clash: Side | None


class PublicBattle(NamedTuple):
    """A battle as the class sees it: the cards laid so far, but not whose they were."""

    land: str
    invader: str
    owner: str | None
    cards: tuple[LaidCard, ...] = ()
    winner: Side | None = None
    retreated: bool = False

    def table(self) -> tuple[dict[Side, str], list[tuple[Side, str]]]:
        """The cards that lay on the field once the last was laid, and all that have fallen."""
        field: dict[Side, str] = {}
        fallen: list[tuple[Side, str]] = []
        met = {}
        for card in self.cards:
            met = field | {card.side: card.unit}
            field = dict(met)
            if card.clash and other(card.clash) in field:
                fallen.append((other(card.clash), field.pop(other(card.clash))))
        return met, fallen


class Withstood(Struct, frozen=True):
    """News that an attack has ended and the land was kept.

    Whether the invader was beaten or bought off is not told.
    """

    land: str
    owner: str | None


class Consecrated(Struct, frozen=True):
    """One of the buildings that are worth most has been finished."""

    land: str
    building: str


Happening = e.Event | PublicBattle | Withstood | Consecrated | RealEvent


class News(NamedTuple):
    at: int
    what: Happening


class _Bookmark(NamedTuple):
    """How many records had been read, how much news they had made, and the battles that were then open."""

    read: int
    told: int
    battles: dict[str, PublicBattle]


_RECORDS_TO_A_BOOKMARK = 100


class Newsdesk:
    """Turns records into news for the class.

    Each record is read once while the history only grows, since the news is asked for every second.
    After an undo or a correction, reading goes on from the last bookmark before the change.
    """

    def __init__(self) -> None:
        self._reveals = Reveals()
        self._read: Sequence[GameRecord] = []
        self._told: list[News] = []
        self._battles: dict[str, PublicBattle] = {}
        self._bookmarks: list[_Bookmark] = []

    def news(self, state: State, now: int, reveals: Reveals, records: Sequence[GameRecord]) -> list[News]:
        """Return all the news so far, oldest first.

        A battle is told anew with each card, and once more with its winner.
        """
        if reveals != self._reveals:
            self._reveals = reveals
            self._go_back(0)
        elif records[: len(self._read)] != self._read:
            pairs = enumerate(zip(records, self._read, strict=False))
            changed = (number for number, (new, old) in pairs if new is not old and new != old)
            self._go_back(next(changed, len(records)))
        if reveals.ticker or reveals.battles:
            self._read_on(records)
        self._read = records
        news = sorted([*self._told, *_dated(state, reveals)], key=_at)
        return news[bisect_left(news, 0, key=_at) : bisect_right(news, now, key=_at)]

    def _read_on(self, records: Sequence[GameRecord]) -> None:
        for start in range(len(self._read), len(records), _RECORDS_TO_A_BOOKMARK):
            if not self._bookmarks or start - self._bookmarks[-1].read >= _RECORDS_TO_A_BOOKMARK:
                self._bookmarks.append(_Bookmark(start, len(self._told), dict(self._battles)))
            unread = records[start : start + _RECORDS_TO_A_BOOKMARK]
            self._told += _recorded(unread, self._reveals, self._battles)

    def _go_back(self, unchanged: int) -> None:
        """Forget what was read after the last bookmark that lies within the first `unchanged` records."""
        self._bookmarks = [mark for mark in self._bookmarks if mark.read <= unchanged]
        read, told, battles = self._bookmarks[-1] if self._bookmarks else _Bookmark(0, 0, {})
        self._read, self._told, self._battles = self._read[:read], self._told[:told], dict(battles)


_at = itemgetter(0)


def _dated(state: State, reveals: Reveals) -> list[News]:
    """Return the news that comes with the passing of time, and not with a record."""
    scenario, news = state.scenario, []
    if reveals.ticker:
        most = max((building.points for building in scenario.buildings.values()), default=0)
        news += [
            News(ready, Consecrated(land, building))
            for land, works in state.works.items()
            for building, ready in works.items()
            if ready > 0 and 0 < most == scenario.buildings[building].points
        ]
    if reveals.real_events:
        news += [News((real.year - scenario.first_year) * YEAR, real) for real in scenario.events]
    return news


def _recorded(
    records: Sequence[GameRecord], reveals: Reveals, battles: dict[str, PublicBattle]
) -> Iterator[News]:
    for record in records:
        for event in record.events:
            if event.event == "attack_declared":
                battles[event.land] = PublicBattle(event.land, event.by, event.owner)
            elif event.event == "card_played" and reveals.battles and event.land in battles:
                card, battle = (
                    LaidCard(event.side, event.unit, event.striker, event.clash),
                    battles[event.land],
                )
                battles[event.land] = battle._replace(cards=(*battle.cards, card))
                yield News(record.at, battles[event.land])
            elif event.event == "attack_decided":
                # A win with no cards shown stays untold, or the class would know that it is not registered.
                if (fought := battles.pop(event.land, None)) and fought.cards:
                    yield News(record.at, fought._replace(winner=event.winner, retreated=event.retreated))
                elif reveals.ticker and event.winner == "owner":
                    yield News(record.at, Withstood(event.land, event.owner))
            elif reveals.ticker and _is_news(event, reveals):
                yield News(record.at, event)


def _is_news(event: e.Event, reveals: Reveals) -> bool:
    if event.event == "land_passed":
        return event.how in ("conquest", "gift")
    if event.event in ("alliance_made", "alliance_broken"):
        return reveals.alliances
    return event.event in ("throne_passed", "vassal_sworn", "vassal_seceded", "end_moved", "tribute_paid")
