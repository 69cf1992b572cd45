"""Several classes' games on one page: their maps, their unity, and how each met Batu. It names no pupil."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import ceil
from pathlib import Path

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor

from knyazya.princes.results.debrief import RusLands
from knyazya.structs import replace
from knyazya_console.base.documents.pages import CENTRE, MM, Paper, pdf
from knyazya_console.base.drawing import theme
from knyazya_console.base.text.words import PlainError, Words
from knyazya_console.princes.host.game import Host
from knyazya_console.princes.map.painter import MapPainter
from knyazya_console.princes.slides.map_slides import STYLE
from knyazya_console.princes.story.story import Story

MOST_GAMES = 6
_GAP = 5 * MM
_TEXT_HEIGHT = {1: 58 * MM, 2: 26 * MM}


def distinct_games(paths: Sequence[Path]) -> list[Path]:
    """Return the game files without repeats. Raise `PlainError` if there are too few or too many."""
    games = list(dict.fromkeys(path.resolve() for path in paths))
    if not 2 <= len(games) <= MOST_GAMES:
        raise PlainError("compare-count", most=MOST_GAMES, count=len(games))
    return games


def read_games(paths: Sequence[Path], words: Words) -> list[tuple[str, Story]]:
    """Return each game's label and story. The label is the class's name, plus the file's if not unique."""
    games = []
    for path in distinct_games(paths):
        host = Host.open(path, writable=False)
        games.append((host.lesson.title, path.stem, host.snapshot().story(words)))
    uses = Counter(title for title, _, _ in games)
    return [
        (f"{title} ({file})" if title and uses[title] > 1 else title or file, story)
        for title, file, story in games
    ]


def write_comparison(files: Sequence[Path], path: Path, words: Words) -> None:
    games = read_games(files, words)
    rows = 1 if len(games) <= 4 else 2
    across = ceil(len(games) / rows)
    with pdf(path, words("compare-title"), words) as pages:
        area = pages.new_page(landscape=True)
        head = area.adjusted(0, 0, 0, 9 * MM - area.height())
        foot = area.adjusted(0, area.height() - 6 * MM, 0, 0)
        pages.text(head, words("compare-title"), 20, align=CENTRE, serif=True, bold=True)
        pages.text(foot, words("compare-question"), 12, align=CENTRE, italic=True)
        body = area.adjusted(0, 11 * MM, _GAP, -7 * MM)
        step, pitch = body.width() / across, body.height() / rows
        for number, (title, story) in enumerate(games):
            down, along = divmod(number, across)
            cell = QRectF(area.left() + step * along, body.top() + pitch * down, step - _GAP, pitch)
            _draw_game(pages, cell, title, story, _TEXT_HEIGHT[rows])


def _draw_game(paper: Paper, cell: QRectF, title: str, story: Story, text_height: float) -> None:
    figures, left, width = story.figures, cell.left(), cell.width()
    paper.text(QRectF(left, cell.top(), width, 7 * MM), title, 16, align=CENTRE, bold=True)
    height = min(1.2 * width, cell.height() - text_height - 15 * MM)
    picture = QRectF(left, cell.top() + 7 * MM, width, height)
    MapPainter(story.scenario, story.atlas_json, story.words).paint(
        paper.painter, picture, figures.frames[-1].view, STYLE
    )
    bar = QRectF(left, picture.bottom() + 1.5 * MM, width, 3 * MM)
    shares = {
        theme.LINE: 100,
        theme.FADED: _with_allies(figures.rus_lands),
        theme.INK: figures.rus_lands.percent,
    }
    for colour, percent in shares.items():
        paper.painter.fillRect(bar.adjusted(0, 0, width * (percent / 100 - 1), 0), QColor(colour))
    paper.text(QRectF(left, bar.bottom() + MM, width, text_height), "\n".join(_facts(story)), 12)


def _with_allies(unity: RusLands) -> int:
    return replace(unity, united=unity.united + unity.allied, allied=0).percent


def _facts(story: Story) -> Iterator[str]:
    figures, say = story.figures, story.narrator.say
    unity, batu = figures.rus_lands, figures.batu
    yield say("compare-unity", percent=unity.percent, allied=_with_allies(unity), leader=story.leader)
    yield say("compare-wars", feuds=figures.wars["feud"].attacks, alliances=len(figures.facts.alliances))
    if figures.unity:
        yield say("compare-unity.meter", value=figures.unity.value)
    if batu:
        met = {
            "joined": len(batu.riders),
            "teams": len(batu.forces),
            "ours": batu.host,
            "horde": batu.horde,
        }
        yield say("compare-batu", came=figures.batu_came, held=batu.held, year=story.year, **met)
    else:
        yield say("compare-no-batu")
    first = str(story.scenario.first_year)
    yield say("compare-years", first=first, last=story.year, over=figures.over)
