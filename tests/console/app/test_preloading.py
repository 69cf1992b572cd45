import os
import subprocess
import sys
from contextlib import closing
from textwrap import dedent

import pytest

from knyazya.princes.model.commands import Note
from knyazya_console.app.preloading import MODULES_WITHOUT_QT
from knyazya_console.app.window import StartWindow
from knyazya_console.base.system.recent import remember
from knyazya_console.base.text.words import Words
from knyazya_console.princes.host.game import Host
from knyazya_console.princes.scenarios.reading import read_scenario
from tests.support.mishaps import saved_notes
from tests.support.trial import trial

START = """
import sys, threading, time
from pathlib import Path
from knyazya_console.base.drawing.qt_start import start_qt
application = start_qt(windows=True)
from knyazya_console.app import preloading
from knyazya_console.app.window import StartWindow
from knyazya_console.base.text.words import Words
window = StartWindow(Words("ru"))
def loaded():
    return {"sqlalchemy", "pydantic", "apscheduler"} & sys.modules.keys()
def wait_for(module):
    deadline = time.monotonic() + 120
    while module not in sys.modules:
        assert time.monotonic() < deadline
        application.processEvents()
        time.sleep(0.005)
"""


def run(program, *arguments):
    """In a process of its own, where nothing is imported yet."""
    command = [sys.executable, "-c", program, *map(str, arguments)]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    done = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=300)
    assert done.returncode == 0 and "Traceback" not in done.stderr, done.stderr


def test_the_start_screen_shows_without_a_games_libraries_and_then_loads_them():
    steps = """
        window.show()
        window.preloader.start()
        assert not loaded(), loaded()
        wait_for(preloading.MODULES_WITH_QT[-1])
        assert len(loaded()) == 3
    """
    run(START + dedent(steps))


def test_a_game_opens_while_the_modules_are_loading(tmp_path):
    Host.create(path := tmp_path / "game.knyazya", read_scenario()).close()
    steps = """
        window.show()
        window.preloader.start()
        wait_for("pydantic")
        window.start.game_chosen.emit(Path(sys.argv[1]))
        assert window.console
        window.console.close()
    """
    run(START + dedent(steps), path)


def test_a_launch_into_a_game_shows_it_first_and_loads_the_libraries_on_a_thread(tmp_path):
    Host.create(path := tmp_path / "game.knyazya", read_scenario()).close()
    steps = """
        threads = {}
        def note(event, facts):
            if event == "import":
                threads[facts[0]] = threading.current_thread().name
        sys.addaudithook(note)
        window.open_game(Path(sys.argv[1]))
        assert loaded() == {"pydantic"}
        wait_for("knyazya_console.base.widgets.scheduler")
        assert threads["sqlalchemy"] == threads["apscheduler.job"] == "settling"
        window.console.close()
    """
    run(START + dedent(steps), path)


def test_a_scenario_is_read_without_a_search_for_pydantics_plugins():
    steps = """
        import sys
        from knyazya_console.cli.main import _skip_pydantic_plugins
        _skip_pydantic_plugins()
        from knyazya_console.princes.scenarios.reading import read_scenario
        assert read_scenario().states and "importlib.metadata" not in sys.modules
    """
    run(dedent(steps))


def test_the_modules_that_are_loaded_on_a_thread_import_no_qt():
    run(f"import sys, {', '.join(MODULES_WITHOUT_QT)}; assert 'PySide6' not in sys.modules")


def prepared_start(qtbot, path):
    with closing(Host.create(path, trial())) as host:
        host.submit(Note(text="первая"))
    remember(path)
    qtbot.addWidget(window := StartWindow(Words("ru")))
    window.show()
    window.preloader.start()
    qtbot.waitUntil(lambda: bool(window.preloader._prepared) and not window.preloader._steps.isActive())
    return window, window.preloader._prepared


def test_continue_takes_over_the_prepared_history_and_map_and_saves_as_usual(qtbot, tmp_path):
    window, prepared = prepared_start(qtbot, path := tmp_path / "game.knyazya")
    window.start.game_chosen.emit(path)
    host, page = window.console.game.host, window.console.projection.page
    seen = page.grab().toImage()
    assert host.history is prepared.host.history and page._map_page is prepared._map_page
    page._map_page = None
    assert page.grab().toImage() == seen
    host.submit(Note(text="вторая"))
    window.console.close()
    assert saved_notes(path) == ["первая", "вторая"]


@pytest.mark.parametrize("change", ["entry", "scenario", "language"])
def test_nothing_prepared_is_used_after_what_it_was_made_from_has_changed(qtbot, tmp_path, change):
    window, prepared = prepared_start(qtbot, path := tmp_path / "game.knyazya")
    with closing(Host.open(path)) as host:
        if change == "entry":
            host.submit(Note(text="вторая"))
        elif change == "scenario":
            host.journal.put("scenario", trial().model_copy(update={"years": 7}).model_dump_json())
        else:
            window.start.language_chosen.emit("en")
    window.start.game_chosen.emit(path)
    console = window.console
    assert (console.game.host.history is prepared.host.history) == (change == "language")
    assert (console.projection.page._map_page is prepared._map_page) == (change == "entry")
    console.close()
