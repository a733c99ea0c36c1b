import pytest

from economy.contracts.queries import own_contracts
from metagame.models import Office
from tests.metagame.support import by_master, pay, refused, told
from tests.world import ANNA, CENTRAL, COMPANY, MASTER, MAYOR, OLGA, PYOTR, URAL, VERA

pytestmark = pytest.mark.rule("G2")


def give(world, who, verb, organisation, character):
    fields = {"organisation": world.holder(organisation), "character": world.holder(character)}
    return world.do(who, f"metagame.{verb}", reason="Elected", **fields)


def officers(world, organisation):
    return dict(world.holder(organisation).officers.values_list("character__name", "is_head"))


def office(character, organisation):
    return Office.objects.get(character__name=character, organisation__name=organisation)


def pay_for(world, who, organisation):
    pay(world, giver=who, acting_for=world.holder(organisation))


@pytest.mark.parametrize(("who", "verb"), [(ANNA, "hand_over"), (MASTER, "appoint_head")])
def test_money_and_contracts_stay_and_the_former_head_loses_access_at_once(world, who, verb):
    [contract] = own_contracts(world.viewer(ANNA))
    give(world, who, verb, CENTRAL, VERA)
    assert officers(world, CENTRAL) == {VERA: True}
    assert (world.balance(CENTRAL), world.balance(ANNA), world.balance(VERA)) == (1000, 50, 1000)
    assert (list(own_contracts(world.viewer(VERA))), list(own_contracts(world.viewer(ANNA)))) == ([contract], [])
    assert not world.viewer(ANNA).sees(world.holder(CENTRAL).pk)
    with refused("not_found"):
        pay_for(world, ANNA, CENTRAL)
    with refused("not_found"):
        give(world, ANNA, "name_deputy", CENTRAL, ANNA)
    assert f"You no longer act for {CENTRAL}." in told(world, ANNA)
    assert f"You can now act for {CENTRAL}." in told(world, VERA)

    world.close(2)
    assert any(amount == -30 for _rule, amount, _text in world.statement(CENTRAL, 2))


def test_a_character_holds_several_offices(world):
    give(world, MASTER, "appoint_head", CENTRAL, VERA)
    give(world, PYOTR, "name_deputy", URAL, VERA)
    for organisation in (COMPANY, CENTRAL, URAL):
        pay_for(world, VERA, organisation)
    assert [world.balance(name) for name in (COMPANY, CENTRAL, URAL, VERA, MAYOR)] == [1990, 990, 290, 1000, 130]


def test_only_the_head_gives_out_offices(world):
    give(world, ANNA, "name_deputy", CENTRAL, PYOTR)
    for who in (PYOTR, OLGA):
        for verb in ("name_deputy", "hand_over"):
            with refused("not_found", field="organisation"):
                give(world, who, verb, CENTRAL, VERA)


def test_nobody_gets_an_office_twice(world):
    give(world, ANNA, "name_deputy", CENTRAL, PYOTR)
    for character in (ANNA, PYOTR):
        with refused("already_in_office"):
            give(world, ANNA, "name_deputy", CENTRAL, character)
    with refused("already_head"):
        give(world, ANNA, "hand_over", CENTRAL, ANNA)
    give(world, MASTER, "appoint_head", CENTRAL, ANNA)
    assert officers(world, CENTRAL) == {ANNA: True, PYOTR: False}


def test_a_deputy_can_become_the_head(world):
    give(world, ANNA, "name_deputy", CENTRAL, PYOTR)
    give(world, ANNA, "name_deputy", CENTRAL, OLGA)
    give(world, ANNA, "hand_over", CENTRAL, PYOTR)
    assert officers(world, CENTRAL) == {PYOTR: True, OLGA: False}


@pytest.mark.parametrize(
    ("who", "verb"), [(ANNA, "dismiss_deputy"), (PYOTR, "dismiss_deputy"), (MASTER, "vacate_office")]
)
def test_the_head_the_deputy_or_a_master_ends_a_deputyship(world, who, verb):
    give(world, ANNA, "name_deputy", CENTRAL, PYOTR)
    world.do(who, f"metagame.{verb}", office=office(PYOTR, CENTRAL), reason="Enough")
    assert officers(world, CENTRAL) == {ANNA: True}
    with refused("not_found"):
        pay_for(world, PYOTR, CENTRAL)


def test_a_deputy_dismisses_neither_the_head_nor_another_deputy(world):
    give(world, ANNA, "name_deputy", CENTRAL, PYOTR)
    give(world, ANNA, "name_deputy", CENTRAL, OLGA)
    for who, whom in [(PYOTR, ANNA), (PYOTR, OLGA), (ANNA, ANNA), (VERA, OLGA)]:
        with refused("not_found"):
            world.do(who, "metagame.dismiss_deputy", office=office(whom, CENTRAL))


def test_a_master_leaves_an_organisation_with_no_head(world):
    by_master(world, "vacate_office", office=office(ANNA, CENTRAL), reason="Arrested")
    assert (officers(world, CENTRAL), world.balance(CENTRAL)) == ({}, 1000)


def test_a_character_has_no_head(world):
    with refused("not_found"):
        give(world, MASTER, "appoint_head", ANNA, VERA)
