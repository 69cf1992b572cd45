"""What a desk says about an entry beside its sentence: terms, warnings, and what a correction brings."""

from collections import Counter
from collections.abc import Iterable, Sequence

from knyazya.princes.model import events as e
from knyazya.princes.model.state import SIDES, State
from knyazya.princes.results.batu import horde_of
from knyazya.princes.results.unity import count_unity
from knyazya.princes.rules.clock_moves import puts_clock_back
from knyazya.princes.rules.game import GamePlan, GameRecord
from knyazya.princes.scenario.schema import COINS
from knyazya.princes.views.secrets import Viewer
from knyazya.structs import replace
from knyazya_console.base.text.words import Words
from knyazya_console.princes.parsing.draft import Row
from knyazya_console.princes.presenter.panels import Button, Press
from knyazya_console.princes.presenter.view import View, refusal_text
from knyazya_console.princes.story.closed_score import changed_standings
from knyazya_console.princes.story.narrator import Narrator


def number_buttons(name: str, first: int, value: int, press: Press) -> tuple[Button, ...]:
    """The numbers from `first` to ten, and a button that adds ten. Each sends `press` with its number."""

    def button(key: object, label: str, number: int, chosen: bool) -> Button:
        return Button(f"{name}-{key}", label, replace(press, number=number), "chosen" if chosen else "card")

    each = (button(number, str(number), number, number == value) for number in range(first, 11))
    return (*each, button("more", "+10", value + 10, value > 10))


def has_price(view: View, row: Row) -> bool:
    """Whether the teams agree on a price for this entry. A state that no team plays has a fixed one."""
    action, picks = row.draft.action, row.draft.picks
    if not (row.choice and action and action.sum == "price" and view.state.has_ledger) or row.then:
        return False
    if action.id == "trade":
        return not view.state.unplayed_owner(picks["land"])
    return picks.get("what", "cards") == "cards"


def row_note(view: View, row: Row) -> str:
    """A few words beside a row: why it is refused, or its price and year."""
    narrator, choice = view.narrator, row.choice or row.example
    if row.refusal:
        return view.refusal(row.refusal)
    for event in view.state.viewer.events(choice.command, choice.events) if choice else ():
        match event:
            case e.AttackDeclared(due=int()):
                return narrator.say("entry-note-due", due=event.due)
            case e.BuildingBegun():
                return narrator.say("entry-note-building", price=event.price, ready=event.ready)
            case e.ItemsOrdered():
                return narrator.say("entry-note-ready", ready=min(job.ready for job in event.jobs))
            case e.UnitsHired():
                return narrator.cards({COINS: event.price})
            case e.ItemsHanded():
                return narrator.cards(event.handed)
    return ""


def warnings(narrator: Narrator, state: State, events: Iterable[e.Event]) -> list[str]:
    """What a master should know before or just after these events, such as that something is too late."""
    found = []
    for event in events:
        match event:
            case e.AttackDeclared(due=int(last)) | e.BuildingBegun(ready=last) if last > state.ends_at:
                found.append(narrator.say("entry-too-late", at=state.ends_at))
            case e.ItemsOrdered() if late := sum(job.ready > state.ends_at for job in event.jobs):
                count, all_late = len(event.jobs), late == len(event.jobs)
                message_id = "entry-too-late" if all_late else "entry-some-too-late"
                found.append(narrator.say(message_id, at=state.ends_at, count=count - late, all=count))
            case e.ClockMoved():
                ends = event.until >= state.ends_at
                found.append(narrator.words("safety-clock-ends" if ends else "safety-clock-moves"))
            case e.AllianceBroken():
                found.append(narrator.say("entry-warn-former-ally", partner=event.partner))
            case e.BattleBegun() | e.AttackDecided() if event.land in state.attacks:
                found += _allies(narrator, state, event.land)
    return found


def harm_to_unity(narrator: Narrator, events: Sequence[e.Event]) -> str:
    """Say by how much these events would lower the unity of Rus, or nothing if they would not."""
    steps = count_unity(narrator.scenario, [(0, events)], 0).changes if horde_of(narrator.scenario) else ()
    harm = -sum(step.change for step in steps if step.change < 0)
    is_feud = any(step.cause == "feud" for step in steps)
    return narrator.words("entry-harm.feud" if is_feud else "entry-harm", harm=harm) if harm else ""


def _allies(narrator: Narrator, state: State, land: str) -> list[str]:
    joined = {side: tuple(state.attacks[land].joined(side)) for side in SIDES}
    return [narrator.say(f"entry-allies-{side}", ally=joined[side]) for side in SIDES if joined[side]]


def act_name(narrator: Narrator, action: str, subject: GameRecord, viewer: Viewer) -> str:
    """Name the act that an undo or a redo reverses."""
    return narrator.words(
        f"entry-act-{action}", sentence=narrator.sentence(subject, viewer).removesuffix(".")
    )


def clock_stays(narrator: Narrator, plan: GamePlan) -> list[str]:
    """Say what becomes of the clock when a ruling that moved it is taken back."""
    if puts_clock_back(plan):
        return [narrator.say("safety-clock-back", at=plan.entry.at)]
    taken_back = plan.subject.command.do == "move_clock" and plan.subject.id in plan.entry.removed
    return [narrator.words("safety-clock-stays")] if taken_back else []


def consequences(narrator: Narrator, plan: GamePlan, viewer: Viewer) -> list[str]:
    """What a correction does to the other records, and to the cards and coins that the pupils hold.

    What the masters must give or take back is told whoever is looking.
    """
    words, entry = narrator.words, plan.entry
    standings = changed_standings(narrator, plan)
    lines = standings + _settling(narrator, plan) + clock_stays(narrator, plan)
    falls = [("entry-falls", record, why) for record, why in plan.fallen]
    flags = [
        ("entry-flagged", replace(record, waived=()), why)
        for record, why in plan.flagged
        if not (standings and why.code == "score_changed")
    ]
    for message_id, record, why in falls + flags:
        reason = refusal_text(narrator, why, viewer) if viewer.sees_command(record.command) else ""
        lines.append(words(message_id, record=narrator.record(record, viewer), why=reason))
    lines += [
        words("entry-returns", record=narrator.record(record, viewer))
        for record in entry.added
        if record.id != entry.subject
    ]
    flagged = {record.id for record, _ in plan.flagged}
    for old, new in plan.revised:
        was, now = narrator.sentence(old, viewer), narrator.sentence(new, viewer)
        if new.id not in flagged and was != now:
            lines.append(words("entry-revised", was=f"{narrator.date(old.at)} {was}", now=now))
    return lines


def _holdings(records: Iterable[GameRecord]) -> Counter[tuple[str, str]]:
    """What the masters gave each state through these records, less the coins that they took."""
    given: Counter[tuple[str, str]] = Counter()
    for event in (event for record in records for event in record.events):
        if isinstance(event, e.ItemsHanded):
            given.update({(event.by, item): count for item, count in event.handed.items()})
        if isinstance(event, e.UnitsHired):
            given[event.by, event.unit] += event.count
        if isinstance(event, e.UnitsHired | e.BuildingBegun):
            given[event.by, COINS] -= event.price
    return given


def _settling(narrator: Narrator, plan: GamePlan) -> list[str]:
    """List the cards and coins to give or take back after a correction.

    With a ledger (holdings kept by the console) there are none.
    """
    if plan.state.has_ledger:
        return []
    change = _holdings((*plan.entry.added, *plan.entry.revised))
    change.subtract(_holdings((*plan.removed, *(old for old, _ in plan.revised))))
    if plan.entry.action == "record":
        change.subtract(_holdings([plan.subject]))
    lines = []
    for by in dict.fromkeys(by for by, _ in change):
        for message_id, sign in (("entry-take-back", -1), ("entry-give", 1)):
            own = {item: sign * count for (holder, item), count in change.items() if holder == by}
            if cards := +Counter(own):
                lines.append(narrator.say(message_id, by=by, cards=narrator.cards(cards)))
    return lines


def usual_reason(words: Words) -> str:
    """The reason that is recorded when a master overrules a refusal without giving one."""
    return words("entry-stock-force").splitlines()[0]
