"""The scenes of Batu's coming: his approach, the muster, lost unity, the battle, and what really happened."""

from functools import partial
from math import ceil

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QRadialGradient

from knyazya.princes.model.state import State
from knyazya.princes.results.batu import Force, Onslaught, first_land, invasion
from knyazya.princes.results.unity import FULL_UNITY
from knyazya.princes.scenario.schema import Scenario
from knyazya.princes.views.public import PublicView
from knyazya_console.base.documents.fitting import LEFT, LEGIBLE, RIGHT
from knyazya_console.base.drawing import theme
from knyazya_console.base.drawing.glyphs import paint_glyph
from knyazya_console.base.drawing.painting import square
from knyazya_console.base.system.stepwise import Steps
from knyazya_console.base.text.words import Words
from knyazya_console.princes.map import art
from knyazya_console.princes.slides.battlefield import Battlefield, road_between
from knyazya_console.princes.slides.rays import paint_rays
from knyazya_console.princes.slides.scene import (
    LIGHT,
    NIGHT,
    Scene,
    body_of,
    paint_page,
    paint_panel,
    progress,
    slice_of,
    write,
    write_heading,
)
from knyazya_console.princes.story.narrator import Narrator
from knyazya_console.princes.story.story import Story, real_text

_MUSTER_SECONDS = 24
# How far from the battle Batu's army waits, and how far away it is out of sight.
_WAITING, _AWAY = 56, 900
_LONGEST_RANK = 4
# The armies meet this far from the middle of the land that is struck, so that they hide less of the map.
_FRONT = QPointF(92, 10)
_RANKS = QRectF(-160, -140, 220, 280)
_REAL_STEPS = ("ryazan", "north", "south", "after")


def time_up_text(scenario: Scenario, year: int, words: Words, *, with_batu: bool) -> tuple[str, str]:
    """Return the caption and the text of the first scene. They name Batu only if the scenario has him."""
    batu = invasion(scenario)
    came, years = batu and batu.year == year, words("debrief-years", count=batu.year - year if batu else 0)
    if with_batu:
        supposed = words("batu-ahead", years=years) if batu and batu.year > year else words("batu-if-now")
        return f"{year}. {words('batu-council') if came else supposed}", words("batu-rule")
    lines = [real_text(real, words) for real in scenario.events if real.year == year]
    if batu and batu.year > year:
        lines = [words("debrief-batu-ahead", years=years)]
    return f"{year}. {words('debrief-batu' if came else 'debrief-time-is-up')}", " ".join(lines)


def time_up_scene(
    field: Battlefield, narrator: Narrator, state: State, view: PublicView, *, with_batu: bool
) -> Scene:
    """Show the last map and no score. If Batu is played, his army comes in from the steppe."""
    caption, text = time_up_text(narrator.scenario, view.year, narrator.words, with_batu=with_batu)
    land = first_land(state) if with_batu else None

    def backdrop(painter: QPainter) -> Steps:
        yield from field.painting_map(painter, view, marked=True)
        write(painter, _paint_strip(painter, field.head), caption, 56, LIGHT, bold=True)
        write(painter, _paint_strip(painter, field.foot), text, 42, "white")

    def motion(painter: QPainter, seconds: float) -> None:
        if land:
            distance = _AWAY + (_WAITING - _AWAY) * progress(seconds, -1, 4)
            field.paint_horde(painter, field.centre_of(land) + _FRONT, distance)

    return Scene(backdrop, motion, 3 if land else 0, field.ground.adjusted(0, 2, 0, -2))


class BatuScenes:
    """The three scenes of the battle. The weakest team is revealed first, to keep the result in doubt."""

    def __init__(self, field: Battlefield, story: Story, view: PublicView) -> None:
        assert story.figures.batu
        self._field, self._story, self._view, self._batu = field, story, view, story.figures.batu
        struck, *others = self._batu.forces
        self._forces = [struck, *sorted(others, key=lambda force: force.strength)]
        self._turn = min(3, max(2, _MUSTER_SECONDS / len(self._forces)))
        self._battle = field.centre_of(self._batu.land) + _FRONT
        self._say = partial(story.narrator.say, came=story.figures.batu_came)
        self._lands = {it.by: story.figures.state.lands_of(it.by) for it in self._forces}
        self._shield = 70 if len(self._forces) <= 7 else 54
        riders = [force for force in self._forces if force.rides]
        self._roads = {
            force.by: road_between(
                self._home(force.by), self._battle + _place_in_ranks(number, len(riders)) * self._shield
            )
            for number, force in enumerate(riders)
        }

    def muster(self) -> Scene:
        """Reveal in turn whether each team goes to fight, while their joint army grows against Batu's."""
        length = self._turn * len(self._forces)

        def motion(painter: QPainter, seconds: float) -> None:
            shares = [
                progress(seconds, (number + 0.3) * self._turn, self._turn * 0.55)
                for number in range(len(self._forces))
            ]
            self._paint_armies(painter, shares, _WAITING)
            head = _paint_strip(painter, self._field.head)
            if seconds < length:
                number = int(seconds / self._turn)
                self._paint_choice(painter, head, self._forces[number], revealed=shares[number] > 0)
            else:
                told = self._say("batu-gathered", count=len(self._batu.riders), teams=len(self._forces))
                write(painter, head, told, 52, LIGHT, bold=True)
            self._paint_strengths(painter, shares, FULL_UNITY)

        return Scene(partial(self._field.painting_map, view=self._view), motion, length)

    def unity(self) -> Scene:
        """Shrink the teams' joint army to the share that their unity score leaves of it."""
        batu, everyone = self._batu, [1.0] * len(self._forces)

        def backdrop(painter: QPainter) -> Steps:
            yield from self._field.painting_map(painter, self._view)
            self._paint_armies(painter, everyone, _WAITING)
            told = self._say("batu-weakened", unity=batu.unity, gathered=batu.gathered, host=batu.host)
            write(painter, _paint_strip(painter, self._field.head), told, 50, LIGHT, bold=True)

        def motion(painter: QPainter, seconds: float) -> None:
            unity = FULL_UNITY + (batu.unity - FULL_UNITY) * progress(seconds, 0.6, 2.4)
            self._paint_strengths(painter, everyone, unity)

        return Scene(backdrop, motion, 3, self._field.foot)

    def outcome(self) -> Scene:
        """Let the armies meet. Then Batu turns back under golden rays, or darkness spreads over the map."""
        batu, field, everyone = self._batu, self._field, [1.0] * len(self._forces)

        def motion(painter: QPainter, seconds: float) -> None:
            charge, after = progress(seconds, 0, 1.2), progress(seconds, 2.2, 2.6)
            distance = _WAITING - 36 * charge + (_AWAY if batu.held else -130) * after
            if batu.held:
                paint_rays(painter, self._battle, 900 * after, after)
            else:
                _paint_darkness(painter, field.page, self._battle, 1300 * after)
            self._paint_armies(painter, everyone, distance, opacity=1 if batu.held else 1 - after)
            if flash := charge * (1 - progress(seconds, 2.2, 0.6)):
                paint_rays(painter, self._battle + QPointF(24, 0), 190 * flash)
                paint_glyph(
                    painter, square(self._battle + QPointF(24, 0), 110 * flash), "sword-cross", "white"
                )
            head = _paint_strip(painter, field.head, theme.GREEN if batu.held and after > 0.5 else NIGHT)
            if after > 0.5:
                verdict = self._say("batu-outcome.held" if batu.held else "batu-outcome.fell")
                write(painter, head.adjusted(0, -6, 0, 6), verdict, 68, LIGHT, bold=True)
                sums = self._say("batu-against", host=batu.host, horde=batu.horde)
                told = sums + "\n" + self._say(f"batu-why.{reason(batu)}")
                write(painter, _paint_strip(painter, field.foot), told, 42, "white")
            else:
                write(painter, head, self._say("batu-battle", land=batu.land), 56, LIGHT, bold=True)
                self._paint_strengths(painter, everyone, batu.unity)

        return Scene(partial(field.painting_map, view=self._view), motion, 4.8)

    def _home(self, by: str) -> QPointF:
        """Return where a team's shield starts: on a land that the ranks will not cover, or its capital.

        A team with no land starts from the western edge.
        """
        lands, field = self._story.scenario.lands, self._field
        if by == self._batu.forces[0].by:
            return field.centre_of(self._batu.land)
        if not self._lands[by]:
            landless = [other for other, held in self._lands.items() if not held]
            return field.ground.topLeft() + QPointF(44, 44 + 72 * landless.index(by))
        ranks, seen = _RANKS.translated(self._battle), field.ground.adjusted(0, 30, 0, -30)

        def merit(land: str) -> tuple[bool, bool, bool, bool]:
            place = field.centre_of(land)
            return (
                seen.contains(place),
                not ranks.contains(place),
                lands[land].capital,
                lands[land].owner == by,
            )

        home = field.centre_of(max(self._lands[by], key=merit))
        return QPointF(home.x(), min(home.y(), seen.bottom()))

    def _paint_armies(
        self, painter: QPainter, shares: list[float], distance: float, opacity: float = 1
    ) -> None:
        """Paint the teams and Batu. A team's share is how far its choice has been played out, from 0 to 1."""
        field, forces = self._field, list(zip(self._forces, shares, strict=True))
        painter.setOpacity(opacity)
        for force, share in forces:
            if share and not force.rides:
                field.shade(painter, self._lands[force.by], QColor(52, 48, 56, round(165 * share)))
        for force, share in forces:
            if share and force.rides:
                field.paint_road(painter, self._roads[force.by], share, force.by)
        painter.setOpacity(1)
        field.paint_horde(painter, self._battle, distance)
        painter.setOpacity(opacity)
        for force, share in forces:
            place = self._roads[force.by].pointAtPercent(share) if force.rides else self._home(force.by)
            field.paint_shield(painter, place, self._shield, force.by)
            if share and not force.rides:
                paint_glyph(
                    painter, square(place + QPointF(self._shield / 2 + 15, 8), 42 * share), "home", "white"
                )
        painter.setOpacity(1)

    def _paint_choice(self, painter: QPainter, head: QRectF, force: Force, *, revealed: bool) -> None:
        art.paint_emblem(
            painter,
            QRectF(head.topLeft(), head.bottomLeft() + QPointF(head.height(), 0)),
            self._story.scenario,
            force.by,
        )
        name, choice = (
            head.adjusted(head.height() + 14, 0, -head.width() / 2, 0),
            head.adjusted(head.width() / 2, 0, 0, 0),
        )
        write(painter, name, self._story.name(force.by), 52, "white", LEFT, bold=True)
        said = self._say(f"batu-choice.{self._choice_of(force)}") if revealed else "?"
        write(
            painter, choice, said, 50, LIGHT if force.rides or not revealed else "#cfc6cf", RIGHT, bold=True
        )

    def _choice_of(self, force: Force) -> str:
        if force.by == self._batu.forces[0].by:
            return "struck"
        if force.answer:
            return force.answer
        return "bound" if force.rides else "late" if force.by in self._batu.late else "unbound"

    def _paint_strengths(self, painter: QPainter, shares: list[float], unity: float) -> None:
        """Paint the two armies' bars.

        The teams' bar has a part in each team's colour, and what lost unity takes is grey.
        """
        batu, foot = self._batu, _paint_strip(painter, self._field.foot)
        ours, his = slice_of(foot, 6, 54), slice_of(foot, 70, 54)
        # The scale does not depend on who rides, or it would give the result away.
        unit = (foot.width() - 340) / max(1, batu.horde, batu.united)
        left = start = foot.left() + 220
        gathered = 0.0
        for force, share in zip(self._forces, shares, strict=True):
            if force.rides and share:
                part = QRectF(
                    left, ours.top(), force.strength * share * unit * unity / FULL_UNITY, ours.height()
                )
                painter.setBrush(art.colour_of(self._story.scenario, force.by))
                painter.setPen(QPen(QColor("white"), 1.5))
                painter.drawRect(part)
                left, gathered = part.right(), gathered + force.strength * share
        lost = QRectF(QPointF(left, ours.top()), QPointF(start + gathered * unit, ours.bottom()))
        painter.fillRect(lost, QColor("#5e4640"))
        army = QRectF(start, his.top(), batu.horde * unit, his.height())
        painter.fillRect(army, QColor("#d2401e"))
        painter.setPen(QPen(QColor(LIGHT), 4, Qt.PenStyle.DotLine))
        painter.drawLine(QPointF(army.right(), ours.top() - 6), army.bottomRight())
        host = round(gathered) * round(unity) // FULL_UNITY
        for line, name, strength in ((ours, "batu-ours", host), (his, "batu-name", batu.horde)):
            write(painter, line.adjusted(0, 0, 210 - line.width(), 0), self._say(name), 42, "white", LEFT)
            write(painter, line.adjusted(0, -6, 0, 6), str(strength), 56, LIGHT, RIGHT, bold=True)


def reason(batu: Onslaught) -> str:
    """Name what would have stopped Batu, or return "held" if he was stopped.

    Unity is named before the missing riders: the whole class lost it, so no one team takes the blame.
    """
    enough = {"held": batu.host, "unity": batu.gathered, "riders": batu.if_all_rode, "both": batu.united}
    return next((name for name, strength in enough.items() if strength >= batu.horde), "weak")


def history_scene(page: QRectF, narrator: Narrator) -> Scene:
    body, say = body_of(page), narrator.say

    def backdrop(painter: QPainter) -> None:
        paint_page(painter, page)
        write_heading(painter, slice_of(body, 0, 70), say("batu-real"))
        line = body.left() + 236
        painter.fillRect(QRectF(line - 2, body.top() + 140, 4, 366), QColor(theme.GOLD))
        for number, name in enumerate(_REAL_STEPS):
            row = slice_of(body, 80 + 122 * number, 118)
            write_heading(
                painter, row.adjusted(0, 0, 212 - row.width(), 0), say(f"batu-real.{name}-when"), 44, RIGHT
            )
            painter.setPen(QPen(QColor(theme.GOLD), 4))
            painter.setBrush(QColor(theme.CINNABAR))
            painter.drawEllipse(QPointF(line, row.center().y()), 11, 11)
            write(painter, row.adjusted(264, 0, 0, 0), say(f"batu-real.{name}"), 34, align=LEFT)
        write(
            painter,
            paint_panel(painter, slice_of(body, 580, 120), theme.HISTORY, theme.GILT),
            say("batu-real.toy"),
            LEGIBLE + 4,
            "white",
        )

    return Scene(backdrop)


def _place_in_ranks(number: int, count: int) -> QPointF:
    """Return the offset of a team's shield from the battle, in shields.

    Each rank is filled from its middle.
    """
    width = ceil(count / ceil(count / _LONGEST_RANK))
    rank, place = divmod(number, width)
    in_rank = min(width, count - rank * width)
    offsets = sorted((it - (in_rank - 1) / 2 for it in range(in_rank)), key=abs)
    return QPointF(-rank * 0.93, offsets[place] * 1.03)


def _paint_strip(painter: QPainter, strip: QRectF, ground: str = NIGHT) -> QRectF:
    """Paint the dark strip above or below the map, and return the space inside it."""
    painter.fillRect(strip, QColor(ground))
    edge = strip.top() if strip.top() else strip.bottom() - 3
    painter.fillRect(QRectF(strip.left(), edge, strip.width(), 3), QColor(theme.GILT))
    return strip.adjusted(24, 8, -24, -8)


def _paint_darkness(painter: QPainter, page: QRectF, centre: QPointF, reach: float) -> None:
    """Paint a ring of fire at `reach` from its centre, and darkness inside it."""
    dark = QRadialGradient(centre, max(1, reach))
    for place, colour in (
        (0, (90, 14, 4, 175)),
        (0.8, (30, 8, 6, 165)),
        (0.92, (255, 110, 20, 190)),
        (1, (255, 170, 40, 0)),
    ):
        dark.setColorAt(place, QColor(*colour))
    painter.fillRect(page, dark)
