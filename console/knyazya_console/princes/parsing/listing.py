"""Lists the commands that a phrase may mean, each with all that a word could name in it."""

from collections.abc import Callable, Iterator
from functools import cache, reduce

from knyazya.princes.model.bookkeeping import apply
from knyazya.princes.model.state import State
from knyazya.princes.rules.choices import Choice
from knyazya.princes.scenario.names import KINDS
from knyazya_console.princes.parsing.actions import Action, target_of
from knyazya_console.princes.parsing.frames import DUE, HOLDER, INVADER
from knyazya_console.princes.parsing.lexicon import Tag

CAPITAL, PRINCE, THRONE = "capital", "prince", "throne"
# These list a state's own orders, which not every viewer sees.
_OF_SECRETS = ("cancel_order", "move_order")

_MOST_GROUPINGS = 100

Facets = tuple[tuple[str, Tag], ...]
# Commands by the state that acts and by what the typed words name in them.
Groups = dict[tuple[str | None, Facets], list[Choice]]
# An action's id, and all else that decides the groups of its commands.
GroupsKey = tuple[str, object]


class Listing:
    """The possible commands in one position of the game.

    Listing them is slow, and depends neither on the time nor on who is looking. So the lists of an `earlier`
    listing are taken over if no record has come since.
    """

    def __init__(self, state: State, now: int, earlier: "Listing | None" = None) -> None:
        self.state, self.now = state, now
        self._offers: dict[tuple[str, str | None], list[tuple[Choice, Facets]]] = {}
        self._facets: dict[tuple[str, ...], Facets] = {}
        self._groupings: dict[GroupsKey, Groups] = {}
        # All the views of one position share its public parts.
        if earlier and earlier.state.owners is state.owners:
            self._facets = earlier._facets
            self._offers = {key: it for key, it in earlier._offers.items() if key[0] not in _OF_SECRETS}
            self._groupings = {key: it for key, it in earlier._groupings.items() if key[0] not in _OF_SECRETS}
        self.renewed = cache(lambda listed: listed.in_position(state, now))
        self.after = cache(lambda choice: Listing(reduce(apply, choice.events, state.copy()), now))

    def offers(self, action: Action, by: str | None) -> list[tuple[Choice, Facets]]:
        """Return a state's possible commands for an action, each with all that a word could name in it but
        that state. They must be `renewed` before the rules are asked about them.
        """
        if (action.id, by) not in self._offers:
            slots, offers = [slot for slot in action.targets if slot in KINDS], []
            for choice in action.choices(self.state, self.now, by):
                # Choices with the same targets share one tuple, whichever state makes them.
                key = (action.id, *[target_of(choice, slot) for slot in slots])
                if key not in self._facets:
                    self._facets[key] = tuple(self._facets_of(action, choice))
                offers.append((choice, self._facets[key]))
            self._offers[action.id, by] = offers
        return self._offers[action.id, by]

    def grouped(self, key: GroupsKey, group: Callable[[], Groups]) -> Groups:
        """Group commands once for each key. The patterns and cuts of one line mostly ask for the same."""
        if key not in self._groupings:
            if len(self._groupings) >= _MOST_GROUPINGS:
                self._groupings.clear()
            self._groupings[key] = group()
        return self._groupings[key]

    def _facets_of(self, action: Action, choice: Choice) -> Iterator[tuple[str, Tag]]:
        state = self.state
        for slot in action.targets:
            if slot in KINDS:
                yield slot, Tag(KINDS[slot], target_of(choice, slot))
        if action.id in ("submit", "secede", "summon"):
            yield PRINCE, Tag("states", state.grand_prince or "")
            yield THRONE, Tag("lands", state.scenario.throne)
        if "land" in action.targets:
            land = target_of(choice, "land")
            if state.scenario.lands[land].capital:
                yield CAPITAL, Tag(CAPITAL)
            if action.id not in ("build", "cede"):
                yield HOLDER, Tag("states", state.any_owner(land) or "")
            if action.is_about("battle") and (attack := state.attacks.get(land)):
                yield INVADER, Tag("states", attack.by)
                if attack.battle and action.id in ("play", "out_of_cards"):
                    yield DUE, Tag("states", state.sides(land)[attack.battle.due] or "")
