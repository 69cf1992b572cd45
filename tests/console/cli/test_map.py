import pytest
from click.testing import CliRunner
from PySide6.QtGui import QImage

from knyazya.princes.model.commands import DeclareAttack
from knyazya.princes.scenario.schema import YEAR
from knyazya_console.base.text.words import PlainError, Words
from knyazya_console.cli.map import command
from knyazya_console.princes.host.game import Host
from knyazya_console.princes.projector.director import BAR_STEPS, still_frame
from knyazya_console.princes.projector.frame import Frame
from knyazya_console.princes.projector.page import ProjectorPage
from knyazya_console.princes.roster.looks import PRESETS
from tests.support.programs import NO_DISPLAY, knyazya
from tests.support.trial import trial


@pytest.fixture
def game(tmp_path, qapp):
    """Saved behind the curtain, in 1135, with an invader in Kursk."""
    host = Host.create(tmp_path / "game.knyazya", trial())
    host.submit(DeclareAttack(by="ryazan", land="kursk"))
    host.change_lesson(projector_mode="curtain")
    host.move_clock(3 * YEAR)
    host.close()
    return tmp_path / "game.knyazya"


def draw(*arguments):
    return CliRunner().invoke(command, list(map(str, arguments)))


def test_the_picture_is_the_projectors_map_and_the_game_is_untouched(game, tmp_path, qtbot):
    before = game.read_bytes()
    assert draw(game, "--out", tmp_path / "map.png", "--size", "800х600").exit_code == 0
    assert game.read_bytes() == before

    host = Host.open(game, writable=False)
    page = ProjectorPage(host.scenario, host.atlas_json, Words("ru"))
    qtbot.addWidget(page)
    page.resize(800, 600)
    view = host.snapshot().public_view()
    still = still_frame(host.snapshot())
    page.show_frame(Frame(view, game_gone=still.game_gone, layer=still.layer, last_year=1237))
    assert still.game_gone == pytest.approx(host.now() / host.state.ends_at, abs=1 / BAR_STEPS)
    host.journal.close()
    assert (view.year, view.lands["kursk"].invader) == (1135, "ryazan")
    drawn = QImage(str(tmp_path / "map.png"))
    assert drawn == page.grab().toImage().convertToFormat(drawn.format())


def test_the_picture_follows_the_games_preset(game, tmp_path, qapp):
    draw(game, "--out", tmp_path / "quiet.png")
    host = Host.open(game)
    host.change_lesson(reveals=PRESETS["lively"])
    host.close()
    draw(game, "--out", tmp_path / "lively.png")
    assert (tmp_path / "quiet.png").read_bytes() != (tmp_path / "lively.png").read_bytes()


def test_no_display_is_needed(game, tmp_path):
    done = knyazya("map", game, "--out", tmp_path / "map.png", **NO_DISPLAY)
    assert (done.returncode, done.stderr) == (0, "")
    assert QImage(str(tmp_path / "map.png")).size().toTuple() == (1024, 768)


@pytest.mark.parametrize("size", ["", "big", "1024", "0x0", "-5x700", "100x100", "99999x99999", "8000x300"])
def test_a_bad_size_is_named_and_nothing_is_written(game, tmp_path, words, size):
    error = draw(game, "--out", tmp_path / "map.png", "--size", size).exception
    assert error.message_id == "map-bad-size"
    assert "1024x768" in error.said(words)
    assert not (tmp_path / "map.png").exists()


@pytest.mark.parametrize(
    ("source", "out", "blamed"),
    [
        ("absent.knyazya", "map.png", "absent.knyazya"),
        ("notes.txt", "map.png", "notes.txt"),
        ("game.knyazya", "map.jpg", "map.jpg"),
        ("game.knyazya", "absent/map.png", "map.png"),
        ("game.png", "game.png", "game.png"),
    ],
)
def test_a_bad_file_is_named_and_nothing_is_lost(game, tmp_path, words, source, out, blamed):
    (tmp_path / "notes.txt").write_text("not a game")
    (tmp_path / "game.png").write_bytes(game.read_bytes())
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    error = draw(tmp_path / source, "--out", tmp_path / out).exception
    assert isinstance(error, PlainError)
    assert blamed in error.said(words)
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before
