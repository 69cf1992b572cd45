"""The running clock is saved beside the game, where it holds up no entry."""

import shutil
from contextlib import closing
from queue import Queue
from threading import Event, current_thread

import pytest

from knyazya.princes.model.commands import Note
from knyazya_console.app.game_summary import summary_of
from knyazya_console.app.saved_games import was_cut_off
from knyazya_console.base.storage import journal
from knyazya_console.base.storage.clock_file import clock_path
from knyazya_console.princes.host.game import Host
from tests.support.mishaps import game_with_notes, saved_notes
from tests.support.trial import FakeTime


@pytest.fixture
def time():
    return FakeTime()


@pytest.fixture
def host(tmp_path, time):
    with closing(game_with_notes(tmp_path / "game" / "6 А.knyazya", 1, time.source)) as host:
        host.start()
        yield host


def run(host, time, seconds):
    for _ in range(seconds):
        time.run(host, 1)
        host.save_clock_soon()
    host.journal.wait()


def killed(host, folder):
    """Copies the files as a kill would leave them."""
    return shutil.copytree(host.journal.path.parent, folder) / host.journal.path.name


def test_an_entry_is_confirmed_while_the_clock_is_still_being_written(host, time, monkeypatch):
    host.journal.wait()
    began, released = Event(), Event()
    monkeypatch.setattr(journal, "write_clock", lambda *_: (began.set(), released.wait(30)))
    time.run(host, 1)
    host.save_clock_soon()
    assert began.wait(30)
    host.submit(Note(text="next"))
    assert saved_notes(host.journal.path) == ["note 0", "next"]
    released.set()


def test_a_killed_game_opens_at_its_last_second_and_takes_the_clock_file_in(host, time, tmp_path):
    run(host, time, 65)
    path = killed(host, tmp_path / "after")
    assert (was_cut_off(path), summary_of(path).year) == (True, host.scenario.first_year + 1)
    Host.open(path).close()
    assert (list(path.parent.iterdir()), Host.open(path, writable=False).now()) == ([path], 65_000)


def test_a_pause_outranks_an_older_clock_file(host, time, tmp_path):
    run(host, time, 3)
    time.run(host, 2)
    host.pause()
    host.journal.wait()
    path = killed(host, tmp_path / "after")
    assert (was_cut_off(path), Host.open(path, writable=False).now()) == (False, 5000)


@pytest.mark.parametrize("content", [b"", b"\0" * 512, b"[1]", b'["another game", 1, 99, "{}"]'])
def test_a_damaged_or_foreign_clock_file_costs_only_the_time_since_the_last_entry(
    host, time, tmp_path, content
):
    run(host, time, 3)
    host.submit(Note(text="next"))
    run(host, time, 2)
    clock_path(path := killed(host, tmp_path / "after")).write_bytes(content)
    assert Host.open(path, writable=False).now() == 3000


def test_one_thread_writes_second_after_second_and_ends_when_it_is_waited_for(host, time, monkeypatch):
    host.journal.wait()
    writers = Queue()
    monkeypatch.setattr(journal, "_LINGER_SECONDS", 600)
    monkeypatch.setattr(journal, "write_clock", lambda *_: writers.put(current_thread()))
    seen = set()
    for _ in range(3):
        time.run(host, 1)
        host.save_clock_soon()
        seen.add(writers.get(timeout=30))
    host.journal.wait()
    assert [writer.is_alive() for writer in seen] == [False]
