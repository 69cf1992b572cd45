import shutil
from contextlib import closing
from threading import Event

import pytest

from knyazya.princes.model.commands import Note
from knyazya_console.base.storage import backups as module
from knyazya_console.base.storage.backups import KEPT, Backups, backup_to_offer, is_backup, restore
from knyazya_console.base.system.settings import games_folder
from knyazya_console.base.text.words import PlainError
from knyazya_console.princes.host.game import Host
from tests.support.mishaps import game_with_notes, saved_notes


@pytest.fixture
def host(tmp_path):
    with closing(game_with_notes(tmp_path / "6 Б 2025-09-01 08.30.knyazya", 0)) as host:
        yield host


@pytest.fixture
def flash(tmp_path):
    (folder := tmp_path / "flash").mkdir()
    return folder


def play(host, backups, entries):
    for _ in range(entries):
        host.submit(Note(text="x"))
        backups.make()
        backups.wait(30)


def copies(folder):
    return sorted(folder.rglob("*.knyazya"))


def offer_for(path):
    with pytest.raises(PlainError) as raised:
        Host.open(path)
    return backup_to_offer(raised.value)


def test_only_the_latest_copies_are_kept_and_an_idle_game_pushes_none_out(host):
    play(host, backups := Backups(host.journal), KEPT + 2)
    backups.make()
    backups.wait(30)
    assert [len(saved_notes(copy)) for copy in copies(games_folder())] == list(range(3, KEPT + 3))


def test_the_newest_good_copy_is_offered_and_is_played_as_a_new_game(host):
    play(host, Backups(host.journal), 3)
    assert offer_for(host.journal.path) is None
    host.close()
    host.journal.path.write_bytes(b"")
    *_, good, newest = copies(games_folder())
    newest.write_bytes(newest.read_bytes()[:-100])
    assert offer_for(host.journal.path) == offer_for(newest) == good
    restored = restore(good)
    assert (restored.parent, is_backup(restored), len(saved_notes(restored))) == (games_folder(), False, 2)
    assert restored.name.startswith("6 Б ") and "2025-09-01" not in restored.name


def test_the_second_folder_is_remembered_and_its_copies_open_on_a_spare_laptop(host, flash, monkeypatch):
    (first := Backups(host.journal)).choose_second_folder(flash)
    first.wait(30)
    play(host, Backups(host.journal), 2)
    monkeypatch.setenv("KNYAZYA_HOME", str(flash.parent / "spare"))
    assert is_backup(newest := copies(flash)[-1])
    assert saved_notes(restore(newest)) == ["x", "x"]


def test_a_drive_that_is_pulled_out_stops_nothing_and_is_used_again_when_it_is_back(host, flash):
    (backups := Backups(host.journal)).choose_second_folder(flash)
    backups.wait(30)
    shutil.rmtree(flash)
    play(host, backups, 1)
    assert backups.second.trouble and not backups.own.trouble and not flash.exists()
    flash.mkdir()
    backups.make()
    backups.wait(30)
    assert backups.second.trouble is None and saved_notes(copies(flash)[-1]) == ["x"]


def test_a_drive_that_hangs_holds_up_neither_play_nor_the_other_copies(host, flash, monkeypatch):
    released, write = Event(), module.write_contents

    def hanging(path, contents, **options):
        if flash in path.parents:
            released.wait(30)
        write(path, contents, **options)

    monkeypatch.setattr(module, "write_contents", hanging)
    (backups := Backups(host.journal)).choose_second_folder(flash)
    for _ in range(3):
        host.submit(Note(text="x"))
        backups.make()
        backups.own.wait(30)
    assert (copies(flash), len(saved_notes(copies(games_folder())[-1]))) == ([], 3)
    released.set()
    backups.wait(30)
    assert len(saved_notes(copies(flash)[-1])) == 3


def test_an_unexpected_error_is_reported_and_does_not_end_the_backups(host, monkeypatch):
    backups = Backups(host.journal)
    with monkeypatch.context() as patch:
        patch.setattr(module, "write_contents", lambda *_, **__: 1 / 0)
        play(host, backups, 1)
    assert backups.own.trouble.message_id == "safety-error"
    play(host, backups, 1)
    assert (backups.own.trouble, len(copies(games_folder()))) == (None, 1)


def test_the_copies_of_a_long_title_fit_the_paths_of_windows_and_keep_the_title(tmp_path):
    title = "Князья шестого класса на открытом уроке " * 3
    with closing(game_with_notes(tmp_path / f"{title.strip()}.knyazya")) as host:
        (backups := Backups(host.journal)).make()
        backups.wait(30)
    (copy,) = games_folder().rglob("*(backup *")
    place = "C:/Users/Александра Константиновна/OneDrive - Школа 1234/Документы/Knyazya/"
    assert len(place + copy.relative_to(games_folder()).as_posix()) < 260
    assert restore(copy).name.startswith(title[:55])
