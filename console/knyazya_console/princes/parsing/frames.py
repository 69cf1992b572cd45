"""The ways in which each action is spoken of. The words of each cue are in `phrase.ftl`."""

from collections.abc import Mapping
from functools import cached_property

from knyazya.structs import Struct, field
from knyazya_console.princes.parsing.actions import ACTOR

# Besides an action's own slots, a term may name a land by its owner, its invader, or the side due.
HOLDER, INVADER, DUE = "holder", "invader", "due-side"

# A line that has one of these is an order only for a frame that asks for it.
NEGATIONS = frozenset(["not", "stop", "break", "leave", "refuse"])
# These go with any verb: «идём строить», «договорились торговать», «купим за деньги».
AUXILIARIES = frozenset(["go", "came", "agree", "write", "put", "paid"])


class Frame(Struct, frozen=True, dict=True):
    """A sentence pattern for one action.

    Each word of `needs` must be found, as one of its `a|b`; what it `allows` adds nothing to the meaning.

    Both list cues, kinds of name and markers, or a marker with one of those: `for:order`. `subject` is the
    slot of whoever the phrase is about. The higher the `cost`, the more readily another frame is preferred;
    one that holds only `if_legal` costs more where the rules refuse it. A subject that `receives` may stand
    in the dative. One that holds only `if_due` is said by the side whose turn it is in a battle, and
    one that holds only `if_asked` answers a question of an action already chosen.
    """

    action_id: str
    needs: str
    allows: str = ""
    subject: str = ACTOR
    picks: Mapping[str, str] = field(default_factory=dict)
    cost: int = 0
    receives: bool = False
    subtracts: bool = False
    if_legal: bool = False
    if_due: bool = False
    if_asked: bool = False

    @cached_property
    def needed(self) -> list[frozenset[str]]:
        return [frozenset(group.split("|")) for group in self.needs.split()]

    @cached_property
    def known(self) -> frozenset[str]:
        return frozenset(self.allows.split()).union(*self.needed)


_ARMED = "troops battle with:units by:units"
_TRAINED = "troops get in:buildings on:buildings in:lands in:capital"
_BOUGHT = "trade buy get pay coins"
_FETCHED = "collect get give order troops coins here"
_PAID = "pay give coins"
_CALLED = "call help join ally battle attack troops"
_SUMMONED = "call help obey prince battle attack"
_FOUGHT = "battle attack troops"


def _ending(needs: str, outcome: str, subject: str, allows: str = "") -> Frame:
    return Frame("result", needs, f"{_FOUGHT} {allows}", subject, {"outcome": outcome})


def _answers(action_id: str, subject: str, yes: str) -> list[Frame]:
    ways = {yes: "agree|go|came|help|join|obey", "refuse": "not|refuse"}
    return [
        Frame(action_id, needs, f"{_CALLED} obey", subject, {"answer": answer}, if_asked=True)
        for answer, needs in ways.items()
    ]


def _deals(needs: str, subject: str) -> list[Frame]:
    return [
        Frame("deal", f"{needs} coins|pay|number", _PAID, subject, {"what": "coins"}, cost=1),
        Frame("deal", f"{needs} troops|units", f"{_PAID} troops", subject, {"what": "cards"}),
    ]


FRAMES = (
    Frame("attack", "attack|seize", f"{_ARMED} get"),
    Frame("attack", "on:lands|on:states|on:capital", _ARMED, cost=3),
    Frame("attack", "go in:lands|for:lands", _ARMED, cost=3),
    Frame("attack", "get subject:lands|to:lands", cost=5),
    Frame("attack", "retake", f"{_ARMED} attack", if_legal=True),
    Frame("register", "took|seize", "battle won", INVADER, receives=True, if_legal=True),
    Frame("register", "write won", "battle", INVADER, receives=True, if_legal=True),
    Frame("register", "write lands", subject=INVADER, cost=3, receives=True, if_legal=True),
    Frame("build", "build", "buy order get", receives=True),
    Frame("build", "buildings", "buy order get", cost=1, receives=True),
    Frame("trade", "trade|buy", _BOUGHT, receives=True),
    Frame("trade", "resources", f"{_BOUGHT} order", cost=1, receives=True),
    Frame("trade", "sell|give resources", "trade coins", HOLDER),
    Frame("untrade", "stop|break|refuse|leave|collect trade|buy|resources", _BOUGHT),
    Frame("untrade", "stop|refuse sell", "trade", HOLDER),
    Frame("ally", "ally", "join buy coins"),
    Frame("ally", "agree|join", cost=4),
    Frame("break_alliance", "break", "ally"),
    Frame("break_alliance", "stop|leave|refuse ally", "not"),
    Frame("call_ally", "call|help", _CALLED, cost=1),
    Frame("call_ally", "call go|came|agree|join", _CALLED, picks={"answer": "join"}),
    Frame("call_ally", "call not|refuse", _CALLED, picks={"answer": "refuse"}),
    Frame("call_ally", "help|join", "ally battle attack troops", "ally", {"answer": "join"}),
    Frame("call_ally", "not|refuse help|join|refuse", "ally battle attack", "ally", {"answer": "refuse"}),
    *_answers("call_ally", "ally", "join"),
    Frame("cede", "cede"),
    Frame("cede", "give|yield|sell lands|capital"),
    Frame("cede", "get from:states lands", subject="to"),
    *_deals("pay|give", ACTOR),
    *_deals("go to:states", ACTOR),
    *_deals("get from:states", "to"),
    Frame("deal", "coins to:states", picks={"what": "coins"}, cost=3),
    Frame("deal", "sell troops|units states", f"{_PAID} troops", picks={"what": "cards"}),
    Frame("deal", "buy from:states troops|units", f"{_PAID} troops", "to", {"what": "cards"}),
    Frame("deal", "ransom|bought", _PAID, picks={"what": "ransom"}, cost=2),
    Frame("deal", "pay|give ally", _PAID, picks={"what": "alliance"}),
    Frame("submit", "swear", "prince join give"),
    Frame("submit", "join|obey prince", cost=2),
    Frame("secede", "secede", "prince swear leave"),
    Frame("secede", "stop|leave|break prince|swear", "prince swear obey"),
    Frame("summon", "call prince", _SUMMONED),
    Frame("summon", "obey", _SUMMONED, picks={"answer": "obey"}, if_legal=True),
    Frame("summon", "go|came|agree call|help prince", _SUMMONED, picks={"answer": "obey"}),
    Frame("summon", "not|refuse prince|obey|on:call", _SUMMONED, picks={"answer": "refuse"}),
    Frame("summon", "rebel", _SUMMONED, picks={"answer": "refuse"}),
    *_answers("summon", ACTOR, "obey"),
    Frame("award", "points", "give get", receives=True),
    Frame("award", "fine", "points give get", receives=True, subtracts=True),
    Frame("award", "stop|collect|lost points", receives=True, subtracts=True),
    Frame("note", "chronicle"),
    Frame("order", "order", f"{_TRAINED} build", receives=True),
    Frame("order", "units", f"{_TRAINED} build", cost=1, receives=True),
    Frame("order", "build troops", cost=2, receives=True),
    Frame("collect", "collect", f"{_FETCHED} units", receives=True),
    Frame("collect", "get|give order|troops", _FETCHED, cost=1, receives=True),
    Frame("collect", "where coins|troops|units|order", f"{_FETCHED} units", cost=-1, receives=True),
    Frame("collect", "give coins", cost=2, if_legal=True),
    Frame("collect", "for:order|for:troops|for:coins", f"{_FETCHED} units", receives=True),
    Frame("collect", "came|go|here for:units", f"{_FETCHED} units", cost=-1, receives=True),
    Frame("hire", "hire", f"{_TRAINED} buy sell order give", receives=True),
    Frame("hire", "buy|sell units|troops", _TRAINED, cost=1, receives=True),
    Frame("hire", "paid units|troops", f"{_TRAINED} buy order", cost=-1, receives=True),
    Frame("hire", "units", _TRAINED, cost=6, receives=True),
    Frame("mint", "mint", "coins order buildings in:lands in:capital", receives=True),
    Frame("mint", "order coins", "in:buildings on:buildings", receives=True),
    Frame("mint", "coins", cost=4, receives=True),
    Frame("defend", "here", f"{_FOUGHT} fight", HOLDER, receives=True),
    Frame("defend", "retake", _FOUGHT, HOLDER, cost=1),
    Frame("defend", "came", _FOUGHT, HOLDER, cost=3),
    _ending("won", "invader", INVADER, "took"),
    _ending("won", "owner", HOLDER, "held"),
    _ending("lost", "invader", HOLDER),
    _ending("lost", "owner", INVADER),
    Frame("result", "took", _FOUGHT, INVADER, {"outcome": "invader"}, cost=2),
    _ending("held", "owner", HOLDER, "here"),
    _ending("yield", "yielded", HOLDER, "give"),
    _ending("withdrew|leave", "withdrew", INVADER),
    _ending("stop attack", "withdrew", INVADER),
    _ending("bought|ransom", "bought_off", HOLDER, _PAID),
    _ending("begone pay|give coins|number", "bought_off", HOLDER, f"{_PAID} leave withdrew"),
    Frame("play", "lay|battle units", "troops lay battle", DUE),
    Frame("play", "put units", "troops battle", DUE, cost=1),
    # «Муромцы: а мы дружину», from the side whose turn it is, may be a card as well as an order.
    Frame("play", "units", "troops", DUE, cost=1, receives=True, if_legal=True, if_due=True),
    Frame("play", "from:states units", "troops", DUE, receives=True, if_legal=True, if_due=True),
    Frame("out_of_cards", "empty|not troops|empty", "battle", DUE, receives=True),
    Frame("out_of_cards", "empty|not both", "battle troops", DUE, {"both": "yes"}),
    Frame("out_of_cards", "empty|not due", "battle troops", DUE, {"both": "no"}),
    Frame("fight", "fight", f"{_FOUGHT} lay", HOLDER, receives=True),
    Frame("fight", "reckon|fight victor|battle", _FOUGHT, HOLDER, receives=True),
    Frame("adjust", "purse number", "collect give points coins", receives=True),
    Frame("adjust", "collect|give|points to:states coins number", cost=2, receives=True),
    Frame("adjust", "fine|stop coins|purse", "coins purse", receives=True, subtracts=True),
    Frame("cancel_order", "stop order|units", "troops order"),
    Frame("remove_building", "demolish", subject=HOLDER),
    Frame("end_game", "stop game"),
)

_NOT_CUES = {"states", "lands", "units", "buildings", "resources", "number", "capital"}
CUES = sorted(
    {label.rpartition(":")[2] for frame in FRAMES for label in frame.known} - _NOT_CUES | AUXILIARIES
)
VERBS = frozenset(CUES) - {"troops", "coins"}
THINGS = frozenset(["units", "buildings", "resources"])
