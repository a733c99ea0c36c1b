import pytest

from metagame.people.offices import head_of
from tests.economy.lab import play

pytestmark = [pytest.mark.django_db, pytest.mark.rule("I2")]

ENTERPRISES = ["A,Cat,North,small,,1,0,0", "B,Cat,North,small,,1,0,0", "C,Cat,North,large,,4,0,0"]
ISLE = {"countries": ["Isle,Pam,0,0"], "regions": ["Coast,Isle,Sue,5,0,,,0"]}


@pytest.fixture
def lab():
    """Nothing has any output, so no influence comes for GDP."""
    return play(enterprises=[*ENTERPRISES, "D,Cat,South,small,,1,0,0"], universities=["Alpha,North,Rita,3,9000,"])


def influence_by_day(lab, name, days):
    held = []
    for _day in range(days):
        lab.close()
        held += lab.influence(name)
    return held


def test_every_third_day_the_head_personally_gets_influence_for_each_object(lab):
    assert influence_by_day(lab, "Nick", 6) == [0, 0, 7, 7, 7, 14]
    assert lab.influence("Sue", "North", "Pam", "Cat") == [2, 0, 0, 0]
    assert lab.lines("Nick", 3, "I2") == [
        (7, "Objects in North: 7 influence = 2 × 1 (Small enterprise) + 1 × 3 (Large enterprise) + 1 × 2 (University)")
    ]


@pytest.mark.parametrize(
    ("setting", "held"),
    [
        ({"influence_small_enterprise": 10}, 25),
        ({"influence_large_enterprise": 10}, 14),
        ({"influence_university": 10}, 15),
        ({"land_days": 1}, 21),
    ],
)
def test_the_numbers_are_settings(lab, setting, held):
    lab.set(**setting)
    lab.close(3)
    assert lab.influence("Nick") == [held]


@pytest.mark.parametrize(("built_day", "awards"), [(1, [1, 1]), (2, [0, 1]), (4, [0, 1]), (5, [0, 0])])
def test_an_object_built_during_play_counts_once_it_has_stood_a_whole_tact(built_day, awards):
    lab = play()
    lab.close(built_day - 1)
    assert not lab.reload(enterprises=ENTERPRISES[:1]).errors
    lab.close(7 - built_day)
    assert [sum(amount for amount, _text in lab.lines("Nick", day, "I2")) for day in (3, 6)] == awards


def test_it_goes_to_whoever_is_head_at_the_close_and_not_to_a_deputy(lab):
    lab.close(2)
    lab.do("Nick", "metagame.hand_over", organisation=lab.holder("North"), character=lab.holder("Eve"))
    lab.do("Eve", "metagame.name_deputy", organisation=lab.holder("North"), character=lab.holder("Nick"))
    lab.close()
    assert lab.influence("Nick", "Eve") == [0, 7]


def test_a_region_with_no_head_raises_an_alarm():
    lab = play(regions=["North,Land,,5,0,,,0", "South,Land,Sue,5,0,,,0"], enterprises=ENTERPRISES)
    lab.close(3)
    assert lab.alarms("North") == [("I2", "North has no head, so nobody gets its influence.")]
    assert lab.influence("North", "Pam") == [0, 0]


def test_a_country_with_one_region_is_headed_by_that_regions_head():
    lab = play(**ISLE)
    assert head_of(lab.holder("Isle")).name == "Sue"
    lab.do("Sue", "metagame.hand_over", organisation=lab.holder("Coast"), character=lab.holder("Eve"))
    assert head_of(lab.holder("Isle")).name == "Eve"
    lab.rule("metagame.appoint_head", organisation=lab.holder("Isle"), character=lab.holder("Ann"))
    assert head_of(lab.holder("Coast")).name == "Ann"


def test_an_only_region_with_no_head_of_its_own_takes_the_countrys():
    lab = play(**ISLE | {"regions": ["Coast,Isle,,5,0,,,0"]}, enterprises=["A,Cat,Coast,small,,1,0,0"])
    lab.close(3)
    assert lab.influence("Pam") == [1]


def test_a_country_with_two_regions_has_its_own_head(lab):
    lab.do("Nick", "metagame.hand_over", organisation=lab.holder("North"), character=lab.holder("Eve"))
    assert head_of(lab.holder("Land")).name == "Pam"
