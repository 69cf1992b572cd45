"""Keeps one desk's draft, and reads its menu as the team that is being served sees the game."""

from collections.abc import Callable

from knyazya.princes.model.commands import Command
from knyazya.princes.rules.game import GameRecord
from knyazya.princes.views.secrets import ANYONE, Viewer
from knyazya.structs import replace
from knyazya_console.base.storage.acts import Amend, Submit
from knyazya_console.princes.parsing.actions import ACTOR
from knyazya_console.princes.parsing.draft import Draft, Menu, Row
from knyazya_console.princes.parsing.menus import Menus
from knyazya_console.princes.presenter.gateway import Gateway, Outcome
from knyazya_console.princes.presenter.panels import Line
from knyazya_console.princes.presenter.view import View


class DraftReader:
    """Holds the unfinished entry and its suggestions.

    They are made from what the team at the desk (`served`) may see, and no more.

    `when` back-dates the entry. While a record is being amended, the game is offered as it stood before it.
    `outcome` is the last thing said. Until the next step, `made` holds what the last one recorded, `effects`
    what that did to other records, and `objection` the act that was softly refused.
    """

    def __init__(self, gateway: Gateway, menus: Menus) -> None:
        self._gateway, self.menus, self._words = gateway, menus, gateway.narrator.words
        self.served = gateway.seat.team
        self.draft, self.menu = Draft(self.served), Menu(ACTOR)
        self.current: int | None = None
        self.when: int | None = None
        self.amending: GameRecord | None = None
        self.striking: GameRecord | None = None
        self.outcome = Outcome(Line(""))
        self.made: list[Outcome] = []
        self.effects: tuple[str, ...] = ()
        self.objection: Submit[Command] | Amend[Command] | None = None
        self.after_basket: Callable[[View], View] = lambda view: view

    @property
    def row(self) -> Row | None:
        return None if self.current is None else self.menu.rows[self.current]

    @property
    def pointed_draft(self) -> Draft:
        return self.row.draft if self.row else self.draft

    @property
    def viewer(self) -> Viewer:
        return ANYONE.joined_by(self.served)

    def is_idle(self) -> bool:
        return self.draft == Draft(self.draft.by) and not self.striking

    def is_asking(self) -> bool:
        """Whether an entry that was begun waits for one of several answers, with nothing typed."""
        draft, rows = self.draft, self.menu.rows
        return bool(
            (draft.action or draft.picks) and not draft.typed and not (len(rows) == 1 and rows[0].choice)
        )

    def view(self) -> View:
        """The game as the unfinished entry will find it, after any orders that wait to be recorded."""
        return self.after_basket(self.view_before_basket())

    def view_before_basket(self) -> View:
        return self._gateway.view(self.viewer, self.when, self.amending)

    def complain(self, text: str, *, secret: bool = True) -> None:
        self.outcome = Outcome(Line(text, "bad"), secret)

    def _set(self, draft: Draft, *made: Outcome) -> None:
        team = self._gateway.seat.team
        self.draft, self.made = replace(draft, by=team) if team else draft, list(made)
        if not (draft.typed and self.served):
            self._serve(self.draft.by)
        self._read(None)
        if not made:
            self.effects, self.objection = (), None

    def _serve(self, team: str | None) -> None:
        if team != self.served and self.outcome.secret and self.outcome not in self.made:
            self.outcome = Outcome(Line(""))
        self.served = team

    def _read(self, chosen: Row | None, *, anew: bool = True) -> None:
        """Make the suggestions, and keep one chosen.

        If they are for another team, make them again from that team's view.
        """
        wanted = [order.draft for order in chosen.orders] if chosen else None
        for last_try in (False, True):
            if anew or last_try:
                self.menu = self._seats_menu()
            same = (
                at for at, row in enumerate(self.menu.rows) if [one.draft for one in row.orders] == wanted
            )
            self.current = next(same, self.menu.chosen) if wanted else self.menu.chosen
            if last_try or (team := self._team_in_menu()) == self.served:
                return
            self._serve(team)

    def _seats_menu(self) -> Menu:
        """Return the suggestions for an entry, without those that this desk may not enter."""
        view, seat = self.view(), self._gateway.seat
        menu = self.menus.menu(self.draft, view.state, view.now)

        def is_taken(draft: Draft) -> bool:
            return seat.takes(draft.action.name, draft.by) if draft.action else seat.team in (None, draft.by)

        rows = tuple(row for row in menu.rows if all(is_taken(order.draft) for order in row.orders))
        if len(rows) == len(menu.rows):
            return menu
        return replace(menu, rows=rows, chosen=None, settled=None) if rows else Menu("nothing")

    def _team_in_menu(self) -> str | None:
        """Return the team that the suggestions are for.

        When a vassal answers a summons, that is the Grand Prince, who comes to the desk with the answer.
        """
        if team := self._gateway.seat.team:
            return team
        if self.menu.asking == "vassal":
            return self.view().state.grand_prince
        teams = {row.draft.by for row in ([self.row] if self.row else self.menu.rows)}
        return teams.pop() if len(teams) == 1 else self.draft.by

    def _go_on(self, draft: Draft) -> None:
        """Make this the unfinished entry, and skip the questions that have only one answer."""
        self._set(draft)
        while len(self.menu.rows) == 1 and (only := self.row) and not (only.choice or only.refusal):
            if only.draft == self.draft:
                break
            self._set(only.draft)
