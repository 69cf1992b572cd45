import time
from itertools import product

import pytest

from knyazya_console.princes.host.game import Host
from tests.support.programs import knyazya
from tests.support.rounds import rounds
from tests.support.trial import rus
from tests.support.x_desktop import Desktop, eventually

# X's numbers for the physical keys, so that the layout decides what they type.
KEYS = {
    **dict(zip("QWERTYUIOP", range(24, 34), strict=True)),
    **dict(zip("ASDFGHJKL", range(38, 47), strict=True)),
    **dict(zip("ZXCVBNM", range(52, 59), strict=True)),
    **{str(digit): 9 + digit for digit in range(1, 10)},
    **{f"F{number}": 66 + number for number in range(1, 11)},
    **{"F11": 95, "F12": 96, "Esc": 9, "Ctrl": 37, "Shift": 50, "Alt": 64, "Enter": 36, "Space": 65},
}
# Pixels, the system's scaling, and the scaling at which the console has room.
LAPTOPS = [
    ((1366, 768), 1, 1),
    ((1366, 768), 1.5, 1.001),
    ((1366, 768), 2, 1.001),
    ((1920, 1080), 1.5, 1.5),
    ((1920, 1080), 2, 1.5),
    ((2560, 1440), 2, 2),
]
PROJECTORS = [(1024, 768), (1280, 800), (1920, 1080)]


@pytest.fixture
def desktop():
    with Desktop() as desktop:
        yield desktop


def new_game(path):
    Host.create(path, rus()).close()
    return path


@pytest.fixture
def game(tmp_path):
    return new_game(tmp_path / "game.knyazya")


def press(desktop, *chords):
    # With a leading zero: xdotool reads a lone 9 as the digit.
    desktop.run(
        "xdotool", "key", *("+".join(f"{KEYS[key]:02}" for key in chord.split("+")) for chord in chords)
    )


def expect_projection(desktop, program, place):
    def seen():
        shown = program.tell()
        return desktop.place_of(shown["projector"]), desktop.is_on_laptop(shown["console"]), shown["active"]

    eventually(seen, (place, True, True))


def test_the_map_returns_to_a_projector_that_was_unplugged_also_after_a_restart(desktop, game):
    desktop.start()
    program = desktop.launch(game)
    for cycles in (rounds(2, 20), 1):
        for cycle in range(cycles):
            desktop.plug_in()
            expect_projection(desktop, program, desktop.projector)
            press(desktop, "Q")
            desktop.unplug()
            program.wait_for(screens=1)
            expect_projection(desktop, program, None)
            press(desktop, "W")
            program.wait_for(typed="qw" * (cycle + 1))
        if cycles > 1:
            program.kill()
            desktop.plug_in()
            program = desktop.launch(game)
            expect_projection(desktop, program, desktop.projector)
            desktop.unplug()
            program.wait_for(screens=1)


def test_a_projector_switched_to_mirror_the_laptop_does_not_cover_the_console(desktop, game):
    desktop.start().plug_in()
    program = desktop.launch(game)
    expect_projection(desktop, program, desktop.projector)
    desktop.move_projector((0, 0, 1024, 768))
    expect_projection(desktop, program, None)


@pytest.mark.parametrize(
    ("laptop", "projector"), rounds([(LAPTOPS[4], PROJECTORS[0])], [*product(LAPTOPS, PROJECTORS)])
)
def test_each_window_keeps_to_its_own_screen_at_any_scaling(desktop, game, laptop, projector):
    pixels, scale, fitting = laptop
    desktop.start(pixels, projector).plug_in()
    program = desktop.launch(game, QT_SCREEN_SCALE_FACTORS=f"laptop={scale};projector=1")
    program.wait_for(scale=fitting)
    expect_projection(desktop, program, desktop.projector)


def test_a_small_laptop_that_the_desktop_enlarges_gets_its_pixels_back(desktop, game, tmp_path):
    (resources := tmp_path / "resources").write_text("Xft.dpi: 120\n")
    desktop.start().run("xrdb", "-nocpp", "-load", resources)
    desktop.plug_in()
    program = desktop.launch(game)
    program.wait_for(scale=1.001)
    expect_projection(desktop, program, desktop.projector)


def test_on_a_wayland_desktop_the_map_places_itself_and_leaves_the_keyboard_alone(desktop, game):
    desktop.start().plug_in()
    program = desktop.launch(game, WAYLAND_DISPLAY="none", QT_QPA_PLATFORM="")
    expect_projection(desktop, program, desktop.projector)
    assert "Override Redirect State: yes" in desktop.run("xwininfo", "-id", program.tell()["projector"])
    desktop.unplug()
    expect_projection(desktop, program, None)


def test_every_shortcut_works_in_every_layout(desktop, game):
    program = desktop.start().launch(game)
    shortcuts, heard, typed = program.tell("listen")["shortcuts"], [], ""
    for layout, letter in (("us", "z"), ("ru", "я"), ("ru,us", "я"), ("us,ru", "z")):
        desktop.run("setxkbmap", layout)
        press(desktop, "Z", *shortcuts)
        heard, typed = heard + shortcuts, typed + letter
        program.wait_for(heard=heard, typed=typed)


def test_a_double_click_and_a_held_key_act_once_and_errors_leave_the_console_working(desktop, game, home):
    program = desktop.start().launch(game)
    expect_projection(desktop, program, None)
    before = program.tell()
    desktop.run("xdotool", "mousemove", *before["start_button"], "click", "--repeat", 2, "--delay", 60, 1)
    log = home / "games" / "knyazya-errors.log"
    # Painting fails first, since another error's banner could cover the widget before it is painted.
    for count, failure in enumerate(("in painting", "in a slot", "in a thread"), 1):
        program.tell(f"fail {failure}")
        eventually(lambda: log.exists() and log.read_text("utf-8").count("Traceback"), count)
    desktop.run("xset", "r", "rate", 100, 50)
    # «см лу», an order, in the wrong layout; F5 makes it again.
    desktop.run("xdotool", "type", "cv ke")
    for key in ("Enter", "F5"):
        desktop.run("xdotool", "keydown", KEYS[key], "sleep", 0.4, "keyup", KEYS[key])
    press(desktop, "X")
    program.wait_for(typed="x", running=True, entries=2)
    assert "error" in program.tell()["banners"]


def test_a_teacher_with_a_russian_home_folder_goes_on_after_a_kill_and_exports(
    desktop, tmp_path, monkeypatch
):
    monkeypatch.delenv("KNYAZYA_HOME")
    for variable in ("XDG_CONFIG_HOME", "XDG_DOCUMENTS_DIR"):
        monkeypatch.delenv(variable, raising=False)
    monkeypatch.setenv("HOME", str(home := tmp_path / "Учитель Истории"))
    game = new_game(home / "Documents" / "Knyazya" / "6 «Б».knyazya")
    program = desktop.start().launch(game)
    press(desktop, "F9")
    program.wait_for(running=True)
    eventually(lambda: len(list(home.rglob("*(backup *"))), 1)
    losses = []
    for kill in range(rounds(1, 10)):
        time.sleep(kill * 0.13)
        before = program.tell()
        program.kill()
        program = desktop.launch()
        press(desktop, "Enter")
        program.wait_for(running=False, banners=["away"], entries=before["entries"], active=True)
        losses.append(before["time"] - program.tell()["time"])
        press(desktop, "F9")
        eventually(lambda: program.tell()["time"] > before["time"] + 1500, True)  # noqa: B023
    print(f"{len(losses)} kills of the window, at most {max(losses)} ms of the clock lost")
    assert max(losses) <= 2000
    assert knyazya("map", game, "--out", picture := home / "карта.png").returncode == 0
    assert picture.read_bytes().startswith(b"\x89PNG")
