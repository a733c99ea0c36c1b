"""Request keys, the limit on pace, standing in for a player, and the log."""

from dataclasses import replace

import pytest

from economy.models import Entry
from metagame.actions.models import LoggedAction
from metagame.actions.registry import actions
from metagame.errors import Refused
from metagame.games.queries import logged_actions
from metagame.games.viewer import StandIn
from metagame.models import Character
from tests.metagame.support import MINUTE, START, WallClock, by_master, everything_stored, pay, refused, told
from tests.world import ANNA, CENTRAL, COMPANY, ILYA, MASTER, MAYOR, VERA, World, first_tacts


@pytest.fixture(autouse=True)
def clock(time_machine):
    return WallClock(time_machine)


def for_player(world, name=VERA, reason="Her phone died"):
    return StandIn(world.holder(name).uid, reason)


def log_as_if_done(world, who, count):
    user = world.user(who)
    LoggedAction.objects.bulk_create(
        LoggedAction(game_id=world.game_id, name="test", user=user, by_master=who == MASTER, day=1, answer={})
        for _ in range(count)
    )


def test_a_double_tap_happens_once_and_gets_the_same_answer(world):
    first = pay(world, key="tap")
    before = everything_stored()
    assert pay(world, key="tap") == replace(first, repeated=True)
    assert everything_stored() == before
    assert (first.repeated, world.balance(MAYOR)) == (False, 110)


def test_a_repeat_gets_its_answer_even_where_the_action_is_no_longer_allowed(world):
    pay(world, 1000, key="all")
    by_master(world, "pause")
    assert pay(world, 1000, key="all").repeated


def test_with_no_key_or_another_the_action_happens_again(world):
    for key in ("", "", "one", "two"):
        pay(world, key=key)
    assert world.balance(MAYOR) == 140


def test_a_key_sent_with_other_input_is_refused(world):
    pay(world, key="tap")
    with refused("key_reused"):
        pay(world, 11, key="tap")
    pay(world, giver=MASTER, key="tap", stand_in=for_player(world))
    with refused("key_reused"):
        pay(world, giver=MASTER, key="tap", stand_in=for_player(world, ILYA))
    assert world.balance(MAYOR) == 120


def test_a_key_is_its_senders_own(world):
    pay(world, key="tap")
    assert not pay(world, giver=ILYA, key="tap").repeated


def test_a_refusal_does_not_use_up_its_key(world):
    with refused("not_enough"):
        pay(world, 1001, key="tap")
    world.grant(VERA, 1)
    assert not pay(world, 1001, key="tap").repeated


@pytest.mark.parametrize("key", ["k" * 201, "a\0b", "a\nb", "\ud800"])
def test_a_malformed_key_is_refused(world, key):
    with refused("bad_key"):
        pay(world, key=key)


def test_a_refusal_rolls_back_what_the_action_had_done(world, monkeypatch):
    transfer = actions["economy.transfer"]

    def pay_then_refuse(act, **values):
        transfer.run(act, **values)
        act.finish()
        raise Refused("second_thoughts", "No.")

    monkeypatch.setitem(actions._items, transfer.name, replace(transfer, run=pay_then_refuse))
    world.user(VERA)
    before = everything_stored()
    with refused("second_thoughts"):
        pay(world)
    assert everything_stored() == before


def test_a_player_may_do_120_actions_in_a_minute(world, clock):
    log_as_if_done(world, VERA, 119)
    pay(world, key="the last")
    clock.move_to(START + MINUTE * 0.99)
    with refused("too_many_actions") as refusal:
        pay(world)
    assert refusal.value.status == 429
    assert pay(world, key="the last").repeated
    pay(world, giver=ILYA)
    clock.move_to(START + MINUTE)
    pay(world)


def test_a_masters_work_is_neither_limited_nor_counted_against_them_as_a_player(world):
    log_as_if_done(world, MASTER, 120)
    world.grant(MAYOR, 1)
    pay(world, giver=MASTER, stand_in=for_player(world))
    other = World(first_tacts("Other")).start()
    Character.objects.filter(pk=other.holder(VERA).pk).update(player=world.master)
    pay(other, giver=world.master)
    assert (world.balance(MAYOR), other.balance(MAYOR)) == (111, 110)


def test_a_rehearsal_is_not_limited_since_its_days_pass_in_moments(world, settings):
    settings.MODE = "rehearsal"
    log_as_if_done(world, VERA, 120)
    pay(world)
    assert world.balance(MAYOR) == 110


@pytest.mark.rule("G17")
def test_an_action_is_logged_with_who_did_it(world):
    pay(world, acting_for=world.holder(COMPANY))
    row = LoggedAction.objects.latest("pk")
    assert (row.name, row.user, row.character.name, row.by_master) == (
        "economy.transfer",
        world.user(VERA),
        VERA,
        False,
    )
    assert (row.input["acting_for"], row.input["amount"]) == (world.holder(COMPANY).uid, 10)


@pytest.mark.rule("G17")
def test_a_master_acts_for_a_player_and_the_log_names_the_master(world):
    pay(world, giver=MASTER, stand_in=for_player(world), acting_for=world.holder(COMPANY))
    assert (world.balance(COMPANY), world.balance(MAYOR)) == (1990, 110)
    row = logged_actions(world.viewer(VERA)).get()
    assert (row.user, row.character.name, row.by_master, row.reason) == (world.master, VERA, True, "Her phone died")
    assert Entry.objects.latest("pk").actor == world.master


@pytest.mark.rule("G17")
@pytest.mark.parametrize("reason", ["", " \n", "a\0b", "x" * 501])
def test_acting_for_a_player_needs_a_reason(world, reason):
    with refused("no_reason", rule="G17"):
        pay(world, giver=MASTER, stand_in=for_player(world, reason=reason))


@pytest.mark.rule("G17")
def test_a_stand_in_has_only_the_players_powers(world):
    with refused("not_found"):
        pay(world, giver=MASTER, stand_in=for_player(world), acting_for=world.holder(CENTRAL))
    with refused("forbidden"):
        by_master(world, "pause", stand_in=for_player(world))
    with refused("forbidden"):
        pay(world, giver=MASTER)


@pytest.mark.rule("G17", "G1")
def test_only_a_master_stands_in_and_only_for_a_character_of_their_game(world):
    other = World(first_tacts("Other")).start()
    for who, stand_in in [
        (ANNA, for_player(world)),
        (other.master, for_player(world)),
        (MASTER, for_player(other)),
        (MASTER, for_player(world, COMPANY)),
        (MASTER, StandIn("\0", "Why not")),
    ]:
        with refused("not_found"):
            pay(world, giver=who, stand_in=stand_in)


@pytest.mark.rule("G17")
@pytest.mark.parametrize(
    ("name", "fields", "balances"),
    [
        ("economy.grant", {"to": VERA}, (1005, 100)),
        ("economy.fine", {"holder": VERA}, (995, 100)),
        ("economy.move", {"holder": VERA, "to": MAYOR}, (995, 105)),
    ],
)
def test_a_master_grants_fines_and_corrects_only_with_a_reason(world, name, fields, balances):
    fields = {field: world.holder(holder) for field, holder in fields.items()} | {"asset": "money", "amount": 5}
    with refused("invalid", field="reason"):
        world.do(MASTER, name, **fields)
    world.do(MASTER, name, reason="A bet", **fields)
    assert (world.balance(VERA), world.balance(MAYOR)) == balances
    row = LoggedAction.objects.latest("pk")
    assert (row.user, row.character, row.by_master, row.reason) == (world.master, None, True, "A bet")
    assert "A bet" in told(world, VERA)[0]
