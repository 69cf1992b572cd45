"""A button for everything that a team can do. What it cannot do now is folded away, with the reasons."""

from collections.abc import Iterator
from math import ceil

from knyazya.game import Refusal
from knyazya.princes.model import commands as c
from knyazya.princes.model import events as e
from knyazya.princes.rules.choices import Choice, choices_with
from knyazya.princes.rules.lanes import recipe
from knyazya.princes.rules.verbs import VERB_TABLE, Verb
from knyazya.princes.scenario.schema import COINS, YEAR
from knyazya_console.princes.parsing.draft import Draft
from knyazya_console.princes.parsing.ranking import WRONG_SITE
from knyazya_console.princes.presenter.panels import Button, Group, Look, Picture, Press, Question
from knyazya_console.princes.presenter.team_panel import by_year
from knyazya_console.princes.presenter.view import View
from knyazya_console.princes.story.narrator import capitalised

_SHORT_REASONS = ("no_lane", "cannot_afford", "already_built", "not_capital", "not_permitted")
# These refuse most targets in any position, so they do not explain why a whole verb is refused.
_USUAL_REFUSALS = ("not_adjacent", "neutral_land", "already_allied", "already_trading")
# One of these settles it, so the other targets need not be tried.
_FOR_EVERY_TARGET = ("no_trade_token", "already_attacking", "game_over")
# The buttons that a team's own page shows even while they are refused.
_ALWAYS_ON_A_PAGE = ("build-", "hire-", "do-")


def actions_key(view: View, by: str) -> object:
    """Return a cache key that changes whenever the passing of time alone may change `all_actions`."""
    return ceil(view.now / YEAR), view.unfinished_buildings(by)


def all_actions(view: View, by: str) -> tuple[Group, ...]:
    """Build the buttons for a team's troops, buildings and dealings.

    Those that are refused now have the look "off".
    """
    words, takes = view.narrator.words, view.seat.takes
    items = (*view.narrator.in_play.units, COINS) if takes("order") else ()
    buildings = _buildings(view, by) if takes("build") else ()
    groups = (
        Group("wares", tuple(_troop(view, by, item) for item in items), words("desk-section-troops")),
        Group("buildings", tuple(buildings), words("desk-section-buildings")),
        Group("buttons", tuple(_dealings(view, by)), words("desk-section-dealings")),
    )
    return tuple(group for group in groups if group.buttons)


def shown_actions(
    view: View, before: tuple[Group, ...], after: tuple[Group, ...], opening: Button | None
) -> tuple[Group, ...]:
    """Return the groups of `all_actions` that are shown, with a button that unfolds the rest.

    `before` and `after` are the actions before and after the basket's orders. A button that is possible in
    either is shown, so that none moves away under the pointer.
    """
    words, shown, possible = view.narrator.words, [], _possible(before, after)
    if view.seat.team:
        # A pupil has nobody to ask where a button went, so it stays and says why it is refused.
        every = (one.name for group in after for one in _with_hiring(group))
        possible |= {name for name in every if name.startswith(_ALWAYS_ON_A_PAGE)}
    # A teacher who is alone gets one button for hiring, and not one under each unit.
    one_for_hire = view.state.scenario.has_steward
    for group in after:
        buttons, hirable = [], list[Button]()
        for button in group.buttons:
            hire = tuple(more for more in button.more if more.name in possible)
            hirable += hire
            if button.name in possible and not _is_rare(button):
                buttons.append(button._replace(more=() if one_for_hire else hire))
            elif hire and not one_for_hire:
                buttons.append(
                    hire[0]._replace(label=button.label, picture=button.picture, note=hire[0].label)
                )
        if hirable and one_for_hire:
            picture, note = Picture("glyph", "account-multiple-plus"), words("desk-hire-now.note")
            look: Look = "card"
            if all(one.look == "off" for one in hirable) and view.seat.team:
                look, note = "off", words("seat-no-coins")
            buttons.append(
                Button("do-hire", words("desk-hire-now"), Press("action", "hire"), look, picture, note)
            )
        is_whole = all(one.name in possible for one in group.buttons)
        title = group.title if is_whole else words("desk-section-folded", title=group.title)
        shown.append(Group(group.layout, tuple(buttons), title))
    more = Button(
        "unfold", words("desk-unfold"), Press("unfold"), "card", Picture("glyph", "dots-horizontal")
    )
    last = shown.pop() if shown and shown[-1].layout == "buttons" else Group("buttons", ())
    shown = [
        Group("list", (opening,) if opening else ()),
        *shown,
        last._replace(buttons=(*last.buttons, more)),
    ]
    return tuple(group for group in shown if group.buttons)


def folded_actions(view: View, before: tuple[Group, ...], after: tuple[Group, ...]) -> Question:
    """Return what `shown_actions` leaves out: the rare dealings, and what is refused, with the reasons."""
    words, possible = view.narrator.words, _possible(before, after)
    rest = [
        one for group in after for one in _with_hiring(group) if one.name not in possible or _is_rare(one)
    ]
    refused = tuple(
        one._replace(note=one.tip or capitalised(one.note), refused=True, more=())
        for one in rest
        if one.look == "off"
    )
    groups = Group("answers", tuple(one for one in rest if one.look != "off")), Group("refused", refused)
    back = Button("back", words("desk-back"), Press("unfold"), picture=Picture("glyph", "arrow-left"))
    return Question(words("desk-unfold.title"), back, tuple(group for group in groups if group.buttons))


def _possible(before: tuple[Group, ...], after: tuple[Group, ...]) -> set[str]:
    buttons = (
        one for group in (*before, *after) for button in group.buttons for one in (button, *button.more)
    )
    return {one.name for one in buttons if one.look != "off"}


def _with_hiring(group: Group) -> Iterator[Button]:
    """Yield each button of a group, and after a unit's button the one that hires that unit."""
    for button in group.buttons:
        yield button
        yield from (
            one._replace(label=f"{button.label}: {one.label}", picture=button.picture) for one in button.more
        )


def _is_rare(button: Button) -> bool:
    """Whether a button is folded away even when its action is possible.

    Occasional dealings are, unless they belong to a war that is going on.
    """
    verb = VERB_TABLE.get(button.name.removeprefix("do-"))
    return bool(verb and verb.group == "occasional" and not verb.is_about("war"))


def button_of(draft: Draft) -> str:
    """Return the name of the button in `all_actions` that begins this unfinished entry."""
    action, picks = draft.action, draft.picks
    if action is None:
        return ""
    if action.group in ("troops", "buildings"):
        return f"{action.name}-{picks.get(action.targets[0]) if action.targets else COINS}"
    return f"do-{action.id}"


def _troop(view: View, by: str, item: str) -> Button:
    narrator, words, made = view.narrator, view.narrator.words, recipe(view.state.scenario, item)
    note, why, hire = words("desk-not-ordered"), "", []
    if made.trainable:
        note, why = _terms(view, view.choice(c.Order(by=by, item=item)))
    if made.hire_price is not None:
        refusal = view.refusal(view.choice(c.Hire(by=by, unit=item)).refusal)
        label, press = (
            words("desk-hire", price=made.hire_price),
            Press("action", "hire", picks={"unit": item}),
        )
        tip = refusal or f"{narrator.name('unit', item)}: {label}"
        hire.append(Button(f"hire-{item}", label, press, "off" if refusal else "card", tip=tip))
    return Button(
        f"order-{item}",
        words("desk-mint") if item == COINS else narrator.name("item", item),
        Press("action", "mint") if item == COINS else Press("action", "order", picks={"item": item}),
        "card" if made.trainable and not why else "off",
        Picture("unit", item),
        note,
        why,
        more=tuple(hire),
        refused=note == words("desk-too-late"),
    )


def _buildings(view: View, by: str) -> Iterator[Button]:
    """Make a button for all that the team's people can ever build.

    Its own buildings come last, so that like buildings have like places.
    """
    narrator, state, scenario = view.narrator, view.state, view.state.scenario
    people, lands = scenario.peoples[scenario.states[by].people], state.lands_of(by)
    learned = scenario.peoples[people.also_builds_as].builds if people.also_builds_as else ()
    for building in dict.fromkeys((*learned, *people.builds)):
        best = _best_site(view, by, building, lands)
        note, why = _terms(view, best) if best else [narrator.words("desk-no-land")] * 2
        press = Press("action", "build", picks={"building": building})
        label, picture = narrator.name("building", building), Picture("building", building)
        look: Look = "off" if why else "card"
        is_late = note == narrator.words("desk-too-late")
        yield Button(f"build-{building}", label, press, look, picture, note, why, refused=is_late)


def _best_site(view: View, by: str, building: str, lands: list[str]) -> Choice | None:
    """The first land that is fit for a building. Failing that, one where it stands already, or else any."""
    unfit = []
    for land in lands:
        site = view.choice(c.Build(by=by, land=land, building=building))
        if not site.refusal or site.refusal.code not in ("already_built", *WRONG_SITE):
            return site
        unfit.append(site)
    return min(unfit, key=lambda site: bool(site.refusal and site.refusal.code in WRONG_SITE), default=None)


def _terms(view: View, choice: Choice) -> tuple[str, str]:
    """The price and the year in a few words; or the refusal in a few words and in a whole sentence."""
    if choice.refusal:
        return _short_reason(view, choice.refusal), view.refusal(choice.refusal)
    event, words = choice.events[-1], view.narrator.words
    assert isinstance(event, e.ItemsOrdered | e.BuildingBegun)
    ready = event.jobs[0].ready if isinstance(event, e.ItemsOrdered) else event.ready
    if ready > view.state.ends_at:
        return words("desk-too-late"), ""
    if isinstance(event, e.ItemsOrdered):
        return words("desk-order", when=by_year(view, ready)), ""
    return words("desk-build", price=event.price, when=by_year(view, ready)), ""


def _short_reason(view: View, refusal: Refusal) -> str:
    narrator, resources = view.narrator, refusal.facts.get("resources")
    if isinstance(resources, tuple) and refusal.code == "no_lane" and len(resources) > 1:
        *first, last = (narrator.name("resource", key).lower() for key in resources)
        return narrator.words("desk-lack-sources", first=", ".join(first), last=last)
    if isinstance(resources, tuple):
        return narrator.say("desk-lack-resource", resource=resources[0])
    code = refusal.code if refusal.code in _SHORT_REASONS else "other"
    return narrator.say(f"desk-lack-{code.replace('_', '-')}", **refusal.facts)


def _dealings(view: View, by: str) -> Iterator[Button]:
    words, verbs = view.narrator.words, [verb for verb in VERB_TABLE.values() if view.seat.takes(verb.name)]
    for verb in [one for group in ("dealings", "occasional") for one in verbs if one.group == group]:
        if verb.replaces:
            continue
        sharing = [verb, *(other for other in verbs if other.replaces == verb.name)]
        shown = (
            verb
            if verb.group == "dealings"
            else next((one for one in sharing if _applies(view, by, one)), None)
        )
        name, icon = (shown or verb).name, Picture("glyph", (shown or verb).icon)
        text = name.replace("_", "-")
        if shown:
            why = _why_not(view, by, shown) if shown.group == "dealings" else ""
            label, tip = words(f"desk-do-{text}"), why or words(f"entry-action-{text}.about")
            yield Button(f"do-{name}", label, Press("action", name), "off" if why else "card", icon, tip=tip)
        else:
            why = words(f"desk-idle-{text}")
            yield Button(
                f"idle-{name}", words(f"desk-do-{text}"), Press("explain", why), "off", icon, tip=why
            )


def _why_not(view: View, by: str, verb: Verb) -> str:
    """Why every choice of a verb is refused. It is empty as soon as one is not."""
    refusals = []
    for choice in choices_with(view.state, verb.name, view.now, by, {}):
        if not choice.refusal:
            return ""
        refusals.append(choice.refusal)
        for objection in getattr(choice.verdict, "objections", ()):
            if objection.code in _FOR_EVERY_TARGET:
                return view.refusal(objection)
    first = min(refusals, key=lambda refusal: refusal.code in _USUAL_REFUSALS, default=None)
    return view.refusal(first) or view.narrator.words("entry-hint-nothing")


def _applies(view: View, by: str, verb: Verb) -> bool:
    if verb.name == "summon" and by == view.state.grand_prince:
        return bool(view.state.vassals)
    return any(
        not one.refusal or one.refusal.soft for one in choices_with(view.state, verb.name, view.now, by, {})
    )
