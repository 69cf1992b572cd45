import re

import pytest

from knyazya.princes.model import commands as c
from knyazya.princes.results.batu import Force, Onslaught
from knyazya.princes.rules.councils import council_times
from knyazya.princes.scenario.schema import BATU, YEAR
from knyazya.structs import replace
from knyazya_console.base.storage.acts import Undo
from knyazya_console.base.text.words import Words
from knyazya_console.princes.ceremony.ballot import Shield
from knyazya_console.princes.host.game import Host
from knyazya_console.princes.host.rehearsal import Rehearsal
from knyazya_console.princes.scenarios.lineup import set_up
from knyazya_console.princes.slides.batu import reason, time_up_text
from knyazya_console.princes.story.narrator import signed
from tests.support.ceremonies import Chair
from tests.support.scripted import Scripted
from tests.support.trial import FakeTime, rus, trial
from tests.support.worked_game import worked_game

RU = Words("ru")
OTHERS = ("novgorod", "vladimir", "smolensk", "galich", "chernigov", "turov")


def at_the_end(years=10, path=None, steward=True):
    host = Host.create(path, set_up(rus(), 7, years, steward=steward), source=FakeTime().source)
    for points, by in enumerate(("galich", "turov", "smolensk"), 2):
        host.submit(c.Award(to=by, points=points * 100, reason="проба"))
    if steward:
        host.submit(c.Adjust(by="novgorod", cards={"archers": 200}, reason="проба"))
    host.move_clock(host.state.ends_at)
    return Chair(host)


def walk(chair):
    """Press Next to the very end, and yield at each step."""
    while chair.kind != "done":
        yield chair.flow.step
        chair.flow.go_on()


def test_one_button_leads_through_batu_the_podium_and_two_questions_and_closes_the_chronicle():
    chair = at_the_end()
    steps = [(step.kind, step.number, chair.host.state.final_score is not None) for step in walk(chair)]
    assert steps == [
        *(
            (kind, 0, False)
            for kind in ("time-up", "confer", "answer", "muster", "unity", "outcome", "history")
        ),
        *(("titles", page, True) for page in (0, 1)),
        *(("podium", place, True) for place in (3, 2, 1)),
        *(("question", number, True) for number in (0, 1)),
    ]
    assert chair.prompt.next_label is None


def test_a_paper_game_has_batu_without_a_council_and_an_own_map_has_no_batu():
    paper = [step.kind for step in walk(at_the_end(steward=False))]
    own = Chair(worked_game(finished=False).host)
    own.host.move_clock(own.host.state.ends_at)
    assert (paper[:2], [step.kind for step in walk(own)][:2]) == (
        ["time-up", "muster"],
        ["time-up", "titles"],
    )


def test_each_choice_is_revealed_in_its_turn_and_the_struck_team_has_none(qapp):
    chair = at_the_end()
    chair.go_to("confer")
    assert Shield("ryazan", "yes", fixed=True) in chair.prompt.shields
    chair.answer(*OTHERS[1:])
    asked, told = ([chair.said(3 * turn + offset) for turn in range(7)] for offset in (0.1, 2.9))
    assert all("| ? |" in text for text in asked)
    assert told[0].startswith("Рязань | Принимаем удар!")
    assert [text.split(" | ")[0] for text in told if "Остаёмся дома" in text] == ["Новгород"]
    hosts = [int(text.split(" | ")[3]) for text in told]
    assert (hosts, len(set(hosts)), hosts[-1]) == (sorted(hosts), 6, chair.flow.story.figures.batu.gathered)
    chair.flow.go_on()
    assert f"Наша рать | {chair.flow.story.figures.batu.host} |" in chair.said()


@pytest.mark.parametrize(
    ("years", "riders", "verdict"),
    [
        (10, OTHERS, "Мы бы устояли!"),
        (10, (), "Мы бы не устояли"),
        (105, OTHERS, "Мы устояли!"),
        (105, (), "Мы не устояли"),
    ],
)
def test_the_outcome_is_only_supposed_before_1237(qapp, years, riders, verdict):
    chair = at_the_end(years)
    assert ("если бы Батый пришёл сейчас" in chair.said()) == (years == 10)
    chair.go_to("confer")
    chair.answer(*riders)
    chair.go_to("outcome")
    assert (verdict in chair.said(0), chair.said().split(" | ")[0]) == (False, verdict)


def test_the_reason_blames_lost_unity_before_it_blames_a_team():
    forces = Force("a", 0, 0, 100, True, None), Force("b", 0, 0, 50, False, None)
    batu = Onslaught("ryazan", 0, forces, 50, (), 0)
    reasons = [reason(replace(batu, horde=horde)) for horde in (50, 75, 100, 150, 151)]
    assert reasons == ["held", "unity", "unity", "both", "weak"]
    assert reason(replace(batu, unity=90, horde=120)) == "riders"


def test_the_first_scene_says_only_what_is_true():
    assert "пала" not in " ".join(time_up_text(rus(), 1237, RU, with_batu=True))
    assert "пала Рязань" in time_up_text(rus(), 1237, RU, with_batu=False)[1]
    assert "57 лет" in time_up_text(rus(), 1180, RU, with_batu=False)[1]
    assert time_up_text(trial(), 1237, RU, with_batu=False) == ("1237. Игра окончена", "")


def test_batus_answers_can_be_corrected_even_after_the_chronicle_is_closed():
    chair, right = at_the_end(), at_the_end()
    for teacher, riders in ((chair, ["galich"]), (right, ["turov"])):
        teacher.go_to("confer")
        teacher.answer(*riders)
        teacher.go_to("podium")
    while chair.kind != "answer":
        chair.flow.go_back()
    chair.answer("galich", "turov")
    assert (chair.kind, chair.host.state.final_score) == ("muster", right.host.state.final_score)


def test_undoing_batus_answers_asks_again_and_undoing_an_early_end_returns_to_play():
    host = Host.create(None, set_up(rus(), 7, 10, steward=True), source=FakeTime().source)
    host.move_clock(YEAR)
    host.submit(c.EndGame())
    chair = Chair(host)
    chair.go_to("outcome")
    kinds = []
    for _ in range(2):
        host.enter(Undo())
        kinds.append(chair.kind)
    host.submit(c.EndGame())
    assert (kinds, Chair(host).kind) == (["confer", None], "time-up")


def test_batu_comes_even_if_his_council_is_skipped():
    chair = at_the_end()
    chair.go_to("confer")
    chair.flow.skip()
    assert (chair.kind, chair.host.state.councils[BATU].answers) == ("muster", {})


def test_the_ending_goes_on_from_its_step_after_a_crash(tmp_path):
    chair = at_the_end(path=tmp_path / "game.knyazya")
    chair.go_to("podium")
    chair.flow.go_on()
    chair.host.journal.close()
    host = Host.open(tmp_path / "game.knyazya", source=FakeTime().source)
    assert Chair(host).flow.step[:2] == ("podium", 2)
    host.close()


def test_a_game_that_was_closed_before_opens_at_its_podium():
    assert Chair(worked_game().host).kind == "done"


def test_an_unfinished_battle_is_named_before_the_ending_goes_on_without_it():
    game = worked_game(finished=False)
    game("attack", by="ryazan", land="kursk")
    game("defend", land="kursk")
    game.host.move_clock(game.host.state.ends_at)
    chair = Chair(game.host)
    assert (chair.prompt.unfinished, "Незаконченных нападений: 1" in chair.prompt.hint) == (True, True)
    chair.go_to("done")
    assert game.host.state.final_score is not None


def test_the_podium_shows_each_place_only_in_its_turn_and_no_total_below_one(qapp):
    chair = at_the_end()
    chair.go_to("podium")
    assert ("Галич" in chair.said(), "Туров" in chair.said(), "Смоленск" in chair.said()) == (
        True,
        False,
        False,
    )
    game = Scripted(set_up(rus(), 4))
    for by, points in {"novgorod": 7, "vladimir": -31, "smolensk": -32, "chernigov": -33}.items():
        game("award", to=by, points=points, reason="проба")
    game("end_game")
    chair = Chair(game.host)
    podiums = [chair.said() for step in walk(chair) if step.kind == "podium"]
    assert (len(podiums), re.search(r"\b3[123]\b", podiums[0])) == (1, None)


def test_the_ending_can_be_shown_when_no_team_has_a_land(qapp):
    game = Scripted(set_up(rus(), 4, steward=True))
    for land in [land for land, owner in game.host.state.owners.items() if owner]:
        game("set_owner", land=land, to=None, reason="проба")
    game("end_game")
    chair = Chair(game.host)
    assert all(chair.said() for _ in walk(chair))
    assert game.host.state.final_score is not None


def test_thirteen_teams_read_the_ending_from_the_back_row_and_every_team_is_named(qapp, words):
    host = Host.create(None, set_up(rus(), 13, 12, steward=True))
    Rehearsal(host, 3).play_until(host.state.ends_at - 1000)
    host.move_clock(host.state.ends_at)
    chair, small, titles = Chair(host, words), [], ""
    for step in walk(chair):
        small += [(text, size) for text, size in chair.texts() if size < 32 or text.endswith("…")]
        titles += chair.said() if step.kind == "titles" else ""
        assert len(chair.prompt.next_label) <= 23
    assert small == []
    assert all(chair.narrator.name("by", by) in titles for by in host.state.playing)


def test_every_shipped_council_reads_from_the_back_row(qapp, words):
    host = Host.create(None, set_up(rus(), 7, steward=True))
    chair, texts = Chair(host, words), []
    for number, time in enumerate(list(council_times(host.state).values())[:-1]):
        host.move_clock(time)
        assert chair.kind == "confer"
        texts += chair.texts()
        chair.answer(*OTHERS[: 1 + number % 2 * 4])
        texts += chair.texts()
    assert texts
    assert [(text, size) for text, size in texts if size < 32] == []


def test_the_teacher_has_the_other_teams_points_once_the_winner_is_named():
    chair = at_the_end()
    chair.go_to("podium")
    last = chair.flow.story.figures.standings[-1]
    assert "остальных" not in chair.prompt.hint
    chair.go_to("done")
    assert f"{chair.flow.story.name(last.by)}\xa0{signed(last.total)}" in chair.prompt.hint


def test_without_a_last_council_the_muster_is_not_called_the_teams_choice():
    chair = at_the_end(steward=False)
    chair.go_to("muster")
    assert "в союзе" in chair.prompt.hint and "Выбор" not in chair.prompt.hint
