"""Paints the briefing's slides in the style of the map: parchment, framed cards and the game's drawings."""

from collections.abc import Iterator, Sequence
from math import ceil

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen

from knyazya.princes.views.public import opening_view
from knyazya.structs import replace
from knyazya_console.base.documents.fitting import CENTRE, LEFT, LEGIBLE, fit_text, largest_size, write_line
from knyazya_console.base.drawing import theme
from knyazya_console.base.drawing.glyphs import paint_glyph
from knyazya_console.base.drawing.lettering import map_font
from knyazya_console.base.drawing.painting import placed
from knyazya_console.base.system.stepwise import Steps
from knyazya_console.base.text.line_breaks import tied
from knyazya_console.princes.map import art
from knyazya_console.princes.map.marks import Mark, paint_mark
from knyazya_console.princes.map.painter import MapPainter
from knyazya_console.princes.map.style import CLASSROOM
from knyazya_console.princes.papers.kit.battle_example import example_clashes
from knyazya_console.princes.projector.cards import CARD, NIGHT, paint_card, write_large
from knyazya_console.princes.slides.briefing import BriefingSlide, Picture, Point, PracticeAttack
from knyazya_console.princes.slides.slide import PAGE
from knyazya_console.princes.slides.unit_card import cross_out, paint_strike, paint_unit_card
from knyazya_console.princes.story.narrator import Narrator

_TITLE = QRectF(16, 12, 992, 80)
_BODY = QRectF(16, 100, 992, 566)
_CAPTION = QRectF(16, 674, 992, 84)
_GAP = 8
_TALLEST_CARD = 210
# The width of a card's pictures, and the room that they and the margins take from its text.
_PICTURES, _BESIDE_TEXT = 190, 240
_LARGEST_TEXT, _SMALLEST_TEXT = 38, 12
_MAGNIFIED = 2
_GILT_TEXT = "#ffe9a8"
_BARE_MAP = replace(CLASSROOM, layer="none")


def text_size(slide: BriefingSlide) -> int:
    """Return the largest type size, in pixels of the page, at which each point fits its card."""
    room = _rows(slide)[0].height() - 2 * _GAP

    def fits(size: int) -> bool:
        return all(sum(_heights(point, size)) <= room for point in slide.points)

    return largest_size(_LARGEST_TEXT, _SMALLEST_TEXT, fits) or _SMALLEST_TEXT


def legible_parts(slide: BriefingSlide) -> Iterator[BriefingSlide]:
    """Yield the slide, or its halves if its text would be too small for the back row."""
    if slide.layout != "points" or len(slide.points) < 2 or text_size(slide) >= LEGIBLE:
        yield slide
    else:
        half = len(slide.points) // 2
        for points in (slide.points[:half], slide.points[half:]):
            yield from legible_parts(replace(slide, points=points))


class BriefingPainter:
    def __init__(self, narrator: Narrator, atlas_json: str | None) -> None:
        self._narrator, self._scenario = narrator, narrator.scenario
        self._map = MapPainter(narrator.scenario, atlas_json, narrator.words)
        self._opening = opening_view(narrator.scenario)

    def painting(self, slide: BriefingSlide, painter: QPainter) -> Steps:
        painter.fillRect(PAGE, QColor(theme.PARCHMENT))
        title = paint_card(painter, _TITLE, NIGHT, theme.GILT).adjusted(16, 0, -16, 0)
        write_line(painter, title, slide.title, map_font(50, bold=True), _GILT_TEXT, CENTRE)
        if slide.layout == "map":
            yield from self._map.painting(painter, paint_card(painter, _BODY), self._opening, _BARE_MAP)
        elif slide.layout == "teams":
            self._paint_teams(painter, slide.points)
        elif slide.attack and slide.layout == "battle":
            self._paint_battle(painter, slide.attack)
        elif slide.attack:
            yield from self._painting_attack(painter, slide, slide.attack)
        elif slide.points:
            self._paint_points(painter, slide)
        write_large(painter, _CAPTION, slide.caption, theme.CINNABAR, largest=36)

    def _paint_points(self, painter: QPainter, slide: BriefingSlide) -> None:
        size = text_size(slide)
        for point, card in zip(slide.points, _rows(slide), strict=True):
            inner = paint_card(painter, card)
            pictures = QRectF(inner.left() + _GAP, inner.top() + _GAP, _PICTURES, inner.height() - 2 * _GAP)
            self._paint_pictures(painter, pictures, point.pictures)
            lead, text = _heights(point, size)
            left, top = pictures.right() + 2 * _GAP, card.center().y() - (lead + text) / 2
            for words, face, colour, box in (
                (point.lead, _lead_font(size), theme.CINNABAR if point.text else theme.INK, (top, lead)),
                (point.text, map_font(size), theme.INK, (top + lead, text)),
            ):
                painter.setFont(face)
                painter.setPen(QColor(colour))
                place = QRectF(left, box[0], _BODY.width() - _BESIDE_TEXT, box[1])
                painter.drawText(place, Qt.TextFlag.TextWordWrap, tied(words))

    def _paint_teams(self, painter: QPainter, teams: Sequence[Point]) -> None:
        columns = 1 if len(teams) <= 4 else 2 if len(teams) <= 8 else 3 if len(teams) <= 15 else 4
        for team, card in zip(teams, _cells(_BODY, len(teams), columns), strict=True):
            by = team.pictures[0].name
            inner = paint_card(painter, card, art.blend(art.colour_of(self._scenario, by), CARD, 0.8).name())
            side = min(inner.height() - _GAP, inner.width() / 5)
            shield = QRectF(inner.left() + 2, inner.center().y() - side / 2, side, side)
            art.paint_emblem(painter, shield, self._scenario, by)
            name = QRectF(shield.right() + 6, inner.top(), inner.width() - side - 12, inner.height() / 3)
            write_line(painter, name, team.lead, map_font(min(38, int(name.height())), bold=True))
            pupils = QRectF(name.left(), name.bottom(), name.width(), inner.bottom() - name.bottom())
            fit_text(team.text, pupils, map_font(LEGIBLE), _SMALLEST_TEXT).draw(painter, theme.INK)

    def _painting_attack(self, painter: QPainter, slide: BriefingSlide, attack: PracticeAttack) -> Steps:
        """Paint an enlarged piece of the game's map, and beside it what a team is to say."""
        view, (point,) = self._opening, slide.points
        invader = attack.invader if slide.layout == "defence" else None
        view = replace(
            view, lands={**view.lands, attack.land: view.lands[attack.land]._replace(invader=invader)}
        )
        page = QRectF(0, 0, *_BARE_MAP.page)
        sheet = self._map.sheet(page.size(), _BARE_MAP)
        yield from sheet.layout
        centre = sheet.plots[attack.land].rect.center()
        window = paint_card(painter, _BODY.adjusted(0, 0, -420, 0))
        half = QPointF(window.width(), window.height()) / 2 / _MAGNIFIED
        centre.setX(min(max(centre.x(), half.x()), page.width() - half.x()))
        centre.setY(min(max(centre.y(), half.y()), page.height() - half.y()))
        with placed(painter, window.center() - centre * _MAGNIFIED, _MAGNIFIED):
            painter.setClipRect(QRectF(centre - half, centre + half))
            yield from self._map.painting(painter, page, view, _BARE_MAP)
        card = paint_card(painter, _BODY.adjusted(_BODY.width() - 420 + _GAP, 0, 0, 0)).adjusted(
            10, 14, -10, -6
        )
        left, top, width = card.left(), card.top(), card.width()
        self._paint_pictures(painter, QRectF(left, top, width, 150), point.pictures)
        write_large(painter, QRectF(left, top + 156, width, 150), point.lead, theme.CINNABAR, largest=42)
        write_large(painter, card.adjusted(0, 306, 0, 0), point.text, largest=36, bold=False)

    def _paint_battle(self, painter: QPainter, attack: PracticeAttack) -> None:
        """Paint the clashes of an example battle. It uses no real army, since armies are secret."""
        clashes = example_clashes(self._scenario)
        for number, (clash, row) in enumerate(zip(clashes, _cells(_BODY, len(clashes)), strict=True)):
            inner = paint_card(painter, row)
            for place, (unit, by) in enumerate(zip(clash, (attack.invader, attack.owner), strict=True)):
                card = QRectF(inner.left() + 44 + place * 260, inner.top() + 4, 170, inner.height() - 46)
                paint_unit_card(painter, card, self._scenario, unit, by)
                if place == (0 if number else 1):
                    cross_out(painter, card)
                under = QRectF(card.left() - 42, card.bottom(), card.width() + 84, 42)
                write_large(painter, under, self._narrator.name("unit", unit), largest=LEGIBLE)
            paint_strike(painter, QRectF(inner.left() + 230, inner.top() + 4, 58, 124), number % 2 == 0)
            told = self._narrator.say(f"briefing-clash-{number + 1}")
            write_large(painter, inner.adjusted(540, 0, -8, 0), told, align=LEFT, largest=36, bold=False)

    def _paint_pictures(self, painter: QPainter, box: QRectF, pictures: Sequence[Picture]) -> None:
        """Paint pictures side by side in the middle of `box`."""
        scenario = self._scenario
        for number, (kind, name) in enumerate(pictures):
            width = box.width() / len(pictures)
            cell = QRectF(box.left() + number * width, box.top(), width, box.height())
            square = QRectF(0, 0, *[min(width, box.height(), 150)] * 2)
            square.moveCenter(cell.center())
            if kind == "figure":
                write_line(painter, cell, name, map_font(64, bold=True), theme.CINNABAR, CENTRE)
            elif kind == "unit":
                art.paint_unit(painter, cell, scenario, name)
            elif kind == "emblem":
                art.paint_emblem(painter, square, scenario, name)
            elif kind == "invader":
                inset = square.width() / 10
                paint_mark(
                    painter,
                    square.adjusted(inset, inset, -inset, -inset),
                    Mark(kind, name),
                    scenario,
                    CLASSROOM,
                )
            elif kind == "icon":
                art.paint_icon(
                    painter,
                    square,
                    name,
                    name=(scenario.buildings.get(name) or scenario.resources[name]).name,
                )
            else:
                _paint_medallion(painter, square, name)


def _paint_medallion(painter: QPainter, square: QRectF, glyph: str) -> None:
    painter.setPen(QPen(QColor(theme.GOLD), 4))
    painter.setBrush(QColor(theme.CINNABAR))
    rim, inset = square.width() / 16, square.width() / 4.5
    painter.drawEllipse(square.adjusted(rim, rim, -rim, -rim))
    paint_glyph(painter, square.adjusted(inset, inset, -inset, -inset), glyph, _GILT_TEXT)


def _rows(slide: BriefingSlide) -> list[QRectF]:
    """Return the card of each point. A slide with no caption uses that room too."""
    return _cells(_BODY if slide.caption else _BODY.united(_CAPTION), len(slide.points))


def _cells(box: QRectF, count: int, columns: int = 1) -> list[QRectF]:
    rows = ceil(count / columns)
    width, height = (box.width() + _GAP) / columns, min(_TALLEST_CARD, (box.height() + _GAP) / rows)
    return [
        QRectF(
            box.left() + at % columns * width, box.top() + at // columns * height, width - _GAP, height - _GAP
        )
        for at in range(count)
    ]


def _lead_font(size: int) -> QFont:
    return map_font(size + 4, bold=True)


def _heights(point: Point, size: int) -> tuple[float, float]:
    """Return the heights of a point's lead and text."""
    box = QRectF(0, 0, _BODY.width() - _BESIDE_TEXT, PAGE.height())

    def height(text: str, face: QFont) -> float:
        return (
            QFontMetricsF(face).boundingRect(box, Qt.TextFlag.TextWordWrap, tied(text)).height()
            if text
            else 0
        )

    return height(point.lead, _lead_font(size)), height(point.text, map_font(size))
