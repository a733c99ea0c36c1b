import pytest

from metagame.models import Request
from tests.economy.lab import play, refused

pytestmark = pytest.mark.django_db


def teaching(quality, level=3, money=9000):
    return play(universities=[f"Alpha,North,Rita,{level},{money},"], courses=[f"Alpha,Robots,Ivy,{quality},0"])


@pytest.fixture
def lab():
    """Two stores, and no course to refill them."""
    return play(universities=["Alpha,North,Rita,1,9000,", "Beta,South,Rob,1,9000,"])


def give(lab, giver, receiver, count):
    lab.pay(giver, receiver, count, lab.chips("Robots"))


def grant(lab, name, count):
    lab.grant(name, count, lab.chips("Robots"))


@pytest.mark.rule("U5", "G14")
@pytest.mark.parametrize(
    ("quality", "level", "chips", "formula"),
    [
        (1, 3, 3, "3 chips = quality 1 × level 3"),
        (1, 1, 1, "1 chip = quality 1 × level 1"),
        (2, 4, 8, "8 chips = quality 2 × level 4"),
        (0, 4, 0, "0 chips = quality 0 × level 4"),
    ],
)
def test_a_course_yields_quality_times_level_as_the_next_tact_begins(quality, level, chips, formula):
    lab = teaching(quality, level)
    lab.close()
    assert lab.chips_of("Alpha") == 0
    lab.close()
    assert (lab.chips_of("Alpha"), lab.chips_of("Alpha", "Lasers")) == (chips, 0)
    assert lab.lines("Alpha", 2, "U5") == [(chips, formula)]


@pytest.mark.rule("U5", "U9")
def test_chips_go_by_the_level_held_during_the_tact():
    lab = teaching(2, money=20)
    lab.tact()
    assert (lab.level("Alpha"), lab.chips_of("Alpha")) == (2, 6)


@pytest.mark.rule("U5", "U6")
def test_a_grade_in_time_brings_no_chips_before_the_close():
    lab = teaching("")
    lab.close()
    lab.grade("Alpha", 2)
    assert lab.chips_of("Alpha") == 0
    lab.close()
    assert lab.chips_of("Alpha") == 6


@pytest.mark.rule("U6", "U7")
def test_a_late_grade_brings_the_missed_chips_once_for_the_running_tact():
    lab = teaching("")
    lab.tact()
    assert (lab.chips_of("Alpha"), [rule for rule, _text in lab.alarms("Alpha")]) == (0, ["U6"])
    lab.grade("Alpha", 1)
    lab.grade("Alpha", 2, reason="Better than it seemed")
    assert lab.chips_of("Alpha") == 3
    lab.tact()
    assert lab.lines("Alpha", 3, "U6") == [(3, "For tact 1, graded late: 3 chips = quality 1 × level 3")]
    assert lab.chips_of("Alpha") == 6


@pytest.mark.rule("U6")
def test_each_missed_tact_counts_by_its_own_level_and_only_if_it_was_paid_for():
    lab = teaching("", level=4, money=40)
    lab.tact(3)  # It falls each time, and can pay for the course at levels 4 and 3 only.
    lab.grade("Alpha", 2)
    assert (lab.level("Alpha"), lab.chips_of("Alpha")) == (1, 8 + 6)


@pytest.mark.rule("U6")
def test_chips_graded_while_the_tacts_close_is_awaited_are_not_lost_at_that_close():
    lab = teaching("")
    lab.close(3)
    lab.pass_time(hours=24, minutes=1)
    lab.grade("Alpha", 1)
    lab.close()
    assert lab.chips_of("Alpha") == 3 + 3
    lab.tact()
    assert lab.chips_of("Alpha") == 3


@pytest.mark.rule("U6")
def test_a_course_that_has_ended_still_gets_the_chips_that_it_missed():
    lab = teaching("")
    lab.act("Alpha", "economy.give_notice", contract=lab.course("Alpha").contract)
    lab.tact()
    assert Request.objects.get().status == Request.Status.WAITING
    lab.grade("Alpha", 1)
    assert lab.chips_of("Alpha") == 3


@pytest.mark.rule("U6")
def test_a_course_that_ends_with_nothing_missed_needs_no_grade():
    lab = teaching("")
    lab.rule("economy.annul_contract", contract=lab.course("Alpha").contract)
    assert Request.objects.get().status == Request.Status.WITHDRAWN
    with refused("not_found", "course"):
        lab.grade("Alpha", 1)


@pytest.mark.rule("U7")
def test_chips_in_the_store_are_lost_at_the_close_after_the_one_that_made_them():
    lab = teaching(1)
    lab.close(3)
    give(lab, "Alpha", "Firm", 1)
    assert lab.chips_of("Alpha") == 2
    lab.close()
    assert lab.lines("Alpha", 4, "U7") == [(-2, "Unused chips that arrived in tact 2 are lost")]
    assert (lab.chips_of("Alpha"), lab.chips_of("Firm")) == (3, 1)
    lab.close()
    assert lab.chips_of("Firm") == 1
    lab.close()
    assert lab.chips_of("Firm") == 0


@pytest.mark.rule("U7")
def test_chips_are_lost_in_any_universitys_store_but_not_in_its_rectors_pocket(lab):
    grant(lab, "Alpha", 5)
    give(lab, "Alpha", "Beta", 2)
    give(lab, "Alpha", "Rita", 3)
    lab.tact()
    assert (lab.chips_of("Beta"), lab.chips_of("Rita")) == (0, 3)


@pytest.mark.rule("U7")
def test_passing_chips_on_never_renews_them(lab):
    grant(lab, "Ann", 4)
    lab.tact()
    give(lab, "Ann", "Bob", 1)
    give(lab, "Ann", "Alpha", 1)
    lab.rule(
        "economy.move",
        holder=lab.holder("Ann"),
        to=lab.holder("Cat"),
        asset=lab.chips("Robots"),
        amount=1,
        quietly=True,
    )
    lab.tact()
    assert [lab.chips_of(name) for name in ("Ann", "Bob", "Alpha", "Cat")] == [0, 0, 0, 0]


@pytest.mark.rule("U7")
def test_the_oldest_chips_are_used_first(lab):
    grant(lab, "Ann", 2)
    lab.tact()
    grant(lab, "Ann", 5)
    give(lab, "Ann", "Bob", 3)
    lab.tact()
    assert (lab.chips_of("Ann"), lab.chips_of("Bob")) == (4, 1)


@pytest.mark.rule("U7")
@pytest.mark.parametrize(
    ("setting", "held"),
    [
        ({}, [(0, 1), (0, 0), (0, 0)]),
        ({"chip_tacts": 2}, [(1, 1), (0, 1), (0, 0)]),
        ({"chip_extra_tacts": 0}, [(0, 0), (0, 0), (0, 0)]),
    ],
)
def test_the_life_of_chips_is_a_setting(lab, setting, held):
    lab.set(**setting)
    grant(lab, "Alpha", 1)
    grant(lab, "Ann", 1)
    for expected in held:
        lab.tact()
        assert (lab.chips_of("Alpha"), lab.chips_of("Ann")) == expected


@pytest.mark.rule("E15", "U7")
def test_a_university_delivers_the_chips_it_owes_as_they_arrive(db):
    lab = play(universities=["Uni,North,Rita,3,5000,"], courses=["Uni,Robots,Ivy,1,0"])
    lab.salary("Uni", "Ann", 2, asset=lab.chips("Robots"))
    lab.salary("Uni", "Bob", 2, asset=lab.chips("Robots"))
    lab.tact()
    assert [lab.chips_of(name) for name in ("Uni", "Ann", "Bob")] == [0, 2, 1]
    assert lab.debts() == [("Uni", "Bob", 1)]
    lab.tact()
    assert [lab.chips_of(name) for name in ("Uni", "Ann", "Bob")] == [0, 4, 2]
