"""Settings, rulings and the team of masters."""

import pytest
from django.utils import translation

from metagame.games.settings import settings
from metagame.models import Invitation, Line, Master, Ruling, User
from metagame.rulebook.queries import rules
from tests.metagame.support import DAY, HOUR, START, WallClock, by_master, refused, second_master, told
from tests.world import MASTER, MAYOR, VERA, World, first_tacts

MET = "influence_gdp_met"


def change(world, setting, value, **more):
    return by_master(world, "change_setting", setting=setting, value=str(value), reason="Balance", **more)


def gdp_awards(world):
    return list(Line.objects.filter(holder__name=MAYOR, rule="I3").order_by("day").values_list("amount", flat=True))


def rulings_seen(world):
    seen = rules(world.viewer(VERA))
    return {rule.number: [ruling.text for ruling in rule.rulings] for rule in seen if rule.rulings}


@pytest.mark.rule("G18", "G9")
@pytest.mark.parametrize(("now", "awards"), [(False, [20, 7]), (True, [7, 7])])
def test_a_setting_applies_from_the_next_tact_unless_the_master_says_now(world, now, awards):
    answer = change(world, MET, 7, now=now)
    change(world, "influence_gdp_below", 7, now=now)
    assert answer.message.endswith("7 from now on." if now else "7 from the next tact.")
    world.close(4)
    assert gdp_awards(world) == awards
    assert "The masters have changed rule I3. Influence for GDP that meets the forecast: 7." in told(world, VERA)


@pytest.mark.rule("G18")
def test_a_setting_never_rewrites_a_past_close(world):
    world.close(2)
    statement = world.statement(MAYOR, 2)
    world.set(influence_gdp_met=7, gdp_band=50)
    assert (world.statement(MAYOR, 2), world.balance(MAYOR, "influence")) == (statement, 20)


@pytest.mark.rule("G18")
@pytest.mark.parametrize(("value", "now"), [(20, False), (5, True)])
def test_a_later_change_replaces_one_that_waits(world, value, now):
    change(world, MET, 7)
    change(world, MET, value, now=now)
    world.close(2)
    assert settings[MET].of(world.game) == value


@pytest.mark.rule("G18")
def test_before_the_start_a_setting_applies_to_the_first_tact(db):
    world = World(first_tacts())
    change(world, MET, 7)
    world.start().close(2)
    assert gdp_awards(world) == [7]


@pytest.mark.rule("G18", "G7")
def test_a_new_length_of_day_and_tact_begins_with_the_next_tact(db, time_machine):
    clock = WallClock(time_machine)
    world = World(first_tacts()).start()
    change(world, "day_length", "1 h")
    change(world, "tact_days", 1)
    seen = []
    for _day in range(3):
        clock.run_jobs_at(world.game.closes_at)
        seen.append((world.game.tact, world.game.closes_at - START))
    assert seen == [(1, 2 * DAY), (2, 2 * DAY + HOUR), (3, 2 * DAY + 2 * HOUR)]


@pytest.mark.parametrize(("setting", "value"), [(MET, "-1"), (MET, "many"), ("day_length", "0 min"), ("tact_days", 0)])
def test_a_wrong_value_is_refused_at_its_field(world, setting, value):
    with refused("invalid", field="value"):
        change(world, setting, value)


def test_an_unknown_setting_is_refused(world):
    with refused("not_found", field="setting"):
        change(world, "luck", 1)


@pytest.mark.parametrize("language", ["en", "ru"])
def test_every_setting_reads_back_what_it_shows(language):
    with translation.override(language):
        for setting in settings:
            assert setting.parse(setting.show(setting.default)) == setting.default, setting.name


@pytest.mark.rule("G18")
def test_a_ruling_is_published_beside_its_rule_until_withdrawn(world):
    other = World(first_tacts("Other"))
    by_master(world, "publish_ruling", rule="U5", text="Chips are not food.")
    assert (rulings_seen(world), rulings_seen(other)) == ({"U5": ["Chips are not food."]}, {})
    assert "The masters have published a ruling on rule U5." in told(world, VERA)
    by_master(world, "withdraw_ruling", ruling=Ruling.objects.get())
    assert rulings_seen(world) == {}
    with refused("not_found", field="rule"):
        by_master(world, "publish_ruling", rule="Z9", text="No such rule.")


def test_an_invitation_is_made_and_cancelled(world):
    invitation = Invitation.objects.get(uid=by_master(world, "invite_master", name="Olga").id)
    assert (invitation.game_id, invitation.name) == (world.game_id, "Olga")
    by_master(world, "cancel_invitation", invitation=invitation)
    assert not Invitation.objects.exists()


def test_a_master_removes_another_but_not_themselves(world):
    leaver = second_master(world)
    with refused("own_mastership"):
        by_master(world, "remove_master", master=Master.objects.get(user=world.master), reason="Tired")
    by_master(world, "remove_master", master=Master.objects.get(user=leaver), reason="Went home")
    with refused("not_found"):
        world.do(leaver, "metagame.pause")


def test_a_removed_master_cannot_come_back_by_a_link_they_copied(world):
    other = Master.objects.create(game=world.game, user=User.objects.create(name="Other", is_organiser=True))
    world.do(other.user, "metagame.invite_master", name="Myself again")
    world.do(MASTER, "metagame.remove_master", master=other, reason="Left the team")
    assert not Invitation.objects.exists()
