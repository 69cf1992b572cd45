"""The two scenes of a council: the question with its answers, and the result with what really happened."""

import re
from collections.abc import Sequence
from functools import partial
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from knyazya.princes.model.commands import Vote
from knyazya.princes.model.events import CouncilSettled, Gain
from knyazya.princes.model.state import State
from knyazya.princes.results.batu import first_land, horde_of, invasion
from knyazya.princes.rules.councils import VOTES, find_council, unity_shares
from knyazya.princes.scenario.schema import CouncilOption, Effect
from knyazya.princes.views.public import PublicView
from knyazya_console.base.documents.fitting import LEFT, LEGIBLE, RIGHT
from knyazya_console.base.drawing import theme
from knyazya_console.base.drawing.answer_marks import paint_answer_mark
from knyazya_console.base.drawing.painting import grid
from knyazya_console.princes.map import art
from knyazya_console.princes.slides.scene import (
    LIGHT,
    Scene,
    body_of,
    paint_page,
    paint_panel,
    progress,
    slice_of,
    write,
    write_heading,
)
from knyazya_console.princes.slides.unity_gauge import paint_gauge
from knyazya_console.princes.story.narrator import Narrator, capitalised, signed

_GAP = 16


class Option(NamedTuple):
    """One answer as the class reads it: its words, what it brings to a team, and how it moves unity."""

    text: str
    effects: list[str]
    unity: int = 0


class Question(NamedTuple):
    title: str
    text: str
    options: tuple[Option, Option]


def question_of(narrator: Narrator, state: State, council_id: str) -> Question:
    scenario, language = narrator.scenario, narrator.words.language
    if held := find_council(scenario, council_id):
        title = narrator.say("ceremony-council", year=str(held.year), title=held.title.said(language))
        return Question(
            title, held.text.said(language), (_option(narrator, held.yes), _option(narrator, held.no))
        )
    horde, real, land = horde_of(scenario), invasion(scenario), first_land(state)
    assert horde and real and land
    say, came = narrator.say, scenario.year(state.ends_at) == real.year
    price = [narrator.gain(Gain(points=-horde.ride_price))] if horde.ride_price else []
    return Question(
        say("batu-council") if came else say("batu-if-now"),
        f"{say('batu-council.text', land=land)} {say('batu-no-choice', by=state.owners[land])}",
        (
            Option(say("batu-council.yes"), [*price, say("batu-riding")]),
            Option(say("batu-council.no"), [say("batu-staying")]),
        ),
    )


def _option(narrator: Narrator, option: CouncilOption) -> Option:
    def told(effect: Effect) -> str:
        gain = Gain(coins=effect.coins, cards=effect.cards, points=effect.points)
        return re.sub(r"(?<=\d) ", "\xa0", narrator.gain(gain)) if gain != Gain() else ""

    say, most, few = narrator.say, told(option.majority), told(option.minority)
    lines = [
        told(option),
        most and say("ceremony-if.majority", gain=most),
        few and say("ceremony-if.otherwise" if most else "ceremony-if.minority", gain=few),
    ]
    effects = list(filter(None, lines)) or [capitalised(narrator.gain(Gain()))]
    return Option(option.text.said(narrator.words.language), effects, option.unity)


def question_scene(
    page: QRectF, narrator: Narrator, state: State, council_id: str, view: PublicView, seconds: int
) -> Scene:
    """Ask a council's question. The teams confer for `seconds`; with 0 they are to show their answers."""
    body, question = body_of(page), question_of(narrator, state, council_id)
    foot = slice_of(body, 612, 88)
    dial = QRectF(foot.left() + 18, foot.top() + 8, 72, 72)
    answered = view.council.answered if view.council and view.council.id == council_id else ()

    def backdrop(painter: QPainter) -> None:
        paint_page(painter, page)
        write_heading(painter, slice_of(body, 0, 64), question.title, 50)
        write(painter, slice_of(body, 64, 158), question.text, 38)
        for vote, option, card in zip(
            VOTES, question.options, _halves(slice_of(body, 230, 370)), strict=True
        ):
            inner = paint_panel(painter, card)
            _paint_answer(painter, slice_of(inner, 4, 104), narrator, vote, option.text)
            write(
                painter, slice_of(inner, 112, 40), narrator.say(f"ceremony-side.{vote}"), LEGIBLE, theme.FADED
            )
            painter.fillRect(slice_of(inner, 156, 1.5), QColor(theme.GOLD))
            unity = option.unity if view.unity else 0
            write(painter, slice_of(inner, 160, 144 if unity else 190), "\n".join(option.effects), 36)
            if unity:
                told = narrator.say(f"ceremony-unity.{'up' if unity > 0 else 'down'}")
                _paint_unity(painter, slice_of(inner, 304, 42), told, unity)
        inner = paint_panel(painter, foot, theme.HISTORY if seconds else theme.CINNABAR, theme.GILT)
        if seconds:
            inner.setLeft(dial.right() + _GAP)
        if answered:
            sent = QRectF(inner)
            sent.setLeft(inner.right() - min(inner.width() * 0.45, 52 * len(answered)))
            _paint_shields(painter, sent, narrator, answered)
            inner.setRight(sent.left() - _GAP)
        call = narrator.say("ceremony-call.confer" if seconds else "ceremony-call.answer")
        write(painter, inner, call, 44, "white", bold=True)

    if not seconds:
        return Scene(backdrop)
    timer = partial(_paint_timer, dial=dial, whole=seconds)
    return Scene(backdrop, timer, seconds, dial.adjusted(-2, -2, 2, 2), frame_seconds=0.25, is_countdown=True)


def _paint_unity(painter: QPainter, line: QRectF, text: str, change: int) -> None:
    painter.fillRect(line, QColor(theme.GREEN if change > 0 else theme.CINNABAR))
    write(painter, line, text, 34, "white")


def _paint_timer(painter: QPainter, seconds: float, *, dial: QRectF, whole: int) -> None:
    ring = dial.adjusted(4, 4, -4, -4)
    painter.setBrush(QColor(theme.PAPER))
    painter.setPen(QPen(QColor(theme.LINE), 7))
    painter.drawEllipse(ring)
    painter.setPen(QPen(QColor("#e0551f"), 7, c=Qt.PenCapStyle.FlatCap))
    painter.drawArc(ring, 90 * 16, round(360 * 16 * (1 - seconds / whole)))
    write(painter, dial, str(ceil(whole - seconds)), 38, bold=True)


def result_scene(
    page: QRectF, narrator: Narrator, state: State, settled: CouncilSettled, view: PublicView
) -> Scene:
    """Show who gave which answer and what it brought, the change of unity, and what really happened."""
    body, language, held = (
        body_of(page),
        narrator.words.language,
        find_council(narrator.scenario, settled.council),
    )
    assert held
    options = dict(zip(VOTES, (held.yes, held.no), strict=True))
    outcome = options[settled.majority].outcome if settled.majority else None
    told = (
        outcome.said(language) if outcome else narrator.say("ceremony-majority", vote=settled.majority or "")
    )
    gauge, shares = slice_of(body, 408, 56), unity_shares(held, settled.answers, len(state.playing))

    def backdrop(painter: QPainter) -> None:
        paint_page(painter, page)
        write_heading(painter, slice_of(body, 0, 100), told, 44)
        for vote, card in zip(VOTES, _halves(slice_of(body, 106, 290 if view.unity else 356)), strict=True):
            inner = paint_panel(painter, card, theme.SELECTED if vote == settled.majority else theme.PAPER)
            teams = [by for by, answer in settled.answers.items() if answer == vote]
            _paint_answer(painter, slice_of(inner, 2, 76), narrator, vote, options[vote].text.said(language))
            if view.unity and (share := shares[vote]):
                moved = narrator.say("ceremony-unity.share", change=signed(share, plus=True))
                _paint_unity(painter, slice_of(inner, inner.height() - 42, 42), moved, share)
                inner.adjust(0, 0, 0, -42)
            _paint_shields(painter, inner.adjusted(0, 80, 0, -68), narrator, teams)
            if teams:
                gain = capitalised(narrator.gain(settled.effects[vote]))
                write(painter, slice_of(inner, inner.height() - 68, 68), gain, 40, bold=True)
            else:
                write(
                    painter, inner.adjusted(0, 84, 0, -20), narrator.say("ceremony-nobody"), 40, theme.FADED
                )
        inner = paint_panel(painter, slice_of(body, 476, 224), theme.HISTORY, theme.GILT)
        write(painter, slice_of(inner, 2, 42), narrator.say("batu-real"), 36, LIGHT, bold=True)
        write(painter, inner.adjusted(0, 44, 0, 0), held.history.said(language), 34, "white")

    if view.unity is None:
        return Scene(backdrop)
    before, after = _unity_around(view, settled)

    def motion(painter: QPainter, seconds: float) -> None:
        value = before + (after - before) * progress(seconds, 0.5, 1.5)
        write(painter, gauge, narrator.say("projector-unity"), 42, align=LEFT)
        paint_gauge(painter, gauge.adjusted(190, 8, -240, -8), value, before)
        write(
            painter,
            gauge,
            f"{before} → {round(value)}" if after != before else f"{after}%",
            48,
            align=RIGHT,
            bold=True,
        )

    return Scene(backdrop, motion, 2, gauge)


def _unity_around(view: PublicView, settled: CouncilSettled) -> tuple[int, int]:
    """Return unity before and after the latest council."""
    assert view.unity
    values = [view.unity.start, *(change.value for change in view.unity.changes)]
    places = [place for place, change in enumerate(view.unity.changes) if change.cause == "council"]
    return (
        (values[places[-1]], values[places[-1] + 1]) if settled.unity and places else (values[-1], values[-1])
    )


def _halves(area: QRectF) -> tuple[QRectF, QRectF]:
    half = (area.width() + _GAP) / 2
    return area.adjusted(0, 0, -half, 0), area.adjusted(half, 0, 0, 0)


def _paint_answer(painter: QPainter, rect: QRectF, narrator: Narrator, vote: Vote, text: str) -> None:
    """Paint the mark that is printed on the teams' sheets, and the answer's words beside it."""
    mark = QRectF(rect.left(), rect.top(), rect.height(), rect.height())
    paint_answer_mark(painter, mark, narrator.say(f"ceremony-letter.{vote}"), first=vote == "yes")
    write(painter, rect.adjusted(mark.width() + _GAP, -4, 0, 4), text, 42, align=LEFT, bold=True)


def _paint_shields(painter: QPainter, rect: QRectF, narrator: Narrator, teams: Sequence[str]) -> None:
    for by, seat in zip(teams, grid(rect, len(teams), largest=104) if teams else (), strict=True):
        art.paint_emblem(painter, seat, narrator.scenario, by)
