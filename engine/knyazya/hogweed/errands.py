"""What the active player could usefully go and do, and what each is worth. Turning up a find is worth 1."""

from collections.abc import Collection, Iterator

from knyazya.hogweed import commands as do
from knyazya.hogweed.board import Find
from knyazya.hogweed.state import Player, State
from knyazya.structs import Struct

TOOL = 3
TREASURE = 8
# A cell cleared of flowers for a team-mate who cannot get past them.
WAY = 4
# What a player's first health token is worth, the second, and so on.
_TOKENS = (8, 5, 3, 1.5, 0.6, 0.3)
# With this many cells free of hogweed, or fewer, each one cleared begins to count.
_FEW_CELLS = 9
_GOOD_HEALTH = 3
# How much the risk of being overgrown adds to the worth of a find.
_HASTE = 20
# Urgency doubles after this many rounds. A larger team counts as the usual one, as hogweed grows every turn.
_PATIENCE, _USUAL_TEAM = 20, 4
_KIT: tuple[Find, ...] = ("suit", "shovel")


class Errand(Struct, frozen=True):
    """A job: walk to `cell`, dig `digs` times, then do the `deed`, if there is one."""

    why: str
    cell: str
    worth: float
    digs: int = 0
    deed: do.Action | None = None
    friend: int | None = None

    @property
    def work(self) -> int:
        return self.digs + (self.deed is not None)


def token_worth(number: int) -> float:
    return _TOKENS[min(max(number, 1), len(_TOKENS)) - 1]


def urgency(state: State) -> float:
    """Return a weight for progress that grows each round, so that a careful team does not only heal."""
    return 1 + (state.turn.number / min(len(state.players), _USUAL_TEAM) / _PATIENCE) ** 3


def is_ready(state: State) -> bool:
    """Say whether the team has all that it needs to win: to clear the bunker of hogweed and open the jar kept
    there.
    """
    can_clear = state.team_has("shovel") or state.map.bunker not in state.plants
    return state.team_has("key") and state.team_has("opener") and can_survive_jar(state) and can_clear


def can_survive_jar(state: State) -> bool:
    """Say whether someone can open the jar that ends the game, which hurts: with a protective suit, or with
    enough health.
    """
    return state.team_has("suit") or any(p.health > state.board.numbers.jar_harm for p in state.players)


def can_clear(state: State, cell: str) -> bool:
    thicket = state.thicket(cell)
    return diggable(state, cell) == thicket.size


def diggable(state: State, cell: str) -> int:
    if "shovel" not in state.active.finds:
        return 0
    thicket = state.thicket(cell)
    return thicket.size if state.is_safe_among_flowers() else thicket.young


def errands(state: State, barriers: Collection[tuple[str, int]]) -> Iterator[Errand]:
    """Yield every useful job. `barriers` are cells of flowers, each with the seat that it holds up."""
    yield from _for_friends(state)
    yield from _for_finds(state)
    yield from _against_hogweed(state)
    me, land = state.active, state.map
    if not me.sought_medicine and can_clear(state, land.clinic):
        yield _after_clearing(
            state, "medicine", land.clinic, token_worth(me.health + 1) / 2, do.SeekMedicine()
        )
    if state.jar_failed and can_clear(state, land.council):
        yield _after_clearing(state, "phone", land.council, TREASURE, do.Phone())
    for cell, seat in barriers:
        if can_clear(state, cell):
            yield Errand("way", cell, WAY * urgency(state), state.thicket(cell).flowering, friend=seat)


def _for_friends(state: State) -> Iterator[Errand]:
    seat, me = state.turn.seat, state.active
    for other in state.living():
        friend = state.players[other]
        if other == seat or friend.cell is None:
            continue
        gift, request = do.Share(giver=seat, taker=other), do.Share(giver=other, taker=seat)
        if not friend.conscious:
            continue
        if me.health > friend.health + 1 and friend.health < _GOOD_HEALTH:
            yield Errand("share", friend.cell, _gain(me, friend), deed=gift, friend=other)
        elif friend.health > me.health + 1 and me.health < _GOOD_HEALTH:
            yield Errand("ask", friend.cell, _gain(friend, me), deed=request, friend=other)
        for find in _KIT:
            for why, giver, taker in ("give", seat, other), ("take", other, seat):
                if _can_spare(state, state.players[giver], state.players[taker], find):
                    hand = do.Hand(giver=giver, taker=taker, find=find)
                    yield Errand(why, friend.cell, TOOL, deed=hand, friend=other)


def _gain(giver: Player, taker: Player) -> float:
    return token_worth(taker.health + 1) - token_worth(giver.health)


def _can_spare(state: State, giver: Player, taker: Player, find: Find) -> bool:
    """Say whether to hand a tool over: a spare one, or a shovel to the only one who can dig flowers."""
    if find in taker.finds or find not in giver.finds:
        return False
    nobody_has_both = not any(set(_KIT) <= set(player.finds) for player in state.players)
    return giver.finds.count(find) > 1 or (find == "shovel" and "suit" in taker.finds and nobody_has_both)


def _for_finds(state: State) -> Iterator[Errand]:
    seat, me = state.turn.seat, state.active
    for cell, find, owner in state.lying:
        taken_off = owner == seat and state.turn.undressed
        if can_clear(state, cell) and (owner == seat or owner not in state.living()) and not taken_off:
            worth = TREASURE * urgency(state) if find in ("key", "opener") else TOOL if find in _KIT else 0.5
            if find not in me.finds:
                yield _after_clearing(state, "pick_up", cell, worth, do.PickUp(find=find))
    if not state.hidden:
        return
    over = is_ready(state) or state.jar_failed
    if over and "suit" in me.finds and "shovel" in me.finds:
        return
    dogs = state.board.finds.fixed.get("dog", 0) - state.used.count("dog")
    worth = (0.5 if over else urgency(state)) - dogs / len(state.hidden) * token_worth(me.health) / 2
    for cell in state.hidden:
        if can_clear(state, cell):
            # While the team has no shovel, a find is lost once hogweed grows on it.
            haste = 0 if state.team_has("shovel") else state.board.growth_odds[cell] * _HASTE
            why = "equip" if over else "search"
            yield _after_clearing(state, why, cell, max(worth, 0.1) * (1 + haste), do.Search())


def _against_hogweed(state: State) -> Iterator[Errand]:
    me, land = state.active, state.map
    # Without a suit a spraying costs a token, which only a team with no shovel should pay.
    may_spray = state.is_suited(state.turn.seat) or (me.health > 1 and not state.team_has("shovel"))
    can_spray = "sprayer" in me.finds and may_spray and not (state.turn.rain or state.turn.heat)
    for cell, thicket in state.plants.items():
        if digs := diggable(state, cell):
            orchid = cell in land.orchids and digs == thicket.size
            yield Errand("orchid" if orchid else "weed", cell, _weeding_worth(state, cell, digs), digs)
        if can_spray and not land.is_protected(cell):
            opens = (cell in state.hidden) / 3 + (state.jar_failed and cell == land.council) * TREASURE
            worth = _weeding_worth(state, cell, thicket.size) + opens
            for beside in land.neighbours[cell]:
                yield Errand("spray", beside, worth, deed=do.Spray(cell=cell))


def _after_clearing(state: State, why: str, cell: str, worth: float, deed: do.Action) -> Errand:
    digs = state.thicket(cell).size
    return Errand(why, cell, worth + _weeding_worth(state, cell, digs), digs, deed)


def _weeding_worth(state: State, cell: str, plants: int) -> float:
    token, numbers = token_worth(state.active.health + 1), state.board.numbers
    if not plants or plants < state.thicket(cell).size:
        return 0 if cell in state.map.orchids else token * plants / numbers.plants_for_health
    free = len(state.map.fertile) - len(state.plants)
    room = 0 if state.jar_failed else max(0, _FEW_CELLS - free) ** 2 / 20
    return room + (token if cell in state.map.orchids else token * plants / numbers.plants_for_health)
