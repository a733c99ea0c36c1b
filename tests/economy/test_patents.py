import pytest

from economy.models import Patent, Technology
from metagame.models import Request
from tests.economy.lab import play, refused

pytestmark = [pytest.mark.django_db, pytest.mark.rule("E13")]


@pytest.fixture
def lab():
    return play(technologies=["Robots,", "Sight,", 'Androids,"Robots, Sight"'])


def apply(lab, name, technology):
    done = lab.act(name, "economy.apply_for_patent", technology=lab.get(Technology, technology), text="It works")
    return Request.objects.filter(uid=done.id)


def grant(lab, name, technology):
    lab.rule("economy.grant_patent", technology=lab.get(Technology, technology), holder=lab.holder(name))


def test_an_inventor_applies_and_a_master_grants(lab):
    request = apply(lab, "Ann", "Sight")
    assert request.get().status == Request.Status.WAITING
    assert not Patent.objects.filter(technology__name="Sight").exists()
    grant(lab, "Ann", "Sight")
    assert (lab.patent("Sight").holder.name, request.get().status) == ("Ann", Request.Status.ANSWERED)


def test_an_inventor_cannot_grant_it(lab):
    with refused("forbidden"):
        lab.do("Ann", "economy.grant_patent", technology=lab.get(Technology, "Sight"), holder=lab.holder("Ann"))


def test_every_earlier_technology_must_be_patented_by_someone(lab):
    with refused("earlier_unpatented") as caught:
        grant(lab, "Ann", "Androids")
    assert caught.value.message == "These must be patented first: Sight."
    grant(lab, "Bob", "Sight")
    grant(lab, "Ann", "Androids")
    assert lab.patent("Androids").holder.name == "Ann"
    assert lab.notices("Ann") == ["Ann now holds the patent for Androids."]


def test_a_grant_declines_rivals_and_leaves_other_applications(lab):
    rival, other = apply(lab, "Bob", "Sight"), apply(lab, "Bob", "Androids")
    grant(lab, "Ann", "Sight")
    assert (rival.get().status, other.get().status) == (Request.Status.DECLINED, Request.Status.WAITING)


def test_nobody_applies_twice_and_nothing_is_patented_twice(lab):
    apply(lab, "Ann", "Sight")
    with refused("already_applied", "technology"):
        apply(lab, "Ann", "Sight")
    for attempt in (apply, grant):
        with refused("not_found", "technology"):
            attempt(lab, "Ann", "Robots")


def test_a_master_gives_a_patent_to_another(lab):
    lab.rule("economy.move_patent", patent=lab.patent("Robots"), holder=lab.holder("Firm"))
    assert lab.patent("Robots").holder.name == "Firm"
    assert lab.notices("Ivy") == lab.notices("Firm") == ["Firm now holds the patent for Robots."]
