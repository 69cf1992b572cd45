import pytest
from PySide6.QtCore import QSize, QSizeF

from knyazya.princes.views.public import opening_view
from knyazya.structs import replace
from knyazya_console.base.drawing.painting import drawn
from knyazya_console.base.system.settings import cache_folder
from knyazya_console.base.text.words import Words
from knyazya_console.princes.map import kept, layout
from knyazya_console.princes.map.geography import geography_of
from knyazya_console.princes.map.painter import MapPainter
from knyazya_console.princes.map.style import CLASSROOM, DESK
from knyazya_console.princes.projector.map_page import MapPage
from tests.support.map_views import ATLAS
from tests.support.trial import rus, trial

pytestmark = pytest.mark.usefixtures("qapp")


@pytest.fixture(autouse=True)
def shared_layouts():
    """Each of these tests begins with no layout kept."""


def picture():
    painter, view = MapPainter(rus(), ATLAS, Words("ru")), opening_view(rus())
    return drawn(QSize(1024, 768), lambda own, rect: painter.paint(own, rect, view, CLASSROOM))


def names(scenario, language="ru", width=520, style=DESK):
    sheet = MapPainter(scenario, None, Words(language)).sheet(QSizeF(width, 390), style)
    return [(plot.name.text, plot.rect) for plot in sheet.plots.values()]


def test_a_map_laid_out_from_the_disk_is_the_same_picture(monkeypatch):
    fresh = picture()
    monkeypatch.delattr(layout, "_lay_out")
    assert picture() == fresh


def test_the_projectors_panels_get_the_same_places_from_the_disk(monkeypatch):
    def places(width):
        page = MapPage(rus(), geography_of(rus(), ATLAS), Words("ru"), QSize(width, 768))
        return page.places, page.sheet.geography.bounds()

    fresh, wide = places(1024), places(1366)
    monkeypatch.delattr("knyazya_console.princes.projector.layout._search")
    assert places(1024) == fresh != wide


def test_a_kept_layout_is_not_used_for_another_name_language_size_or_release(monkeypatch):
    key, land = next(iter(trial().lands.items()))
    renamed = land.model_copy(update={"name": "Иное"})
    other = trial().model_copy(update={"lands": trial().lands | {key: renamed}})
    for case in ((trial(),), (other,), (trial(), "en"), (trial(), "ru", 700)):
        assert names(*case) == names(*case, style=replace(DESK, kept_on_disk=False))
    monkeypatch.setattr(kept, "_program", lambda: "the next release")
    names(trial())
    assert len(list(cache_folder().iterdir())) == 5


def test_a_damaged_layout_or_a_folder_that_cannot_be_written_only_costs_time():
    cache_folder().touch()
    fresh = names(trial())
    cache_folder().unlink()
    names(trial())
    (file,) = cache_folder().iterdir()
    whole = file.read_bytes()
    for damaged in (b"", whole[:-9], whole[:99] + bytes([whole[99] ^ 1]) + whole[100:]):
        file.write_bytes(damaged)
        assert names(trial()) == fresh
        assert file.read_bytes() == whole


def test_old_layouts_are_deleted(monkeypatch):
    monkeypatch.setattr(kept, "MOST_KEPT", 2)
    for width in (600, 700, 800):
        names(trial(), width=width)
    assert len(list(cache_folder().iterdir())) == 2
