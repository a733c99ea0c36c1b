import pytest

from tests.economy.lab import play, refused
from universities.campus import rules

pytestmark = pytest.mark.django_db

NAMES = ("Alpha", "Beta", "Gamma")
THREE = [f"{name},North,Rita,3,9000," for name in NAMES]


@pytest.fixture
def lab():
    lab = play(universities=THREE)
    for name in NAMES:
        lab.grant(name, 10, "influence")
    return lab


def tact_with(lab, *points):
    for name, science in zip(NAMES, points, strict=True):
        if science:
            lab.points(name, science=science)
    lab.tact()


@pytest.mark.rule("U12", "G14")
def test_the_rating_adds_the_qualities_of_courses_and_this_tacts_points():
    lab = play(universities=THREE, courses=["Alpha,Robots,Ivy,1,0", "Alpha,Lasers,Ivy,2,0", "Alpha,Drones,Ivy,,0"])
    lab.points("Alpha", science=5, public=1)
    lab.points("Alpha", science=-1, public=1)
    lab.points("Beta", public=4)
    lab.tact(2)
    assert lab.lines("Alpha", 2, "U12") == [
        (0, "Rating 9 = education 3 + science 4 + public 2: place 1 of 3"),
        (3, "First place in the universities' rating"),
    ]
    assert lab.lines("Gamma", 2, "U12")[0] == (0, "Rating 0 = education 0 + science 0 + public 0: place 3 of 3")
    assert lab.lines("Alpha", 4, "U12")[0] == (0, "Rating 3 = education 3 + science 0 + public 0: place 1 of 3")


@pytest.mark.rule("U12")
@pytest.mark.parametrize(
    ("points", "influence"),
    [
        ((1, 2, 0), [10, 13, 8]),
        ((2, 2, 1), [13, 13, 8]),
        ((2, 1, 1), [13, 10, 10]),
        ((1, 1, 1), [10, 10, 10]),
    ],
)
def test_the_best_gains_and_the_worst_loses_in_its_own_account(lab, points, influence):
    tact_with(lab, *points)
    assert lab.influence(*NAMES, "Rita") == [*influence, 0]


@pytest.mark.rule("U12")
def test_the_gain_and_the_loss_are_settings(lab):
    lab.set(rating_best_gains=7, rating_worst_loses=5)
    tact_with(lab, 2, 1, 0)
    assert lab.influence(*NAMES) == [17, 10, 5]


@pytest.mark.rule("U12", "E4")
def test_a_loss_beyond_the_balance_comes_off_the_next_gain():
    lab = play(universities=THREE)
    tact_with(lab, 2, 1, 0)
    assert lab.lines("Gamma", 2, "E4") == [(0, "The rest of the fine, 2 influence, will come off later awards.")]
    tact_with(lab, 0, 0, 1)
    assert (lab.influence("Gamma"), lab.debts()) == ([1], [])


@pytest.mark.rule("U12")
def test_a_university_is_not_ranked_in_the_tact_of_its_founding(lab):
    assert not lab.reload(universities=[*THREE, "Delta,South,Rob,1,9000,"]).errors
    tact_with(lab, 3, 2, 1)
    assert (lab.influence("Gamma"), lab.lines("Delta", 2, "U12")) == ([8], [])
    tact_with(lab, 3, 2, 1)
    assert (lab.influence("Gamma"), lab.debts()) == ([8], [("Delta", None, 2)])


@pytest.mark.rule("U12")
def test_places_are_shared_and_one_university_alone_is_neither_best_nor_worst():
    assert rules.rank({1: 5, 2: 5, 3: -1, 4: 0}) == rules.Ranking({1: 1, 2: 1, 3: 4, 4: 3}, [1, 2], 3)
    assert rules.rank({1: 5}) == rules.Ranking({1: 1}, [], None)
    assert rules.rank({}) == rules.Ranking({}, [], None)


@pytest.mark.rule("U12")
def test_an_award_of_no_points_is_refused(lab):
    with refused("invalid", "science"):
        lab.points("Alpha")


LAST, SHARED, FIRST = (1, 1, 0), (1, 0, 0), (0, 0, 1)


@pytest.mark.rule("U13")
@pytest.mark.parametrize(
    ("setting", "tacts", "levels"),
    [
        ({}, [LAST] * 4, [3, 2, 2, 1]),
        ({}, [LAST, FIRST, LAST, SHARED, LAST], [3] * 5),
        ({"last_places": 3}, [LAST] * 3, [3, 3, 2]),
    ],
)
def test_last_place_twice_running_costs_a_level_and_the_count_starts_again(lab, setting, tacts, levels):
    lab.set(**setting)
    for points, level in zip(tacts, levels, strict=True):
        tact_with(lab, *points)
        assert lab.level("Gamma") == level


@pytest.mark.rule("U13")
def test_no_university_loses_two_levels_at_one_close():
    lab = play(universities=[*THREE[:2], "Gamma,North,Rita,3,400,"])
    tact_with(lab, *LAST)
    tact_with(lab, *LAST)
    assert lab.level("Gamma") == 2
    lab.grant("Gamma", 200)
    tact_with(lab, *LAST)
    assert lab.level("Gamma") == 2
