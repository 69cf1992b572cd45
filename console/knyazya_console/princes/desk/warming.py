"""Loads what the first key, the first entry and the first team at the desk would otherwise wait for."""

from functools import partial
from importlib import import_module

from PySide6.QtCore import QSize

from knyazya.princes.views.secrets import ANYONE
from knyazya_console.base.drawing import theme
from knyazya_console.base.drawing.painting import drawn
from knyazya_console.base.system.garbage_collection import loading_a_game
from knyazya_console.base.system.libraries import SCHEDULING, WRITER
from knyazya_console.base.system.stepwise import Steps
from knyazya_console.princes.live.game import LiveGame
from knyazya_console.princes.live.pictures import paint_picture
from knyazya_console.princes.presenter.actions_panel import all_actions
from knyazya_console.princes.presenter.team_panel import team_panel


def load_without_qt(game: LiveGame) -> None:
    """Build the word lists, compact the game and import the libraries. It is meant for a thread."""
    # All this lasts as long as the game, so the garbage collector need never walk it.
    with loading_a_game():
        game.menus.prepare()
        game.host.compact()
        for name in (WRITER, *SCHEDULING):
            import_module(name)


def warming_up(game: LiveGame) -> Steps:
    """Build one team's panels and paint their pictures out of sight. Only the caches keep anything."""
    paint = partial(paint_picture, ink=theme.INK, narrator=game.narrator)
    for by in game.state.playing[:1]:
        view = game.presenter.gateway.view(ANYONE.joined_by(by))
        yield (team := team_panel(view, by))
        yield (groups := all_actions(view, by))
        for buttons in (team.resources, team.army, *(group.buttons for group in groups)):
            yield [drawn(QSize(1, 1), partial(paint, picture=it.picture)) for it in buttons if it.picture]
