import pytest

from influence.awards.rules import Outcome, gdp_outcome
from metagame.clock.rules import die
from metagame.models import Game, Roll
from tests.economy.lab import play, refused

pytestmark = [pytest.mark.django_db, pytest.mark.rule("I3")]


def regions_with(*outputs, forecast=1000, game=("name,Lab", "gdp_band,10")):
    """Head 0 heads Region 0, and so on."""
    numbers = range(len(outputs))
    return play(
        game=game,
        cast=["Pam,0,0,", "Ivy,0,0,", *(f"Head {n},0,0," for n in numbers)],
        organisations=[],
        regions=[f"Region {n},Land,Head {n},1,0,{forecast},,0" for n in numbers],
        enterprises=[f"Mill {n},Ivy,Region {n},small,,1,{output},0" for n, output in enumerate(outputs)],
    )


def awards(lab, count, day=2):
    return [lab.lines(f"Head {n}", day, "I3")[0][0] for n in range(count)]


def test_the_head_personally_gets_the_award_of_the_band_with_its_exact_edges():
    lab = regions_with(899, 900, 999, 1000, 1100, 1101)
    lab.close()
    assert lab.influence("Head 3") == [0]
    lab.close()
    assert lab.influence(*(f"Head {n}" for n in range(6))) == [0, 10, 10, 20, 20, 30]
    assert lab.influence("Region 3", "Pam") == [0, 0]
    assert lab.lines("Head 1", 2, "I3") == [
        (
            10,
            "Region 1: 10 influence, as GDP 900 is under the forecast, within the band. "
            "The forecast was 1,000, and the band is 10%",
        )
    ]


@pytest.mark.parametrize(
    ("gdp", "band", "outcome"),
    [
        (899_999, 10, Outcome.FAR_BELOW),
        (999_999, 10, Outcome.BELOW),
        (1_100_001, 10, Outcome.FAR_ABOVE),
        (1_070_000, 7, Outcome.MET),
        (999_999, 0, Outcome.FAR_BELOW),
        (1_000_000, 0, Outcome.MET),
        (1_000_001, 0, Outcome.FAR_ABOVE),
    ],
)
def test_the_difference_is_not_rounded(gdp, band, outcome):
    assert gdp_outcome(gdp, 1_000_000, band) == outcome


def test_each_tact_is_measured_against_its_own_forecast():
    lab = regions_with(1000, forecast="")
    lab.tact(2)
    assert awards(lab, 1, day=2) + awards(lab, 1, day=4) == [20, 10]  # Against 1000, then 1030.


def test_a_forecast_of_zero_earns_nothing():
    lab = regions_with(1000, 0, forecast=0)
    lab.tact()
    assert lab.influence("Head 0", "Head 1") == [0, 0]
    assert lab.lines("Head 0", 2, "I3") == [(0, "Region 0: no influence, as its forecast was 0")]


def test_by_default_one_ten_sided_die_a_tact_sets_the_band_of_all_regions():
    lab = regions_with(*range(1010, 1111, 10), game=["name,Lab"])
    Game.objects.update(seed="fixed")
    lab.tact(2)
    first, second = Roll.objects.order_by("pk")
    assert (first.sides, second.sides) == (10, 10)
    assert awards(lab, 11) == [20] * first.value + [30] * (11 - first.value)
    assert lab.lines("Head 0", 4, "I3")[0][1].endswith(f"the die d10 gave a band of {second.value}%")
    assert {die("fixed", str(n), 10) for n in range(200)} == set(range(1, 11))


@pytest.mark.parametrize(("band", "expected"), [("5%", [20, 30]), ("6", [20, 20]), ("D1", [30, 30])])
def test_the_band_is_a_setting(band, expected):
    lab = regions_with(1050, 1060)
    lab.set(gdp_band=band)
    lab.tact()
    assert awards(lab, 2) == expected


def test_a_band_that_is_neither_a_die_nor_a_percentage_is_refused():
    lab = play()
    for band in ("d0", "2d6", "wide", "-1", "1.5"):
        with refused("invalid", "value"):
            lab.set(gdp_band=band)


def test_the_four_awards_are_settings():
    lab = regions_with(1, 999, 1000, 2000)
    lab.set(influence_gdp_far_below=1, influence_gdp_below=2, influence_gdp_met=3, influence_gdp_far_above=4)
    lab.tact()
    assert awards(lab, 4) == [1, 2, 3, 4]
