import pytest
from django.db import IntegrityError, transaction

from economy.land import queries, rules
from economy.models import Country, Enterprise, SlotObject
from tests.economy.lab import errors, play, refused

pytestmark = pytest.mark.django_db

MILL = "Mill,Cat,North,small,,1,1000,600"


def figures(lab, name="North"):
    region = lab.region(name)
    return region.gdp, region.forecast


@pytest.mark.rule("E5")
def test_everyone_sees_countries_regions_heads_and_what_stands_where():
    lab = play(enterprises=[MILL], universities=["Alpha,North,Rita,1,0,"])
    viewer = lab.viewer("Eve")
    assert [(each.name, each.head_name, each.treasury.kind) for each in queries.countries(viewer)] == [
        ("Land", "Pam", "treasury")
    ]
    assert [
        (each.name, each.country.name, each.head_name, each.treasury.name, each.free_slots)
        for each in queries.regions(viewer)
    ] == [("North", "Land", "Nick", "North", 3), ("South", "Land", "Sue", "South", 5)]
    taken = queries.slots(viewer).exclude(occupant=None)
    assert [(slot.region.name, slot.occupant.name) for slot in taken] == [("North", "Alpha"), ("North", "Mill")]


@pytest.mark.rule("E5")
def test_the_database_keeps_a_slot_to_one_object():
    lab = play(enterprises=[MILL])
    mill = lab.get(Enterprise, "Mill")
    with pytest.raises(IntegrityError), transaction.atomic():
        SlotObject.objects.create(game=lab.game, name="X", slot=mill.slot, kind="x", owner=mill.owner, built_day=0)


@pytest.mark.rule("E5")
def test_enterprises_and_universities_compete_for_the_same_slots():
    found = errors(regions=["North,Land,Nick,1,0,,,0"], universities=["Alpha,North,Rita,1,0,"], enterprises=[MILL])
    assert found == [("enterprises", 2, "region", "North has no free slot left. Give it more slots.")]


@pytest.mark.rule("E5", "G17")
def test_a_master_adds_and_removes_only_free_slots():
    lab = play(enterprises=[MILL])
    for slots in (7, 1, 2):
        lab.rule("economy.correct_region", region=lab.region("North"), slots=slots, population=5)
        assert (lab.free_slots("North"), lab.region("North").population) == (slots - 1, 5)
    with refused("slots_in_use", "slots"):
        lab.rule("economy.correct_region", region=lab.region("North"), slots=0, population=5)
    assert lab.get(Country, "Land").regions.count() == 2


@pytest.mark.rule("E10")
def test_gdp_is_the_revenue_of_the_regions_own_enterprises_and_no_transfers():
    lab = play(enterprises=[MILL, "Works,Ivy,North,large,,2,250,10", "Far,Cat,South,small,,1,70,10"])
    lab.pay("Ann", "North", 50)
    lab.salary("Bob", "Cat", 50)
    lab.tact()
    assert (lab.region("North").gdp, lab.region("South").gdp) == (1500, 70)


@pytest.mark.rule("E10", "G14")
def test_the_first_forecast_is_the_first_gdp_and_the_next_grows_from_it():
    lab = play(enterprises=["Mill,Cat,North,small,,1,1090,600"])
    lab.tact()
    assert figures(lab) == (1090, 1122)
    assert lab.lines("North", 2, "E10") == [
        (
            0,
            "North: GDP 1,090 against a forecast of 1,090. "
            "Next forecast 1,122 = 103% of the larger of 1,090 and 95% of 1,090",
        )
    ]
    lab.tact()
    assert figures(lab) == (1090, 1122)
    assert list(lab.region("North").history.order_by("tact").values_list("gdp", "forecast")) == [
        (1090, 1090),
        (1090, 1122),
    ]


@pytest.mark.rule("E10")
@pytest.mark.parametrize(
    ("setting", "forecast"), [({}, 1955), ({"forecast_growth": 110}, 2088), ({"forecast_floor": 60}, 1234)]
)
def test_a_masters_forecast_that_was_missed_comes_down_slowly(setting, forecast):
    lab = play(enterprises=[MILL])
    lab.set(**setting)
    lab.rule("economy.set_forecast", region=lab.region("North"), forecast=1999)
    lab.tact()
    # 95% of 1999 is 1899.05 and 103% of 1899 is 1955.97. Rounding only once would give 1956.
    assert figures(lab) == (1000, forecast)
    assert lab.influence("Nick") == [0]


@pytest.mark.rule("E10")
@pytest.mark.parametrize(("gdp", "expected"), [(0, 978), (950, 978), (951, 979), (2000, 2060)])
def test_the_next_forecast_takes_the_larger_base(gdp, expected):
    assert rules.next_forecast(gdp, 1000, 103, 95) == expected
