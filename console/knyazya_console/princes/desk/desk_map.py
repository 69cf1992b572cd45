"""The map in the masters' window."""

from typing import NamedTuple

from knyazya.princes.model.state import State
from knyazya.princes.views.public import PublicView, Reveals, next_public_change, public_view
from knyazya_console.princes.host.snapshot import Snapshot
from knyazya_console.princes.live.game import LiveGame
from knyazya_console.princes.map.widget import MapWidget
from knyazya_console.princes.presenter.panels import Press


class _KeptView(NamedTuple):
    """A view for the map, what it was made from, and the span of game time in which it holds."""

    view: PublicView
    state: State
    hidden: bool
    times: range


class DeskMap(MapWidget):
    """Follows the game, outlines the lands of the team at the desk, and passes clicks to the presenter."""

    def __init__(self, game: LiveGame) -> None:
        super().__init__(game.scenario, game.host.atlas_json, game.words)
        self._game = game
        self._shown = self._foreseen = self._new_view(game.snapshot)
        self.show_view(self._shown.view)
        self.land_clicked.connect(self._press_land)
        game.presented.connect(self._mark_lands)
        game.foreseen.connect(self._foresee)
        game.follow(self._refresh)

    def _press_land(self, land: str) -> None:
        self._game.press(Press("land", land))

    def _mark_lands(self) -> None:
        panels = self._game.panels
        self.select(panels.team.lands if panels.team else ())
        self.light(panels.lit_lands)

    def _foresee(self, game: Snapshot) -> None:
        if not self._holds(self._foreseen, game):
            self._foreseen = self._new_view(game)
            self.prepare(self._foreseen.view)

    def _refresh(self) -> None:
        game = self._game.snapshot
        if not self._holds(self._shown, game):
            self._shown = self._foreseen if self._holds(self._foreseen, game) else self._new_view(game)
            self.show_view(self._shown.view)

    def _holds(self, kept: _KeptView, game: Snapshot) -> bool:
        return game.now in kept.times and (kept.hidden, kept.state) == (self._game.hidden, game.state)

    def _new_view(self, game: Snapshot) -> _KeptView:
        state, now, hidden = game.state, game.now, self._game.hidden
        view = public_view(state, now, Reveals(highlights=not hidden))
        return _KeptView(view, state, hidden, range(now, next_public_change(state, now)))
