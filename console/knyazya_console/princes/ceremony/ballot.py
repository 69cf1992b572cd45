"""The answers that the teacher is collecting for one council, before they are recorded."""

from knyazya.princes.model.commands import AnswerCouncil, Command, Vote
from knyazya.princes.model.state import State
from knyazya.princes.results.batu import first_land
from knyazya.princes.scenario.schema import BATU
from knyazya.structs import Struct
from knyazya_console.base.storage.acts import Act, Amend, Submit
from knyazya_console.princes.host.snapshot import Snapshot


class Shield(Struct, frozen=True):
    """One team on a council's ballot.

    `answer` is None if the team has answered from its page, which is still secret.

    A `fixed` team has no choice: Batu strikes it first.
    """

    by: str
    answer: Vote | None
    fixed: bool = False


class Ballot:
    """The teams' answers at a council, as the teacher enters them.

    Every team counts as having given the second answer until the teacher taps its shield.

    For a council that is already settled, it starts from the recorded answers and makes a correction.
    """

    def __init__(self, council: str, state: State) -> None:
        self.council = council
        settled = state.councils.get(council)
        self.corrects = settled is not None
        self._taps: dict[str, Vote] = dict(settled.answers) if settled else {}

    def shields(self, state: State) -> tuple[Shield, ...]:
        land = first_land(state) if self.council == BATU else None
        struck, sent = land and state.owners[land], self._sent(state)
        return tuple(
            Shield(by, "yes", fixed=True)
            if by == struck
            else Shield(by, self._taps.get(by, None if by in sent else "no"))
            for by in state.playing
        )

    def tap(self, by: str, state: State) -> None:
        """Switch a team's answer. One that was sent from a page comes back with the third tap."""
        if self._taps.get(by) == "no" and by in self._sent(state):
            del self._taps[by]
        else:
            self._taps[by] = "no" if self._taps.get(by) == "yes" else "yes"

    def act(self, game: Snapshot) -> Act[Command]:
        """Return the act that settles the council, or that amends the record which settled it."""
        answers = {shield.by: shield.answer for shield in self.shields(game.state) if shield.answer}
        command = AnswerCouncil(council=self.council, answers=answers, close=True)
        for record in reversed(game.records):
            if any(it.event == "council_settled" and it.council == self.council for it in record.events):
                return Amend(record.id, command)
        return Submit(command)

    def _sent(self, state: State) -> set[str]:
        return set() if self.corrects else set(state.votes.get(self.council, ()))
