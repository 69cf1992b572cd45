"""Public views that the map's tests draw."""

from functools import cache
from itertools import cycle

from PySide6.QtGui import QImage, QPainter

from knyazya.princes.model.events import Token
from knyazya.princes.scenario.schema import YEAR
from knyazya.princes.views.public import Reveals, opening_view, public_view
from knyazya.structs import replace
from knyazya_console.princes.host.game import Host
from knyazya_console.princes.host.rehearsal import Rehearsal
from knyazya_console.princes.scenarios.atlas_file import shipped_atlas
from tests.support.trial import rus

ATLAS = shipped_atlas("rus")
EVERYTHING = Reveals(**dict.fromkeys(Reveals.model_fields, True))


@cache
def late_game():
    """Rus in 1223, as bots left it, with all that the teacher can choose to show."""
    host = Host.create(None, rus())
    Rehearsal(host, 1).play_until(91 * YEAR)
    view = public_view(host.state, host.now(), EVERYTHING, host.history.records)
    host.close()
    return view


def with_land(view, land, **changes):
    return replace(view, lands={**view.lands, land: view.lands[land]._replace(**changes)})


def crammed(scenario):
    """Fuller than any game: every land is invaded, crowned, built up and traded with to its limit."""
    view, states = opening_view(scenario), cycle(scenario.states)
    for key, land in scenario.lands.items():
        builds = scenario.peoples["rus"].builds
        traded = zip(range(land.trade_slots), cycle(land.resources))
        view = with_land(
            view,
            key,
            owner=next(states),
            invader=next(states),
            grand_prince_token=True,
            buildings=tuple(it for it in builds if land.capital or not scenario.buildings[it].capital_only),
            tokens=tuple(Token(next(states), key, resource) for _, resource in traded),
            free_slots=0,
        )
    return view


def greatest_difference(one, other):
    with QPainter(one) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Difference)
        painter.drawImage(0, 0, other)
    difference = one.convertToFormat(QImage.Format.Format_RGB888)
    return max(bytes(difference.constBits()))
