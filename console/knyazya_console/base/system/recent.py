"""The files that were opened last."""

from pathlib import Path

from knyazya_console.base.system.settings import Settings, games_folder, portable

MOST_RECENT = 30


def remember(path: Path) -> None:
    known, path = remembered(), path.resolve()
    # The latest game is the usual one to open, and it need not wait for the disk.
    if known[:1] != [path]:
        others = [portable(other) for other in known if other != path]
        Settings().put("recent", [portable(path), *others][:MOST_RECENT])


def forget(path: Path) -> None:
    Settings().put("recent", [portable(other) for other in remembered() if other != path.resolve()])


def remembered() -> list[Path]:
    folder = games_folder().resolve()
    return [folder / name for name in Settings().get("recent", list[str]()) if isinstance(name, str)]
