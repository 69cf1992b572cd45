"""Paints the stage: the strip under the map that shows news, battles, history and questions in large type."""

from collections import Counter
from collections.abc import Callable
from functools import lru_cache, partial
from math import ceil
from typing import TypeGuard

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QImage, QPainter

from knyazya.princes.model import events as e
from knyazya.princes.model.commands import Side
from knyazya.princes.model.state import SIDES, other
from knyazya.princes.scenario.schema import RealEvent
from knyazya.princes.views.public_news import Consecrated, PublicBattle, Withstood
from knyazya_console.base.documents.fitting import CENTRE, LEFT, LEGIBLE, RIGHT, write_line
from knyazya_console.base.drawing import theme
from knyazya_console.base.drawing.glyphs import paint_glyph
from knyazya_console.base.drawing.lettering import map_font
from knyazya_console.base.drawing.painting import drawn, grid, in_pixels, square
from knyazya_console.princes.map import art
from knyazya_console.princes.map.sheet import BORDER
from knyazya_console.princes.projector.cards import CARD, NIGHT, PADDING, eased, paint_card, write_large
from knyazya_console.princes.projector.frame import (
    Address,
    Alliances,
    Asked,
    BattleSoon,
    CouncilSoon,
    FirstSteps,
    Recalled,
    Scene,
    Sought,
    Standings,
    UnityMoved,
    UnityRule,
)
from knyazya_console.princes.projector.lights import is_solemn
from knyazya_console.princes.projector.news_queue import is_moment
from knyazya_console.princes.slides.unit_card import cross_out, paint_strike, paint_unit_card
from knyazya_console.princes.slides.unity_gauge import paint_gauge
from knyazya_console.princes.story.narrator import Narrator, signed
from knyazya_console.princes.story.stakes import unity_rule

HEIGHT = 128
Badge = Callable[[QPainter, QRectF], None]

_QUIZ = "#1f4d2b"
_BADGE = 96
_CARD_WIDTH = 130
_BETWEEN = 52
_ROW = 38
_SCORE_WIDTH = 76
_KEPT_CARDS = 4


def entrance_seconds(scene: Scene | None) -> float:
    """Return how long a scene takes to come in. One with moving parts takes longer than one that fades in."""
    return 0.8 if _is_clash(scene) or isinstance(scene, UnityMoved) else 0.4


def entrance(scene: Scene | None, entered: float) -> tuple[float, float]:
    """Return the opacity of a scene that is coming in, and how far its moving parts have got.

    Most scenes only fade in, so one picture of them serves for every frame.
    """
    if _is_clash(scene):
        return 1, entered
    return (eased(entered * 2), entered) if isinstance(scene, UnityMoved) else (eased(entered), 1)


def contents_progress(scene: Scene, progress: float) -> float:
    """Round a clash's progress to 0 or 1, so that two kept pictures of its sides serve for every frame.

    The sides change only once, when the beaten card joins the losses. Other scenes keep their progress.
    """
    return float(_struck(progress) > 0) if _is_clash(scene) else progress


def moving_part(rect: QRectF, scene: Scene | None, before: float, after: float) -> QRectF:
    """Return the part of the stage that differs between two moments of a scene's entrance.

    In a clash only one side moves at a time: first the one whose card comes in, then the one that is beaten.
    """
    if not _is_clash(scene) or contents_progress(scene, before) != contents_progress(scene, after):
        return rect
    last = scene.cards[-1]
    if _struck(after) and not last.clash:
        return QRectF()
    side = other(last.clash) if last.clash and _struck(after) else last.side
    half = rect.width() / 2
    return rect.adjusted(0, 0, -half, 0) if side == "invader" else rect.adjusted(half, 0, 0, 0)


def _is_clash(scene: Scene | None) -> TypeGuard[PublicBattle]:
    return isinstance(scene, PublicBattle) and scene.winner is None


def _struck(progress: float) -> float:
    """Return how far the beaten card is crossed out. That begins when the new card has slid in."""
    return max(0, progress * 2 - 1)


class Stage:
    def __init__(self, narrator: Narrator) -> None:
        self._narrator, self._scenario = narrator, narrator.scenario
        self._card = lru_cache(maxsize=_KEPT_CARDS)(self._draw_card)

    def paint(self, painter: QPainter, rect: QRectF, scene: Scene, entered: float) -> None:
        opacity, progress = entrance(scene, entered)
        self.paint_blank(painter, rect, scene)
        painter.setOpacity(opacity)
        self.paint_contents(painter, rect, scene, progress)
        painter.setOpacity(1)
        self.paint_clashing_cards(painter, rect, scene, progress)

    def paint_blank(self, painter: QPainter, rect: QRectF, scene: Scene) -> None:
        """Paint the empty card on which a scene appears."""
        ground = self._ground(scene)
        paint_card(painter, rect, ground, BORDER if ground == CARD else theme.GILT)

    def paint_contents(self, painter: QPainter, rect: QRectF, scene: Scene, progress: float) -> None:
        """Paint all of a scene but the two cards of a clash, which move at every frame."""
        inner = rect.adjusted(PADDING, PADDING, -PADDING, -PADDING)
        if _is_clash(scene):
            self._paint_sides(painter, inner, scene, progress)
        elif isinstance(scene, PublicBattle):
            self._paint_outcome(painter, inner, scene)
        elif isinstance(scene, UnityMoved):
            self._paint_unity(painter, inner.adjusted(14, 2, -14, -8), scene, progress)
        elif isinstance(scene, Standings):
            self._paint_standings(painter, inner, scene)
        elif isinstance(scene, Alliances):
            self._paint_alliances(painter, inner, scene)
        else:
            text, badges = self._told(scene)
            for badge, x in zip(badges, (inner.left() + 56, inner.right() - 56), strict=False):
                badge(painter, square(QPointF(x, inner.center().y()), _BADGE))
            left, right = (_BADGE + 20 if len(badges) > number else 12 for number in range(2))
            ink = {CARD: theme.INK, NIGHT: "#ffe9a8"}.get(self._ground(scene), "white")
            write_large(
                painter, inner.adjusted(left, 0, -right, 0), text, ink, largest=54 if badges[1:] else 48
            )

    def _ground(self, scene: Scene) -> str:
        if isinstance(scene, UnityMoved):
            return theme.CINNABAR if scene.change.change < 0 else theme.GREEN
        if is_solemn(scene, self._scenario):
            return NIGHT
        return {RealEvent: theme.HISTORY, Asked: _QUIZ, UnityRule: _QUIZ}.get(type(scene), CARD)

    def _told(self, scene: Scene) -> tuple[str, list[Badge]]:
        """Return a scene's text, and the pictures for its left and right."""
        narrator, say, scenario = self._narrator, self._narrator.say, self._scenario
        match scene:
            case FirstSteps(recorded):
                return say(f"projector-first-steps.{'recorded' if recorded else 'read'}"), [
                    _glyph("flag-variant", theme.GOLD)
                ]
            case CouncilSoon():
                return say("projector-council-soon"), [_glyph("timer-sand", theme.CINNABAR)]
            case e.TributePaid():
                return say("projector-tribute"), [_icon("mint")]
            case BattleSoon():
                text = say("projector-battle-soon", land=scene.land)
                return text, self._shields(scene.invader, scene.owner)
            case UnityRule():
                return unity_rule(scenario, narrator.words), [_glyph("handshake", theme.GILT)]
            case Address(address):
                return say("projector-address", address=address), [_glyph("laptop", theme.GOLD)]
            case Withstood():
                return say("projector-withstood", land=scene.land), self._shields(scene.owner)
            case Consecrated():
                church = _icon(scene.building, scenario.buildings[scene.building].name)
                return say("projector-consecrated", land=scene.land, building=scene.building), [church] * 2
            case RealEvent():
                message = "projector-real-about" if scene.approximate else "projector-real"
                text = say(message, year=str(scene.year), text=scene.text.said(narrator.words.language))
                return text, [_glyph("book-open-variant", theme.GILT)]
            case Asked(by=str(by)):
                right = say("projector-right", by=by, prize=scene.prize)
                return f"{right}\n{scene.answer}", self._shields(by)
            case Asked(answer=""):
                return scene.question, [_glyph("help-circle", theme.GILT)]
            case Asked():
                return say("projector-answer", answer=scene.answer), [_glyph("check-decagram", theme.GILT)]
            case Sought(resource):
                text = say("projector-sought", resource=resource, land=scene.lands(scenario))
                return text, [_icon(resource, scenario.resources[resource].name)]
            case Recalled():
                badges = self._shields(scene.by) or [_glyph("feather", theme.GOLD)]
                return scene.text, badges + [_icon("citadel")] * scene.solemn
            case e.LandPassed():
                return narrator.event(scene), self._shields(scene.to) + [_icon("citadel")] * is_moment(
                    scene, scenario
                )
            case e.ThronePassed():
                return narrator.event(scene), [*self._shields(scene.prince), _icon("crown")]
            case e.AllianceMade() | e.AllianceBroken():
                return narrator.event(scene), self._shields(scene.by, scene.partner)
            case e.EndMoved():
                return narrator.event(scene), [_glyph("timer-sand", theme.CINNABAR)]
        assert isinstance(scene, e.VassalSworn | e.VassalSeceded)
        return narrator.event(scene), self._shields(scene.by)

    def _shields(self, *states: str | None) -> list[Badge]:
        return [partial(art.paint_emblem, scenario=self._scenario, by=by) for by in states if by]

    def _paint_unity(self, painter: QPainter, inner: QRectF, scene: UnityMoved, entered: float) -> None:
        """Paint the cause of a change of unity, and the bar as it moves to its new value."""
        change, before = scene.change, scene.before
        cause = QRectF(inner.left(), inner.top(), inner.width(), 54)
        font = map_font(46, bold=True)
        write_line(painter, cause, self._narrator.unity_change(change), font, "white", CENTRE)
        row = inner.adjusted(0, cause.height(), 0, 0)
        value = before + (change.value - before) * entered
        write_line(painter, row, self._narrator.say("projector-unity"), map_font(42), "white")
        paint_gauge(painter, row.adjusted(190, 8, -250, -4), value, before)
        write_line(painter, row, f"{before} → {round(value)}", map_font(52, bold=True), "white", RIGHT)

    def _paint_outcome(self, painter: QPainter, inner: QRectF, battle: PublicBattle) -> None:
        """Paint who won a battle, and under that a line with each side's losses."""
        narrator, (_, fallen) = self._narrator, battle.table()
        ending = "retreat" if battle.retreated else "won"
        verdict = narrator.say(f"projector-{ending}-{battle.winner}", by=battle.invader, land=battle.land)
        row = QRectF(inner.left() + 8, inner.top(), inner.width() - 16, _ROW)
        write_line(painter, row, verdict, map_font(36, bold=True), theme.CINNABAR, CENTRE)
        for side, by in zip(SIDES, (battle.invader, battle.owner), strict=True):
            row.translate(0, _ROW)
            art.paint_emblem(painter, QRectF(row.left(), row.top(), _ROW, _ROW - 2), self._scenario, by)
            lost = Counter(narrator.name("unit", unit).lower() for loser, unit in fallen if loser == side)
            cards = ", ".join(f"{unit} −{count}" for unit, count in lost.items())
            text = narrator.say(f"projector-losses.{side}", cards=cards or narrator.say("chronicle-no-cards"))
            write_line(painter, row.adjusted(_ROW + 6, 0, 0, 0), text, map_font(LEGIBLE))

    def _paint_sides(self, painter: QPainter, inner: QRectF, battle: PublicBattle, progress: float) -> None:
        """Paint the two sides of a clash with their losses, and the arrow that shows which one strikes."""
        last, (_, fallen) = battle.cards[-1], battle.table()
        if last.clash and not _struck(progress):
            fallen = fallen[:-1]
        for side in SIDES:
            lost = [unit for loser, unit in fallen if loser == side]
            self._paint_wing(painter, _wing(inner, side), battle, side, lost)
        arrow = QRectF(inner.center().x() - _BETWEEN / 2 + 4, inner.top(), _BETWEEN - 8, inner.height())
        paint_strike(painter, arrow, last.striker == "invader")

    def paint_clashing_cards(self, painter: QPainter, rect: QRectF, scene: Scene, progress: float) -> None:
        """Paint a clash's cards, if the scene is one. The new card slides in; a beaten one is crossed out."""
        if not _is_clash(scene):
            return
        inner = rect.adjusted(PADDING, PADDING, -PADDING, -PADDING)
        last, (field, _) = scene.cards[-1], scene.table()
        for side, by in zip(SIDES, (scene.invader, scene.owner), strict=True):
            outward = -1 if side == "invader" else 1
            arrived = eased(progress * 2) if side == last.side else 1
            if arrived and (unit := field.get(side)):
                beaten = _struck(progress) if last.clash == other(side) else 0
                painter.setOpacity(arrived * (1 - beaten * 0.45))
                name, align = self._narrator.name("unit", unit), RIGHT if side == "invader" else LEFT
                line = _wing(inner, side).translated(0, _ROW)
                write_line(painter, line, name, map_font(38, bold=True), theme.INK, align)
                card = QRectF(inner.center().x() - _CARD_WIDTH / 2, inner.top(), _CARD_WIDTH, inner.height())
                card.translate(outward * ((_BETWEEN + _CARD_WIDTH) / 2 + 160 * (1 - arrived)), 0)
                painter.setOpacity(arrived)
                self._paint_card(painter, card, unit, by)
                painter.setOpacity(1)
                cross_out(painter, card, beaten)

    def _paint_card(self, painter: QPainter, card: QRectF, unit: str, by: str | None) -> None:
        """Paint a unit's card from a kept picture, as drawing it would be most of the cost of each frame."""
        with in_pixels(painter) as to_pixels:
            picture = self._card(unit, by, card.height(), to_pixels.m11())
            painter.drawImage(to_pixels.map(card.topLeft()).toPoint(), picture)

    def _draw_card(self, unit: str, by: str | None, height: float, scale: float) -> QImage:
        def paint(painter: QPainter, _: QRectF) -> None:
            painter.setRenderHints(
                QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
            )
            painter.scale(scale, scale)
            paint_unit_card(painter, QRectF(1, 1, _CARD_WIDTH - 2, height - 2), self._scenario, unit, by)

        return drawn(QSize(ceil(_CARD_WIDTH * scale), ceil(height * scale)), paint)

    def _paint_wing(
        self, painter: QPainter, wing: QRectF, battle: PublicBattle, side: Side, fallen: list[str]
    ) -> None:
        """Paint one side's emblem and name, and the cards that it has lost."""
        name, invading = self._narrator.name, side == "invader"

        def seat(number: int, row: int) -> QRectF:
            left = wing.left() + number * _ROW if invading else wing.right() - (number + 1) * _ROW
            return QRectF(left, wing.top() + row * _ROW, _ROW, _ROW)

        by = battle.invader if invading else battle.owner
        art.paint_emblem(painter, seat(0, 0), self._scenario, by)
        title = name("by", by) if by else name("land", battle.land)
        room = wing.adjusted(_ROW + 4, 0, 0, 0) if invading else wing.adjusted(0, 0, -_ROW - 4, 0)
        write_line(painter, room, title, map_font(LEGIBLE), theme.CINNABAR, LEFT if invading else RIGHT)
        for number, unit in enumerate(fallen[-int(wing.width() // _ROW) :]):
            box = seat(number, 2).adjusted(2, 2, -2, -2)
            art.paint_unit_sign(painter, box, unit, name("unit", unit))
            cross_out(painter, box)

    def _paint_standings(self, painter: QPainter, inner: QRectF, standings: Standings) -> None:
        leaders = standings.scores[: int(inner.width() // _SCORE_WIDTH)]
        left = inner.center().x() - len(leaders) * _SCORE_WIDTH / 2
        for number, (by, score) in enumerate(leaders):
            seat = QRectF(left + number * _SCORE_WIDTH, inner.top() + 4, _SCORE_WIDTH, 64)
            art.paint_emblem(painter, seat, self._scenario, by)
            under = QRectF(seat.left(), seat.bottom(), seat.width(), 44)
            write_line(painter, under, signed(score), map_font(36, bold=True), theme.INK, CENTRE)

    def _paint_alliances(self, painter: QPainter, inner: QRectF, alliances: Alliances) -> None:
        title = QRectF(inner.left(), inner.top(), 170, inner.height())
        write_large(painter, title, self._narrator.say("map-alliances"), theme.CINNABAR, largest=40)
        seats = grid(inner.adjusted(title.width(), 2, 0, -2), len(alliances.pairs), largest=80, shape=2.3)
        for pair, seat in zip(alliances.pairs, seats, strict=True):
            for by, shift in zip(pair, (-0.44, 0.44), strict=True):
                art.paint_emblem(painter, seat.translated(shift * seat.height(), 0), self._scenario, by)


def _wing(inner: QRectF, side: Side) -> QRectF:
    """Return the first row of the place beside a side's card."""
    wing = QRectF(inner.left() + 4, inner.top(), (inner.width() - _BETWEEN) / 2 - _CARD_WIDTH - 14, _ROW)
    if side == "owner":
        wing.moveRight(inner.right() - 4)
    return wing


def _icon(id: str, name: str = "") -> Badge:
    return partial(art.paint_icon, id=id, name=name)


def _glyph(name: str, colour: str) -> Badge:
    return partial(paint_glyph, name=name, colour=colour)
