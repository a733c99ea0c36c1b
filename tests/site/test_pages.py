"""What holds for every page that the crawl reaches."""

import re
from collections import Counter
from urllib.parse import urlsplit

import pytest

from tests.site.crawl import VISITS
from tests.site.stage import HOSTILE, ROGUE, ROGUE_LAND
from tests.world import MASTER

pytestmark = pytest.mark.django_db
each_visit = pytest.mark.parametrize(("role", "language"), VISITS)


def pages(crawl, role, language):
    return [each for each in crawl.visits[role, language].values() if each.is_html and each.body]


@each_visit
def test_nothing_crashes(crawl, role, language):
    assert [url for url, each in crawl.visits[role, language].items() if each.status >= 500] == []


@each_visit
def test_every_link_opens_for_whoever_is_shown_it(crawl, role, language):
    found = crawl.visits[role, language]
    links = {link: each.url for each in found.values() for link in each.links if link in found}
    assert [f"{link} on {source}" for link, source in links.items() if found[link].status not in (200, 302)] == []


@each_visit
def test_pages_are_in_the_readers_language_and_repeat_no_id(crawl, role, language):
    for each in pages(crawl, role, language):
        assert each.url == "/api/docs/" or f'<html lang="{language}">' in each.body, each.url
        assert [name for name, count in Counter(each.page.ids).items() if count > 1] == [], each.url


def runs(tag, attributes):
    """Whether it is an inline script or style, loads from elsewhere, or broke out of someone's text."""
    if tag in ("style", "x-run") or (tag == "script" and "src" not in attributes):
        return True
    if any(name == "style" or name.startswith(("on", "hx-on")) for name in attributes):
        return True
    if not re.match(r"/static/|/g/\w+/files/", attributes.get("src", "/static/")):
        return True
    return urlsplit(attributes.get("href", "")).scheme not in ("", "http", "https", "mailto", "webcal")


@each_visit
def test_no_page_has_text_that_runs_or_an_inline_script_or_style(crawl, role, language):
    for each in pages(crawl, role, language):
        assert "<x-run" not in each.body, each.url
        if each.url != "/api/docs/":
            assert [element for element in each.page.elements if runs(*element)] == [], each.url


def test_hostile_names_are_shown_as_typed_in_pages_and_pictures(crawl):
    found = pages(crawl, MASTER, "en")
    for ending, name in [("/people/", ROGUE), ("/map/", ROGUE_LAND), ("/rules/", HOSTILE)]:
        assert any(name in each.page.text for each in found if each.url.endswith(ending)), ending
    codes = [each for each in pages(crawl, ROGUE, "ru") if each.url.endswith("/code/")]
    assert any("<title>R &lt;script" in each.body.partition('class="qr"')[2] for each in codes)
