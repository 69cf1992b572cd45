"""The panels round the projector's map: the year, the legends, ready orders, countdowns and the bell."""

import math
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter

from knyazya.princes.model.times import format_time
from knyazya.princes.results.batu import horde_of
from knyazya.princes.scenario.schema import SECOND
from knyazya.princes.views.public_news import PublicBattle
from knyazya.structs import Struct
from knyazya_console.base.documents.fitting import CENTRE, LEGIBLE, RIGHT, write_line
from knyazya_console.base.drawing import theme
from knyazya_console.base.drawing.lettering import map_font
from knyazya_console.base.drawing.painting import grid
from knyazya_console.princes.map import art
from knyazya_console.princes.map.marks import Mark, is_defence
from knyazya_console.princes.map.stamps import Stamps
from knyazya_console.princes.map.style import CLASSROOM, Layer
from knyazya_console.princes.projector.cards import CARD, PADDING, paint_card
from knyazya_console.princes.projector.frame import Frame, Recalled, UnityMoved
from knyazya_console.princes.slides.unit_card import paint_strike
from knyazya_console.princes.slides.unity_gauge import paint_gauge, unity_colour
from knyazya_console.princes.story.narrator import ANNO_MUNDI, Narrator, signed

Content = TypeVar("Content")
Ranked = tuple[str, bool, int | None]
Opponents = tuple[str, str | None]
Key = list[tuple[Mark, str]]

_ROW = 19
_SMALL_PRINT = 15
_KEY_ROWS = 6
_BOARD_ROW = 36
_COUNTDOWNS = 2
_QUARTERS = 4


class Dial(Struct, Generic[Content], frozen=True):
    """The part of a panel that follows the clock. It is painted over the panel's kept picture.

    `place` and `paint` are given the whole panel's rectangle. A `content` of None is not painted.
    """

    place: Callable[[QRectF], QRectF]
    content: Callable[[Frame], Content | None]
    paint: Callable[[QPainter, QRectF, Content], None]


class Panel(Struct, Generic[Content], frozen=True):
    """One panel: how to take its `content` from a frame, and how to `paint` that.

    `wish` is its preferred centre, as shares of the page's width and height. It is not drawn if its content
    is empty. A `backstage` panel lies under the news strip, and is hidden while that is shown.
    """

    size: QSizeF
    wish: tuple[float, float]
    content: Callable[[Frame], Content]
    paint: Callable[[QPainter, QRectF, Content], None]
    backstage: bool = False
    dial: Dial[Any] | None = None

    def draw(self, rect: QRectF, content: Content, painter: QPainter) -> None:
        self.paint(painter, rect, content)


class Panels:
    """Makes and paints the panels for one scenario."""

    def __init__(self, narrator: Narrator) -> None:
        self._narrator, self._scenario, self._words = narrator, narrator.scenario, narrator.words
        self._stamps = Stamps(self._scenario, CLASSROOM)

    def panels(self) -> dict[str, Panel[Any]]:
        """Return the panels by name.

        Their sizes depend only on the scenario, so the map never moves in a game.
        """
        states = min(len(self._scenario.states), 13) * _ROW + 2 * PADDING - 2
        key = _KEY_ROWS * _ROW + 2 * PADDING - 2
        attacks = _COUNTDOWNS * _BOARD_ROW + 2 * PADDING
        layer_key, signs = cache(self._layer_key), self._signs()
        unity: Panel[Any] = Panel(QSizeF(140, 98), (1, 0.5), _unity, self._paint_unity)
        bar = Dial(_bar_place, _game_gone, _paint_bar)
        left = Dial(_seconds_place, _seconds_left, _paint_seconds)
        return {
            "year": Panel(QSizeF(206, 130), (1, 0), _year, self._paint_year, dial=bar),
            "states": Panel(QSizeF(178, states), (0, 0), _standings, self._paint_states),
            "key": Panel(
                QSizeF(222, key),
                (0, 1),
                lambda frame: layer_key(frame.layer),
                self._paint_key,
                backstage=True,
            ),
            "signs": Panel(
                QSizeF(160, key - 2 * _ROW), (1, 1), lambda _: signs, self._paint_key, backstage=True
            ),
            "calls": Panel(QSizeF(184, 110), (1, 0.8), _calls, self._paint_calls),
            "attacks": Panel(QSizeF(166, attacks), (1, 0.62), _opponents, self._paint_opponents, dial=left),
            "bell": Panel(QSizeF(120, 80), (0.74, 0), lambda frame: frame.bell, self._paint_bell),
            **({"unity": unity} if horde_of(self._scenario) else {}),
        }

    def anno_mundi(self, year: int) -> str:
        return self._words("map-anno-mundi", year=str(year + ANNO_MUNDI))

    def paint_pause(self, painter: QPainter, rect: QRectF) -> None:
        painter.fillRect(rect, QColor(theme.CINNABAR))
        unit = rect.height() / 10
        for left in (3, 6):
            bar = QRectF(rect.left() + left * unit, rect.top() + 2 * unit, 1.8 * unit, 6 * unit)
            painter.fillRect(bar, QColor("white"))
        font = map_font(max(LEGIBLE, round(7.5 * unit)), bold=True)
        write_line(painter, rect.adjusted(4 * unit, 0, 0, 0), self._words("map-pause"), font, "white", CENTRE)

    def _paint_year(
        self, painter: QPainter, rect: QRectF, content: tuple[int, int | None, bool, bool]
    ) -> None:
        year, last_year, recalled, paused = content
        inner = paint_card(painter, rect)
        write_line(
            painter, inner.adjusted(0, 0, 0, -38), str(year), map_font(92, bold=True), theme.CINNABAR, CENTRE
        )
        foot = QRectF(inner.left(), inner.bottom() - 37, inner.width(), 37)
        if recalled:
            painter.fillRect(foot, QColor(theme.HISTORY))
            write_line(painter, foot, self._words("projector-recalling"), map_font(LEGIBLE), "white", CENTRE)
        elif paused:
            self.paint_pause(painter, foot)
        elif last_year:
            until = self._words("projector-until", year=str(last_year))
            write_line(painter, foot.adjusted(0, 20, 0, 0), until, map_font(19), theme.INK, CENTRE)

    def _paint_unity(self, painter: QPainter, rect: QRectF, content: tuple[int, bool] | None) -> None:
        assert content
        value, falling = content
        inner = paint_card(painter, rect, theme.CINNABAR if falling else CARD)
        title, figure = ("white", "white") if falling else (theme.INK, unity_colour(value))
        head = QRectF(inner.left(), inner.top() - 3, inner.width(), 32)
        write_line(painter, head, self._words("projector-unity"), map_font(LEGIBLE), title, CENTRE)
        write_line(
            painter, inner.adjusted(0, 26, 0, -12), f"{value}%", map_font(50, bold=True), figure, CENTRE
        )
        paint_gauge(painter, inner.adjusted(3, inner.height() - 12, -3, -1), value)

    def _paint_states(self, painter: QPainter, rect: QRectF, standings: list[Ranked]) -> None:
        inner = paint_card(painter, rect).adjusted(0, -1, 0, 1)
        height = min(_ROW, inner.height() / len(standings))
        font = map_font(max(1, round(height * 0.78)), bold=True)
        for number, (by, crowned, score) in enumerate(standings):
            row = QRectF(inner.left(), inner.top() + number * height, inner.width(), height)
            self._stamps.paint(
                painter, QRectF(row.topLeft(), QSizeF(height, height - 0.5)), Mark("owner", by)
            )
            row.setLeft(row.left() + height + 3)
            if score is not None:
                write_line(painter, row, signed(score), font, theme.CINNABAR, RIGHT)
                row.setRight(row.right() - painter.fontMetrics().horizontalAdvance(signed(score)) - 3)
            if crowned:
                row.setRight(row.right() - height)
                art.paint_icon(painter, QRectF(row.topRight(), QSizeF(height - 1, height)), "crown")
            write_line(painter, row, self._narrator.name("by", by), map_font(font.pixelSize()))

    def _signs(self) -> Key:
        walls = [Mark("building", key) for key, it in self._scenario.buildings.items() if is_defence(it)]
        return self._key([Mark("invader", self._anyone()), Mark("crown"), *walls[:2]])

    def _layer_key(self, layer: Layer) -> Key:
        scenario = self._scenario
        if layer == "none":
            return []
        if layer != "buildings":
            named, signs = (
                [Mark("resource", key) for key in scenario.resources],
                [Mark("token", self._anyone()), Mark("slot", "2")],
            )
        else:
            named = [Mark("building", key) for key, it in scenario.buildings.items() if not is_defence(it)]
            signs = [Mark("rising", scenario.minting.building), Mark("count", "3")]
        return self._key(named[: 2 * _KEY_ROWS - len(signs)] + signs)

    def _anyone(self) -> str:
        return next(iter(self._scenario.states), "")

    def _key(self, marks: list[Mark]) -> Key:
        def meaning(mark: Mark) -> str:
            if mark.kind in ("resource", "building"):
                return self._narrator.name(mark.kind, mark.subject)
            return self._words(f"map-key.{mark.kind}")

        return [(mark, meaning(mark)) for mark in marks]

    def _paint_key(self, painter: QPainter, rect: QRectF, key: Key) -> None:
        inner = paint_card(painter, rect).adjusted(-1, -1, 2, 1)
        key = sorted(key, key=lambda entry: len(entry[1]) <= 8) if key[_KEY_ROWS:] else key
        edges = (0, 0.6, 1) if key[_KEY_ROWS:] else (0, 1)
        for number, (mark, name) in enumerate(key):
            column, line = divmod(number, _KEY_ROWS)
            left, right = (inner.left() + inner.width() * edge for edge in edges[column : column + 2])
            sign = QRectF(left, inner.top() + line * _ROW, 28 if mark.kind == "count" else _ROW - 1, _ROW - 1)
            self._stamps.paint(painter, sign, mark)
            words = QRectF(sign.right() + 2, sign.top(), right - sign.right() - 5, _ROW)
            write_line(painter, words, name, map_font(_SMALL_PRINT))

    def _paint_calls(self, painter: QPainter, rect: QRectF, calls: Sequence[str]) -> None:
        inner = paint_card(painter, rect)
        head = QRectF(inner.left(), inner.top(), inner.width(), _BOARD_ROW)
        painter.fillRect(head, QColor(theme.GREEN))
        title = self._words("projector-arrivals" if self._scenario.has_steward else "projector-calls")
        write_line(painter, head, title, map_font(LEGIBLE, bold=True), "white", CENTRE)
        seats = grid(inner.adjusted(0, _BOARD_ROW + 2, 0, 0), len(calls), largest=76)
        for by, seat in zip(calls, seats, strict=True):
            self._stamps.paint(painter, seat, Mark("owner", by))

    def _paint_opponents(self, painter: QPainter, rect: QRectF, opponents: Sequence[Opponents]) -> None:
        unused = (_COUNTDOWNS - len(opponents)) * _BOARD_ROW
        paint_card(painter, rect.adjusted(0, unused, 0, 0), rule=theme.CINNABAR)
        for row, (invader, owner) in zip(_countdown_rows(rect, len(opponents)), opponents, strict=True):
            seat = QRectF(row.left(), row.top(), _BOARD_ROW, _BOARD_ROW)
            self._stamps.paint(painter, seat, Mark("invader", invader))
            paint_strike(painter, QRectF(seat.right() + 1, row.top(), 14, _BOARD_ROW), rightwards=True)
            shield = seat.translated(_BOARD_ROW + 15, 0).adjusted(0, 1, 0, -1)
            self._stamps.paint(painter, shield, Mark("owner", owner or ""))

    def _paint_bell(self, painter: QPainter, rect: QRectF, seconds: int) -> None:
        inner = paint_card(painter, rect, theme.CINNABAR, theme.GILT)
        write_line(
            painter,
            inner.adjusted(0, 0, 0, -38),
            self._words("projector-bell"),
            map_font(LEGIBLE),
            "white",
            CENTRE,
        )
        left = format_time(seconds * SECOND)
        write_line(painter, inner.adjusted(0, 30, 0, 0), left, map_font(46, bold=True), "white", CENTRE)


def _game_gone(frame: Frame) -> float | None:
    return None if frame.paused or isinstance(frame.scene, Recalled) else frame.game_gone


def _bar_place(year_panel: QRectF) -> QRectF:
    """Return the place of the game's bar in the year's panel, with a margin for its frame."""
    left, top = year_panel.left() + PADDING + 2, year_panel.bottom() - PADDING - 38
    return QRectF(left, top, year_panel.width() - 2 * PADDING - 4, 21)


def _paint_bar(painter: QPainter, year_panel: QRectF, gone: float) -> None:
    paint_progress(painter, _bar_place(year_panel).adjusted(1, 1, -1, -1), gone)


def _countdown_rows(board: QRectF, count: int) -> list[QRectF]:
    """Return the places of so many rows, which stand at the foot of their board."""
    top, width = board.bottom() - PADDING - count * _BOARD_ROW, board.width() - 2 * PADDING - 2
    return [QRectF(board.left() + PADDING, top + row * _BOARD_ROW, width, _BOARD_ROW) for row in range(count)]


def _seconds_place(board: QRectF) -> QRectF:
    return board.adjusted(PADDING + _BOARD_ROW, PADDING, -PADDING, -PADDING)


def _paint_seconds(painter: QPainter, board: QRectF, countdowns: Sequence[int]) -> None:
    for row, seconds in zip(_countdown_rows(board, len(countdowns)), countdowns, strict=True):
        left = format_time(seconds * SECOND)
        write_line(painter, row, left, map_font(LEGIBLE, bold=True), theme.CINNABAR, RIGHT)


def paint_progress(painter: QPainter, rect: QRectF, gone: float) -> None:
    """Paint a bar, divided into quarters, of how much of the year or of the game has passed."""
    painter.fillRect(rect.adjusted(-0.75, -0.75, 0.75, 0.75), QColor(theme.INK))
    width, done = rect.width() / _QUARTERS, rect.adjusted(0, 0, rect.width() * (gone - 1), 0)
    for number in range(_QUARTERS):
        cell = QRectF(rect.left() + number * width, rect.top(), width, rect.height())
        cell.adjust(0.75, 0.75, -0.75, -0.75)
        painter.fillRect(cell, QColor("white"))
        painter.fillRect(cell & done, QColor(theme.CINNABAR))


def _year(frame: Frame) -> tuple[int, int | None, bool, bool]:
    return frame.view.year, frame.last_year, isinstance(frame.scene, Recalled), frame.paused


def _unity(frame: Frame) -> tuple[int, bool] | None:
    """Return unity, and whether its fall is being announced."""
    falling = isinstance(frame.scene, UnityMoved) and frame.scene.change.change < 0
    return (frame.view.unity.value, falling) if frame.view.unity else None


def _calls(frame: Frame) -> tuple[str, ...]:
    return frame.arrivals or frame.view.calls


def _standings(frame: Frame) -> list[Ranked]:
    """List each state, whether it is the Grand Prince, and its score.

    If scores are shown, the leader is first.
    """
    view = frame.view
    score = view.score or {}
    ranked = sorted(view.playing, key=lambda by: -score.get(by, 0))
    return [(by, by == view.grand_prince, score.get(by)) for by in ranked]


def _opponents(frame: Frame) -> list[Opponents]:
    return [opponents for _, opponents in _countdowns(frame)]


def _seconds_left(frame: Frame) -> list[int] | None:
    return [seconds for seconds, _ in _countdowns(frame)] or None


def _countdowns(frame: Frame) -> list[tuple[int, Opponents]]:
    """List the countdowns to show, the most urgent first. If there are too many, they take turns."""
    fought = frame.scene.land if isinstance(frame.scene, PublicBattle) else None
    lands = frame.view.lands
    running = [
        (seconds, (invader, lands[land].owner or lands[land].unplayed))
        for land, seconds in frame.countdowns
        if (invader := lands[land].invader) and land != fought
    ]
    first = frame.turn % max(1, math.ceil(len(running) / _COUNTDOWNS)) * _COUNTDOWNS
    return sorted(running, key=lambda row: row[0])[first : first + _COUNTDOWNS]
