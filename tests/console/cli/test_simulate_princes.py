import json
from contextlib import closing

import pytest

from knyazya.princes.bots.game import play_game
from knyazya.princes.results.scoring import standings
from knyazya.structs import replace
from knyazya_console.cli.simulate_princes import summary
from knyazya_console.princes.host.game import Host
from tests.support.programs import knyazya
from tests.support.trial import TRIAL, trial


def test_a_seed_repeats_its_game_in_any_process_and_the_saved_game_has_its_scores(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONHASHSEED", "1")
    lines = knyazya("simulate", "princes", "--games", 2, "--seed", 5, "--json").stdout.splitlines()
    games = [json.loads(line) for line in lines]
    assert [game["seed"] for game in games] == [5, 6]
    monkeypatch.setenv("PYTHONHASHSEED", "2")
    again = knyazya("simulate", "princes", "--seed", 6, "--json", "--game", tmp_path / "bots.knyazya")
    assert json.loads(again.stdout) == games[1] | {"game": 1}
    with closing(Host.open(tmp_path / "bots.knyazya")) as host:
        assert host.now() == host.state.ends_at
        assert {row.by: row.total for row in standings(host.state, host.now())} == games[1]["scores"]


def test_without_json_a_summary_of_the_given_scenario_is_printed():
    told = knyazya("simulate", "princes", "--games", 2, "--scenario", TRIAL).stdout
    assert told.startswith("Партий: 2. ")
    assert "Рязанское княжество" in told and "Смоленск" not in told


def test_the_queue_is_measured_alike_in_a_saved_game_and_told_in_the_summary(tmp_path):
    flags = ["simulate", "princes", "--steward", "--teams", 4, "--years", 12, "--entry-seconds", 12.5]
    game = json.loads(knyazya(*flags, "--json").stdout)
    assert 0 < game["busy"] < 1 and game["wait_p90"] >= 0
    told = knyazya(*flags, "--year-seconds", 60, "--game", tmp_path / "bots.knyazya").stdout
    assert f"Пульт занят {round(100 * game['busy'])}% времени" in told


@pytest.mark.parametrize("seconds", ["0", "nan", "soon"])
def test_a_year_needs_a_real_number_of_seconds(seconds):
    refused = knyazya("simulate", "princes", "--year-seconds", seconds)
    assert refused.returncode == 2 and "от 1 до 3600" in refused.stderr


def test_one_file_cannot_hold_several_games(tmp_path):
    refused = knyazya("simulate", "princes", "--games", 2, "--game", tmp_path / "bots.knyazya")
    assert refused.returncode == 2 and "одна партия" in refused.stderr
    assert not list(tmp_path.iterdir())


def test_the_summary_splits_a_shared_first_place_and_counts_different_rulers(words):
    def game(winners, rulers, trained):
        scores = dict.fromkeys(trial().states, 7)
        figures = {"commands": {"build": 3}, "trained": trained, "peak_cards": trained, "peak_coins": 9}
        return replace(play_game(trial(), 1), scores=scores, winners=winners, throne_rulers=rulers, **figures)

    results = [
        game(["ryazan", "polovtsy"], ["ryazan", "ryazan"], {"archers": 3}),
        game(["ryazan"], ["ryazan", "polovtsy"], {"cavalry": 1}),
    ]
    lines = [" ".join(line.replace(",", ".").split()) for line in summary(words, trial(), results)]
    assert {"Рязанское княжество 75.0% 7", "Половцы 25.0% 7", "Лучники 75.0% 3"} <= set(lines)
    assert {"ru": "в 1 из 2 партий", "en": "in 1 of 2 games"}[words.language] in lines[1]


def test_teams_years_and_ledger_set_up_a_game_which_a_script_then_finds_as_it_was(tmp_path):
    game, script = tmp_path / "bots.knyazya", tmp_path / "show.jsonl"
    script.write_text('{"do": "show"}')
    knyazya("simulate", "princes", "--teams", 5, "--years", 10, "--ledger", "--game", game)
    shown = json.loads(knyazya("run", script, "--game", game, "--teams", 7).stdout)
    assert (shown["year"], len(shown["purses"])) == (1142, 5)
    refused = knyazya("run", script, "--teams", 14)
    assert refused.returncode == 2 and "от 2 до 13" in refused.stderr
