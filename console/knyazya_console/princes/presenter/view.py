"""Who sits at a desk, and the game as that desk's viewer may see it."""

from knyazya.game import Refusal
from knyazya.princes.model.commands import Command
from knyazya.princes.model.times import format_time
from knyazya.princes.rules.choices import Choice
from knyazya.princes.rules.steward import TEAM
from knyazya.princes.rules.verbs import ALL_VERBS, Desk
from knyazya.princes.scenario.schema import SECOND
from knyazya.princes.views.secrets import Viewer
from knyazya.princes.views.visible import VisibleState
from knyazya.structs import Struct
from knyazya_console.base.storage.game_store import CONSOLE
from knyazya_console.princes.host.clock import real_seconds
from knyazya_console.princes.presenter.panels import Button, Picture
from knyazya_console.princes.story.narrator import Narrator

_FIGHTING = ("attack", "defend", "play", "fight")


class Seat(Struct, frozen=True):
    """Who enters at a desk: a master, or with a `team` that team itself.

    `name` is the desk that its records bear.

    A seat that `referees` always sees both hands at a battle's table. One that `has_basket` collects a
    team's orders and records them together.
    """

    name: str
    desks: tuple[Desk, ...]
    team: str | None = None
    referees: bool = False
    has_basket: bool = False

    def takes(self, verb: str, by: str | None = None) -> bool:
        """Whether this desk is offered that verb for that state.

        What a team may do is for the host to say.

        A team's page has its own buttons for wars and for whatever another team must answer.
        """
        row = ALL_VERBS[verb]
        is_own = row.group not in ("", "rulings") and "answer" not in row.targets and by in (None, self.team)
        return row.desk in self.desks and (self.team is None or is_own)


LAPTOP = Seat(CONSOLE, ("chronicler", "voivode", "master"), has_basket=True)
CHRONICLER = Seat("chronicler", ("chronicler",))
VOIVODE = Seat("voivode", ("voivode",), referees=True)


def team_seat(by: str) -> Seat:
    return Seat(TEAM, ("chronicler", "voivode"), by)


def real_time(span: int, seconds_per_year: float) -> str:
    """A span of game time as real minutes and seconds. A desk shows no other kind of minutes."""
    return format_time(round(real_seconds(span, seconds_per_year)) * SECOND)


def refusal_text(narrator: Narrator, refusal: Refusal, viewer: Viewer) -> str:
    """Word a refusal for a desk. All of them pass through here, so none tells what a rival holds."""
    if viewer.sees_refusal(refusal):
        return narrator.refusal(refusal)
    return narrator.say(f"entry-veiled-{refusal.code.replace('_', '-')}", by=refusal.facts.get("by"))


class View(Struct, frozen=True, eq=False):
    """All that panels are made from: one moment of the game, with no secrets but its viewer's."""

    narrator: Narrator
    seat: Seat
    state: VisibleState
    now: int
    seconds_per_year: float
    interrupted: bool = False

    def waits_for_clock(self, command: Command) -> bool:
        """Whether a team must wait with a command until the pause is over. In a pause no team fights."""
        if command.do == "accept" and (made := self.state.offers.get(command.offer)):
            command = made.command
        return bool(self.seat.team) and self.interrupted and command.do in _FIGHTING

    def choice(self, command: Command) -> Choice:
        return Choice(self.state, command, self.now)

    def unfinished_buildings(self, by: str) -> int:
        return sum(len(self.state.rising(land, self.now)) for land in self.state.lands_of(by))

    def refusal(self, refusal: Refusal | None) -> str:
        return refusal_text(self.narrator, refusal, self.state.viewer) if refusal else ""

    def thing(self, slot: str, key: str, picture_kind: str = "") -> Button:
        """Make a button with no press, which shows the name and picture of a unit, a state or the like."""
        return Button(key, self.narrator.name(slot, key), picture=Picture(picture_kind or slot, key))

    def countdown(self, time: int) -> str:
        """The real minutes and seconds left until a game time."""
        return real_time(max(0, time - self.now), self.seconds_per_year)
