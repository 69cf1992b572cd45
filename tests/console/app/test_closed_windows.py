import gc
import threading
from collections import Counter

import pytest
from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication

from tests.support.mishaps import game_with_notes
from tests.support.reopened_windows import WINDOWS, reopening

pytestmark = pytest.mark.real_gc


@pytest.fixture(autouse=True)
def no_chance_collections():
    threshold = gc.get_threshold()
    gc.set_threshold(0)
    yield
    gc.set_threshold(*threshold)


def census():
    """Qt's widgets, and every object of ours that Python still holds."""
    # These threads end by freezing all objects, which would hide them from the count.
    for thread in threading.enumerate():
        if thread.name in ("settling", "preload"):
            thread.join()
    gc.unfreeze()
    ours = (type(thing) for thing in gc.get_objects() if issubclass(type(thing), QObject))
    return len(QApplication.allWidgets()), Counter(
        kind.__name__ for kind in ours if kind.__module__.startswith("knyazya")
    )


@pytest.mark.parametrize("name", WINDOWS)
def test_a_closed_window_is_gone(qapp, tmp_path, name):
    game_with_notes(game := tmp_path / "game.knyazya").close()
    with reopening(name, game) as open_and_close:
        open_and_close()
        before = census()
        open_and_close()
        widgets, held = census()
        assert widgets <= before[0]
        assert not held - before[1]
