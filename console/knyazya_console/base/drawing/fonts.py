"""The fonts that ship with the console, so that screens and pages are laid out alike on every system."""

import sys
from functools import cache

from PySide6.QtGui import QFontDatabase

from knyazya_data import DATA

FOLDER = DATA / "fonts"


@cache
def load_fonts() -> None:
    """Give the shipped fonts to Qt. The application must exist already."""
    for file in sorted(FOLDER.glob("*.ttf")):
        if sys.platform == "win32":
            # There Qt's FreeType cannot open a file in a folder with a Russian name.
            QFontDatabase.addApplicationFontFromData(file.read_bytes())
        else:
            # Given a name, Qt reads only the letters that it draws.
            QFontDatabase.addApplicationFont(str(file))
