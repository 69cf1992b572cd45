"""Builds the copy of a game that leaves the teacher's hands. Every report is made from such a copy."""

from typing import Literal

from knyazya.game import Entry
from knyazya.princes.model.events import OfferAnswered, OfferMade
from knyazya.princes.rules.game import GameRecord, Princes
from knyazya.princes.rules.steward import STEWARD
from knyazya.princes.views.secrets import is_private
from knyazya.structs import replace
from knyazya_console.base.storage.game_file import Contents
from knyazya_console.base.storage.game_store import CONSOLE
from knyazya_console.base.text.words import Words
from knyazya_console.princes.host.game import KIND, Host, SavedClock
from knyazya_console.princes.host.snapshot import Snapshot
from knyazya_console.princes.roster.lesson import Lesson, Pupil

# How much a copy says about the pupils.
#   "nothing": no class list, and no typed text at all, because any text may name a pupil.
#   "public": what the class already sees: short names, the title, notes for the class, reasons for awards.
#   "register": also the full class list with its absences, and the reasons for fines and rulings.
PupilData = Literal["nothing", "public", "register"]


def copy_of(host: Host, pupils: PupilData, words: Words) -> Contents:
    """Build a new game from the records that still stand.

    It never holds marks, private notes, removed pupils, or entries that were undone, struck or corrected.
    """
    game = host.snapshot()
    codec, stock_reason = Princes(host.scenario).codec, words("report-stock-reason")
    records = [
        _without_reasons(record, pupils, stock_reason)
        for record in game.records
        if not is_private(record.command) and (pupils != "nothing" or record.command.do != "note")
    ]
    entries = []
    offer_ids: dict[str, str] = {}
    for serial, record in enumerate(records, 1):
        # An id comes from the sender, so it may be any text. The console's desk lets a colleague undo.
        desk = STEWARD if record.desk == STEWARD else CONSOLE
        new = replace(record, id=f"copy-{serial}", serial=serial, desk=desk)
        if offer := getattr(new.command, "offer", None):
            new = _with_offer_id(new, offer_ids.setdefault(offer, new.id))
        entry = Entry(new.id, new.at, serial, CONSOLE, "record", new.id, (new,))
        entries.append(codec.write(entry))
    return _contents(host, game, _lesson(game.lesson, pupils), entries)


def for_worker(host: Host) -> Contents:
    """Return the game quickly, to send to a worker process. It holds private data, so never save it."""
    game = host.snapshot()
    return _contents(host, game, game.lesson, host.journal.entries()[: game.timeline.serial])


def _with_offer_id(record: GameRecord, offer_id: str) -> GameRecord:
    events = tuple(
        replace(it, offer=offer_id) if isinstance(it, OfferMade | OfferAnswered) else it
        for it in record.events
    )
    return replace(record, command=record.command.model_copy(update={"offer": offer_id}), events=events)


def _without_reasons(record: GameRecord, pupils: PupilData, stock_reason: str) -> GameRecord:
    if pupils == "register":
        return record
    command = record.command
    is_praise = command.do == "award" and command.points > 0
    if hasattr(command, "reason") and not (is_praise and pupils == "public"):
        command = command.model_copy(update={"reason": stock_reason})
    return replace(record, command=command, force=record.force and stock_reason)


def _lesson(lesson: Lesson, pupils: PupilData) -> Lesson:
    settings = lesson.for_another_class()
    if pupils == "nothing":
        return settings
    teams = {
        by: tuple(one if pupils == "register" else Pupil(name=one.name, role=one.role) for one in team)
        for by, team in lesson.teams.items()
    }
    return settings.model_copy(update={"title": lesson.title, "teams": teams, "asked": lesson.asked})


def _contents(host: Host, game: Snapshot, lesson: Lesson, entries: list[str]) -> Contents:
    """List the facts that a game needs, so that no other fact of the file can leave with it."""
    clock = SavedClock(time=game.now, seconds_per_year=game.seconds_per_year)
    facts = {
        "kind": KIND,
        "scenario": host.journal.get("scenario") or "",
        "atlas": host.atlas_json or "",
        "lesson": lesson.model_dump_json(),
        "clock": clock.model_dump_json(),
    }
    return Contents(facts, tuple(entries))
