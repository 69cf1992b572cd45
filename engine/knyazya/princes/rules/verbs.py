"""The verb table: each kind of command with its rule, its desk, its questions and its button."""

from collections.abc import Callable
from typing import Any, Literal

from knyazya.princes.model import ledger
from knyazya.princes.model.commands import Command
from knyazya.princes.model.state import Findings, State
from knyazya.princes.rules import (
    aims,
    councils,
    diplomacy,
    economy,
    fighting,
    lands,
    lanes,
    offers,
    rulings,
    steward,
    war,
)
from knyazya.structs import Struct

Desk = Literal["chronicler", "voivode", "master"]
Group = Literal["", "troops", "buildings", "dealings", "occasional", "rulings"]


class Verb(Struct, frozen=True):
    """One row of the verb table. The desks, the entry line and the web pages are all made from these rows."""

    rule: Callable[[State, Any, int], Findings]
    desk: Desk
    # The chronicle's filters that find it, separated by spaces.
    topics: str
    # The command's fields, in the order asked: those picked from a list, then numbers, then a text.
    targets: tuple[str, ...] = ()
    numbers: tuple[str, ...] = ()
    text: str | None = None
    # The field that names the state that acts.
    actor: str | None = "by"
    # A target whose name alone implies the verb, as "archers" implies an order.
    known_by: str | None = None
    secret: bool = False
    needs_ledger: bool = False
    # An optional field for coins that change hands with it.
    sum: str | None = None
    # Where its button is. An occasional one is folded away. A verb in no group has its button elsewhere,
    # as on a battle's table, except that the master's verbs are always among the rulings.
    group: Group = ""
    # The name of a Material Design icon.
    icon: str = "shield-sword"
    # The verb whose button it takes over while it applies.
    replaces: str | None = None

    @property
    def name(self) -> str:
        return self.rule.__name__

    def is_about(self, topic: str) -> bool:
        return topic in self.topics.split()


VERB_TABLE = {
    verb.name: verb
    for verb in (
        Verb(war.attack, "chronicler", "war", ("land",), group="dealings", icon="sword-cross"),
        Verb(war.register, "chronicler", "war battle lands", ("land",), actor=None),
        Verb(
            economy.build,
            "chronicler",
            "economy",
            ("building", "land"),
            known_by="building",
            group="buildings",
        ),
        Verb(
            economy.trade,
            "chronicler",
            "economy",
            ("resource", "land"),
            known_by="resource",
            sum="price",
            group="dealings",
            icon="scale-balance",
        ),
        Verb(
            economy.untrade, "chronicler", "economy", ("resource", "land"), group="occasional", icon="cancel"
        ),
        Verb(
            diplomacy.ally,
            "chronicler",
            "diplomacy",
            ("partner",),
            sum="price",
            group="dealings",
            icon="handshake",
        ),
        Verb(
            diplomacy.break_alliance,
            "chronicler",
            "diplomacy",
            ("partner",),
            group="occasional",
            icon="link-variant-off",
        ),
        Verb(
            diplomacy.call_ally,
            "chronicler",
            "war battle diplomacy",
            ("ally", "land", "answer"),
            group="occasional",
            icon="bugle",
        ),
        Verb(
            lands.cede,
            "chronicler",
            "lands",
            ("land", "to"),
            sum="price",
            group="occasional",
            icon="map-marker-right",
        ),
        Verb(
            diplomacy.deal,
            "chronicler",
            "economy diplomacy",
            ("to", "what"),
            ("amount",),
            secret=True,
            sum="price",
            group="dealings",
            icon="hand-coin",
        ),
        Verb(diplomacy.submit, "chronicler", "diplomacy", group="occasional", icon="crown"),
        Verb(
            diplomacy.secede,
            "chronicler",
            "diplomacy",
            group="occasional",
            icon="exit-run",
            replaces="submit",
        ),
        Verb(
            diplomacy.summon,
            "chronicler",
            "diplomacy",
            ("answer",),
            actor="vassal",
            group="occasional",
            icon="script-text",
        ),
        Verb(rulings.award, "chronicler", "master", (), ("points",), "reason", actor="to", group="rulings"),
        Verb(rulings.note, "chronicler", "master", text="text", actor=None, group="rulings"),
        Verb(
            lanes.order,
            "voivode",
            "troops",
            ("item",),
            ("count",),
            known_by="item",
            secret=True,
            group="troops",
        ),
        Verb(lanes.collect, "voivode", "troops", secret=True),
        Verb(economy.hire, "voivode", "troops", ("unit",), ("count",), secret=True, group="troops"),
        Verb(war.defend, "voivode", "war battle", ("land",), actor=None),
        Verb(
            war.result,
            "voivode",
            "war battle",
            ("land", "outcome"),
            actor=None,
            known_by="outcome",
            sum="ransom",
        ),
        Verb(war.play, "voivode", "war battle", ("land", "unit"), actor=None),
        Verb(fighting.fight, "voivode", "war battle", ("land",), actor=None, needs_ledger=True),
        Verb(war.out_of_cards, "voivode", "war battle", ("land", "both"), actor=None),
        Verb(rulings.set_owner, "master", "master lands", ("land", "to"), text="reason", actor=None),
        Verb(ledger.adjust, "master", "master", (), ("coins",), "reason", secret=True, needs_ledger=True),
        Verb(rulings.add_building, "master", "master", ("land", "building"), text="reason", actor=None),
        Verb(rulings.remove_building, "master", "master", ("land", "building"), text="reason", actor=None),
        Verb(rulings.cancel_order, "master", "master troops", ("item",), ("count",), "reason", secret=True),
        Verb(rulings.move_attack, "master", "master", ("land",), ("until",), "reason", actor=None),
        Verb(
            rulings.move_building, "master", "master", ("land", "building"), ("until",), "reason", actor=None
        ),
        Verb(rulings.move_order, "master", "master troops", ("item",), ("until",), "reason", secret=True),
        Verb(rulings.move_clock, "master", "master", (), ("until",), "reason", actor=None),
        Verb(rulings.drop_state, "master", "master", text="reason"),
        Verb(rulings.hand_in, "master", "master", (), ("coins", "cards"), secret=True),
        Verb(rulings.end_game, "master", "master", actor=None),
        Verb(rulings.close_chronicle, "master", "master", actor=None),
    )
}

# Verbs that are never composed at a desk: the steward, the bell, a council or a team's page enters them.
_WITHOUT_BUTTONS = (
    Verb(steward.tribute, "voivode", "economy", actor=None),
    Verb(aims.aim, "chronicler", "master", secret=True),
    Verb(councils.council, "chronicler", "diplomacy", actor=None),
    Verb(rulings.last_year, "master", "master", actor=None),
    Verb(offers.offer, "chronicler", "diplomacy"),
    Verb(offers.accept, "chronicler", "diplomacy", actor=None),
    Verb(offers.decline, "chronicler", "diplomacy", actor=None),
)
ALL_VERBS = VERB_TABLE | {verb.name: verb for verb in _WITHOUT_BUTTONS}


def verb_of(command: Command) -> Verb:
    return ALL_VERBS[command.do]


def actor_of(command: Command) -> str | None:
    actor = verb_of(command).actor
    return getattr(command, actor) if actor else None


def acting_as(command: Command, by: str) -> Command:
    """Return the same command as given by another state."""
    actor = verb_of(command).actor
    return command.model_copy(update={actor: by}) if actor else command
