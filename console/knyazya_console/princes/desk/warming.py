"""Loads the texts and pictures of a team's panels, so that the first team at the desk does not wait."""

from functools import partial

from PySide6.QtCore import QSize

from knyazya.princes.views.secrets import ANYONE
from knyazya_console.base.drawing import theme
from knyazya_console.base.drawing.painting import drawn
from knyazya_console.base.system.stepwise import Steps
from knyazya_console.princes.live.game import LiveGame
from knyazya_console.princes.live.pictures import paint_picture
from knyazya_console.princes.presenter.actions_panel import all_actions
from knyazya_console.princes.presenter.team_panel import team_panel


def warming_up(game: LiveGame) -> Steps:
    """Build one team's panels and paint their pictures out of sight. Only the caches keep anything."""
    paint = partial(paint_picture, ink=theme.INK, narrator=game.narrator)
    for by in game.state.playing[:1]:
        view = game.presenter.gateway.view(ANYONE.joined_by(by))
        yield (team := team_panel(view, by))
        yield (groups := all_actions(view, by))
        for buttons in (team.resources, team.army, *(group.buttons for group in groups)):
            yield [drawn(QSize(1, 1), partial(paint, picture=it.picture)) for it in buttons if it.picture]
