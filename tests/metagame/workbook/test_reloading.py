"""Loading a workbook into the game that it made."""

import pytest

from economy.models import Patent, Region
from metagame.models import Certificate, Character, Office, Tie
from metagame.people.offices import head_of
from metagame.rehearsal.play import Play
from metagame.workbook.loading import load_workbook
from tests.metagame.support import START, WallClock, by_master, everything_stored, pay
from tests.world import (
    ANNA,
    CENTRAL,
    COMPANY,
    LINES,
    MASTER,
    MAYOR,
    OLGA,
    PYOTR,
    VERA,
    World,
    first_tacts,
    read,
)

pytestmark = pytest.mark.django_db

SHEETS = first_tacts(
    relatives=f"character,relative,tie\n{ANNA},{PYOTR},cousins",
    deputies=f"organisation,character\n{COMPANY},{OLGA}",
)


@pytest.fixture(autouse=True)
def clock(time_machine):
    return WallClock(time_machine)


@pytest.fixture
def unstarted():
    return World(SHEETS)


@pytest.fixture
def world(unstarted):
    return unstarted.start()


def edited(sheet, old, new, sheets=SHEETS):
    assert old in sheets[sheet]
    return sheets | {sheet: sheets[sheet].replace(old, new)}


def reload(world, sheets=SHEETS, **options):
    return load_workbook(read(sheets), world.master, **options)


def changes(outcome):
    assert outcome.errors == []
    return [(each.name, each.column, each.before, each.after) for each in outcome.differences]


def warned(outcome):
    return [(each.sheet, each.row, each.column) for each in outcome.warnings]


def assert_reload_changes_nothing(world, sheets=SHEETS):
    before = everything_stored()
    outcome = reload(world, sheets)
    assert (changes(outcome), outcome.warnings, outcome.is_new) == ([], [], False)
    assert everything_stored() == before


def test_a_repeated_loading_changes_nothing(unstarted):
    assert_reload_changes_nothing(unstarted)


def test_a_reload_resets_nothing_that_days_of_play_changed(world):
    bots = Play(world.game, world.master, seed=3)
    for _day in range(6):
        bots.day()
        world.close()
    assert_reload_changes_nothing(world)


def test_a_reload_undoes_nothing_that_masters_did(world):
    def decree(name, **fields):
        world.do(MASTER, name, reason="The plot", **fields)

    world.set(gdp_band=25)
    decree("metagame.edit_character", character=world.holder(ANNA), role="spy")
    decree("metagame.grant_certificate", character=world.holder(ANNA), kind="expert")
    decree("metagame.appoint_head", organisation=world.holder(CENTRAL), character=world.holder(VERA))
    decree("metagame.vacate_office", office=Office.objects.get(is_head=False))
    decree("metagame.vacate_office", office=Office.objects.get(organisation__name=COMPANY))
    decree("metagame.remove_relative", tie=Tie.objects.get())
    decree("metagame.remove_character", character=world.holder(MAYOR))
    decree("metagame.remove_character", character=world.holder(PYOTR))
    decree("economy.move_patent", patent=Patent.objects.get(technology__name=LINES), holder=world.holder(VERA))
    decree("economy.correct_region", region=world.get(Region, "Москва"), slots=9, population=5)
    assert_reload_changes_nothing(world)


def test_an_edited_cell_is_shown_first_and_applied_once(world):
    sheets = edited("cast", f"{ANNA},rector", f"{ANNA},dean")
    before = everything_stored()
    assert changes(reload(world, sheets, dry_run=True)) == [(ANNA, "role", "rector", "dean")]
    assert everything_stored() == before
    assert changes(reload(world, sheets)) == [(ANNA, "role", "rector", "dean")]
    assert world.get(Character, ANNA).role == "dean"
    assert_reload_changes_nothing(world, sheets)


def test_a_faulty_reload_applies_none_of_its_edits(world):
    sheets = edited("courses", ",30", ",thirty", edited("cast", f"{ANNA},rector", f"{ANNA},dean"))
    before = everything_stored()
    assert len(reload(world, sheets).errors) == 1
    assert everything_stored() == before


def test_a_cell_that_play_has_changed_too_is_kept_with_a_warning(world):
    world.do(VERA, "metagame.hand_over", organisation=world.holder(COMPANY), character=world.holder(ANNA))
    for _again in range(2):
        outcome = reload(world, edited("organisations", VERA, PYOTR))
        assert (changes(outcome), warned(outcome)) == ([], [("organisations", 2, "head")])
        assert head_of(world.holder(COMPANY)).name == ANNA


def test_balances_follow_the_workbook_only_until_the_start(unstarted):
    reload(unstarted, edited("cast", "owner,1000", "owner,700"))
    assert unstarted.balance(VERA) == 700
    pay(unstarted.start())
    outcome = reload(unstarted, edited("cast", "owner,1000", "owner,5000"))
    assert (unstarted.balance(VERA), warned(outcome)) == (690, [("cast", 10, "money")])


def test_a_new_row_joins_a_running_game_and_a_missing_one_stays_in_it(world):
    outcome = reload(world, edited("cast", f"{OLGA},rector,50", "Борис,courier,70"))
    assert changes(outcome) == [("Борис", "", "", "")]
    assert (world.balance("Борис"), world.balance(OLGA), world.holder(OLGA).active) == (70, 50, True)
    assert OLGA in outcome.warnings[0].cause


def test_a_column_or_sheet_that_is_left_out_has_no_say(world):
    assert_reload_changes_nothing(world, {"game": SHEETS["game"], "organisations": f"name\n{COMPANY}"})


def test_a_character_added_on_the_site_is_not_made_again(world):
    by_master(world, "add_character", name="Борис", role="courier", reason="A latecomer")
    reload(world, SHEETS | {"cast": SHEETS["cast"] + "борис,thief,0,0"})
    assert Character.objects.get(folded="борис").role == "courier"


def test_a_removed_character_cannot_be_given_anything_new(world):
    by_master(world, "remove_character", character=world.holder(MAYOR), reason="Left")
    [error] = reload(world, edited("organisations", VERA, MAYOR)).errors
    assert "no longer in the game" in error.cause


def test_certificates_follow_their_cell():
    sheets = {"game": "setting,value\nname,Small", "cast": "character,certificates\nA,general"}
    reload(World(sheets), edited("cast", "general", "expert", sheets))
    assert Certificate.objects.get().kind == "expert"


@pytest.mark.rule("G18")
def test_an_edited_setting_waits_for_the_next_tact(world):
    sheets = edited("game", "gdp_band,10", "gdp_band,15")
    reload(world, sheets)
    assert (world.game.settings["gdp_band"], world.game.next_settings) == ("10", {"gdp_band": "15"})
    assert_reload_changes_nothing(world, sheets)


@pytest.mark.rule("G7")
def test_a_corrected_time_zone_moves_the_start_with_it():
    sheets = {"game": "setting,value\nname,Small\nstart,02.02.2027 21:00\ntime_zone,UTC"}
    world, corrected = World(sheets), edited("game", "UTC", "Europe/Moscow", sheets)
    assert reload(world, corrected).warnings == []
    assert world.game.planned_start == START.replace(day=2)
    assert_reload_changes_nothing(world, corrected)


def test_a_start_set_on_the_site_outlives_a_reload():
    sheets = {"game": "setting,value\nname,Small\nstart,02.02.2027 21:00"}
    world = World(sheets)
    by_master(world, "plan_start", start="03.02.2027 18:00")
    assert_reload_changes_nothing(world, sheets)
    reload(world, {"game": sheets["game"] + "\ntime_zone,Europe/Moscow"})
    assert world.game.planned_start == START.replace(day=3)
