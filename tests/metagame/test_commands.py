"""`load`, `rehearse` and `audit`, as a person runs them."""

import json
import os
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from django.core.management import CommandError, call_command

from metagame.rehearsal.rehearse import rehearse, report
from metagame.workbook.loading import load_workbook
from metagame.workbook.reading import read_path
from metagame.workbook.sheets import all_sheets
from tests.world import SCENARIOS, World, first_tacts

MANAGE = SCENARIOS.parents[1] / "manage.py"
CLEAN = SCENARIOS / "first-tacts"
EXPECTED = {each["days"]: each for each in json.loads((SCENARIOS / "expected.json").read_text("utf-8"))}


@pytest.fixture
def data(tmp_path):
    return tmp_path / "data"


@pytest.fixture
def metagame(data):
    def run(*arguments, fails=False, **variables):
        ours = {"METAGAME_DATA": str(data), "DJANGO_SETTINGS_MODULE": "metagame.settings", "DATABASE_URL": ""}
        command = [sys.executable, MANAGE, *map(str, arguments)]
        done = subprocess.run(command, env=os.environ | ours | variables, capture_output=True, encoding="utf-8")
        assert "Traceback" not in done.stderr
        assert bool(done.returncode) == fails, done.stderr
        return done.stderr if fails else done.stdout

    return run


def only_promised(result, expected):
    """A report may say more than is promised, but it lists the same holders, regions and universities."""
    return {"days": result["days"]} | {
        section: {name: {key: row[key] for key in next(iter(rows.values()))} for name, row in result[section].items()}
        for section, rows in expected.items()
        if section != "days"
    }


@pytest.mark.parametrize("scenario", ["first-tacts", "as-saved"])
def test_rehearse_gives_the_expected_figures_and_leaves_real_data_alone(metagame, data, tmp_path, scenario):
    scratch, real = tmp_path / "scratch", tmp_path / "real.sqlite3"
    scratch.mkdir()
    variables = {"TMPDIR": str(scratch), "DATABASE_URL": f"sqlite:///{real}"}
    result = json.loads(metagame("rehearse", SCENARIOS / scenario, "--days", 6, "--json", **variables))
    assert only_promised(result, EXPECTED[6]) == EXPECTED[6]
    assert (data.exists(), real.exists(), list(scratch.iterdir())) == (False, False, [])


@pytest.mark.parametrize("scenario", ["first-tacts", "as-saved"])
@pytest.mark.parametrize("days", [2, 4])
def test_shorter_rehearsals(db, scenario, days):
    game = load_workbook(read_path(SCENARIOS / scenario, all_sheets())).game
    rehearse(game, days)
    assert only_promised(report(game), EXPECTED[days]) == EXPECTED[days]


def test_a_rehearsal_goes_on_past_the_planned_last_day(db):
    game = World(first_tacts(game="setting,value\nname,Short\nlast_day,1\nclose_waits,yes")).game
    rehearse(game, 3)
    assert report(game)["days"] == 3


def test_the_same_seed_gives_the_same_report(metagame):
    arguments = ("rehearse", CLEAN, "--days", 6, "--bots", "--seed", 5)
    first = metagame(*arguments, PYTHONHASHSEED="1")
    assert first == metagame(*arguments, PYTHONHASHSEED="2")
    assert first.startswith("First tacts, after 6 days\n")
    assert "economy.transfer" in first


def test_another_seed_plays_another_game(db):
    games = [World(first_tacts(name)).game for name in ("One", "Two")]
    for seed, game in enumerate(games):
        rehearse(game, 2, with_bots=True, seed=seed)
    assert report(games[0]) != report(games[1])


def test_load_and_audit(metagame, data):
    shown = metagame("load", CLEAN, "--dry-run")
    assert "cast: 9 new\n" in shown
    assert shown.endswith('This would create "First tacts". Nothing was changed.\n')
    assert metagame("load", CLEAN).endswith('Created "First tacts".\n')
    assert metagame("audit").startswith("First tacts: clean")

    with closing(sqlite3.connect(data / "metagame.sqlite3")) as database, database:
        database.execute("UPDATE economy_account SET balance = balance + 1 WHERE balance = 5000")
    [line] = metagame("audit", fails=True).splitlines()
    assert "The books do not add up" in line


def test_loading_again_says_what_changes_if_anything(db, tmp_path, capsys):
    call_command("load", CLEAN)
    capsys.readouterr()
    call_command("load", SCENARIOS / "as-saved")
    (tmp_path / "game.csv").write_text("setting,value\nname,First tacts\ngdp_band,15\n")
    call_command("load", tmp_path)
    assert capsys.readouterr().out.splitlines() == [
        '"First tacts" already matches the workbook. Nothing was changed.',
        "game: gdp_band, value: 10 -> 15",
        'Updated "First tacts".',
    ]


def test_a_wrong_workbook_is_refused_with_its_place_and_cause(metagame, tmp_path):
    (tmp_path / "game.csv").write_text("setting,value\nname,Wrong\ntact_dais,3\n")
    error, last = metagame("rehearse", tmp_path, "--days", 1, fails=True).splitlines()
    assert error == "error: sheet game, row 3, column setting: There is no “tact_dais”. Did you mean “tact_days”?"
    assert "nothing was changed" in last


def test_a_missing_workbook_is_named(db, tmp_path, capsys):
    with pytest.raises(CommandError):
        call_command("load", tmp_path / "nowhere.xlsx")
    assert "nowhere.xlsx" in capsys.readouterr().err


def test_a_real_database_is_never_rehearsed_in(db):
    with pytest.raises(CommandError, match="throwaway"):
        call_command("rehearse", CLEAN, days=1)


def test_a_negative_number_of_days_is_refused_in_a_line(metagame):
    assert metagame("rehearse", CLEAN, "--days", -1, fails=True) == "CommandError: --days cannot be negative.\n"
