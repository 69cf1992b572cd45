"""Starts Qt, or reports the missing library or display. Qt itself would abort the process."""

import builtins
import ctypes
import math
import os
import sys
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from knyazya_console.base.text.words import PlainError

if TYPE_CHECKING:
    from PySide6.QtWidgets import QApplication

# What the console needs, with its title bar and one banner.
LEAST_ROOM = 1280, 690

# Qt takes a screen's factor of exactly 1 for none, and keeps the system's scaling.
LEAST_FACTOR = 1.001
# Some desktops set the second for every program.
_LEFT_TO_US = ("", "wayland;xcb")

# ALT comes first: it has Red Hat's mark too, but no dnf, and no sudo for an ordinary user.
_CURES = {
    "/etc/altlinux-release": "su - -c 'apt-get install libEGL libGL glib2 libdbus fontconfig "
    "libxkbcommon-x11 libxcbutil-cursor libxcbutil-icccm libxcbutil-keysyms libxcbutil-image "
    "libxcb-render-util'",
    "/etc/redhat-release": "sudo dnf install mesa-libEGL mesa-libGL glib2 dbus-libs fontconfig "
    "libxkbcommon-x11 xcb-util-cursor xcb-util-wm xcb-util-keysyms xcb-util-image xcb-util-renderutil",
    "/etc/arch-release": "sudo pacman -S libglvnd glib2 dbus fontconfig libxkbcommon-x11 xcb-util-cursor "
    "xcb-util-wm xcb-util-keysyms xcb-util-image xcb-util-renderutil",
}
_DEBIAN_CURE = (
    "sudo apt install libegl1 libgl1 libglib2.0-0 libdbus-1-3 libfontconfig1 libxkbcommon0 libxcb-cursor0 "
    "libxcb-icccm4 libxcb-keysyms1 libxcb-image0 libxcb-render-util0 libxcb-shape0 libxcb-randr0 "
    "libxcb-xkb1 libxkbcommon-x11-0"
)


def missing_library(error: Exception) -> PlainError:
    """Make an error that names the missing library and this system's command to install it."""
    cure = next((cure for mark, cure in _CURES.items() if Path(mark).exists()), _DEBIAN_CURE)
    return PlainError("cli-missing-library", detail=str(error).partition(":")[0], cure=cure)


def start_qt(*, windows: bool) -> "QApplication":
    """Return the Qt application, creating it if needed. Without `windows` it needs no display."""
    try:
        from PySide6.QtWidgets import QApplication

        # PySide's import hook reads and keeps every later module's source, for `__feature__`, which is not
        # used. Without it the console starts 0.1 s sooner and holds 12 MiB less.
        vars(builtins)["__import__"] = getattr(builtins, "__orig_import__", __import__)
        from knyazya_console.base.drawing.fonts import load_fonts
        from knyazya_console.base.drawing.override_guard import guard_overrides
        from knyazya_console.base.drawing.theme import SANS
    except ImportError as error:
        raise missing_library(error) from error
    guard_overrides()
    if isinstance(running := QApplication.instance(), QApplication):
        return running
    # After each call to Qt or SQLite the windows wait this long for a busy thread. Python's own is 5 ms.
    sys.setswitchinterval(0.001)
    # `setStyle` would take 5 ms longer.
    arguments = ["knyazya", "-style", "Fusion"]
    if sys.platform == "linux":
        if not windows:
            arguments += ["-platform", "offscreen"]
        elif os.environ.get("WAYLAND_DISPLAY") and os.environ.get("QT_QPA_PLATFORM", "") in _LEFT_TO_US:
            # Wayland itself lets no window choose its screen or refuse the keyboard, as the map must.
            arguments += ["-platform", "xcb;wayland" if os.environ.get("DISPLAY") else "wayland"]
        else:
            _check_display()
    application = _new_application(arguments)
    if windows and (scaling := _smaller_scaling(application)):
        # Qt tells a screen's size only once it runs, and takes a scaling only before.
        application.shutdown()
        os.environ["QT_SCREEN_SCALE_FACTORS"] = scaling
        os.environ.pop("QT_SCALE_FACTOR", None)
        application = _new_application(arguments)
    load_fonts()
    application.setFont(SANS[0])
    return application


def _new_application(arguments: list[str]) -> "QApplication":
    from PySide6.QtWidgets import QApplication

    # The console has its own look, and Qt 6.9 cannot be talked out of a dark Linux desktop's outlines.
    # Qt forgets this when an application shuts down.
    QApplication.setDesktopSettingsAware(sys.platform != "linux")
    return QApplication(arguments)


def _smaller_scaling(application: "QApplication") -> str | None:
    """Return a smaller screen scaling if the console would not fit at the system's, or else None."""
    screen = application.primaryScreen()
    room, scale = screen.availableSize(), screen.devicePixelRatio()
    share = min(room.width() / LEAST_ROOM[0], room.height() / LEAST_ROOM[1])
    # Elsewhere the system itself does the scaling.
    if share >= 1 or scale <= 1 or application.platformName() not in ("xcb", "windows"):
        return None
    fitting = max(LEAST_FACTOR, math.floor(scale * share * 8) / 8)
    earlier = os.environ.get("QT_SCREEN_SCALE_FACTORS", "").split(";")
    others = [part for part in earlier if "=" in part and not part.startswith(f"{screen.name()}=")]
    return ";".join([*others, f"{screen.name()}={fitting}"])


def _check_display() -> None:
    if os.environ.get("QT_QPA_PLATFORM", "") not in ("", "xcb"):
        return
    if not os.environ.get("DISPLAY"):
        raise PlainError("cli-no-display")
    spec = find_spec("PySide6")
    plugin = Path(spec.origin if spec and spec.origin else "").parent / "Qt/plugins/platforms/libqxcb.so"
    try:
        if plugin.exists():
            ctypes.CDLL(str(plugin))
        xcb = ctypes.CDLL("libxcb.so.1")
    except OSError as error:
        raise missing_library(error) from error
    xcb.xcb_connect.restype = ctypes.c_void_p
    connection = ctypes.c_void_p(xcb.xcb_connect(None, None))
    if xcb.xcb_connection_has_error(connection):
        raise PlainError("cli-no-display")
    # Left open: an X server that loses its last client resets, and would refuse Qt a moment later.
