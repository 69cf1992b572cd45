"""A battle's table: the two sides, the cards that met, and the buttons that lay a card or end the battle."""

from collections.abc import Iterator
from functools import partial

from knyazya.princes.model import commands as c
from knyazya.princes.model.state import SIDES, Battle, State, other
from knyazya.princes.rules.armies import free_cards, is_spent, members, pooled
from knyazya.princes.rules.tactics import suggest_card
from knyazya.princes.rules.war import bonus_cards, winner_when_out, wins_clash
from knyazya.structs import Struct
from knyazya_console.princes.presenter.attacks import defender_button, page_button, recording
from knyazya_console.princes.presenter.handover import counted
from knyazya_console.princes.presenter.panels import Army, BattlePanel, Button, Group, Line, Picture, Press
from knyazya_console.princes.presenter.remarks import number_buttons, usual_reason
from knyazya_console.princes.presenter.view import View
from knyazya_console.princes.story.narrator import clash_reason


class OpenBattle(Struct, frozen=True):
    """A battle that is being entered at a desk. Its `page` is "cards", "endings", "ransom" or "last_card".

    `declared` is the id of the attack's record. Once the attack is decided, `verdict` says how. If the
    defender won, the attack is gone from the game, and `final` is the position in which it ended.
    """

    land: str
    place: int
    declared: str | None
    page: str = "cards"
    ransom: int = 0
    verdict: str = ""
    final: View | None = None


def known_ending(state: State, land: str, now: int) -> c.Command | None:
    """The command that ends a battle whose side due has no card, if the position shows who has won."""
    attack = state.attacks.get(land)
    if not (attack and attack.battle and attack.stage(now) == "battle"):
        return None
    due = attack.battle.due
    # A spent garrison wins if the invader's paper hand is empty too, and only a master can see that.
    unknown = free_cards(state, land, other(due)) is None and not state.scenario.rules.survivor_counts
    if unknown or not is_spent(state, land, due):
        return None
    return c.RunOutOfCards(land=land, both=is_spent(state, land, other(due)))


def battle_panel(
    view: View, table: OpenBattle, key: str, refused: c.Command | None, *, hidden: bool
) -> BattlePanel:
    """Build the panel for entering a battle.

    `key` is the attack's number. `refused` is the command that the rules have just softly refused.
    """
    view, land = table.final or view, table.land
    narrator, words, attack = view.narrator, view.narrator.words, view.state.attacks[land]
    close = Press("close_battle", land)
    title = ("" if table.final else f"{key} · ") + narrator.say("battle-title", land=land)
    corner = (Button(f"close-{land}", "×", close, "off", tip=words("desk-clear-table")),)
    panel = BattlePanel(land, table.place, title, corner)
    if hidden:
        return panel._replace(prompt=Line(words("console-hidden"), "hint"))
    battle, over = attack.battle or Battle({}), bool(table.final) or (attack.won and table.page == "cards")
    due = battle.due if attack.stage(view.now) == "battle" and not over else None
    armies = tuple(_army(view, land, side, battle, due) for side in SIDES)
    panel = panel._replace(armies=armies, clash=_last_clash(view, battle))
    if over:
        clear = Button(f"clear-{land}", words("desk-clear-table"), close)
        capture = recording(
            view, f"capture-{land}", words("desk-step-register"), c.Register(land=land), "main"
        )
        return panel._replace(prompt=Line(table.verdict, "strong"), foot=(clear if table.final else capture,))
    if due:
        page = "endings" if table.page == "cards" else "cards"
        turn = narrator.say("battle-lays", name=_name(view, land, due), strikes=due == battle.striker)
        turning = page_button(view, f"turn-{land}", f"battle-to-{page}", land, page)
        panel = panel._replace(turn=turn, corner=(turning, *corner) if view.seat.takes("result") else corner)
    if not view.seat.takes("play"):
        return panel
    if table.page == "ransom":
        return _ransom_page(view, panel, table.ransom, refused)
    panel = panel._replace(foot=tuple(_foot(view, land, due)))
    if table.page == "endings" or due is None:
        return panel._replace(body=Group("list", tuple(_endings(view, land))))
    return _cards_page(view, panel, battle, asks_last_card=table.page == "last_card")


def _name(view: View, land: str, side: c.Side) -> str:
    return view.narrator.side_name(view.state.sides(land)[side])


def _sees_hand(view: View, land: str, side: c.Side) -> bool:
    sees, holders = view.state.viewer.sees, members(view.state, land, side)
    return all(map(sees, holders)) if holders else sees(None)


def _army(view: View, land: str, side: c.Side, battle: Battle, due: c.Side | None) -> Army:
    narrator, state, by = view.narrator, view.state, view.state.sides(land)[side]
    helpers = [narrator.name("by", ally) for ally in members(state, land, side) if ally != by]
    if side == "owner" and by:
        bonus = battle.bonus if state.attacks[land].battle else bonus_cards(state, land, view.now)
        helpers += [counted(narrator, bonus)] if bonus else []
    note = f"+ {', '.join(helpers)}" if helpers else narrator.words(f"battle-side-{side}").lower()
    head = Button(
        "", _name(view, land, side), None, "chosen" if side == due else "off", Picture("by", by), note
    )
    fallen = tuple(view.thing("unit", unit, "sign") for loser, unit in battle.lost if loser == side)
    shown = None
    if battle.on_field and battle.on_field[0] == side:
        shown = view.thing("unit", battle.on_field[1])
    elif battle.on_field and battle.lost:
        shown = view.thing("unit", battle.lost[-1][1])._replace(look="off")
    title = narrator.words("battle-fallen", count=len(fallen)) if fallen else ""
    return Army(head, shown, Group("cards", fallen, title))


def _last_clash(view: View, battle: Battle) -> str:
    if not battle.lost or battle.on_field is None:
        return ""
    (winner, survivor), beaten, name = battle.on_field, battle.lost[-1][1], view.narrator.name
    # The turn to strike has passed to the other side since that clash.
    why = clash_reason(survivor, beaten, striker_won=winner != battle.striker)
    return view.narrator.words(
        "battle-why", why=why, survivor=name("unit", survivor), beaten=name("unit", beaten)
    )


def _cards_page(view: View, panel: BattlePanel, battle: Battle, *, asks_last_card: bool) -> BattlePanel:
    narrator, state, land, due = view.narrator, view.state, panel.land, battle.due
    both_known = not state.has_ledger or _sees_hand(view, land, other(due))
    if both_known and (ending := known_ending(state, land, view.now)):
        label = narrator.say("battle-spent", name=_name(view, land, due))
        return panel._replace(body=Group("list", (recording(view, f"end-{land}", label, ending, "main"),)))
    if asks_last_card or (not state.has_ledger and is_spent(state, land, due)):
        out = partial(c.RunOutOfCards, land=land)
        answers = (
            recording(view, f"{word}-{land}", narrator.words(f"battle-out-{word}"), out(both=word == "both"))
            for word in ("one", "both")
        )
        asked = narrator.words("battle-ask-last-card", name=_name(view, land, "invader"))
        return panel._replace(prompt=Line(asked), body=Group("buttons", tuple(answers)))
    return panel._replace(body=Group("cards", tuple(_cards(view, land, battle))))


def _cards(view: View, land: str, battle: Battle) -> Iterator[Button]:
    """Make a button for every unit, so that none ever moves. Those of an unseen hand all look playable."""
    narrator, state, scenario = view.narrator, view.state, view.state.scenario
    army = free_cards(state, land, battle.due)
    hand = pooled(army) if army is not None and _sees_hand(view, land, battle.due) else None
    is_garrison = state.sides(land)[battle.due] is None
    advice = suggest_card(scenario, battle) if hand and is_garrison else None
    for unit in scenario.units:
        name, playable = narrator.name("unit", unit), hand is None or unit in hand
        wins = playable and battle.on_field and wins_clash(scenario, battle, unit)
        yield recording(view, f"play-{land}-{unit}", name, c.PlayCard(land=land, unit=unit))._replace(
            look="chosen" if unit == advice else "card" if playable else "off",
            picture=Picture("unit", unit),
            note=narrator.words("battle-card-wins") if wins else "",
            tip=narrator.beats(unit),
            badge=str(hand[unit]) if hand and playable else "",
        )


def _endings(view: View, land: str) -> Iterator[Button]:
    words, has_owner = view.narrator.words, view.state.owners[land] is not None
    if has_owner:
        yielded = c.EnterResult(land=land, winner="invader", how="yielded")
        yield recording(view, f"yielded-{land}", words("entry-outcome-yielded"), yielded)
    withdrew = c.EnterResult(land=land, winner="owner", how="withdrew")
    yield recording(view, f"withdrew-{land}", words("entry-outcome-withdrew"), withdrew)
    if has_owner:
        yield page_button(view, f"bought-off-{land}", "entry-outcome-bought-off", land, "ransom")


def _ransom_page(view: View, panel: BattlePanel, ransom: int, refused: c.Command | None) -> BattlePanel:
    words, land = view.narrator.words, panel.land
    command = c.EnterResult(land=land, winner="owner", how="bought_off", ransom=ransom)
    refusal = view.choice(command).refusal
    pay = recording(view, f"pay-{land}", words("battle-pay", sum=ransom), command, "main")
    if refusal or command == refused:
        pay = recording(
            view, pay.name, words("battle-pay-anyway", sum=ransom), command, "alarm", usual_reason(words)
        )
    sums = number_buttons(f"ransom-{land}", 1, ransom, Press("battle", land, picks={"page": "ransom"}))
    back = page_button(view, f"back-{land}", "desk-back", land, "endings")
    return panel._replace(
        prompt=Line(view.refusal(refusal), "bad") if refusal else Line(words("entry-ask-ransom")),
        body=Group("numbers", sums),
        foot=(back, pay if ransom else pay._replace(press=None, look="off")),
    )


def _foot(view: View, land: str, due: c.Side | None) -> Iterator[Button]:
    words, state = view.narrator.words, view.state

    def winner(side: c.Side) -> Button:
        label = words("battle-winner", name=_name(view, land, side))
        return recording(view, f"{side}-{land}", label, c.EnterResult(land=land, winner=side))

    yield winner("invader")
    if state.attacks[land].stage(view.now) in ("waiting", "unanswered"):
        yield defender_button(view, f"came-{land}", land)
    elif due and state.has_ledger:
        yield recording(view, f"fight-{land}", words("battle-fight"), c.Fight(land=land), "go")
    elif due and winner_when_out(state.scenario, due, False) != winner_when_out(state.scenario, due, True):
        yield page_button(view, f"out-{land}", "battle-out", land, "last_card")
    elif due:
        yield recording(view, f"out-{land}", words("battle-out"), c.RunOutOfCards(land=land, both=False))
    yield winner("owner")
