"""A team's own desk: what its page shows and what its presses do. The host decides what the team may do."""

from collections.abc import Callable, Iterator

from knyazya.princes.model import commands as c
from knyazya.princes.model import events as e
from knyazya.princes.model.ledger import free_hand
from knyazya.princes.model.state import Attack
from knyazya.princes.results.scoring import task_progress
from knyazya.princes.rules.choices import Choice
from knyazya.princes.rules.lanes import recipe
from knyazya.princes.rules.offers import consent_needed, open_offers
from knyazya.princes.rules.steward import tribute_coins
from knyazya.princes.scenario.schema import COINS, YEAR
from knyazya.structs import Struct, replace
from knyazya_console.princes.host.game import Host
from knyazya_console.princes.parsing.menus import Menus
from knyazya_console.princes.presenter import seat_matters
from knyazya_console.princes.presenter.panels import Button, EntryPanel, Group, Line, Look, Panels, Press
from knyazya_console.princes.presenter.remote import Confirmation, RemoteDesk
from knyazya_console.princes.presenter.seat_matters import Matter
from knyazya_console.princes.presenter.seat_news import Item, News
from knyazya_console.princes.presenter.team_panel import by_year
from knyazya_console.princes.presenter.view import View, team_seat


class Progress(Struct, frozen=True):
    """A task, of which `done` things out of `count` are held now."""

    text: str
    points: int
    done: int
    count: int


class SeatPanels(Struct, frozen=True):
    """What a team's page shows beside the presenter's usual panels.

    While there is a `council` or a `cover`, the page shows nothing else. `lands` has a button for each land.
    `confirmation` is set only if none of the `wars` and `offers` holds it. `score` says where to find the
    score.
    """

    cover: str
    council: Matter | None
    wars: tuple[Matter, ...]
    offers: tuple[Matter, ...]
    confirmation: Confirmation | None
    army: tuple[Button, ...]
    coming: tuple[Button, ...]
    tribute: str
    score: str
    tasks: tuple[Progress, ...]
    news: tuple[str, ...]
    lands: tuple[Button, ...]


class TeamDesk(RemoteDesk):
    """The desk behind a team's own web page.

    `is_frozen` says whether the teacher has stopped all pages, and `may_enter` counts an entry's rate.
    """

    def __init__(
        self, host: Host, menus: Menus, by: str, is_frozen: Callable[[], bool], may_enter: Callable[[], bool]
    ) -> None:
        super().__init__(host, menus, team_seat(by))
        self.by, self._is_frozen, self._may_enter = by, is_frozen, may_enter
        self._noticed: set[tuple[str, int | None]] = set()
        self._news = News(by)
        # News from before the page was opened is listed, but not announced.
        self._news_at_press = self._latest_news()[:1]

    @property
    def is_too_late_to_vote(self) -> bool:
        return self._host.sheets_raised

    def view(self) -> View:
        return self.presenter.gateway.view(self.presenter.viewer)

    def panels(self) -> Panels:
        panels, view = super().panels(), self.view()
        # The dealings come before the troops and buildings, or a low screen would hide them.
        actions = tuple(sorted(panels.actions, key=lambda group: group.layout in ("wares", "buildings")))
        if summonses := tuple(seat_matters.summonses(view, self.by)):
            actions = (*actions, Group("buttons", summonses))
        message, done = panels.message, self.presenter.composer.outcome.command
        news = self._latest_news()[:1]
        if news and news != self._news_at_press and self.presenter.composer.is_idle():
            message = Line(news[0].text, "bad" if news[0].is_bad else "strong")
        elif done and done.do in ("offer", "council", "play", "defend"):
            # The offer's card, the council or the battle's table shows it, and goes when it is out of date.
            message = Line("")
        return panels._replace(actions=actions, entry=self._reworded(panels.entry, view), message=message)

    def press(self, press: Press | None, entry_id: str, tapped_at: int | None = None) -> None:
        self._news_at_press = self._latest_news()[:1]
        super().press(press, entry_id, tapped_at)

    def seat_panels(self, lit_lands: tuple[str, ...]) -> SeatPanels:
        view, by, narrator = self.view(), self.by, self.narrator
        state = view.state
        unnoticed = [land for land, attack in state.attacks.items() if self._is_unnoticed(view, land, attack)]
        wars = self._with_confirmation(seat_matters.wars(view, by, unnoticed))
        offers = self._with_confirmation(seat_matters.offers(view, by))
        army = tuple(
            view.thing("unit", unit)._replace(tip=narrator.beats(unit), badge=str(count))
            for unit in state.scenario.units
            if (count := state.hands[by].get(unit, 0)) > 0
        )
        tasks = tuple(
            Progress(narrator.task(task), task.points, task_progress(state, by, task, view.now), task.count)
            for task in state.tasks_of(by)
        )
        return SeatPanels(
            self.cover(),
            None if self._why_shut() else seat_matters.council(view, by, is_closed=self.is_too_late_to_vote),
            tuple(sorted(wars, key=lambda war: not war.table)),
            tuple(offers),
            None if any(matter.confirmation for matter in (*wars, *offers)) else self.confirmation,
            army,
            tuple(self._coming(view)),
            self._next_tribute(view),
            narrator.words("seat-score-shown" if self._host.lesson.reveals.score else "seat-score-secret"),
            tasks,
            tuple(f"{narrator.year(item.at)}. {item.text}" for item in self._latest_news()),
            tuple(self._land(view, land, lit_lands) for land in state.owners),
        )

    def _with_confirmation(self, matters: Iterator[Matter]) -> list[Matter]:
        asked = self.confirmation
        return [
            replace(one, confirmation=asked) if asked and one.offers(asked.yes.press) else one
            for one in matters
        ]

    def _handle(self, press: Press, entry_id: str) -> None:
        view, is_vote = self.view(), isinstance(press.command, c.AnswerCouncil)
        attack = view.state.attacks.get(press.key) if press.do == "land" else None
        if self._why_shut() or (self.cover() and not is_vote):
            self._say("seat-not-now")
        elif is_vote and self.is_too_late_to_vote:
            self._say("seat-vote-too-late")
        elif self.may_record(press) and not self._may_enter():
            self._say("seat-too-many-entries")
        elif attack and view.state.owners[press.key] == self.by and self.presenter.composer.is_idle():
            self._noticed.add((press.key, attack.due))
        else:
            super()._handle(press, entry_id)

    def _why_shut(self) -> str:
        """Return why the page takes not even a council's answer, or nothing if it does."""
        if self._is_frozen():
            return self.narrator.words("seat-frozen")
        is_break = self._host.between_lessons and self._host.snapshot().paused
        return self.narrator.words("seat-break") if is_break else ""

    def cover(self) -> str:
        """Return why the team's page is closed for now, or nothing if it is open."""
        game, words = self._host.snapshot(), self.narrator.words
        if reason := self._why_shut():
            return reason
        if game.over:
            return words("seat-over")
        return words("seat-paused") if game.lesson.projector_mode == "curtain" else ""

    def _is_unnoticed(self, view: View, land: str, attack: Attack) -> bool:
        """Whether an attack is still hidden from its defender.

        In the quiet game a team must see the invader's token on the map for itself, and tap that land.
        """
        reveals = self._host.lesson.reveals
        is_ours = view.state.owners[land] == self.by and attack.stage(view.now) == "waiting"
        is_told = reveals.highlights or reveals.countdowns or (land, attack.due) in self._noticed
        return is_ours and not is_told

    def _coming(self, view: View) -> Iterator[Button]:
        """Make a card for each kind of unit that is being trained, and for each unfinished building."""
        state, name = view.state, self.narrator.name
        jobs = [job for job in state.jobs[self.by] if job.ready > view.now]
        for item in dict.fromkeys(job.item for job in jobs):
            times = [job.ready for job in jobs if job.item == item]
            last = f"…{self.narrator.ready_year(max(times))}" if times[1:] else ""
            note, badge = by_year(view, min(times)) + last, str(len(times)) if times[1:] else ""
            yield view.thing("item", item, "unit")._replace(note=note, badge=badge)
        for land in state.lands_of(self.by):
            for building, ready in state.rising(land, view.now).items():
                note = f"{by_year(view, ready)}, {name('land', land)}"
                yield view.thing("building", building)._replace(name=f"{land}-{building}", note=note)

    def _next_tribute(self, view: View) -> str:
        state = view.state
        every, coins = state.scenario.rules.tribute_years * YEAR, tribute_coins(state, self.by)
        if not (every and coins) or (at := (view.now // every + 1) * every) >= state.ends_at:
            return ""
        return self.narrator.say("seat-tribute", at=at, coins=self.narrator.cards({COINS: coins}))

    def _land(self, view: View, land: str, lit_lands: tuple[str, ...]) -> Button:
        name, owner = self.narrator.name, view.state.owners[land]
        attack = view.state.attacks.get(land)
        note = name("by", owner) + (f", {self.narrator.attack(attack.by, land)}" if attack else "")
        look: Look = "chosen" if owner == self.by else "card"
        if lit_lands:
            look = "go" if land in lit_lands else "off"
        return Button(land, name("land", land), Press("land", land), look, note=note)

    def _reworded(self, entry: EntryPanel, view: View) -> EntryPanel:
        """Say that an entry is only an offer, if it needs another team's consent, and who would pay."""
        words, row = self.narrator.words, self.presenter.composer.row
        entry = entry._replace(again=None)
        if row and row.refusal:
            # A team cannot overrule, so it is not told what would be recorded if it did.
            return entry._replace(preview=(Line(view.refusal(row.refusal), "bad"),))
        if not (row and row.choice):
            return entry
        if view.waits_for_clock(row.choice.command):
            waiting = (Line(words("entry-paused"), "bad"),)
            return entry._replace(preview=waiting, confirm=entry.confirm._replace(press=None))
        partner = consent_needed(view.state, self.by, row.choice.command)
        label = words("seat-confirm-offer" if partner else "seat-confirm")
        heading = (
            words("seat-if-agreed", name=self.narrator.name("by", partner)) if partner else words("seat-if")
        )
        preview = (Line(heading, "strong"), *entry.preview, *self._remarks(view, row.choice))
        numbers = entry.numbers
        if numbers and row.draft.action and row.draft.action.sum:
            is_sale = row.choice.command.do in ("deal", "cede")
            numbers = numbers._replace(title=words("seat-we-get" if is_sale else "seat-we-pay"))
        return entry._replace(numbers=numbers, preview=preview, confirm=entry.confirm._replace(label=label))

    def _remarks(self, view: View, choice: Choice) -> Iterator[Line]:
        """Say what an entry's sentence leaves out, such as a building's use or a lack of troops."""
        state, narrator = view.state, self.narrator
        for event in choice.events:
            if isinstance(event, e.BuildingBegun):
                yield Line(" ".join(self._uses(event.building)))
            if isinstance(event, e.AttackDeclared) and event.owner:
                for building in state.standing(event.land, view.now):
                    if state.scenario.buildings[building].delay:
                        yield Line(narrator.say("seat-delayed", building=building))
            if isinstance(event, e.BattleBegun):
                yield Line(narrator.words("seat-battle-at-once"))
        # A land that nobody defends is taken with no troops.
        is_opposed = choice.command.do == "attack" and not isinstance(choice.events[-1], e.AttackDecided)
        if is_opposed and not free_hand(state, self.by):
            yield Line(narrator.words("seat-no-troops"), "bad")

    def _uses(self, key: str) -> Iterator[str]:
        narrator, words, scenario = self.narrator, self.narrator.words, self.narrator.scenario
        building = scenario.buildings[key]
        if building.points:
            yield words("seat-use-points", points=narrator.gain(e.Gain(points=building.points)))
        if items := [item for item in (*scenario.units, COINS) if recipe(scenario, item).building == key]:
            yield words("seat-use-makes", items=words.listed(narrator.name("item", i).lower() for i in items))
        if building.defenders:
            yield words("seat-use-defenders", cards=narrator.cards(building.defenders))
        if building.delay:
            yield words("seat-use-delay")
        if building.impregnable:
            yield words("seat-use-impregnable")

    def _latest_news(self) -> tuple[Item, ...]:
        return self._news.latest(self.view(), self._host.history.records)

    def _is_risky(self, press: Press) -> bool:
        """Whether a press must be confirmed first.

        A team cannot undo, so a button that pays or gives up asks.
        """
        view, command = self.view(), press.command
        if isinstance(command, c.AcceptOffer):
            offers = open_offers(view.state, view.now)
            return any(made.offer == command.offer and made.asks_payment for made in offers)
        return isinstance(command, c.EnterResult) or press.do == "opening"

    def _explain(self, press: Press) -> tuple[str, ...]:
        view, command, narrator = self.view(), press.command, self.narrator
        if isinstance(command, c.AcceptOffer):
            return (narrator.words("seat-sure"),)
        if not isinstance(command, c.EnterResult):
            opening = self.presenter.openings.button_for(self.by)
            return opening.tip if opening else "", narrator.words("seat-sure-opening")
        side = "owner" if view.state.owners[command.land] == self.by else "invader"
        question = f"seat-sure-{'ransom' if command.ransom else 'give-up'}-{side}"
        coins = narrator.cards({COINS: command.ransom})
        return (narrator.words(question, land=narrator.name("land", command.land), coins=coins),)
