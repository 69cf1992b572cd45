"""`python -m tests.benchmarks.large_maps`: processor seconds to open a map of 50, 100 and 200 lands."""

import math
from random import Random
from time import process_time

from PySide6.QtCore import QSize

from knyazya.princes.views.public import opening_view
from knyazya.structs import replace
from knyazya_console.base.drawing.painting import drawn
from knyazya_console.base.drawing.qt_start import start_qt
from knyazya_console.base.text.words import Words
from knyazya_console.princes.editor.window import EditorWindow
from knyazya_console.princes.map.painter import MapPainter
from knyazya_console.princes.map.style import DESK, PROJECTOR
from knyazya_console.princes.scenarios.atlas_file import atlas_of
from knyazya_console.princes.scenarios.reading import scenario_from
from knyazya_console.princes.scenarios.writing import scenario_text
from tests.support.own_maps import Board
from tests.support.trial import rus

WORDS = Words("ru")


def scheme(count):
    """The shipped lands over and over, on a shaken grid, each the neighbour of the next across and down."""
    random, side, models = Random(count), math.ceil(math.sqrt(count)), list(rus().lands.items())
    keys = [key for key, _ in models] + [f"land_{number}" for number in range(len(models), count)]
    lands = {}
    for number, key in enumerate(keys):
        model, (down, across) = models[number % len(models)][1], divmod(number, side)
        near = [
            number - side,
            number + side,
            *[number - 1] * (across > 0),
            *[number + 1] * (across < side - 1),
        ]
        at = (24 + 26 * (across + random.random() / 2) / side, 60 - 14 * (down + random.random() / 2) / side)
        changes = {
            "name": f"{model.name} {number}",
            "at": at,
            "neighbours": tuple(keys[other] for other in near if 0 <= other < count),
        }
        lands[key] = model.model_copy(update=changes)
    return rus().model_copy(update={"lands": lands, "atlas": None})


def outlined(count):
    board = Board(scheme(count))
    board.edits.move("kiev", board.edits.geometry.towns["kiev"], 100)
    return board.scenario


def open_map(data):
    """Reads the file, and lays out and paints the desk's map and the projector's."""
    scenario = scenario_from(data, "")
    painter, view = MapPainter(scenario, atlas_of(scenario), WORDS), opening_view(scenario)
    drawn(
        QSize(*DESK.page), lambda on, rect: painter.paint(on, rect, view, replace(DESK, kept_on_disk=False))
    )
    drawn(QSize(*PROJECTOR.page), lambda on, rect: painter.paint(on, rect, view, PROJECTOR))


def open_editor(data):
    EditorWindow(WORDS, scenario_from(data, "")).grab()


def seconds(work, data):
    started = process_time()
    work(data)
    return process_time() - started


if __name__ == "__main__":
    start_qt(windows=False)
    open_editor(scenario_text(rus()).encode())
    for make in (scheme, outlined):
        for count in (50, 100, 200):
            data = scenario_text(make(count)).encode()
            maps, editor = seconds(open_map, data), seconds(open_editor, data)
            print(f"{make.__name__} {count}: maps {maps:.2f}, editor {editor:.2f}")
