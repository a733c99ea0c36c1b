import pytest

from economy.models import Debt
from tests.economy.lab import play, refused, status

pytestmark = pytest.mark.django_db


@pytest.fixture
def lab():
    return play()


def fine(lab, name, amount, asset="money"):
    lab.rule("economy.fine", holder=lab.holder(name), asset=asset, amount=amount)


@pytest.mark.rule("E4", "E15")
def test_a_payment_is_met_as_far_as_it_can_be_and_both_sides_hear_of_the_debt(lab):
    lab.salary("Ann", "Cat", 130)
    lab.tact()
    assert lab.balances("Ann", "Cat") == [0, 100]
    assert lab.debts() == [("Ann", "Cat", 30)]
    told = "Ann could not pay 30 coins to Cat, and owes it. Contract: Deal"
    for name in ("Ann", "Cat"):
        assert told in lab.notices(name)
        assert lab.lines(name, 2, "E4") == [(0, told)]


@pytest.mark.rule("E4")
def test_a_debt_is_collected_before_a_contract_that_was_signed_earlier(lab):
    lab.salary("Ann", "Ivy", 100)
    lab.salary("Ann", "Cat", 30, tacts=1)
    lab.tact()
    lab.grant("Ann", 50)
    lab.tact()
    assert lab.balances("Ann", "Cat", "Ivy") == [0, 30, 120]
    assert lab.debts() == [("Ann", "Ivy", 80)]
    assert lab.lines("Cat", 4, "E4") == [(30, "Debt from day 2. Contract: Deal")]


@pytest.mark.rule("E4")
def test_debts_are_collected_oldest_first_and_in_part_until_they_are_paid(lab):
    lab.salary("Cat", "Ivy", 30, tacts=1)
    lab.salary("Cat", "Eve", 30, tacts=1)
    lab.tact()
    lab.grant("Cat", 40)
    lab.close()
    assert lab.balance("Cat") == 40, "dues wait for the tact's close"
    lab.close()
    assert (lab.balances("Ivy", "Eve"), lab.debts()) == ([30, 10], [("Cat", "Eve", 20)])
    lab.grant("Cat", 40)
    lab.tact()
    assert (lab.balances("Cat", "Eve"), lab.debts()) == ([20, 30], [])


@pytest.mark.rule("E4")
def test_a_debt_waits_for_a_later_close_than_the_one_that_made_it(lab):
    lab.salary("Cat", "Ivy", 30, tacts=1)
    lab.salary("Ann", "Cat", 50, tacts=1)
    lab.tact()
    assert (lab.balance("Cat"), lab.debts()) == (50, [("Cat", "Ivy", 30)])


@pytest.mark.rule("E4", "E9")
def test_tax_owed_since_production_is_not_collected_in_the_same_closes_dues():
    lab = play(
        countries=["Land,Pam,60,0"],
        regions=["North,Land,Nick,5,50,,,0", "South,Land,Sue,5,0,,,0"],
        enterprises=["Mill,Cat,North,small,,1,100,0", "Far,Cat,South,small,,1,100,0"],
    )
    lab.tact()
    assert (lab.balance("Cat"), lab.debts()) == (40, [("Cat", "North", 10)])


@pytest.mark.rule("E4")
def test_a_fine_in_money_beyond_the_balance_is_a_debt_to_the_bank(lab):
    fine(lab, "Ann", 120)
    assert (lab.balance("Ann"), lab.debts()) == (0, [("Ann", None, 20)])
    lab.pay("Bob", "Ann", 50)
    lab.tact()
    assert (lab.balance("Ann"), lab.debts()) == (30, [])


@pytest.mark.rule("E4")
def test_a_fine_in_influence_comes_off_later_awards_and_not_off_gifts(lab):
    fine(lab, "Cat", 5, "influence")
    lab.pay("Ann", "Cat", 4, "influence")
    lab.tact()
    assert (lab.influence("Cat"), lab.debts()) == ([4], [("Cat", None, 5)])
    lab.rule("influence.grant", to=lab.holder("Cat"), amount=3)
    assert (lab.influence("Cat"), lab.debts()) == ([4], [("Cat", None, 2)])
    lab.rule("influence.grant", to=lab.holder("Cat"), amount=3)
    assert (lab.influence("Cat"), lab.debts()) == ([5], [])


@pytest.mark.rule("E4")
def test_fines_in_influence_come_off_an_award_of_the_close():
    lab = play(enterprises=["Mill,Bob,North,small,,1,1000,600"])
    fine(lab, "Nick", 5, "influence")
    fine(lab, "Nick", 18, "influence")
    lab.tact()
    assert (lab.influence("Nick"), lab.debts()) == ([0], [("Nick", None, 3)])  # The award is 20.


@pytest.mark.rule("E4")
def test_influence_owed_under_a_contract_is_an_ordinary_debt(lab):
    lab.salary("Cat", "Ivy", 2, "influence", tacts=1)
    lab.tact()
    lab.pay("Ann", "Cat", 3, "influence")
    lab.tact()
    assert lab.influence("Cat", "Ivy") == [1, 2]


@pytest.mark.rule("G17")
def test_a_debt_that_is_written_off_is_never_collected(lab):
    lab.salary("Cat", "Ivy", 30, tacts=1)
    lab.tact()
    lab.rule("economy.write_off_debt", debt=Debt.objects.get())
    lab.grant("Cat", 50)
    lab.tact()
    assert (lab.balances("Cat", "Ivy"), lab.debts()) == ([50, 0], [])
    assert "The masters wrote off 30 coins owed by Cat: test" in lab.notices("Ivy")


@pytest.mark.rule("G17")
def test_a_removed_character_pays_creditors_and_leaves_the_rest_to_the_bank(lab):
    contract, draft = lab.salary("Ann", "Cat", 130), lab.draft("Ann", "Bob")
    lab.tact()
    lab.grant("Ann", 50)
    lab.rule("metagame.remove_character", character=lab.holder("Ann"))
    assert (lab.balances("Ann", "Cat"), lab.influence("Ann"), lab.debts()) == ([0, 130], [0], [])
    assert (status(contract), status(draft)) == ("ended", "dropped")


@pytest.mark.rule("G17")
def test_a_character_who_owns_property_is_not_removed(lab):
    with refused("owns_property") as caught:
        lab.rule("metagame.remove_character", character=lab.holder("Ivy"))
    assert "Robots" in caught.value.message
