import re
import subprocess
import sys
from types import SimpleNamespace

import pytest
from PySide6.QtGui import QRawFont

from knyazya_console.base.drawing import fonts, theme
from knyazya_console.base.drawing.fonts import FOLDER
from knyazya_console.base.drawing.lettering import map_font
from knyazya_data import DATA

PDF_WITHOUT_WINDOWS = """
import sys
from knyazya_console.base.drawing.qt_start import start_qt
from knyazya_console.base.drawing.theme import font
from PySide6.QtGui import QPainter, QPdfWriter
application = start_qt(windows=False)
with QPainter(writer := QPdfWriter(sys.argv[1])) as painter:
    painter.drawText(100, 300, "Киев")
    painter.setFont(font(200, serif=True, bold=True))
    painter.drawText(100, 600, "Рязань → Курск ✓")
"""


@pytest.mark.parametrize("make", [theme.font, map_font])
@pytest.mark.parametrize("family", ["Sans", "Serif"])
@pytest.mark.parametrize("style", ["Regular", "Bold", "Italic", "BoldItalic"])
def test_text_is_drawn_from_the_shipped_file(qapp, make, family, style):
    font = make(14, serif=family == "Serif", bold="Bold" in style, italic="Italic" in style)
    shipped = QRawFont((FOLDER / f"Knyazya{family}-{style}.ttf").read_bytes(), 14)
    # This table holds the checksum of the whole file.
    assert QRawFont.fromFont(font).fontTable("head") == shipped.fontTable("head") != b""


def test_a_pdf_made_without_windows_holds_only_shipped_fonts(tmp_path):
    subprocess.run([sys.executable, "-X", "utf8", "-c", PDF_WITHOUT_WINDOWS, tmp_path / "a.pdf"], check=True)
    names = re.findall(rb"/FontName /(?:\w+\+)?([\w-]+)", (tmp_path / "a.pdf").read_bytes())
    assert sorted(names) == [b"KnyazyaSans", b"KnyazyaSerif-Bold"]


def test_every_character_of_the_texts_and_the_code_is_in_every_font(qapp, pytestconfig):
    files = [file for kind in ("ftl", "toml", "md") for file in DATA.rglob(f"*.{kind}")]
    files += (pytestconfig.rootpath / "console").rglob("*.py")
    used = {letter for file in files for letter in file.read_text("utf-8") if letter.isprintable()}
    assert {"Ж", "→"} <= used
    for file in FOLDER.glob("*.ttf"):
        font = QRawFont(file.read_bytes(), 14)
        assert [letter for letter in used if not font.supportsCharacter(ord(letter))] == [], file.name


def test_on_windows_qt_gets_the_fonts_as_bytes_since_it_cannot_open_a_russian_path(qapp, monkeypatch):
    given = []
    monkeypatch.setattr(fonts, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(fonts, "QFontDatabase", SimpleNamespace(addApplicationFontFromData=given.append))
    fonts.load_fonts.__wrapped__()
    assert given and given == [file.read_bytes() for file in sorted(fonts.FOLDER.glob("*.ttf"))]
