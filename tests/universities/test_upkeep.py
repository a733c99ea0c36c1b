import pytest

from economy.models import Contract
from tests.economy.lab import play, refused, status
from universities.campus import rules

pytestmark = [pytest.mark.django_db, pytest.mark.rule("U9")]

TWO_COURSES = ["Alpha,Robots,Ivy,1,0", "Alpha,Lasers,Ivy,2,0"]
EVERY_LEVEL = [f"Level {level},North,Rita,{level},1000," for level in (1, 2, 3, 4)]


def sponsored(budget, money=0, fee=0):
    return play(
        countries=[f"Land,Pam,0,{budget}"],
        universities=[f"Alpha,North,Rita,2,{money},Land"],
        courses=[f"Alpha,Robots,Ivy,1,{fee}", "Alpha,Lasers,Ivy,1,0"],
    )


def draft_sponsorship(lab, who, sponsor):
    fields = {"university": lab.university("Alpha"), "sponsor": lab.holder(sponsor)}
    return Contract.objects.get(uid=lab.do(who, "universities.draft_sponsorship", **fields).id)


@pytest.mark.parametrize(
    ("setting", "left"),
    [
        ({}, [900, 800, 600, 200]),
        ({f"upkeep_level_{level}": level for level in (1, 2, 3, 4)}, [999, 998, 997, 996]),
    ],
)
def test_each_tact_a_university_pays_for_its_level(setting, left):
    lab = play(universities=EVERY_LEVEL)
    lab.set(**setting)
    lab.close()
    assert lab.balance("Level 1") == 1000
    lab.close()
    assert lab.balances("Level 1", "Level 2", "Level 3", "Level 4") == left


@pytest.mark.parametrize(("setting", "each"), [({}, 20), ({"upkeep_course": 35}, 35)])
def test_then_it_pays_for_each_course(setting, each):
    lab = play(universities=["Alpha,North,Rita,2,1000,"], courses=TWO_COURSES)
    lab.set(**setting)
    lab.tact()
    assert lab.lines("Alpha", 2, "U9") == [
        (-200, "Upkeep of level 2"),
        (-each, "Upkeep of the course “Robots”"),
        (-each, "Upkeep of the course “Lasers”"),
    ]


@pytest.mark.parametrize(
    ("money", "level", "left", "chips", "rating"),
    [
        (240, 2, 0, (2, 4), 3),
        (239, 2, 19, (2, 0), 1),
        (200, 2, 0, (0, 0), 0),
        (199, 1, 159, (2, 4), 3),
        (39, 1, 19, (2, 0), 1),
        (19, 1, 19, (0, 0), 0),
    ],
)
def test_what_it_cannot_pay_for_costs_the_level_or_the_newest_courses(money, level, left, chips, rating):
    lab = play(universities=[f"Alpha,North,Rita,2,{money},"], courses=TWO_COURSES)
    lab.tact()
    assert (lab.level("Alpha"), lab.balance("Alpha"), lab.debts()) == (level, left, [])
    assert (lab.chips_of("Alpha"), lab.chips_of("Alpha", "Lasers")) == chips
    assert lab.university("Alpha").ratings.get().education == rating


def test_the_oldest_course_is_the_first_published_and_an_unpaid_one_comes_back():
    lab = play(universities=["Alpha,North,Rita,2,220,"])
    for technology in ("Robots", "Lasers"):
        lab.sign(lab.draft_course("Alpha", technology))
    for technology in ("Lasers", "Robots"):
        lab.publish("Alpha", technology)
        lab.grade("Alpha", 1, technology)
    lab.tact()
    assert (lab.chips_of("Alpha"), lab.chips_of("Alpha", "Lasers")) == (0, 2)
    assert lab.alarms("Alpha") == [
        ("U9", "Alpha could not pay for the course “Robots”, which gives no chips or rating this tact.")
    ]
    lab.grant("Alpha", 240)
    lab.tact()
    assert lab.chips_of("Alpha") == 2


def test_an_authors_fee_is_paid_before_upkeep_and_can_cost_the_level():
    lab = play(universities=["Alpha,North,Rita,2,220,"], courses=["Alpha,Robots,Ivy,1,30"])
    lab.tact()
    assert lab.balances("Ivy", "Alpha") == [30, 170]
    assert lab.alarms("Alpha") == [("U9", "Alpha falls to level 1: it could not pay its level's upkeep of 200.")]


@pytest.mark.rule("E15")
def test_a_sponsor_pays_the_whole_upkeep_however_rich_the_university():
    lab = sponsored(budget=240, money=1000, fee=30)
    lab.tact()
    assert lab.balances("Land", "Alpha", "Ivy") == [0, 970, 30]
    assert lab.lines("Land", 2, "U9") == [(-240, "Budget of Alpha: 240 = level 200 + courses 2 × 20")]


def test_the_budget_comes_just_before_upkeep_so_authors_and_creditors_get_none_of_it():
    lab = sponsored(budget=1000, fee=30)
    lab.tact(2)
    assert (lab.balances("Land", "Alpha", "Ivy"), lab.level("Alpha")) == ([520, 0, 0], 2)
    assert lab.debts() == [("Alpha", "Ivy", 30)] * 2


@pytest.mark.parametrize(("money", "level"), [(240, 2), (40, 1)])
def test_a_sponsor_that_is_short_pays_nothing_and_owes_nothing(money, level):
    lab = sponsored(budget=239, money=money)
    lab.tact()
    assert (lab.balances("Land", "Alpha"), lab.level("Alpha"), lab.debts()) == ([239, 0], level, [])
    assert lab.lines("Land", 2, "U9") == [(0, "The sponsor of Alpha does not have 240, and pays nothing.")]


def test_universities_pay_in_the_order_founded():
    names = ["Zeta", "Alpha", "Mu"]
    lab = play(countries=["Land,Pam,0,450"], universities=[f"{name},North,Rita,2,0,Land" for name in names])
    lab.tact()
    assert [lab.level(name) for name in names] == [2, 2, 1]


@pytest.mark.rule("E15", "E16")
def test_a_sponsorship_pays_from_its_signing_to_the_end_of_the_tact_of_its_notice():
    lab = play(countries=["Land,Pam,0,1000"], universities=["Alpha,North,Rita,1,1000,"])
    contract = lab.sign(draft_sponsorship(lab, "Rita", "Land"), "Alpha")
    lab.tact()
    assert lab.balance("Land") == 1000
    lab.sign(contract, "Land")
    lab.act("Land", "economy.give_notice", contract=contract)
    lab.tact(2)
    assert lab.balances("Land", "Alpha") == [900, 800]


def test_a_sponsorship_is_drafted_by_one_of_its_sides_with_one_treasury():
    lab = sponsored(budget=0)
    with refused("not_a_party"):
        draft_sponsorship(lab, "Sue", "North")
    with refused("not_found", "sponsor"):
        draft_sponsorship(lab, "Rita", "Firm")
    second = draft_sponsorship(lab, "Nick", "North")
    with refused("already_sponsored"):
        lab.sign(second)
    assert status(second) == "draft"


def test_courses_that_cost_nothing_are_all_taught():
    assert rules.upkeep(0, 100, 0, 3) == rules.Upkeep(level_paid=False, courses_paid=3)
    assert rules.upkeep(0, 0, 20, 3) == rules.Upkeep(level_paid=True, courses_paid=0)
