"""The scenes that close the game: the teams' titles, the podium and the questions for the class."""

from collections.abc import Sequence
from random import Random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPen

from knyazya.princes.results.scoring import Standing, podium
from knyazya.princes.results.titles import Title
from knyazya.structs import replace
from knyazya_console.base.documents.fitting import LEFT, LEGIBLE
from knyazya_console.base.drawing import theme
from knyazya_console.base.drawing.glyphs import paint_glyph
from knyazya_console.base.drawing.painting import grid, square
from knyazya_console.princes.map import art
from knyazya_console.princes.slides.places import title_texts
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
from knyazya_console.princes.story.story import Story

_TITLE_SECONDS = 1.2
# For each place: its column from the left, the height of its step, and the step's light and dark colours.
_STEPS = {
    1: (1, 330, "#ffe58a", "#c8901a"),
    2: (0, 268, "#f4f4f2", "#a4a8ae"),
    3: (2, 218, "#f2c093", "#b8733c"),
}
_CONFETTI = 110


def titles_scene(page: QRectF, story: Story, teams: Sequence[str]) -> Scene:
    """Show a card for each of up to four teams, one after another."""
    body, earned = body_of(page), story.titles
    cards = body.adjusted(0, 72, 0, 0)
    height = min(190, cards.height() / len(teams))
    top = (cards.height() - height * len(teams)) / 2

    def backdrop(painter: QPainter) -> None:
        paint_page(painter, page)
        write_heading(painter, slice_of(body, 0, 66), story.words("titles-heading"))

    def motion(painter: QPainter, seconds: float) -> None:
        for number, by in enumerate(teams):
            if share := progress(seconds, number * _TITLE_SECONDS - 0.1, 0.6):
                card = slice_of(cards, top + number * height, height - 8).translated(
                    page.width() * (1 - share), 0
                )
                _paint_title(painter, card, story, by, earned.get(by))

    return Scene(backdrop, motion, _TITLE_SECONDS * (len(teams) - 1) + 0.6)


def _paint_title(painter: QPainter, card: QRectF, story: Story, by: str, title: Title | None) -> None:
    inner = paint_panel(painter, card, art.blend(art.colour_of(story.scenario, by), theme.PAPER, 0.86).name())
    art.paint_emblem(painter, square(QPointF(inner.left() + 56, inner.center().y()), 118), story.scenario, by)
    text = inner.adjusted(130, 0, 0, 0)
    honour, deed = title_texts(replace(title, best=False), story.words) if title else ("", "")
    heading = f"{story.name(by)} — {honour}" if honour else story.name(by)
    lines = [
        (heading, 44, theme.CINNABAR),
        (deed, LEGIBLE, theme.INK),
        (story.team_to_wrap(by), LEGIBLE, theme.BLUE),
    ]
    lines = [line for line in lines if line[0]]
    pitch = min(56, text.height() / len(lines))
    for number, (line, size, colour) in enumerate(lines):
        top = (text.height() - pitch * len(lines)) / 2 + pitch * number
        write(painter, slice_of(text, top - 4, pitch + 8), line, size, colour, LEFT, bold=number == 0)


def podium_scene(page: QRectF, story: Story, place: int) -> Scene:
    """Raise the teams of one place onto the podium, beside those below them. Place 0 shows all at rest."""
    body, winners = body_of(page), podium(story.figures.standings)
    by_place = {number: [row for row in winners if row.place == number] for number in _STEPS}

    def backdrop(painter: QPainter) -> None:
        paint_page(painter, page, "#7a1a10", NIGHT)

    def motion(painter: QPainter, seconds: float) -> None:
        share = progress(seconds, 0.3, 1.2) if place else 1
        painter.setClipRect(page.adjusted(0, 27, 0, -27), Qt.ClipOperation.IntersectClip)
        if place <= 1 and winners:
            paint_rays(painter, QPointF(body.center().x(), body.top() + 200), 760 * share, 0.55)
            _paint_confetti(painter, page, story, seconds if place else 4)
        else:
            write(
                painter,
                slice_of(body, 10, 90),
                story.words("ceremony-winners" if winners else "debrief-time-is-up"),
                68,
                LIGHT,
                bold=True,
            )
        for number, teams in by_place.items():
            if teams:
                _paint_step(painter, body, story, number, teams, share if number == place else number > place)

    return Scene(backdrop, motion, 4 if place == 1 else 1.5 if place else 0)


def _paint_step(
    painter: QPainter, body: QRectF, story: Story, place: int, teams: list[Standing], risen: float
) -> None:
    """Paint one step of the podium. Its teams rise from behind it as `risen` goes from 0 to 1."""
    column, height, light, dark = _STEPS[place]
    width = body.width() / 3
    step = QRectF(body.left() + column * width + 4, body.bottom() + 8 - height, width - 8, height)
    if risen:
        painter.save()
        painter.setClipRect(step.adjusted(-20, -body.height(), 20, -height), Qt.ClipOperation.IntersectClip)
        painter.translate(0, 380 * (1 - risen))
        _paint_winners(painter, QRectF(step.left(), step.top() - 300, step.width(), 288), story, teams)
        painter.restore()
    shine = QLinearGradient(step.topLeft(), step.bottomRight())
    shine.setColorAt(0, QColor(light))
    shine.setColorAt(1, QColor(dark))
    painter.setPen(QPen(QColor(NIGHT), 2))
    painter.setBrush(shine)
    painter.drawRect(step)
    painter.drawRoundedRect(QRectF(step.left() - 4, step.top() - 8, step.width() + 8, 16), 4, 4)
    medal = square(QPointF(step.left() + 50, step.top() + 54), 70)
    painter.setBrush(QColor(theme.CINNABAR))
    painter.drawEllipse(medal)
    write(painter, medal, str(place), 56, LIGHT, bold=True)
    if risen == 1:
        points = story.words("titles-points", count=teams[0].total)
        write(
            painter,
            QRectF(medal.topRight(), QPointF(step.right() - 6, medal.bottom())),
            points,
            48,
            bold=True,
        )
        pupils = ", ".join(filter(None, (story.team_to_wrap(row.by) for row in teams)))
        write(painter, step.adjusted(10, 94, -10, -6), pupils, 34)


def _paint_winners(painter: QPainter, space: QRectF, story: Story, teams: list[Standing]) -> None:
    names = slice_of(space, 204, 84)
    for row, seat in zip(teams, grid(slice_of(space, 0, 204), len(teams), largest=204), strict=True):
        art.paint_emblem(painter, seat, story.scenario, row.by)
        if row.place == 1 and len(teams) <= 2:
            crown = square(QPointF(seat.center().x(), seat.top() - seat.width() * 0.17), seat.width() * 0.5)
            art.paint_icon(painter, crown, "crown")
    plate = paint_panel(painter, names.adjusted(0, 2, 0, 2), NIGHT, theme.GILT).adjusted(-8, -6, 8, 6)
    write(painter, plate, ", ".join(story.name(row.by) for row in teams), 48, "white", bold=True)


def _paint_confetti(painter: QPainter, page: QRectF, story: Story, seconds: float) -> None:
    """Paint scraps in the colours of all the teams. They fall in, and stay where the scene ends."""
    colours = [art.colour_of(story.scenario, by) for by in story.figures.state.playing] + [QColor(LIGHT)] * 3
    chance, fallen = Random(0), progress(seconds, 0.6, 3.4)
    for _ in range(_CONFETTI):
        x, y, lag, turn = (chance.random() for _ in range(4))
        painter.save()
        painter.translate(page.width() * x, page.height() * (y * 0.6 - (1 - fallen) * (0.65 + lag)))
        painter.rotate(360 * (turn + fallen * lag * 2))
        painter.fillRect(QRectF(-7, -3.5, 14, 7), chance.choice(colours).lighter(125))
        painter.restore()


def question_scene(page: QRectF, story: Story, number: int) -> Scene:
    body = body_of(page)

    def backdrop(painter: QPainter) -> None:
        paint_page(painter, page)
        paint_glyph(painter, slice_of(body, 16, 96), "feather", theme.GOLD)
        write_heading(painter, slice_of(body, 112, 70), story.words("debrief-question", number=number + 1))
        write(painter, slice_of(body, 190, 460).adjusted(30, 0, -30, 0), story.questions[number], 56)

    return Scene(backdrop)
