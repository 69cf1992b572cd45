"""What keeps a lesson from being lost: the safety of its file, and a screen that stays awake."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from knyazya_console.base.system.awake import KeepAwake
from knyazya_console.base.system.settings import Settings
from knyazya_console.base.widgets.banners import Banners, Urgency
from knyazya_console.base.widgets.file_safety import BACKUP_EVERY_SECONDS, FileSafety, Guarded
from knyazya_console.princes.desk.bells import Bells
from knyazya_console.princes.live.game import LiveGame

AFTER_LAUNCH_SECONDS = 3
SLEEP_KNOWN_SETTING = "screen_may_sleep_known"


class Safety(FileSafety):
    _may_sleep = Signal()

    def __init__(self, game: LiveGame, bells: Bells, banners: Banners, window: QWidget) -> None:
        guarded = Guarded(
            game.host.journal,
            title=lambda: game.snapshot.lesson.title_with(game.scenario, game.words.language),
            say=game.said.emit,
            pause=lambda: game.turn(game.host.pause),
            is_running=lambda: game.snapshot.running,
            flush=game.host.save_clock,
        )
        super().__init__(game.words, guarded, banners, window)
        self._alarms = bells.alarms
        self._awake = KeepAwake(self._may_sleep.emit)
        self._may_sleep.connect(self._warn_of_sleep)
        game.not_saved.connect(self._warn)
        # The program is awake for each tick anyway, and to wake it again costs more than the check does.
        game.ticked.connect(self.watch)
        self._alarms.set("awake", AFTER_LAUNCH_SECONDS, self._awake.start)
        self._alarms.set("backup", AFTER_LAUNCH_SECONDS, self._back_up)

    def stop(self) -> None:
        self._awake.stop()
        super().stop()

    def _warn_of_sleep(self) -> None:
        if not Settings().get(SLEEP_KNOWN_SETTING, False):
            answers = {
                self._words("app-close"): lambda: None,
                self._words("safety-sleep-known"): lambda: Settings().put(SLEEP_KNOWN_SETTING, True),
            }
            self._banners.put_up("sleep", Urgency.ADVICE, self._words("safety-sleep"), answers)

    def _back_up(self) -> None:
        self._alarms.set("backup", BACKUP_EVERY_SECONDS, self._back_up)
        self.backups.make()
