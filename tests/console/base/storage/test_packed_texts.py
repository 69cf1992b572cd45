from contextlib import closing

import pytest

from knyazya.princes.model.commands import Note
from knyazya_console.base.storage import packed_texts
from knyazya_console.base.storage.packed_texts import PackedTexts
from knyazya_console.princes.host.game import Host
from tests.support.mishaps import game_with_notes, saved_notes

TEXTS = [f"запись\n{number}" for number in range(11)]


@pytest.fixture(autouse=True)
def small_blocks(monkeypatch):
    monkeypatch.setattr(packed_texts, "TEXTS_IN_BLOCK", 4)


@pytest.mark.parametrize("count", range(12))
def test_texts_read_the_same_from_any_place_however_they_were_added(count):
    texts, grown, opened = TEXTS[:count], PackedTexts(), PackedTexts(TEXTS[:count])
    for text in texts:
        grown.extend([text])
    assert [opened.pack_block() for _ in range(count // 4 + 1)] == [True] * (count // 4) + [False]
    for packed in (grown, opened, PackedTexts(texts)):
        assert (len(packed), list(packed), packed) == (count, texts, PackedTexts(texts))
        assert all(packed.since(start) == texts[start:] for start in range(count + 2))
    assert len(grown._loose) == len(opened._loose) == count % 4


def test_a_copy_does_not_grow_with_its_original():
    copy = (texts := PackedTexts(TEXTS[:3])).copy()
    texts.extend(TEXTS[3:])
    assert list(copy) == TEXTS[:3] and copy != texts != PackedTexts(reversed(TEXTS))


def test_a_packed_game_outlives_the_loss_of_its_file(tmp_path, monkeypatch):
    monkeypatch.setattr("knyazya_console.base.storage.game_file._ROWS_AT_ONCE", 3)
    game_with_notes(path := tmp_path / "game.knyazya", 11).close()
    notes = saved_notes(path)
    with closing(Host.open(path)) as host:
        host.compact()
        assert len(host.journal._entries._loose) == 11 % 4
        for text in ("a", "b"):
            host.submit(Note(text=text))
        host.journal.leave_file()
        path.unlink()
        host.journal.move_to(other := tmp_path / "other.knyazya")
    assert saved_notes(other) == [*notes, "a", "b"]
