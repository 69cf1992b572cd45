"""The entry in hand: what the typing may mean, what confirming would record, and what to say afterwards."""

from collections.abc import Iterator

from knyazya.princes.rules.choices import choices_with
from knyazya.princes.scenario.names import KINDS
from knyazya.structs import replace
from knyazya_console.princes.parsing.actions import COUNT, value_of
from knyazya_console.princes.parsing.draft import Draft, Row
from knyazya_console.princes.presenter.basket import Basket
from knyazya_console.princes.presenter.composer import Composer
from knyazya_console.princes.presenter.gateway import Outcome
from knyazya_console.princes.presenter.panels import Button, EntryPanel, Group, Line, Look, Press
from knyazya_console.princes.presenter.question import row_button
from knyazya_console.princes.presenter.remarks import harm_to_unity, has_price, number_buttons, warnings
from knyazya_console.princes.presenter.view import View

# Only this many suggestions are worded at a time, so that a keystroke costs the same however many there are.
SUGGESTIONS = 8


def entry_panel(composer: Composer, basket: Basket, example: str, *, hidden: bool) -> EntryPanel:
    view, draft, row, made = composer.view(), composer.draft, composer.row, composer.made
    words, idle = view.narrator.words, composer.is_idle() and composer.when is None
    preview, effects = ((), ()) if hidden else _preview(composer, view, example)
    announcement = [] if hidden else list(_announcement(view, made))
    mode = "next" if row and not row.choice else "amend" if composer.amending else "enter"
    confirm = words(f"console-confirm-{'strike' if composer.striking else mode}")
    orders = basket.buttons() if view.seat.has_basket and not hidden else ()
    if len(orders) > 1 and mode == "enter":
        confirm = words("desk-confirm-several", count=len(orders))
    if basket.waiting and idle and not hidden:
        preview = (Line(words("desk-hint-basket"), "hint"),)
    may_confirm, idle = composer.may_confirm or bool(basket.waiting and idle), idle and not basket.waiting
    overrule = Button("overrule", words("console-overrule"), Press("overrule"))
    trail = _trail(composer, view)
    return EntryPanel(
        draft.typed,
        _prompt(composer, view, example),
        composer.when,
        None if hidden else _suggestions(composer, view),
        () if hidden else composer.menu.unused,
        preview,
        () if hidden else effects or composer.effects,
        Line("") if hidden else trail,
        None if hidden or trail.tone == "bad" else _numbers(composer, view),
        Button("confirm", confirm, Press("confirm") if may_confirm else None, "main"),
        overrule if composer.may_overrule else None,
        Button("cancel", words("console-cancel"), None if idle else Press("clear")),
        tuple(announcement or [words("desk-say-done")]) if made and idle and not composer.objection else (),
        Button("again", words("desk-again"), Press("repeat")) if composer.may_repeat else None,
        orders,
    )


def _announcement(view: View, made: list[Outcome]) -> Iterator[str]:
    """Yield the lines to read out. Of several orders, each has one line that begins with what was ordered."""
    for outcome in made:
        fields = vars(outcome.command) if outcome.command and made[1:] else {}
        things = [view.narrator.name(slot, fields[slot]) for slot in ("item", "building") if slot in fields]
        yield from [". ".join([*things, *outcome.announcement])] if things else outcome.announcement


def _prompt(composer: Composer, view: View, example: str) -> str:
    asking, row = composer.menu.asking, composer.row
    if composer.is_idle():
        return view.narrator.words("desk-line", example=example)
    if (row and row.choice and asking in KINDS) or asking in ("nothing", "which", "here", "vassal"):
        return ""
    return view.narrator.words(f"entry-ask-{asking}")


def _suggestions(composer: Composer, view: View) -> Group | None:
    """Return the page of suggestions that holds the chosen one, while something is typed or being amended."""
    draft, menu = composer.draft, composer.menu
    if not (menu.rows and (draft.typed or (draft.base and not draft.action))):
        return None
    first, count = (composer.current or 0) // SUGGESTIONS * SUGGESTIONS, len(menu.rows)
    shown, buttons = range(first, min(count, first + SUGGESTIONS)), []
    for index in shown:
        button = row_button(view, menu, index, composer.current)
        buttons.append(button if menu.rows[index].choice else button._replace(label=f"{button.label} …"))
    title = view.narrator.words("desk-rows-shown", first=first + 1, last=shown.stop, all=count)
    return Group("list", tuple(buttons), title if count > SUGGESTIONS else "")


def _preview(composer: Composer, view: View, example: str) -> tuple[tuple[Line, ...], tuple[str, ...]]:
    words, menu, draft, row = view.narrator.words, composer.menu, composer.draft, composer.row
    if correction := composer.preview_correction():
        return (correction[0],), correction[1]
    if row:
        lines = [Line(words("entry-hint-forgiven"), "strong")] if menu.forgiven else []
        lines += _told(view, row, " · ".join(composer.menus.parts(row.draft)))
        if has_price(view, row) and not row.refusal and "price" not in row.draft.picks:
            lines.append(Line(words("desk-no-price"), "strong"))
        for order in row.then:
            lines += _told(view, order, "" if order.refusal and order.choice else order.label)
        return tuple(lines), ()
    if menu.unused and menu.rows:
        hint = "entry-hint-unused"
    elif menu.asking == "which":
        hint = "console-choose-a-row"
    elif menu.asking in ("unknown", "negated", "nothing", "mending", "number"):
        hint = f"entry-hint-{menu.asking}"
    elif draft.typed:
        hint = "entry-hint-rows"
    else:
        hint = f"desk-hint-{'answer' if menu.rows else 'action' if draft.by else 'start'}"
    return (Line(words(hint, example=example), "hint"),), ()


def _told(view: View, row: Row, summary: str) -> Iterator[Line]:
    """Return the lines of an order's preview: the objections to it, its sentence, and its harm to unity.

    `summary` stands in where there is no sentence yet.
    """
    narrator, choice, told, harm = view.narrator, row.choice, "", ""
    viewer = replace(view.state.viewer, reads_notes=True)
    if row.refusal:
        yield Line(view.refusal(row.refusal), "bad")
    if choice and (choice.events or not row.refusal) and viewer.sees_command(choice.command):
        events = viewer.events(choice.command, choice.events)
        yield from (Line(warning, "bad") for warning in warnings(narrator, view.state, events))
        told, harm = narrator.events(choice.command, events, viewer), harm_to_unity(narrator, events)
        if choice.command.do == "award":
            told += " " + narrator.reason(choice.command.reason)
        if told and row.refusal:
            yield Line(narrator.words("entry-if-allowed"), "strong")
    yield Line(told or summary)
    if harm:
        yield Line(harm, "bad")


def _trail(composer: Composer, view: View) -> Line:
    """The steps taken so far. An entry that changes the past says so, in the tone "bad"."""
    words, year, draft = view.narrator.words, view.narrator.year, composer.draft
    if old := composer.striking or composer.amending:
        return Line(
            words("console-striking" if composer.striking else "console-amending", date=year(old.at)), "bad"
        )
    goes_on = draft.action and composer.pointed_draft.action is draft.action
    parts = composer.menus.parts(draft if goes_on else Draft(composer.served))
    if composer.when is not None:
        return Line(" › ".join([words("console-back-dated", date=year(composer.when)), *parts]), "bad")
    return Line("" if composer.is_idle() else " › ".join(parts), "hint")


def _sites(view: View, draft: Draft) -> Group | None:
    """Make a button for each land where the building being ordered could stand."""
    buttons = []
    for site in choices_with(view.state, "build", view.now, draft.by, {"building": draft.picks["building"]}):
        if not site.refusal:
            land = value_of(site.command, "land")
            press = Press("action", "build", picks={**draft.picks, "land": land})
            look: Look = "chosen" if land == draft.picks["land"] else "card"
            buttons.append(Button(f"site-{land}", view.narrator.name("land", land), press, look))
    return Group("numbers", tuple(buttons), view.narrator.words("desk-number-land")) if buttons[1:] else None


def _numbers(composer: Composer, view: View) -> Group | None:
    """Make the buttons for the count, the price or the site that a complete entry may still be given."""
    row = composer.row
    if not (row and row.choice and (action := row.draft.action)) or row.then:
        return None
    if action.id == "build" and view.seat.has_basket and not composer.is_asking():
        return _sites(view, row.draft)
    priced = has_price(view, row)
    if COUNT not in action.numbers and not priced:
        return None
    slot = "price" if priced else COUNT
    least, typed = int(slot == COUNT), row.draft.picks.get(slot, "")
    buttons = number_buttons(slot, least, int(typed) if typed.isdigit() else least, Press("number", slot))
    return Group(
        "numbers", buttons, view.narrator.words(f"desk-number-{'batches' if action.id == 'mint' else slot}")
    )
