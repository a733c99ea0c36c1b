"""What the crawl finds of the planted secrets."""

import re

import pytest
from django.apps import apps
from django.conf import settings

from tests.site.crawl import OUTSIDERS, VISITS
from tests.site.planted import PUBLIC, SHOWN_SECRET_BY_DIFFERENCE, mark
from tests.world import ANNA, ILYA

pytestmark = [pytest.mark.django_db, pytest.mark.rule("G6")]
each_visit = pytest.mark.parametrize(("role", "language"), VISITS)
GROUPING = re.compile(r"(?<=\d)[,\N{NO-BREAK SPACE}](?=\d{3})")
CSRF_TOKEN = re.compile(r'name="csrfmiddlewaretoken" value="\w+"')


def test_every_model_is_planted_or_declared_public(crawl):
    planted = {type(row) for secret in crawl.secrets for row in secret.rows}
    ours = {model for package in settings.GAME_PACKAGES for model in apps.get_app_config(package).get_models()}
    assert ours - planted - PUBLIC - SHOWN_SECRET_BY_DIFFERENCE == set()
    assert [secret.name for secret in crawl.secrets if not secret.rows] == []


@each_visit
def test_each_role_is_shown_its_own_secrets_and_no_others(crawl, role, language):
    bodies = {url: GROUPING.sub("", each.body) for url, each in crawl.visits[role, language].items()}
    leaked, missed = {}, []
    for secret in crawl.secrets:
        # A short number may turn up inside a longer one, such as a time's microseconds.
        exactly = re.compile(rf"(?<![\d.]){re.escape(secret.marker)}" if secret.marker.isdigit() else "")
        places = [url for url, body in bodies.items() if secret.marker in body and exactly.search(body)]
        if role not in secret.readers and places:
            leaked[secret.name] = places
        elif role in secret.readers and not places:
            missed.append(secret.name)
    assert (leaked, missed) == ({}, [])


@pytest.mark.parametrize("role", [role for role, language in VISITS if language == "en"])
def test_a_secret_by_direct_link_is_like_a_thing_that_does_not_exist(crawl, role):
    found = crawl.visits[role, "en"]

    def seen(url):
        """Less the address itself, which a page may repeat."""
        return found[url].status, CSRF_TOKEN.sub("", found[url].body.replace(url, ""))

    for real, unknown, readers in crawl.direct_links:
        if role not in readers:
            assert seen(real) == seen(unknown), real
            assert found[real].status in ((302, 401) if role == "signed out" else (404,)), real


def test_every_direct_link_opens_for_a_rightful_reader(crawl):
    assert len(crawl.direct_links) > 20
    for real, _unknown, readers in crawl.direct_links:
        assert not readers or 200 in [crawl.visits[role, "en"][real].status for role in readers], real


@pytest.mark.rule("M1", "G19")
@pytest.mark.parametrize(
    ("ending", "secret"), [("/news/?q=zq", "closed post"), ("/posts/?q=zq", "closed post"), (".ics", "sitting")]
)
def test_the_search_and_the_feed_give_a_secret_to_its_readers_alone(crawl, ending, secret):
    for role in (ILYA, ANNA):
        (found,) = (
            each for url, each in crawl.visits[role, "en"].items() if url.endswith(ending) and each.status == 200
        )
        assert (mark(secret) in found.body) == (role == ILYA)


@pytest.mark.rule("G1")
@pytest.mark.parametrize("role", OUTSIDERS)
def test_outsiders_see_nothing_of_the_game(crawl, role):
    found = crawl.visits[role, "en"]
    game = next(real for real, _unknown, _readers in crawl.direct_links if real.startswith("/g/")).split("/")[2]
    assert [url for url, each in found.items() if game in url and each.status == 200] == []
    assert [url for url, each in found.items() if "x-run" in each.body] == []
    assert any(ILYA in each.body for each in found.values()) == (role != "signed out")
