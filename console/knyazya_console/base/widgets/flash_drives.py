"""Adds flash drives and translated labels to Qt's own file dialog, which most Linux desktops use."""

from fnmatch import fnmatch

from PySide6 import QtCore, QtWidgets
from PySide6.QtWidgets import QApplication

from knyazya_console.base.system.language import user_words

# Where desktops mount a drive. Astra Linux has the last.
MOUNTED_UNDER = ("/media/", "/run/media/", "/mnt/", "/run/user/*/media/")


def complete_file_dialogs(application: QApplication) -> None:
    """Add the flash drives to every file dialog when it gets the focus.

    A system's own dialog is not changed.
    """
    application.focusWindowChanged.connect(_complete)


def _complete() -> None:
    # PySide builds a class when it is first named, so the launch names none of these.
    if not (dialog := QApplication.activeModalWidget()) or not isinstance(dialog, QtWidgets.QFileDialog):
        return
    dialog.setLabelText(dialog.DialogLabel.LookIn, user_words()("file-look-in"))
    dialog.setLabelText(dialog.DialogLabel.FileType, user_words()("file-type"))
    # Qt remembers the side bar, and with it the drives that have since been pulled out.
    kept = [url for url in dialog.sidebarUrls() if not _is_drive(url.toLocalFile())]
    roots = [volume.rootPath() for volume in QtCore.QStorageInfo.mountedVolumes()]
    dialog.setSidebarUrls([*kept, *map(QtCore.QUrl.fromLocalFile, filter(_is_drive, roots))])


def _is_drive(folder: str) -> bool:
    return any(fnmatch(folder, f"{place}*") for place in MOUNTED_UNDER)
