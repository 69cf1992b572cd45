"""Fixtures that keep the tests quick. They spare every test work that only a few tests are about."""

import gc
import sys
import threading

import pytest

from knyazya.structs import replace
from tests.support.forked_workers import ForkingContext


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    """Exclude the imported modules from collections, and make collections as rare as the program does."""
    gc.disable()
    try:
        return (yield)
    finally:
        gc.freeze()
        gc.set_threshold(10_000)
        gc.enable()


@pytest.fixture(scope="module", autouse=True)
def _small_heap():
    """Collect a test file's garbage, and exclude what is left from later collections."""
    yield
    gc.collect()
    gc.freeze()


@pytest.fixture(scope="module", autouse=True)
def _few_fonts():
    """Empty Qt's cache of fonts. Once 256 are held in it, any other is made anew at each use."""
    yield
    if (gui := sys.modules.get("PySide6.QtGui")) and gui.QGuiApplication.instance():
        # Qt has no call for only that.
        gui.QFontDatabase.setApplicationEmojiFontFamilies([])


@pytest.fixture(autouse=True)
def _no_thawing(request, monkeypatch):
    """Keep the console from thawing the excluded objects, which it would walk after every closed window."""
    if not request.node.get_closest_marker("real_gc"):
        for name in ("freeze", "unfreeze", "get_freeze_count"):
            monkeypatch.setattr(gc, name, lambda: 0)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_teardown():
    """Destroy the test's windows. Qt waits for an event loop to do so, and most tests never run one."""
    try:
        return (yield)
    finally:
        # The next test's fixtures must not meet a module that is half imported.
        for thread in threading.enumerate():
            if thread.name in ("preload", "settling"):
                thread.join()
        if (core := sys.modules.get("PySide6.QtCore")) and core.QCoreApplication.instance():
            core.QCoreApplication.sendPostedEvents(None, core.QEvent.Type.DeferredDelete)


@pytest.fixture(scope="session")
def _layouts_folder(tmp_path_factory):
    return tmp_path_factory.mktemp("layouts")


@pytest.fixture(autouse=True)
def shared_layouts(_layouts_folder, monkeypatch):
    """Keep the layout of every map, in one folder for all the tests."""

    def kept_layout(task):
        return layout.layout_for(task._replace(style=replace(task.style, kept_on_disk=True)))

    if sheet := sys.modules.get("knyazya_console.princes.map.sheet"):
        layout = sys.modules["knyazya_console.princes.map.layout"]
        monkeypatch.setattr("knyazya_console.princes.map.kept.cache_folder", lambda: _layouts_folder)
        monkeypatch.setattr(sheet, "layout_for", kept_layout)


@pytest.fixture(scope="session")
def _kept():
    return {}


@pytest.fixture(autouse=True)
def _shared_lexicons_and_templates(_kept, monkeypatch):
    """Make a scenario's word lists, and compile a page's template, once for all the tests."""

    def share(owner, name, key_of):
        make = getattr(owner, name)

        def kept(*given, **named):
            if (key := (name, key_of(*given, **named))) not in _kept:
                _kept[key] = make(*given, **named)
            return _kept[key]

        monkeypatch.setattr(owner, name, kept)

    if phrases := sys.modules.get("knyazya_console.princes.parsing.phrases"):
        names = set(sys.modules[phrases.Lexicon.__module__].NAME_KINDS)
        share(phrases, "Lexicon", lambda scenario: scenario.model_dump_json(include=names))
    if jinja := sys.modules.get("jinja2"):
        share(jinja.Environment, "compile", lambda _, *source, **options: (source, *options.items()))


@pytest.fixture(autouse=True)
def _forked_workers(request, monkeypatch):
    if sys.platform == "linux" and not request.node.get_closest_marker("real_spawn"):
        for name in ("job", "kit.preview_worker"):
            if module := sys.modules.get(f"knyazya_console.princes.papers.{name}"):
                monkeypatch.setattr(module, "get_context", lambda _: ForkingContext())
