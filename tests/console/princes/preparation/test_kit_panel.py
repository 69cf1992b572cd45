import os
import re
from threading import Event
from unittest.mock import patch

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtPrintSupport import QPrinterInfo
from PySide6.QtWidgets import QFileDialog, QPushButton

from knyazya.princes.model.state import State
from knyazya.princes.scenario.schema import YEAR
from knyazya.structs import replace
from knyazya_console.base.text.words import Words
from knyazya_console.base.widgets.print_dialog import PrintDialog
from knyazya_console.princes.papers.kit.kit import Kit
from knyazya_console.princes.papers.kit.source import KitSource
from knyazya_console.princes.preparation.kit_panel import KitPanel
from knyazya_console.princes.roster.lesson import Lesson
from tests.support.editions import source_of
from tests.support.printed import page_texts, poppler
from tests.support.trial import trial


@pytest.fixture
def shown(qtbot):
    def show(source):
        panel = KitPanel(Words("ru"), lambda: source)
        qtbot.addWidget(panel)
        panel.show()
        return panel

    return show


@pytest.fixture
def save(qtbot, monkeypatch):
    def press_save(panel, typed):
        monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(typed), ""))
        qtbot.mouseClick(panel.save_button, Qt.MouseButton.LeftButton)
        qtbot.waitUntil(panel.save_button.isEnabled, timeout=60_000)

    return press_save


@pytest.fixture
def dialog(monkeypatch, tmp_path):
    """Answers the real print dialog. The printer is a real QPrinter that writes `printed.pdf`."""

    def answer(pages="", sides=None):
        def choose(shown):
            shown.pages.setText(pages)
            if sides:
                shown.sides[sides].click()
            return True

        monkeypatch.setattr(PrintDialog, "exec", choose)

    order = PrintDialog.order
    monkeypatch.setattr(QPrinterInfo, "availablePrinterNames", lambda: ["Школьный"])
    monkeypatch.setattr(PrintDialog, "order", lambda it: replace(order(it), printer=tmp_path / "printed.pdf"))
    return answer


def save_to(panel, path):
    with patch.object(QFileDialog, "getSaveFileName", lambda *_: (str(path), "")):
        panel.save_button.click()


def press_print(qtbot, panel):
    panel.print_button.click()
    qtbot.waitUntil(panel.print_button.isEnabled, timeout=60_000)


def test_the_whole_edition_is_offered_and_one_part_can_be_saved(shown, save, tmp_path):
    panel = shown(source_of("ledger"))
    assert panel.effort.text().startswith("14 листов, резать не нужно")
    assert panel.what.findText("Вкладыши к следующему уроку") == -1
    panel.choose("desks")
    save(panel, tmp_path / "бланки")
    assert len(page_texts(tmp_path / "бланки.pdf")) == 4
    assert "4 страницы" in panel.saving.status.text()
    assert panel.saving.open_button.isVisible()


def test_the_pages_are_shown_before_anything_is_saved(qtbot, shown):
    pages = shown(source_of("ledger", "novgorod", "smolensk")).pages
    qtbot.waitUntil(lambda: not pages.sides[1].pixmap().isNull(), timeout=60_000)
    face, back = (side.pixmap().toImage() for side in pages.sides)
    pages.findChild(QPushButton, "later-sheet").click()
    qtbot.waitUntil(lambda: pages.sides[0].pixmap().toImage() != face, timeout=60_000)
    assert pages.caption.text() == "Лист 3 из 3: Листы команд"
    qtbot.mouseClick(pages.sides[0], Qt.MouseButton.LeftButton)
    qtbot.waitUntil(lambda: pages.sides[1].pixmap().height() > 1.5 * back.height(), timeout=60_000)


def test_the_pages_that_were_asked_for_go_to_the_printer_at_true_size(qtbot, shown, dialog, tmp_path):
    panel = shown(source_of("ledger", "novgorod"))
    dialog(pages="3-4")
    press_print(qtbot, panel)
    front, back = page_texts(tmp_path / "printed.pdf")
    assert "Новгородская республика" in front and "Правила игры" in back
    boxes = poppler("pdftotext", "-bbox", tmp_path / "printed.pdf", "-").decode()
    assert 820 < max(map(float, re.findall(r'yMax="([\d.]+)"', boxes))) < 825
    assert "отправлен" in panel.saving.status.text()


def test_a_one_sided_printer_gets_the_fronts_and_is_then_offered_the_backs(qtbot, shown, dialog, tmp_path):
    panel, footers = shown(source_of("ledger", "novgorod")), []
    for sides, said in (("fronts", "снова нажмите «Печать…»"), (None, "Набор отправлен")):
        dialog(sides=sides)
        press_print(qtbot, panel)
        footers.append(
            [page.partition("«Князья» ·")[2][-1:] for page in page_texts(tmp_path / "printed.pdf")]
        )
        assert said in panel.saving.status.text()
    # The front of a team's sheet, page 3, has no footer.
    assert footers == [["1", ""], ["2", "4"]]


def test_with_no_printer_the_teacher_is_told_to_save_a_pdf(shown, monkeypatch):
    monkeypatch.setattr(QPrinterInfo, "availablePrinterNames", list)
    (panel := shown(KitSource(trial()))).print_button.click()
    assert "нет принтера" in panel.saving.status.text()


@pytest.mark.parametrize(
    ("action", "said"),
    [("print", "Остановлено. На принтер ничего не отправлено."), ("save", "Остановлено. Файл не записан.")],
)
def test_stopping_prints_nothing_and_saves_nothing(qtbot, shown, dialog, tmp_path, action, said):
    panel = shown(source_of("full"))
    dialog()
    panel.print_button.click() if action == "print" else save_to(panel, tmp_path / "kit.pdf")
    qtbot.waitUntil(lambda: panel.saving.job.share_written > 0, timeout=60_000)
    panel.findChild(QPushButton, "stop-report").click()
    qtbot.waitUntil(panel.print_button.isEnabled, timeout=60_000)
    assert (panel.saving.status.text(), list(tmp_path.glob("*.pdf"))) == (said, [])


def test_the_window_itself_draws_no_page(qtbot, shown, dialog, save, tmp_path, monkeypatch):
    monkeypatch.delattr(Kit, "draw")
    panel = shown(KitSource(trial(), state=State.opening(trial()), now=YEAR))
    dialog()
    press_print(qtbot, panel)
    save(panel, tmp_path / "kit.pdf")
    qtbot.waitUntil(lambda: not panel.pages.sides[0].pixmap().isNull(), timeout=60_000)
    assert page_texts(tmp_path / "kit.pdf") == page_texts(tmp_path / "printed.pdf") != []


def test_a_file_that_the_dialog_did_not_ask_about_is_left_alone_and_named(shown, save, tmp_path):
    panel, earlier = shown(KitSource(trial())), tmp_path / "правила.pdf"
    earlier.write_bytes(b"earlier")
    panel.choose("rules")
    save(panel, tmp_path / "правила")
    assert "уже существует" in panel.saving.status.text()
    assert earlier.read_bytes() == b"earlier"
    assert not (tmp_path / "правила").exists()


def test_the_kit_is_made_between_other_events_and_cannot_be_asked_for_twice(qtbot, shown, tmp_path):
    panel, path, turns = shown(KitSource(trial())), tmp_path / "kit.pdf", []
    panel.choose("rules")
    with qtbot.waitSignal(panel.saving.done, timeout=60_000):
        save_to(panel, path)
        QTimer.singleShot(0, lambda: turns.append((path.exists(), panel.save_button.isEnabled())))
    assert turns == [(False, False)]
    assert len(page_texts(path)) == 1


def test_a_kit_is_finished_even_if_its_window_is_closed(qtbot, tmp_path):
    panel = KitPanel(Words("ru"), lambda: source_of("ledger", "novgorod"))
    save_to(panel, tmp_path / "kit.pdf")
    job = panel.saving.job
    with qtbot.waitSignal(panel.destroyed):
        panel.deleteLater()
    job.join(60)
    assert len(page_texts(tmp_path / "kit.pdf")) == 4


def test_in_mid_game_the_slips_come_first_and_a_choice_outlives_hiding(shown):
    panel = shown(KitSource(trial(), state=State.opening(trial()), now=YEAR))
    assert panel.what.currentText() == "Вкладыши к следующему уроку"
    panel.choose("coins")
    panel.hide()
    panel.show()
    assert panel.what.currentText() == "Гривны"


def test_a_file_that_cannot_be_written_is_said_and_a_cancelled_dialog_is_not(shown, save, tmp_path):
    panel = shown(KitSource(trial()))
    panel.choose("prices")
    save(panel, "")
    assert panel.saving.status.text() == ""
    save(panel, tmp_path / "missing" / "kit.pdf")
    assert "такого файла или папки нет" in panel.saving.status.text()
    assert not panel.saving.open_button.isVisible()


def test_the_window_goes_on_while_a_slow_disk_takes_the_kit(shown, qtbot, tmp_path, monkeypatch):
    begun, released = Event(), Event()

    def slowly(_):
        begun.set()
        assert released.wait(30)

    monkeypatch.setattr(os, "fsync", slowly)
    panel = shown(KitSource(trial()))
    panel.choose("rules")
    save_to(panel, tmp_path / "kit.pdf")
    qtbot.waitUntil(begun.is_set, timeout=60_000)
    qtbot.waitUntil(panel.findChild(QPushButton, "stop-report").isHidden, timeout=20_000)
    assert not (tmp_path / "kit.pdf").exists()
    released.set()
    qtbot.waitUntil(panel.save_button.isEnabled, timeout=60_000)
    assert (tmp_path / "kit.pdf").read_bytes().startswith(b"%PDF")


def test_the_file_is_named_after_the_class(qtbot, monkeypatch):
    offered = []
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *asked: offered.append(asked[2]) or ("", ""))
    qtbot.addWidget(panel := KitPanel(Words("ru"), lambda: KitSource(trial(), lesson=Lesson(title="6 Б"))))
    panel.save_button.click()
    assert offered[0].endswith("Князья, набор 6 Б.pdf")


def test_the_slips_have_their_own_heading_and_no_control_is_squeezed(shown):
    panel = shown(KitSource(trial(), state=State.opening(trial()), now=YEAR))
    assert panel.title.text() == "Вкладыши к следующему уроку"
    assert panel.what.width() >= panel.what.sizeHint().width() and panel.pages.sheet.width() > 100
