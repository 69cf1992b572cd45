"""What a desk shows, as plain immutable data, and the presses that it sends back.

A front end lays these out and knows no verb. All texts are ready to show, and are plain text.
"""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from knyazya.princes.model.commands import Command
from knyazya.structs import Struct, field
from knyazya_console.princes.parsing.draft import Draft, Span

Look = Literal["card", "off", "chosen", "go", "main", "alarm"]
Tone = Literal["", "hint", "good", "bad", "strong", "struck"]
# "wares" and "cards" have large pictures. In "rows" each button heads a line of its `more`.
# "refused" is a line for each button with its reason, and "alike" small buttons under one reason.
Layout = Literal[
    "wares", "buildings", "buttons", "answers", "numbers",
    "rows", "refused", "alike", "list", "cards",
]  # fmt: skip


class Press(Struct, frozen=True):
    """What a button does. A front end hands it back as it got it. `Presenter.press` lists the meanings."""

    do: Literal[
        "team", "action", "ruling", "land", "row", "step", "number", "type", "when", "back",
        "confirm", "overrule", "overrule_why", "clear", "cancel", "collect", "repeat", "record",
        "amend", "strike", "undo", "redo", "explain", "battle", "close_battle", "attend", "hide",
        "drop", "unfold", "opening", "leave",
    ]  # fmt: skip
    key: str = ""
    number: int | None = None
    picks: Mapping[str, str] = field(default_factory=dict)
    draft: Draft | None = None
    command: Command | None = None
    force: str | None = None
    seen: str | None = None


class Picture(NamedTuple):
    """Names a picture for a front end to draw.

    `kind` is "by" (an emblem), "unit", "sign" (a small unit), "building", "resource" or "glyph".
    """

    kind: str
    key: str | None


class Line(NamedTuple):
    text: str
    tone: Tone = ""


class Button(NamedTuple):
    """A button as a front end should show it.

    `name` identifies it within a desk. Without a `press` it is only shown.

    `note` is a few words under the label, `tip` a whole sentence, `badge` a count in a corner, and `more` the
    smaller buttons that belong to it. If it is `refused`, or would come too late, the note says so.
    """

    name: str
    label: str
    press: Press | None = None
    look: Look = "card"
    picture: Picture | None = None
    note: str = ""
    tip: str = ""
    badge: str = ""
    more: tuple["Button", ...] = ()
    refused: bool = False


class Group(NamedTuple):
    layout: Layout
    buttons: tuple[Button, ...]
    title: str = ""


class Lane(NamedTuple):
    """One building's queue of orders, or a building that is rising. `bars` are (start, end) from 0 to 1."""

    picture: Picture | None
    text: str
    tip: str
    bars: tuple[tuple[float, float], ...]


class TeamPanel(NamedTuple):
    """The team that is being served. `purse` is empty in a game with paper coins.

    `facts` are sentences about its lands, allies, title and tasks. `aim` is the task to tell it about now.
    """

    by: str
    name: str
    lands: tuple[str, ...]
    purse: str
    status: tuple[Line, ...]
    facts: tuple[str, ...]
    aim: Line
    resources: tuple[Button, ...]
    army: tuple[Button, ...]
    lanes: tuple[Lane, ...]
    hand_over: Button | None


class Question(NamedTuple):
    """What an unfinished entry asks, or the list of folded actions. It is shown in place of the actions."""

    title: str
    back: Button
    groups: tuple[Group, ...]


class EntryPanel(NamedTuple):
    """The entry that is being made: the line, what confirming it would record, and the buttons that finish
    it.

    `unused` are the spans of `typed` that were not understood. `effects` tell what a correction does to other
    records. After an entry, `announcement` is what to say and hand over, and is shown in place of `preview`.
    """

    typed: str
    prompt: str
    when: int | None
    suggestions: Group | None
    unused: tuple[Span, ...]
    preview: tuple[Line, ...]
    effects: tuple[str, ...]
    trail: Line
    numbers: Group | None
    confirm: Button
    overrule: Button | None
    cancel: Button
    announcement: tuple[str, ...]
    again: Button | None
    basket: tuple[Button, ...]


class AttackCard(NamedTuple):
    """An open attack. It keeps its `place` in the list and its `key` on the keyboard while it lasts."""

    land: str
    place: int
    key: str
    card: Button
    defender: Picture


class Army(NamedTuple):
    """One side of a battle. `card` is on the field, and its look is "off" if it has just been beaten."""

    side: Button
    card: Button | None
    fallen: Group


class BattlePanel(NamedTuple):
    """A battle's table. `prompt` stands over the buttons of `body`, and `corner` beside the title."""

    land: str
    place: int
    title: str
    corner: tuple[Button, ...]
    prompt: Line | None = None
    armies: tuple[Army, ...] = ()
    clash: str = ""
    turn: str = ""
    body: Group | None = None
    foot: tuple[Button, ...] = ()


class Panels(NamedTuple):
    """All that one desk shows. `chosen` names the answer that is chosen, or else the action that was begun.

    `teams` has a badge for each team with something to collect. `lit_lands` answer the question in hand.
    `notices` are what needs attention besides attacks: offers, unrecorded orders and the opening.
    """

    teams: tuple[Button, ...]
    team: TeamPanel | None
    actions: tuple[Group, ...]
    chosen: str
    question: Question | None
    entry: EntryPanel
    message: Line
    notices: tuple[Button, ...]
    attacks: tuple[AttackCard, ...]
    battles: tuple[BattlePanel, ...]
    rulings: tuple[Button, ...]
    undo: Button
    redo: Button
    lit_lands: tuple[str, ...]
    hidden: bool
