"""A team's visit as a basket: the orders that are chosen one after another, and recorded together."""

from knyazya.princes.model.bookkeeping import apply
from knyazya.princes.model.commands import Command
from knyazya.princes.rules.choices import Choice
from knyazya.princes.views.visible import visible_state
from knyazya.structs import replace
from knyazya_console.princes.parsing.actions import COUNT, action_of
from knyazya_console.princes.parsing.draft import Draft, Row
from knyazya_console.princes.parsing.menus import pinned
from knyazya_console.princes.presenter.composer import Composer
from knyazya_console.princes.presenter.panels import Button, Picture, Press
from knyazya_console.princes.presenter.remarks import has_price
from knyazya_console.princes.presenter.view import View

MOST_ORDERS = 8


class Basket:
    """Collects several orders of one team, to be recorded together.

    It sees each press before the composer does, and puts the current order aside when another is begun.

    `orders` are kept for each team, also while other teams are served. The order in hand is not among them.
    """

    def __init__(self, composer: Composer) -> None:
        self._composer = composer
        self.orders: dict[str, list[Command]] = {}
        self._judged: tuple[object, View, list[Choice]] | None = None
        composer.after_basket = lambda view: self._judge(view)[0]

    @property
    def waiting(self) -> list[Command]:
        """The unrecorded orders of the team at the desk. They play no part in a correction."""
        composer = self._composer
        is_correction = composer.amending or composer.striking or composer.when is not None
        return [] if is_correction else self.orders.get(composer.served or "", [])

    def unrecorded(self) -> dict[str, tuple[Command, ...]]:
        """The collected orders of each playing team that has any."""
        playing = self._composer.view_before_basket().state.playing
        return {by: tuple(orders) for by, orders in self.orders.items() if orders and by in playing}

    def keep_order_in_hand(self) -> None:
        """Add the current order, if it is complete, to the collected ones."""
        if (held := self._in_hand()) and (by := self._composer.served):
            self.orders.setdefault(by, []).extend(held)
            self._composer.choose_state(by)

    def takes(self, press: Press) -> bool:
        """Handle a press as far as it concerns the collected orders.

        Return True if nothing is left for the composer to do.
        """
        composer, held = self._composer, self._in_hand()
        draft, number = composer.pointed_draft, press.number or 0
        if press.do in ("confirm", "overrule"):
            return self._record(overruling=press.do == "overrule")
        if press.do == "drop" and number >= len(self.waiting):
            composer.clear()
        elif press.do == "drop" or (press.do in ("clear", "cancel") and composer.is_idle() and self.waiting):
            removed = self._label(self.waiting.pop(number if press.do == "drop" else -1))
            composer.complain(composer.view().narrator.words("desk-basket-removed", order=removed))
            composer.renew()
        elif press.do == "action" and held and self._is_one_more(press, draft):
            composer.set_number(COUNT, int(draft.picks.get(COUNT, 1)) + 1)
        elif press.do == "land" and held and draft.action_id == "build" and self._owns(press.key):
            composer.choose_action("build", **{**draft.picks, "land": press.key})
        elif self._begins_another(press):
            return not self._put_aside(held)
        else:
            return False
        return True

    def follow(self, press: Press) -> None:
        """After a press, close a question that has been answered, so that the next order can be chosen.

        With a steward, a purchase from another team goes on to ask for its price.
        """
        composer = self._composer
        if composer.is_asking():
            self._close_question(press)
        row, view = composer.row, composer.view()
        is_trade = press.do == "row" and row and row.draft.action_id == "trade" and not composer.amending
        if row and is_trade and view.state.scenario.has_steward and has_price(view, row):
            composer.ask_for_sum(row)

    def _close_question(self, press: Press) -> None:
        composer = self._composer
        row, rows = composer.row, composer.menu.rows
        if press.do == "action" and press.key == "build" and composer.view().state.scenario.has_steward:
            # The first fit land is taken. The others stay one click away under the basket and on the map.
            row = rows[0] if rows else None
        elif press.do != "row":
            return
        if row and self._fits(row) and row.draft.action:
            composer.choose_action(row.draft.action.id, **row.draft.picks)

    def buttons(self) -> tuple[Button, ...]:
        """Make a button for each collected order, with the current one last.

        Pressing it takes the order out.
        """
        view, judged = self._judge(self._composer.view_before_basket())
        held = [] if self._composer.draft.typed and not judged else self._in_hand()
        orders = [(one.command, view.refusal(one.refusal)) for one in judged] + [(one, "") for one in held]
        return tuple(
            Button(
                f"basket-{index}",
                self._label(command),
                Press("drop", number=index),
                "alarm" if why else "card" if index < len(judged) else "chosen",
                _picture(command),
                tip=why or view.narrator.words("desk-basket-remove"),
            )
            for index, (command, why) in enumerate(orders)
        )

    def _judge(self, view: View) -> tuple[View, list[Choice]]:
        """Judge each waiting order after those before it, and return the view that they all leave."""
        if not self.waiting:
            return view, []
        if not self._judged or self._judged[0] != (view.state, view.now, tuple(self.waiting)):
            state, judged = view.state, []
            for command in self.waiting:
                judged.append(choice := Choice(state, command, view.now))
                after = state.copy()
                for event in () if choice.refusal else choice.events:
                    apply(after, event)
                state = visible_state(after, state.viewer)
            self._judged = (view.state, view.now, tuple(self.waiting)), replace(view, state=state), judged
        return self._judged[1:]

    def _fits(self, row: Row) -> bool:
        """Whether a suggestion can be collected: it is a team's own order, whole and allowed, and no
        correction.
        """
        composer, action = self._composer, row.draft.action
        is_order = action and action.group not in ("", "rulings") and action.actor == "by"
        is_plain = not (composer.amending or composer.when is not None or row.draft.asks_force)
        return bool(is_order and is_plain and row.choice and not row.refusal and not composer.lacks_sum(row))

    def _in_hand(self) -> list[Command]:
        row = None if self._composer.is_asking() else self._composer.row
        orders = row.orders if row else ()
        fit = all(self._fits(order) and order.draft.by == self._composer.served for order in orders)
        return [order.choice.command for order in orders if order.choice and fit]

    def _is_one_more(self, press: Press, draft: Draft) -> bool:
        action = draft.action
        if action is None or press.key != action.id or COUNT not in action.numbers:
            return False
        return all(press.picks.get(slot) == draft.picks.get(slot) for slot in action.targets)

    def _owns(self, land: str) -> bool:
        return self._composer.view().state.owners[land] == self._composer.served

    def _begins_another(self, press: Press) -> bool:
        composer = self._composer
        draft, asking = composer.draft, composer.is_asking()
        if draft.base or composer.is_idle():
            return False
        if press.do == "action":
            # An answer to the question, or another site for a building, goes on with the same order.
            return not (press.key == draft.action_id and (asking or "land" in press.picks))
        if press.do == "type":
            return not draft.typed and press.key[:1].isalpha() and bool(self._in_hand())
        if press.do == "land":
            return not asking and not draft.typed
        if press.do == "team":
            return composer.menu.asking != "by"
        return press.do in ("ruling", "amend", "strike", "opening")

    def _put_aside(self, held: list[Command]) -> bool:
        """Add the current order to the collected ones, or say that it is dropped.

        Return False if there is no room.
        """
        composer, words = self._composer, self._composer.view().narrator.words
        if held:
            if len(self.waiting) + len(held) >= MOST_ORDERS:
                composer.complain(words("desk-basket-full"))
                return False
            self.keep_order_in_hand()
        elif (draft := composer.draft).typed:
            composer.complain(words("desk-basket-untyped"), secret=False)
        elif draft.action and draft.picks:
            # The next team may read this, so it names only the kind of order.
            kind = " · ".join(composer.menus.parts(replace(draft, picks={})))
            composer.complain(words("desk-basket-dropped", order=kind), secret=False)
        return True

    def _record(self, *, overruling: bool) -> bool:
        """Record the collected orders, and then the current one. Those that are refused stay in the list."""
        composer, waiting, row = self._composer, self.waiting, self._composer.row
        is_whole = row and row.choice and not composer.lacks_sum(row)
        if not waiting or not (is_whole or (composer.is_idle() and not overruling)):
            return False
        made = composer.record_each(waiting)
        for command in filter(None, (outcome.command for outcome in made)):
            waiting.remove(command)
        if is_whole:
            composer.renew()
            (composer.overrule if overruling else composer.confirm)()
        composer.made = [*made, *(composer.made if is_whole else ())]
        if waiting:
            orders = "; ".join(map(self._label, waiting))
            composer.complain(composer.view().narrator.words("desk-basket-refused", orders=orders))
        return True

    def _label(self, command: Command) -> str:
        draft = replace(pinned(command), by=None)
        parts = self._composer.menus.parts(draft)
        # A picture says that it is an order or a building.
        return " · ".join(parts[1:] if action_of(command).known_by else parts).replace(" · × ", " ×")


def _picture(command: Command) -> Picture:
    fields = vars(command)
    for slot in ("item", "unit", "building", "resource"):
        if fields.get(slot):
            return Picture("sign" if slot in ("item", "unit") else slot, fields[slot])
    return Picture("glyph", action_of(command).icon)
