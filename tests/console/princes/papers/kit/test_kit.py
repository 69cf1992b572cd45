import re
from contextlib import closing

import pytest

from knyazya.princes.model import commands as c
from knyazya.princes.scenario.schema import YEAR, Unit
from knyazya.princes.views.public import Reveals
from knyazya.structs import replace
from knyazya_console.base.text.words import PlainError, Words
from knyazya_console.princes.host.game import Host
from knyazya_console.princes.papers.kit.battle_example import example_clashes
from knyazya_console.princes.papers.kit.output import write_kit
from knyazya_console.princes.papers.kit.source import EDITIONS, PARTS, KitSource
from knyazya_console.princes.papers.kit.supply import opening_cards, ownership_tokens, reserve_cards
from knyazya_console.princes.roster.lesson import Lesson
from tests.support.editions import source_of
from tests.support.printed import poppler, smallest_type
from tests.support.trial import rus, trial

RU = Words("ru")


def changed(scenario, **changes):
    return scenario.model_copy(update=changes)


@pytest.fixture
def host():
    host = Host.create(None, trial())
    yield host
    host.close()


@pytest.mark.parametrize("edition", EDITIONS)
def test_the_english_kit_of_rus_has_no_russian_and_no_colour(printed, path, edition):
    source = source_of(edition, "polovtsy", scenario=changed(rus(), years=1))
    pages = printed(source, *set(EDITIONS[edition]) - {"wall"}, words=Words("en"))
    assert re.findall("[а-яё]+", " ".join(pages)) == []
    poppler("pdftoppm", "-r", 15, path, path.with_suffix(""))
    pictures = list(path.parent.glob("*.ppm"))
    assert len(pictures) == len(pages)
    for picture in pictures:
        pixels = picture.read_bytes().split(b"\n", 3)[3]
        assert pixels[0::3] == pixels[1::3] == pixels[2::3]


def test_a_card_has_every_part_that_the_rulebook_names_in_the_right_cases(printed):
    cards = " ".join(
        printed(source_of("cards", "novgorod", "bulgar", scenario=changed(rus(), years=1)), "cards")
    )
    assert (
        "Конница В атаке побеждают ополченцев, лучников, мечников, конницу и конных лучников; ударив "
        "других, гибнут Когда отбиваются, уступают копейщикам, коннице, тяжёлой пехоте, тяжёлой коннице "
        "и дружине. "
        f"Наём: 3 гривны. {rus().units['cavalry'].note.ru} Нужно конюшня + кони Срок 4 года"
    ) in cards
    assert "только ополченцев;" in cards
    assert "Встают на защиту земли, где есть церковь или мечеть." in cards


def test_the_paper_edition_has_the_opening_pieces_and_the_reserve(printed):
    scenario = changed(trial(), years=12)
    text, stock = " ".join(printed(scenario, "cards", "coins", "tokens")), reserve_cards(scenario)
    for key, count in (stock + opening_cards(scenario)).items():
        assert count <= text.count(f"{scenario.units[key].name} В атаке побеждают") < count + 3
    purses = sum(realm.coins for realm in scenario.states.values())
    assert text.count("1 гривна") + 5 * text.count("5 гривен") > purses
    assert text.count("Половцы") == ownership_tokens(scenario)
    assert text.count("Великий князь") == len(scenario.lands)


def test_a_teachers_own_unit_gets_a_card(printed):
    scenario = changed(trial(), years=1)
    units = scenario.units | {"../rams": Unit(name="Тараны", building="forge", minutes=21)}
    cards = " ".join(printed(changed(scenario, units=units), "cards"))
    assert "Тараны В атаке побеждают отряды: тараны;" in cards
    assert "Срок 21 год" in cards


def test_the_rules_take_their_numbers_from_the_scenario(printed):
    scenario = trial()
    house = changed(scenario.rules, attack_wait=5, refusal_penalty=22, survivor_counts=True)
    scenario = changed(scenario, years=40, rules=house, scoring=changed(scenario.scoring, land=7, vassal=0))
    (rules,) = printed(KitSource(scenario, seconds_per_year=45), "rules")
    for words in (
        "К 1172 году",
        "длится 45 с",
        "Ждите 5 лет",
        "22 очка",
        "чей отряд на поле",
        "Земля +7",
        "половцы",
    ):
        assert words in rules
    assert "верного вассала" not in rules


def test_the_pictured_battle_goes_as_the_rules_would_have_it(host):
    (first, beaten), (_, answer), (last, _) = example_clashes(host.scenario)
    host.submit(c.DeclareAttack(by="ryazan", land="kursk"))
    host.submit(c.Defend(land="kursk"))
    for unit in (first, beaten, answer, last):
        host.submit(c.PlayCard(land="kursk", unit=unit))
    battle = host.state.attacks["kursk"].battle
    assert battle.lost == (("owner", beaten), ("invader", first), ("invader", last))
    assert (battle.striker, battle.on_field) == ("owner", ("owner", answer))


def test_the_price_list_says_what_a_building_costs_and_gives(printed):
    (prices,) = printed(trial(), "prices")
    assert "2 гривны инструменты 5 лет 2 Враг ждёт на 5 лет дольше." in prices
    assert "Готовит: Копейщики и Лучники." in prices
    assert "Лучники крепость 4 года 3 гривны ● ● ● ● ● Мечники" in prices


def test_the_table_marks_a_win_over_the_same_unit_and_over_those_beaten(printed):
    (table,) = printed(trial(), "beats")
    for unit in trial().units.values():
        assert f"{unit.name} {unit.name}{' победа' * (len(unit.beats) + 1)} " in table
    assert table.count("победа") == sum(len(unit.beats) + 1 for unit in trial().units.values())


def test_the_garrison_is_told_to_the_masters_alone(printed):
    pages = printed(trial(), "states", "rules", "prices", "cribs", "desks")
    (told,) = [page for page in pages if "Тяжёлая пехота ×2" in page]
    assert told.startswith("Памятка ведущему")


def test_the_final_count_holds_the_opening_score_to_take_off(printed):
    scenario = changed(trial(), scoring=changed(trial().scoring, from_start=True))
    assert "Половцы 20" in printed(scenario, "desks")[-1]


def test_the_wall_map_is_six_numbered_tiles(printed):
    assert [re.search(r"Ряд (\d), лист (\d)", tile).groups() for tile in printed(trial(), "wall")] == [
        (row, column) for row in "12" for column in "123"
    ]


def test_a_slip_tells_what_is_ready_and_due_but_not_who_is_attacking(printed, host):
    host.submit(c.Order(by="chernigov", item="swordsmen", count=2))
    host.submit(c.Build(by="chernigov", land="kursk", building="stable"))
    host.submit(c.DeclareAttack(by="ryazan", land="kursk"))
    host.move_clock(4 * YEAR)
    chernigov, others = printed(KitSource.of(host), "slips")[0].split("Рязанское княжество")
    assert "остановлена в 1136 году" in chernigov
    assert re.search("Ждёт у Воеводы: [^:]*ечник.* 1137 Конюшня \\(Курск\\) 1138 ", chernigov)
    assert "нападение" not in chernigov
    assert "Ваше нападение: Курск" in others


def test_a_slip_rounds_a_year_up_and_in_a_ledger_game_has_the_purse_and_army(printed):
    scenario = source_of("ledger", "novgorod").scenario
    with closing(Host.create(None, scenario)) as host:
        host.move_clock(23_000)
        host.submit(c.Build(by="novgorod", land="pskov", building="stable"))
        (slip,) = printed(KitSource.of(host), "slips")
    realm = scenario.states["novgorod"]
    assert f"Казна: {realm.coins - 3} грив" in slip
    assert f"Лучники ×{realm.army['archers']}" in slip
    assert "1138 Конюшня (Псков)" in slip
    assert "В конверте" not in slip


def test_a_slip_shows_the_score_only_if_the_class_sees_it(printed, host):
    source = KitSource.of(host)
    assert "Очки" not in printed(source, "slips")[0]
    assert "Очки: 24" in printed(replace(source, lesson=Lesson(reveals=Reveals(score=True))), "slips")[0]


def test_a_kit_that_cannot_be_made_leaves_the_old_file(qapp, path):
    path.write_bytes(b"old")
    traders = {by: changed(realm, trade_tokens=10_000) for by, realm in trial().states.items()}
    huge = changed(trial(), years=1, states=traders)
    for scenario, parts, message in (
        (trial(), (), "kit-no-parts"),
        (trial(), PARTS, "kit-no-game"),
        (huge, ("tokens",), "kit-too-long"),
    ):
        with pytest.raises(PlainError) as raised:
            write_kit(path, KitSource(scenario), RU, parts)
        assert raised.value.message_id == message
        assert raised.value.said(RU)
    assert path.read_bytes() == b"old"


@pytest.mark.parametrize("part", ["prices", "beats"])
def test_more_units_than_a_grid_can_hold_are_listed_in_words(printed, path, part):
    extra = {f"unit{n}": Unit(name=f"Отряд{n}", building="forge", minutes=3) for n in range(30)}
    text = " ".join(printed(changed(trial(), units=trial().units | extra), part))
    assert all(f"Отряд{n} кузница 3 года — отряд{n}" in text for n in range(30))
    assert smallest_type(path) > 6


def test_only_a_map_with_the_shipped_history_gets_the_note_about_rus(printed):
    shipped = source_of("ledger", "novgorod").scenario
    own = changed(shipped, events=(), slides=())
    assert ["гербов не знала" in printed(it, "states")[1] for it in (shipped, own)] == [True, False]
