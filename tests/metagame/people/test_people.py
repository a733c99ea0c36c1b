"""Characters, organisations, slips, briefings, relatives and certificates."""

import pytest

from metagame.accounts import slips
from metagame.games.queries import games_of, logged_actions
from metagame.inbox.queries import requests
from metagame.live.queries import notices
from metagame.models import Certificate, Character, Holder, Office, Request, Slip, Tie
from metagame.people import queries
from tests.metagame.support import by_master, pay, refused, told
from tests.world import ANNA, CENTRAL, COMPANY, ILYA, MASTER, MAYOR, OLGA, PYOTR, VERA, World, first_tacts


def decree(world, verb, /, **fields):
    return by_master(world, verb, reason="The plot needs it", **fields)


@pytest.mark.rule("G1")
def test_a_new_character_can_be_played(world):
    answer = decree(world, "add_character", name=" Борис   Новый ", role="courier", briefing="Run.")
    character = Character.objects.get(uid=answer.id)
    assert (character.name, character.role, character.briefing) == ("Борис Новый", "courier", "Run.")
    world.grant("Борис Новый", 10)
    pay(world, giver="Борис Новый")
    assert world.balance(MAYOR) == 110


@pytest.mark.rule("G1")
@pytest.mark.parametrize("kind", ["treasury", "company", "newspaper", "service", "lifestyle"])
def test_an_organisation_owns_things_and_its_head_acts_for_it(world, kind):
    decree(world, "add_organisation", name="Заря", kind=kind, head=world.holder(ANNA))
    world.grant("Заря", 30)
    pay(world, giver=ANNA, acting_for=world.holder("Заря"))
    assert (world.holder("Заря").kind, world.balance("Заря"), world.balance(ANNA)) == (kind, 20, 50)
    with refused("not_found", field="acting_for"):
        pay(world, giver=PYOTR, acting_for=world.holder("Заря"))


def test_an_organisation_needs_no_head_and_is_not_a_university(world):
    decree(world, "add_organisation", name="Заря", kind="company")
    assert not world.holder("Заря").officers.exists()
    with refused("invalid", field="kind"):
        decree(world, "add_organisation", name="Вуз", kind="university")


@pytest.mark.parametrize("name", ["петр елкин", "СТАНКОПРОМ", "москва"])
def test_names_are_unique_however_they_are_typed(world, name):
    with refused("name_taken", field="name"):
        decree(world, "add_character", name=name)
    with refused("name_taken", field="name"):
        decree(world, "add_organisation", name=name, kind="company")


@pytest.mark.rule("G1")
def test_one_login_plays_in_two_games_and_nothing_of_one_shows_in_the_other(world):
    other = World(first_tacts("Other")).start()
    login = world.user(VERA)
    slips.login_for(other.get(Character, ANNA), joining=login)
    assert {game.name for game in games_of(login)} == {"First tacts", "Other"}
    assert [game.name for game in games_of(world.master)] == ["First tacts"]
    assert (world.viewer(login).character.name, other.viewer(login).character.name) == (VERA, ANNA)
    assert other.viewer(world.master) is other.viewer(world.user(MAYOR)) is None

    pay(world, giver=login)
    world.do(login, "metagame.write_to_masters", text="Hello")
    decree(world, "grant_certificate", character=world.holder(VERA), kind="expert")
    decree(world, "add_relative", character=world.holder(VERA), relative=world.holder(ANNA))
    world.close(2)
    assert (other.balance(MAYOR), other.balance(VERA), other.game.day) == (100, 1000, 1)
    lists = (queries.holders, queries.offices, queries.certificates, queries.ties, requests, notices, logged_actions)
    for who in (login, MASTER):
        assert {row.game_id for rows in lists for row in rows(other.viewer(who))} == {other.game_id}
    with refused("not_found"):
        other.do(login, "economy.transfer", to=world.holder(MAYOR), asset="money", amount=1)
    with refused("not_found"):
        pay(other, giver=login, acting_for=world.holder(COMPANY))


@pytest.mark.rule("G1")
def test_slips_are_made_for_those_who_have_neither_a_login_nor_a_slip(world):
    world.user(VERA)
    assert by_master(world, "issue_slips").message == "8 new slips are ready to print."
    assert by_master(world, "issue_slips").message == "0 new slips are ready to print."
    slip = Slip.objects.get(character__name=ANNA)
    assert world.viewer(slips.redeem(slip)).character.name == ANNA
    assert slips.redeem(slip) is None


@pytest.mark.rule("G1")
@pytest.mark.parametrize("sign_out", [False, True])
def test_a_new_slip_ends_the_old_one_and_can_shut_out_its_user(world, sign_out):
    by_master(world, "issue_slips")
    old_code, login = Slip.objects.get(character__name=ANNA).code, world.user(ANNA)
    by_master(world, "reissue_slip", character=world.holder(ANNA), sign_out=sign_out)
    assert slips.find(old_code) is None
    assert world.viewer(slips.redeem(Slip.objects.get(character__name=ANNA))).character.name == ANNA
    assert (world.viewer(login) is None) == sign_out


@pytest.mark.rule("G17")
def test_a_removed_character_loses_login_slip_offices_and_holdings(world):
    by_master(world, "issue_slips")
    login = world.user(ANNA)
    decree(world, "remove_character", character=world.holder(ANNA))
    assert (world.viewer(login), world.balance(ANNA), world.balance(CENTRAL)) == (None, 0, 1000)
    assert not Office.objects.filter(character__name=ANNA).exists()
    assert not Slip.objects.filter(character__name=ANNA).exists()
    with refused("not_found"):
        pay(world, to=ANNA)
    world.close(2)
    assert world.balance(ANNA) == 0


@pytest.mark.rule("G16")
def test_a_removed_characters_letters_leave_the_inbox_but_their_organisations_stay(world):
    world.do(ANNA, "metagame.write_to_masters", text="Mine")
    world.do(ANNA, "metagame.write_to_masters", text="Ours", acting_for=world.holder(CENTRAL))
    decree(world, "remove_character", character=world.holder(ANNA))
    assert dict(Request.objects.values_list("text", "status")) == {"Mine": "withdrawn", "Ours": "waiting"}


def test_an_owner_of_property_cannot_be_removed(world):
    with refused("owns_property"):
        decree(world, "remove_character", character=world.holder(ILYA))
    assert Holder.objects.get(name=ILYA).active


@pytest.mark.rule("G5")
def test_a_master_changes_a_briefing_and_only_its_character_hears(world):
    decree(world, "edit_character", character=world.holder(ANNA), briefing="You are a spy.", true_role="spy")
    anna = world.get(Character, ANNA)
    assert (anna.briefing, anna.true_role, anna.role) == ("You are a spy.", "spy", "rector")
    changed = "The masters have changed your briefing."
    assert changed not in told(world, PYOTR)
    decree(world, "edit_character", character=anna, role="")
    assert told(world, ANNA).count(changed) == 1
    assert (world.get(Character, ANNA).briefing, world.get(Character, ANNA).role) == ("You are a spy.", "")


@pytest.mark.rule("G5")
def test_both_relatives_know_of_the_tie_and_nobody_else(world):
    anna, pyotr = world.holder(ANNA), world.holder(PYOTR)
    decree(world, "add_relative", character=anna, relative=pyotr, description="engaged")
    decree(world, "add_relative", character=pyotr, relative=anna, description="married")
    assert Tie.objects.get().description == "married"
    assert [queries.ties(world.viewer(who)).count() for who in (ANNA, PYOTR, MASTER, OLGA)] == [1, 1, 1, 0]
    assert f"You and {PYOTR} are relatives." in told(world, ANNA)
    assert f"You and {ANNA} are relatives." in told(world, PYOTR)
    with refused("own_relative"):
        decree(world, "add_relative", character=anna, relative=anna)
    decree(world, "remove_relative", tie=Tie.objects.get())
    assert not queries.ties(world.viewer(ANNA))


@pytest.mark.rule("G5")
@pytest.mark.parametrize(("typed", "again", "kind"), [("Эксперт", "EXPERT", "expert"), ("Лётчик", "летчик", "Лётчик")])
def test_a_certificate_is_private_granted_once_and_revoked(world, typed, again, kind):
    decree(world, "grant_certificate", character=world.holder(ANNA), kind=typed)
    assert [row.kind for row in queries.certificates(world.viewer(ANNA))] == [kind]
    assert not queries.certificates(world.viewer(PYOTR))
    with refused("already_certified"):
        decree(world, "grant_certificate", character=world.holder(ANNA), kind=again)
    decree(world, "revoke_certificate", certificate=Certificate.objects.get())
    assert not queries.certificates(world.viewer(ANNA))


@pytest.mark.rule("G5")
@pytest.mark.parametrize("verb", ["edit_character", "grant_certificate", "add_relative"])
def test_only_masters_grant_briefings_certificates_and_relatives(world, verb):
    fields = {"character": world.holder(ANNA), "relative": world.holder(VERA), "kind": "expert", "briefing": "Win."}
    with refused("forbidden"):
        world.do(ANNA, f"metagame.{verb}", reason="I want to", **fields)
