"""The charts. Nothing in them is told by colour alone, and each label stands beside its mark."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from knyazya.structs import Struct
from knyazya_console.base.documents.fitting import CENTRE, LEFT, LEGIBLE, RIGHT, write_line
from knyazya_console.base.drawing import theme
from knyazya_console.base.drawing.lettering import map_font
from knyazya_console.princes.map import art
from knyazya_console.princes.slides.scene import TOP, write
from knyazya_console.princes.slides.slide import rule, write_title
from knyazya_console.princes.story.story import Story

BODY = QRectF(32, 96, 960, 570)
_CAPTION = QRectF(32, 680, 960, 82)
_PALE = "#cfc4ae"
_MOST_TICKS = 6


class Chart(Struct, frozen=True):
    name: str
    title: str
    summary: str
    body: Callable[[QPainter], None]

    def paint(self, painter: QPainter) -> None:
        write_title(painter, self.title)
        self.body(painter)
        write(painter, _CAPTION, self.summary, LEGIBLE, align=CENTRE | TOP)


def charts(story: Story) -> list[Chart]:
    say = partial(
        story.narrator.say, land=story.scenario.throne, first=str(story.scenario.first_year), year=story.year
    )
    unity = "debrief-unity.batu" if story.figures.batu_came else "debrief-unity"
    every_chart = [
        Chart("lands", say("debrief-lands"), story.lands_summary(), partial(_lands, story)),
        Chart("throne", say("debrief-throne"), story.throne_summary(), partial(_throne, story)),
        Chart("alliances", say("debrief-alliances"), story.alliances_summary(), partial(_alliances, story)),
        Chart("wars", say("debrief-wars"), story.wars_summary(), partial(_wars, story)),
        *_losses_chart(story),
        Chart("unity", say(unity), story.rus_summary(), partial(_unity, story)),
    ]
    return [chart for chart in every_chart if not (chart.name == "alliances" and story.hides_alliances)]


def cards_lost(story: Story) -> dict[str, int]:
    """Return each team's number of beaten cards, the largest first. It is empty without a ledger."""
    losses = story.figures.losses
    lost = {by: losses[by].total() for by in story.figures.state.playing} if losses else {}
    return dict(sorted(lost.items(), key=lambda loss: -loss[1]))


def _losses_chart(story: Story) -> list[Chart]:
    lost = cards_lost(story)
    if not any(lost.values()):
        return []
    summary = story.words("debrief-losses.summary", cards=sum(lost.values()))
    return [Chart("losses", story.words("debrief-losses"), summary, partial(_losses, story, lost))]


def _losses(story: Story, lost: dict[str, int], painter: QPainter) -> None:
    pitch = min(80, BODY.height() / len(lost))
    font = map_font(min(LEGIBLE, round(pitch * 0.8)), bold=True)
    for number, by in enumerate(lost):
        line = QRectF(BODY.left(), BODY.top() + pitch * number, BODY.width(), pitch - 6)
        art.paint_emblem(painter, line.adjusted(0, 0, -912, 0), story.scenario, by)
        write_line(painter, line.adjusted(54, 0, -590, 0), story.name(by), font)
        bar = QRectF(line.left() + 376, line.top(), 500 * lost[by] / max(lost.values()), line.height())
        painter.fillRect(bar, QColor(theme.CINNABAR))
        write_line(painter, QRectF(bar.right() + 10, bar.top(), 74, bar.height()), str(lost[by]), font)


def _lands(story: Story, painter: QPainter) -> None:
    """Draw a small chart for each state, all to one scale: thirteen lines in one would be a tangle."""
    lands, scenario = story.figures.lands, story.scenario
    if not lands:
        return
    across = round(math.sqrt(len(lands) * 0.75))
    width, height = BODY.width() / across, BODY.height() / math.ceil(len(lands) / across)
    most = max(1, *map(max, lands.values()))
    for number, by in enumerate(sorted(lands, key=lambda by: -lands[by][-1])):
        down, along = divmod(number, across)
        cell = QRectF(BODY.left() + along * width + 8, BODY.top() + down * height, width - 16, height - 4)
        art.paint_emblem(painter, QRectF(cell.left(), cell.top(), 34, 34), scenario, by)
        name = QRectF(cell.left() + 38, cell.top(), width - 32, 34)
        write_line(painter, name, story.name(by), map_font(LEGIBLE))
        plot, counts = cell.adjusted(38, 42, -40, -10), lands[by]
        heights = [plot.bottom() - plot.height() * count / most for count in counts]
        line = _steps(plot, heights)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(art.blend(art.colour_of(scenario, by), "white", 0.45))
        painter.drawPolygon(QPolygonF([plot.bottomLeft(), *line, plot.bottomRight()]))
        rule(painter, plot.bottomLeft(), plot.bottomRight(), theme.FADED, 1)
        painter.setPen(QPen(QColor(theme.INK), 3))
        painter.drawPolyline(line)
        first = QRectF(cell.left(), max(heights[0] - 16, name.bottom()), 33, 28)
        last = QRectF(plot.right() + 5, heights[-1] - 16, 38, 28)
        write_line(painter, first, str(counts[0]), map_font(LEGIBLE), align=RIGHT)
        write_line(painter, last, str(counts[-1]), map_font(32, bold=True))


def _throne(story: Story, painter: QPainter) -> None:
    held = story.figures.facts.years_on_the_throne()
    pitch = min(110, (BODY.height() - 50) / max(1, len(held)))
    height = pitch * max(1, len(held))
    plot = QRectF(BODY.left() + 380, BODY.center().y() - 20 - height / 2, 430, height)
    x_of = _time_axis(story, painter, plot)
    for number, (by, years) in enumerate(held.items()):
        side = min(52, pitch - 6)
        top = plot.top() + pitch * (number + 0.5) - side / 2
        art.paint_emblem(painter, QRectF(BODY.left(), top, side, side), story.scenario, by)
        write_line(painter, QRectF(BODY.left() + 60, top, 312, side), story.name(by), map_font(32, bold=True))
        total = story.words("debrief-span", count=years)
        write_line(painter, QRectF(plot.right() + 16, top, 134, side), total, map_font(32), align=RIGHT)
        painter.setPen(QPen(QColor(theme.INK), 2.5))
        painter.setBrush(art.colour_of(story.scenario, by))
        for reign in story.figures.facts.reigns:
            if reign.by == by:
                left = x_of(reign.since.year)
                painter.drawRect(QRectF(left, top, max(3, x_of(reign.until.year) - left), side))


def _alliances(story: Story, painter: QPainter) -> None:
    alliances = story.figures.facts.alliances
    plot = BODY.adjusted(40, 40, -220, -50)
    _time_axis(story, painter, plot)
    series = (
        ("made", [alliance.since.year for alliance in alliances], theme.INK, Qt.PenStyle.SolidLine),
        ("broken", [one.until.year for one in alliances if one.breaker], theme.CINNABAR, Qt.PenStyle.DotLine),
    )
    years = range(story.scenario.first_year, story.figures.year + 1)
    free_from = plot.top() - 40
    for name, dates, colour, style in series:
        counts = [sum(date <= year for date in dates) for year in years]
        heights = [plot.bottom() - plot.height() * count / max(1, len(alliances)) for count in counts]
        painter.setPen(QPen(QColor(colour), 7, style, Qt.PenCapStyle.FlatCap))
        painter.drawPolyline(_steps(plot, heights))
        top = max(free_from, min(heights[-1] - 40, plot.bottom() - (160 if name == "made" else 70)))
        label = QRectF(plot.right() + 44, top, 176, 56)
        write_line(painter, label, str(len(dates)), map_font(60, bold=True), colour)
        said = story.words(f"debrief-alliances.{name}")
        write_line(painter, label.translated(0, 44), said, map_font(32), colour)
        free_from = top + 90


def _wars(story: Story, painter: QPainter) -> None:
    wars = story.figures.wars
    shown = [kind for kind in wars if kind == "feud" or wars[kind].attacks]
    most, pitch = max(1, *(kind.attacks for kind in wars.values())), BODY.height() / len(shown)
    for number, kind in enumerate(shown):
        line = QRectF(BODY.left(), BODY.top() + pitch * (number + 0.5) - 66, BODY.width(), 40)
        write_line(painter, line, story.words(f"debrief-wars.{kind}"), map_font(34, bold=True))
        bar = QRectF(line.left(), line.bottom() + 3, 840 * wars[kind].attacks / most, 48)
        painter.setPen(QPen(QColor(theme.INK), 2))
        painter.setBrush(QColor({"feud": theme.CINNABAR, "steppe": theme.GOLD}.get(kind, _PALE)))
        painter.drawRect(bar)
        count = QRectF(bar.right() + 14, bar.top(), 106, 48)
        write_line(painter, count, str(wars[kind].attacks), map_font(52, bold=True))
        write_line(painter, line.translated(0, 90), story.war_details(kind), map_font(LEGIBLE))


def _unity(story: Story, painter: QPainter) -> None:
    """Draw a square for each land of Rus, shaded by who holds it."""
    unity = story.figures.rus_lands
    parts = {"united": unity.united, "allied": unity.allied, "apart": unity.apart, "outside": unity.outside}
    across = math.ceil(math.sqrt(unity.lands))
    pitch = 500 / across
    for number, part in enumerate(part for part, count in parts.items() for _ in range(count)):
        down, along = divmod(number, across)
        corner = BODY.topLeft() + QPointF(along * pitch, 36 + down * pitch)
        _paint_square(painter, QRectF(corner.x(), corner.y(), pitch * 0.88, pitch * 0.88), part)
    percent = QRectF(560, BODY.top() + 20, 432, 160)
    write_line(painter, percent, f"{unity.percent}%", map_font(170, bold=True), theme.CINNABAR, CENTRE)
    for number, (part, count) in enumerate(parts.items()):
        top = percent.bottom() + 24 + number * 88
        _paint_square(painter, QRectF(560, top + 6, 52, 52), part)
        write_line(painter, QRectF(614, top, 60, 64), str(count), map_font(42, bold=True), align=RIGHT)
        said = story.words(f"debrief-unity.{part}", leader=story.leader)
        write(painter, QRectF(690, top - 8, 310, 80), said, LEGIBLE, align=LEFT)


def _paint_square(painter: QPainter, square: QRectF, part: str) -> None:
    painter.setPen(QPen(QColor(theme.INK), 2))
    painter.setBrush(QColor({"united": theme.CINNABAR, "apart": _PALE}.get(part, "white")))
    painter.drawRect(square)
    if part == "allied":
        painter.setBrush(QColor(theme.CINNABAR))
        painter.drawPolygon(QPolygonF([square.topLeft(), square.topRight(), square.bottomLeft()]))


def _steps(plot: QRectF, heights: Sequence[float]) -> list[QPointF]:
    """Return the points of a stepped line through these heights, across the whole plot."""
    pitch = plot.width() / max(1, len(heights) - 1)
    points = []
    for number, height in enumerate(heights):
        left = plot.left() + pitch * number
        points += [QPointF(left, height), QPointF(min(left + pitch, plot.right()), height)]
    return points


def _time_axis(story: Story, painter: QPainter, plot: QRectF) -> Callable[[int], float]:
    first, last = story.scenario.first_year, story.figures.year
    span = max(1, last - first)

    def x_of(year: int) -> float:
        return plot.left() + plot.width() * (year - first) / span

    step = next(step for step in (1, 2, 5, 10, 25, 50, 100, 250) if span / step < _MOST_TICKS)
    inner = [year for year in range(first, last) if year % step == 0]
    for year in {first, last, *(year for year in inner if min(year - first, last - year) > span / 5)}:
        rule(painter, QPointF(x_of(year), plot.top()), QPointF(x_of(year), plot.bottom() + 8), _PALE, 1.5)
        box = QRectF(x_of(year) - 40, plot.bottom() + 10, 80, 32)
        write_line(painter, box, str(year), map_font(LEGIBLE), align=CENTRE)
    rule(painter, plot.bottomLeft(), plot.bottomRight(), theme.INK, 2)
    return x_of
