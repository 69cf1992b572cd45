import json

import pytest

from knyazya.game import Entry, Record
from knyazya.princes.model import commands as c
from knyazya.princes.model import events as e
from knyazya.princes.rules.game import Princes

CODEC = Princes.codec
ALLY = c.Ally(by="ryazan", partner="murom")
OFFER = e.OfferMade("first", "ryazan", "murom", ALLY, at=0, due=9, asks_payment=False)
RECORD = Record("first", 0, 1, "team", c.MakeOffer(offer="first", by="ryazan", command=ALLY), (OFFER,))
ENTRY = Entry("first", 0, 1, "team", "record", "first", (RECORD,))


def test_equal_commands_and_shared_names_are_kept_once():
    entries = list(CODEC.read([CODEC.write(ENTRY)] * 3))
    first, second, third = records = [entry.added[0] for entry in entries]
    CODEC.share_names(records)
    assert entries == [ENTRY] * 3
    assert first.command is second.command
    assert second.events[0].by is third.events[0].by


@pytest.mark.parametrize(
    ("part", "change"),
    [
        ("command", {"do": "dance"}),
        ("command", {"do": ["offer"]}),
        ("command", {"by": 7}),
        ("event", {"event": "danced"}),
        ("event", {"due": "soon"}),
        ("event", {"command": {"do": "end_game"}}),
        ("event", {"command": "ally"}),
    ],
)
def test_a_wrong_command_or_event_is_refused_when_it_is_read(part, change):
    stored = json.loads(CODEC.write(ENTRY))
    record = stored["added"][0]
    (record["command"] if part == "command" else record["events"][0]).update(change)
    with pytest.raises((ValueError, KeyError)):
        list(CODEC.read([json.dumps(stored)]))
