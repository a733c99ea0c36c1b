import pytest

from economy.models import Entry
from metagame.models import Line
from tests.economy.lab import play, refused

pytestmark = [pytest.mark.django_db, pytest.mark.rule("I1")]


@pytest.fixture
def lab():
    return play()


def test_cards_are_given_and_sold(lab):
    lab.pay("Ann", "Cat", 2, "influence")
    sale = lab.draft("Ann", "Firm")
    lab.add_payment(sale, "Ann", "Firm", 3, "once", "influence")
    lab.add_payment(sale, "Firm", "Ann", 300, "once")
    lab.sign(sale)
    assert (lab.influence("Ann", "Cat", "Firm"), lab.balance("Ann")) == ([0, 2, 3], 400)


def test_a_master_grants_cards_with_a_reason(lab):
    with refused("invalid", "reason"):
        lab.rule("influence.grant", to=lab.holder("Cat"), amount=3, reason="")
    lab.rule("influence.grant", to=lab.holder("Cat"), amount=3, reason="A fine speech")
    assert (lab.influence("Cat"), lab.balance("Cat")) == ([3], 0)
    assert lab.notices("Cat") == ["The masters granted Cat 3 influence: A fine speech"]
    lab.close()
    assert lab.statement("Cat", 1) == [("I1", 3, "From the masters: A fine speech")]


@pytest.mark.parametrize(("quietly", "named"), [(False, {"Ann", "Cat"}), (True, {""})])
def test_a_master_moves_stolen_cards_and_can_hide_the_thief(lab, quietly, named):
    lab.close()
    sides = {"holder": lab.holder("Ann"), "to": lab.holder("Cat")}
    lab.rule("economy.move", asset="influence", amount=4, quietly=quietly, **sides)
    lab.close()
    assert lab.influence("Ann", "Cat") == [1, 4]
    assert set(Line.objects.filter(day=2, rule="I1").values_list("other", flat=True)) == named
    assert Entry.objects.filter(source__holder=sides["holder"], target__holder=sides["to"]).exists() != quietly
    assert "Cat" not in "".join(lab.notices("Ann"))
