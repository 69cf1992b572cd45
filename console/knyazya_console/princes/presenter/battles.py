"""Keeps track of the attacks' numbers, and of which battles have a table open at one desk."""

from knyazya.princes.model.commands import MAX_AMOUNT
from knyazya.princes.scenario.schema import SECOND
from knyazya.princes.views.secrets import ANYONE
from knyazya.structs import replace
from knyazya_console.princes.presenter.attacks import KEYS, SHORTCUTS, lowest_free
from knyazya_console.princes.presenter.battle_panel import OpenBattle
from knyazya_console.princes.presenter.gateway import Gateway
from knyazya_console.princes.presenter.panels import Button, Group, Press

IN_SIGHT = 3
# A battle that the defender won keeps its table for this long, to show how it ended.
LINGERS = 20 * SECOND


class Battles:
    """Tracks the open attacks and battle panels of one desk.

    A battle gets a panel when it begins, and both keep their places while they last.
    """

    def __init__(self, gateway: Gateway) -> None:
        self._gateway = gateway
        self.places: dict[str, int] = {}
        self.tables: dict[str, OpenBattle] = {}
        self._fighting: set[str] = set()
        self._revision: int | None = None

    def key_of(self, land: str) -> str:
        return KEYS[self.places[land] :][:1] if land in self.places else ""

    def which_attack(self, shortcut: str, when: int | None) -> Group:
        """Ask which attack a function key is meant for, now or at an earlier time.

        Each answer is named by the attack's land and labelled with its number.
        """
        narrator, words, answers, listed = self._gateway.narrator, self._gateway.narrator.words, [], []
        free = (key for key in KEYS if KEYS.index(key) not in self.places.values())
        for land, attack in self._gateway.view(ANYONE, when).state.attacks.items():
            key = self.key_of(land) or next(free, "")
            answers.append(Button(land, key, Press("record", command=SHORTCUTS[shortcut](land=land))))
            # The attacks of an earlier time are not in the list on the screen.
            listed += [] if when is None else [f"{key}: {narrator.attack(attack.by, land)}."]
        asked = " ".join([*listed, words("console-which-attack", act=words(f"console-key-{shortcut}"))])
        return Group("list", tuple(answers), asked if answers else words("console-no-attacks"))

    def open(self, land: str, page: str = "cards", ransom: int = 0) -> None:
        if land not in self.places:
            return
        if land not in self.tables:
            ended = [table.land for table in self.tables.values() if table.final]
            if ended and self._free_place() >= IN_SIGHT - 1:
                self.close(ended[0])
            self.tables[land] = OpenBattle(land, self._free_place(), self._gateway.declaration(land))
            self._conclude(self.tables[land])
        self.tables[land] = replace(self.tables[land], page=page, ransom=max(0, min(ransom, MAX_AMOUNT)))

    def close(self, land: str) -> None:
        self.tables.pop(land, None)

    def follow_game(self) -> None:
        """Open and close tables, and number new attacks, after the game or its clock has moved."""
        gateway = self._gateway
        for table in list(self.tables.values()):
            if table.final and gateway.now - table.final.now > LINGERS:
                self.close(table.land)
        if self._revision == gateway.revision:
            return
        attacks = gateway.view(ANYONE).state.attacks
        self.places = {land: place for land, place in self.places.items() if land in attacks}
        if self._revision is None:
            # The numbers that were called out before the game was closed stay the same.
            self.places = {land: place for land, place in gateway.first_places().items() if land in attacks}
        for land in attacks:
            self.places.setdefault(land, lowest_free(self.places.values()))
        self._revision = gateway.revision
        for table in list(self.tables.values()):
            if table.final and table.land in attacks:
                self.close(table.land)
            else:
                self._conclude(table)
        fighting = [land for land, attack in attacks.items() if attack.stage(gateway.now) == "battle"]
        for land in fighting:
            # The steward needs no table, so with one the laptop opens it only when asked.
            if land not in self._fighting and not (
                gateway.narrator.scenario.has_steward and gateway.seat.has_basket
            ):
                self.open(land)
        self._fighting = set(fighting)

    def _free_place(self) -> int:
        return lowest_free([table.place for table in self.tables.values()])

    def _conclude(self, table: OpenBattle) -> None:
        """Give a decided battle its verdict. Close its table if it was undone or its land has passed."""
        gateway, land = self._gateway, table.land
        attack = gateway.view(ANYONE).state.attacks.get(land)
        if attack and not attack.won:
            return
        verdict, final = gateway.battle_result(land, ANYONE) or ("", None)
        if gateway.declaration(land) != table.declared or not (attack or final):
            self.close(land)
        elif not table.final:
            self.tables[land] = replace(table, verdict=verdict, final=final)
