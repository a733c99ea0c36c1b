import pytest

from tests.economy.lab import play, refused

pytestmark = [pytest.mark.django_db, pytest.mark.rule("U16")]

MILLS = ["Mill,Cat,North,small,,1,1000,600", "Far,Ivy,South,small,,1,1000,600"]


def with_levels(*levels, money=9000):
    universities = [f"School {n},North,Rita,{level},{money}," for n, level in enumerate(levels)]
    return play(universities=universities, enterprises=MILLS)


@pytest.mark.parametrize(
    ("levels", "setting", "profit"),
    [
        ((2, 3), {}, 1150 - 570),
        ((4, 4, 2), {}, 1300 - 540),
        ((4, 4, 3), {}, 1300 - 540),
        ((4, 4, 3), {"most_education": 20}, 1330 - 534),
    ],
)
def test_education_is_the_sum_of_the_regions_own_levels_up_to_ten(levels, setting, profit):
    lab = with_levels(*levels)
    lab.set(**setting)
    lab.tact()
    assert lab.balances("Cat", "Ivy") == [profit, 400]


def test_a_level_lost_at_a_close_still_counts_in_it():
    lab = with_levels(2, money=0)
    lab.tact(3)
    assert [lab.lines("Cat", day, "E8")[0][0] for day in (2, 4, 6)] == [1060 - 588, 1030 - 594, 400]


@pytest.mark.rule("G17")
def test_a_level_that_a_master_sets_before_the_deadline_counts():
    lab = with_levels(1)
    school = lab.university("School 0")
    lab.close()
    for level in (0, 5):
        with refused("invalid", "level"):
            lab.rule("universities.set_level", university=school, level=level)
    lab.rule("universities.set_level", university=school, level=4)
    lab.close()
    assert lab.balance("Cat") == 1120 - 576
