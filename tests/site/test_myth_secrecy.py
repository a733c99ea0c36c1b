"""Nothing that a player can fetch or hear depends on how the others vote."""

import re

import pytest
import time_machine
from django.utils import timezone

from media.models import Myth
from tests.site.crawl import Browser, searches, visit
from tests.site.routes import form_pages, readable_routes
from tests.site.stage import ROGUE, Stage
from tests.site.test_sockets import hear, socket, topics
from tests.world import ANNA, ILYA, MASTER, MAYOR, OLGA, PYOTR, VERA

pytestmark = pytest.mark.rule("M10")
TOKENS = re.compile(r'name="(csrfmiddlewaretoken|_key|editor)"[^>]* value="[^"]+"')


def fetch_again(browser, addresses):
    return {url: as_seen(browser.fetch(url)) for url in addresses}


def as_seen(fetched):
    return fetched.status, fetched.location, TOKENS.sub("", fetched.body)


def others_vote(stage, first, second):
    """The first myth loses its majority and its place to the second, by new votes and changed ones."""
    for voter in (ROGUE, ANNA, ILYA, MAYOR, PYOTR, OLGA):
        stage.do(voter, "media.vote", myth=first, is_true=False)
        stage.do(voter, "media.vote", myth=second, is_true=True)


@pytest.mark.django_db
@pytest.mark.rule("M12")
def test_all_that_a_player_can_fetch_is_the_same_whatever_the_votes_and_whoever_the_author():
    stage = Stage().play()
    first, second = stage.article.cites, stage.made(Myth, MASTER, "media.add_myth", text="Tea cures all.")
    stage.do(MASTER, "media.tie_modifier", myth=second, costs=5, cause="Tea")
    stage.set(myth_answers=1)
    stage.close()
    routes = [route for route in readable_routes() if "<slug:game>" in route.pattern]
    addresses = [url for route in routes for url in route.addresses(stage, [second, stage.article])]
    addresses += [*form_pages(stage.viewer(VERA)), *searches(stage), stage.feed(VERA)]
    results = [stage.game.url("myths"), stage.game.url("myth", first.uid), stage.api("myth-results/")]
    for name in (ILYA, MAYOR, PYOTR, OLGA):
        stage.user(name)
    player, master = (Browser(stage.client(who), "en") for who in (VERA, MASTER))

    with time_machine.travel(timezone.now(), tick=False):
        # Opening her letters changes her pages, so that comes first.
        player.fetch(stage.game.url("correspondence", stage.holder(ROGUE).uid))
        score = stage.do(VERA, "media.score_votes")
        before = {url: as_seen(each) for url, each in visit(player, addresses, thorough=False).items()}
        masters_before = fetch_again(master, results)
        others_vote(stage, first, second)
        stage.rows(Myth).filter(status=Myth.Status.OPEN).update(author=stage.holder(ILYA))
        after, masters_after = fetch_again(player, before), fetch_again(master, results)
        assert stage.do(VERA, "media.score_votes") == score

    assert "100%" in score.message
    assert all("Tea cures all." in before[url][2] for url in (stage.game.url("myths"), stage.api("myths/")))
    assert [url for url in before if before[url] != after[url]] == []
    assert [url for url in results if masters_before[url] == masters_after[url]] == []


@pytest.mark.usefixtures("committed_db")
def test_no_frame_tells_a_player_that_another_has_voted():
    stage = Stage()
    myths = [stage.made(Myth, MASTER, "media.add_myth", text=text, author=stage.holder(VERA)) for text in "AB"]
    stage.do(MASTER, "media.tie_news", myth=myths[1], title="Panic", text="The shops are empty.")
    stage.do(VERA, "media.vote", myth=myths[0], is_true=True)
    sockets = {who: socket(stage, stage.client(who)) for who in (MASTER, VERA)}
    steps = [lambda: others_vote(stage, *myths), lambda: others_vote(stage, *reversed(myths))]
    for heard in hear(sockets, [stage.game_id], steps):
        assert heard[VERA] == []
        assert "votes" in topics(heard[MASTER])
