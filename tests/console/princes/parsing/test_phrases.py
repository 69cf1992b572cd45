from pathlib import Path

import pytest

from knyazya.princes.model import commands as c
from knyazya.princes.model.state import State
from knyazya_console.base.text.words import Words
from knyazya_console.princes.parsing.draft import Draft
from knyazya_console.princes.parsing.menus import Menus
from knyazya_console.princes.scenarios.lineup import set_up
from knyazya_console.princes.story.narrator import Narrator
from tests.support.phrases import SURE, Phrase, grade, read_phrases
from tests.support.trial import rus
from tests.support.typed_line import RAID, menu, menus

PHRASES = Path(__file__).parents[3] / "benchmarks" / "phrases.tsv"


def test_the_listed_phrases_are_read_rightly_and_surely():
    assert [phrase for phrase in read_phrases(PHRASES) if grade(phrase, menu(phrase.text)) != SURE] == []


@pytest.mark.parametrize(
    ("typed", "wanted"),
    [
        ("муром сдался", "result meshchera yielded"),
        ("муромцы отбились", "result meshchera owner"),
        ("рязань проиграла", "result meshchera owner"),
        ("рязань победила муром", "result meshchera invader"),
        ("муром откупился от рязани за 5 гривен", "result meshchera bought_off 5"),
        ("разыграть бой за мещеру", "fight meshchera"),
        ("рязань продаёт мурому двух лучников за 5", "deal ryazan murom archers 2 5"),
        ("новгород 2 лучника", "order novgorod archers 2"),
    ],
)
def test_who_did_what_to_whom_is_read_against_the_position(typed, wanted):
    found = menu(typed, RAID, c.Defend(land="meshchera"), ledger=True)
    assert (grade(Phrase(typed, wanted, "ru"), found), bool(found.rows[0].choice)) == (SURE, True)


def test_what_was_read_before_changes_no_reading():
    state, narrator = State.opening(rus()), Narrator(rus(), Words("ru"))
    typing = Menus(narrator)
    for by, typed in [
        (None, "рязань строит стену в пронске"),
        (None, "рязань строит кузницу в пронске"),
        ("murom", "купим железо у рязани"),
        ("turov", "купим железо у рязани"),
        ("turov", "купим коней у рязани"),
    ]:
        found = [reader.menu(Draft(by, typed=typed), state, 0) for reader in (typing, Menus(narrator))]
        labels = [[(row.label, row.draft, row.refusal) for row in it.rows] for it in found]
        assert labels[0] and labels[0] == labels[1]


def test_a_ledger_asks_which_cards_a_deal_hands_over():
    found = menu("рязань даёт мурому 2 отряда", ledger=True)
    assert {row.choice.command.unit for row in found.rows} == set(rus().units)


@pytest.mark.parametrize("typed", ["туров покупает коней у половцев", "рязань нападает на половцев"])
def test_a_state_that_no_team_plays_is_known_by_name(typed):
    scenario = set_up(rus(), 7, 25, steward=True)
    found = Menus(Narrator(scenario, Words("ru"))).menu(Draft(typed=typed), State.opening(scenario), 0)
    lands = {row.draft.picks["land"] for row in found.rows}
    assert (found.unused, lands) == ((), set(scenario.unplayed["polovtsy"].lands))


def test_us_is_the_selected_state():
    found = menu("на нас напала рязань", by="murom")
    assert (found.chosen, {row.draft.picks["land"] for row in found.rows}) == (None, {"murom", "meshchera"})


def test_an_unknown_word_is_struck_and_the_rest_is_only_offered():
    found = menu("рязань понарошку напала на мещеру")
    assert (found.unused, found.chosen, found.rows[0].choice.command) == (((7, 16),), None, RAID)


@pytest.mark.parametrize(
    ("land", "forgiven"),
    [("крск", False), ("курсак", True), ("кураск", True), ("курзак", False), ("мастислабль", True)],
)
def test_a_longer_word_is_forgiven_more_slips(land, forgiven):
    found = menu(f"рязань напала на {land}")
    assert (found.forgiven, found.chosen == 0) == (forgiven, forgiven)


def test_a_slip_between_two_names_picks_neither():
    assert menu("смоленск напал на линск").chosen is None


def test_a_denial_offers_nothing():
    assert (menu("рязань не нападает на курск").asking, menu("ря не ку").rows) == ("negated", ())


@pytest.mark.parametrize(("typed", "said"), [("часы 50", "Наберите год"), ("ря очки 999999", "не больше")])
def test_a_wrong_number_is_explained_without_a_key_s_name(typed, said):
    told = menus().vocabulary.narrator.refusal(menu(typed).rows[0].refusal)
    assert said in told and "«" not in told


@pytest.mark.parametrize(
    "line",
    ["рязань союз с муромом и стену в пронске", "дайте смоленску два отряда лучников, мечника и стену"],
)
def test_a_line_of_several_orders_reads_the_same_letter_by_letter_as_at_once(line):
    def shown(found):
        orders = [[(order.draft, order.refusal) for order in row.orders] for row in found.rows]
        return orders, found.chosen, found.unused

    state, beginnings = State.opening(rus()), [line[:length] for length in range(1, len(line) + 1)]
    one_by_one = [menus().menu(Draft(typed=typed), state, 0) for typed in beginnings]
    at_once = [menus().menu(Draft(typed=typed), State.opening(rus()), 0) for typed in beginnings]
    assert one_by_one[-1].rows[0].then
    assert list(map(shown, one_by_one)) == list(map(shown, at_once))
