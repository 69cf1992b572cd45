"""What waits for a team's answer on its own page: a council, offers and wars."""

from collections.abc import Collection, Iterator

from knyazya.game import Refusal
from knyazya.princes.model import commands as c
from knyazya.princes.model.events import Gain, OfferMade
from knyazya.princes.model.ledger import free_hand
from knyazya.princes.model.state import SIDES, Attack, other
from knyazya.princes.results.batu import first_land, horde_of
from knyazya.princes.rules.armies import members
from knyazya.princes.rules.councils import VOTES, find_council, open_council
from knyazya.princes.rules.offers import open_offers
from knyazya.princes.rules.seats import team_command
from knyazya.princes.rules.war import wins_clash
from knyazya.princes.scenario.schema import COINS, CouncilOption, Effect
from knyazya.structs import Struct, replace
from knyazya_console.princes.presenter.battle_panel import OpenBattle, battle_panel
from knyazya_console.princes.presenter.panels import BattlePanel, Button, Group, Look, Picture, Press
from knyazya_console.princes.presenter.remarks import harm_to_unity
from knyazya_console.princes.presenter.remote import Confirmation
from knyazya_console.princes.presenter.stale_presses import mark
from knyazya_console.princes.presenter.view import View

RANSOMS = (*range(1, 11), 15, 20)


class Matter(Struct, frozen=True):
    """One card on a team's page. `until` is the game time at which it ends by itself.

    `others` are rarer answers, which are folded away under `others_label`. A `confirmation` is shown in
    place of all the answers. An `alert` points to the card, and stays in sight wherever the page is scrolled.
    """

    name: str
    title: str
    text: str
    picture: Picture | None = None
    look: Look = "card"
    until: int | None = None
    buttons: tuple[Button, ...] = ()
    table: BattlePanel | None = None
    cards: tuple[Button, ...] = ()
    others_label: str = ""
    others: tuple[Group, ...] = ()
    confirmation: Confirmation | None = None
    alert: str = ""

    def offers(self, press: Press | None) -> bool:
        """Whether one of the card's buttons gives the same command as a press."""
        buttons = (*self.buttons, *(button for group in self.others for button in group.buttons))
        return any(press and one.press and one.press.command == press.command for one in buttons)


def order_button(
    view: View, name: str, label: str, command: c.Command, look: Look = "card", team: str | None = None
) -> Iterator[Button]:
    """Yield a button for a command, if the rules would take it from this team now.

    It bears the emblem of the `team` that the command calls on.
    """
    given = team_command(view.state, view.seat.team or "", command, view.now, name)
    if not (isinstance(given, Refusal) or view.choice(given).refusal or view.waits_for_clock(command)):
        press = Press("record", command=command, seen=mark(view.state, command, view.now))
        yield Button(name, label, press, look, Picture("by", team) if team else None)


def council(view: View, by: str, *, is_closed: bool) -> Matter | None:
    """The open council. Once it `is_closed`, its answers are shown but cannot be pressed."""
    state, narrator, words = view.state, view.narrator, view.narrator.words
    if (council_id := open_council(state, view.now)) is None:
        return None
    if held := find_council(state.scenario, council_id):
        text = held.text.said(words.language)
        answers = [(one.text.said(words.language), _terms(view, one)) for one in (held.yes, held.no)]
    else:
        horde, land = horde_of(state.scenario), first_land(state)
        price = horde.ride_price if horde and not (land and state.owners[land] == by) else 0
        text = f"{narrator.say('batu-council.text', land=land)} {words('batu-rule')}"
        answers = [
            (words("batu-council.yes"), narrator.gain(Gain(points=-price))),
            (words("batu-council.no"), ""),
        ]
    given = state.votes.get(council_id, {}).get(by)
    buttons = tuple(
        Button(
            f"vote-{vote}",
            label,
            None
            if is_closed
            else Press("record", command=c.AnswerCouncil(council=council_id, answers={by: vote})),
            "chosen" if vote == given else "card",
            note=terms,
            badge=words(f"seat-letter-{vote}"),
        )
        for vote, (label, terms) in zip(VOTES, answers, strict=True)
    )
    hint = words(("seat-voted" if given else "seat-vote") + ("-closed" if is_closed else ""))
    return Matter(council_id, narrator.council_title(council_id), text, buttons=buttons, others_label=hint)


def _terms(view: View, option: CouncilOption) -> str:
    """What an answer at a council brings, one line for each condition."""
    words, lines = view.narrator.words, []
    effects: dict[str, Effect] = {"always": option, "majority": option.majority, "minority": option.minority}
    for when, effect in effects.items():
        if (gain := Gain(coins=effect.coins, cards=effect.cards, points=effect.points)) != Gain():
            lines.append(words(f"seat-gain-{when}", gain=view.narrator.gain(gain)))
    if option.unity:
        lines.append(words("seat-gain-unity", change="up" if option.unity > 0 else "down"))
    return "\n".join(lines)


def offers(view: View, by: str) -> Iterator[Matter]:
    """The offers made to this team, and its own that have had no answer yet."""
    narrator, words = view.narrator, view.narrator.words
    for made in open_offers(view.state, view.now):
        if (until := _lasts_until(view, made)) is None:
            continue
        if made.by == by:
            title = words("seat-offer-sent", name=narrator.name("by", made.to))
            yield Matter(made.offer, title, _sent(view, made), Picture("by", made.to), "off", until)
            continue
        accept = Press("record", command=c.AcceptOffer(offer=made.offer))
        decline = c.DeclineOffer(offer=made.offer)
        events = view.choice(decline).events
        penalty = sum(one.penalty for one in events if one.event == "call_answered")
        harms = narrator.gain(Gain(points=-penalty)) if penalty else "", harm_to_unity(narrator, events)
        fine = ". ".join(filter(None, harms))
        name, kind = narrator.name("by", made.by), "call" if made.command.do == "call_ally" else "offer"
        yield Matter(
            made.offer,
            words("seat-offer", name=name),
            narrator.offer(made),
            Picture("by", made.by),
            "chosen",
            until,
            (
                Button("decline", words("seat-decline"), Press("record", command=decline), note=fine),
                Button("accept", words("seat-accept"), accept, "main"),
            ),
            alert=words(f"seat-alert-{kind}", name=name),
        )


def _lasts_until(view: View, made: OfferMade) -> int | None:
    """When an offer can no longer be taken. One about a war ends with that war, and is then None."""
    if not isinstance(made.command, c.CallAlly | c.EnterResult | c.Fight):
        return made.due
    attack = view.state.attacks.get(made.command.land)
    return min(made.due, _fought_at(view, attack) or made.due) if attack else None


def _fought_at(view: View, attack: Attack) -> int | None:
    return attack.due if attack.stage(view.now) == "waiting" else attack.fight_at


def _sent(view: View, made: OfferMade) -> str:
    """Remind a team of what it has offered, and at what price."""
    narrator, command = view.narrator, made.command
    cards = narrator.cards({command.unit: command.amount}) if command.do == "deal" and command.unit else ""
    told = [narrator.say(f"seat-sent-{command.do.replace('_', '-')}", **vars(command), cards=cards)]
    if coins := command.ransom if command.do == "result" else getattr(command, "price", 0):
        price = "seat-sent-we-get" if made.asks_payment else "seat-sent-we-pay"
        told.append(narrator.words(price, coins=narrator.cards({COINS: coins})))
    return " ".join([*told, narrator.words("seat-offer-wait")])


def wars(view: View, by: str, unnoticed: Collection[str]) -> Iterator[Matter]:
    """The attacks in which this team takes part, except those on its `unnoticed` lands."""
    state, narrator, words = view.state, view.narrator, view.narrator.words
    for land, attack in state.attacks.items():
        side = next((side for side in SIDES if by in members(state, land, side)), None)
        if side is None or land in unnoticed:
            continue
        sides, stage = state.sides(land), attack.stage(view.now)
        role = side if sides[side] == by else "ally"
        names = {"land": narrator.name("land", land), "enemy": narrator.side_name(sides[other(side)])}
        with_us = [narrator.name("by", one) for one in members(state, land, side) if one != by]
        told = [words("seat-war-waiting", year=narrator.deadline_year(attack.due or 0))]
        told += [words("seat-war-with-us", names=words.listed(with_us))] if with_us else []
        title = words(f"seat-war-{role}", **names)
        matter = Matter(
            f"war-{land}",
            title,
            " ".join(told) if stage == "waiting" else "",
            Picture("by", sides[other(side)]),
            "alarm",
            _fought_at(view, attack),
            tuple(_steps(view, by, land)),
            others_label=words("seat-war-others"),
            others=tuple(group for group in _ways_out(view, land, side) if group.buttons),
            alert=title if role == "owner" else "",
        )
        if attack.battle and stage == "battle":
            is_due = attack.battle.due == side
            cards = tuple(_cards(view, by, land))
            may_lay = any(card.press for card in cards)
            turn = "seat-turn-ours" if may_lay else "seat-turn-no-cards" if is_due else "seat-turn-theirs"
            table = battle_panel(view, OpenBattle(land, 0, None), "", None, hidden=False)
            table = table._replace(turn=words("seat-turn-paused" if view.interrupted else turn))
            told = [words("seat-war-own-cards")] if with_us else []
            told += [words("seat-strike-ours" if attack.battle.striker == side else "seat-strike-theirs")]
            alert = words("seat-alert-turn", land=names["land"]) if may_lay else matter.alert
            matter = replace(matter, text=" ".join(told), table=table, cards=cards, alert=alert)
        yield matter


def _steps(view: View, by: str, land: str) -> Iterator[Button]:
    words = view.narrator.words
    yield from order_button(view, f"defend-{land}", words("seat-defend"), c.Defend(land=land), "go")
    yield from order_button(view, f"fight-{land}", words("seat-fight"), c.Fight(land=land))
    for ally in view.state.playing:
        call = c.CallAlly(land=land, by=by, ally=ally, answer="join")
        if view.state.allied(by, ally) or view.state.in_grand_principality(ally):
            label = words("seat-call", name=view.narrator.name("by", ally))
            yield from order_button(view, f"call-{land}-{ally}", label, call, team=ally)


def _ways_out(view: View, land: str, side: c.Side) -> Iterator[Group]:
    words = view.narrator.words
    ransoms: list[Button] = []
    for coins in RANSOMS:
        ransom = c.EnterResult(land=land, winner="owner", how="bought_off", ransom=coins)
        ransoms += order_button(view, f"ransom-{land}-{coins}", str(coins), ransom)
    yield Group("numbers", tuple(ransoms), words(f"seat-ransom-{side}"))
    defeat = c.EnterResult(land=land, winner=other(side), how="yielded" if side == "owner" else "withdrew")
    yield Group("list", tuple(order_button(view, f"give-up-{land}", words(f"seat-give-up-{side}"), defeat)))


def _cards(view: View, by: str, land: str) -> Iterator[Button]:
    """The team's cards. They stay in sight during the enemy's move, so that no other button moves up."""
    state, narrator, battle = view.state, view.narrator, view.state.attacks[land].battle
    assert battle
    hand = free_hand(state, by)
    if state.owners[land] == by:
        hand.update(battle.bonus_left())
    for unit in filter(hand.__contains__, state.scenario.units):
        card = c.PlayCard(land=land, unit=unit)
        wins = battle.on_field and wins_clash(state.scenario, battle, unit)
        label = narrator.name("unit", unit)
        idle = Button(f"held-{land}-{unit}", label, look="off")
        button = next(order_button(view, f"play-{land}-{unit}", label, card), idle)
        note = narrator.words("battle-card-wins") if wins and button.press else ""
        yield button._replace(picture=Picture("unit", unit), note=note, badge=str(hand[unit]))


def summonses(view: View, by: str) -> Iterator[Button]:
    """The Grand Prince's buttons that summon each of his vassals."""
    for vassal in sorted(view.state.vassals) if view.state.grand_prince == by else ():
        label = view.narrator.words("seat-summon", name=view.narrator.name("by", vassal))
        summon = c.Summon(vassal=vassal, answer="obey")
        yield from order_button(view, f"summon-{vassal}", label, summon, team=vassal)
