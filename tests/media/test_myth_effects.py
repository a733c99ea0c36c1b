import pytest

from economy.models import Modifier
from media.models import MythEffect, Post
from media.myths import results
from tests.economy.lab import refused
from tests.media.newsroom import fresh, newsroom
from tests.world import MASTER


def tie_modifier(lab, myth, **fields):
    done = lab.do(MASTER, "media.tie_modifier", myth=myth, cause="Panic", **fields)
    return MythEffect.objects.get(uid=done.id)


def tie_news(lab, myth):
    return MythEffect.objects.get(uid=lab.do(MASTER, "media.tie_news", myth=myth, title="Run", text="Queues.").id)


def cited(lab):
    return sorted((each.post.title, each.myth.text) for each in results.citations(lab.viewer(MASTER)))


@pytest.mark.rule("M14")
def test_a_modifier_holds_while_the_majority_believes(db):
    lab = newsroom(enterprises=["Mill,Cat,North,small,,1,1000,400", "Pit,Eve,South,small,,1,1000,400"])
    myth = lab.myth()
    tie_modifier(lab, myth, region=lab.region("North"), revenue=-20, costs=10)
    earned = []
    # Too few votes, belief for two tacts, a tie, belief again, disbelief.
    for votes in [(2, 0), (2, 1), (2, 1), (2, 2), (3, 1), (1, 3)]:
        lab.poll(myth, *votes)
        before = lab.balance("Cat")
        lab.tact()
        earned.append(lab.balance("Cat") - before)
    assert earned == [600, 360, 360, 600, 360, 600]  # 360 = 800 − 440
    assert lab.balance("Eve") == 3600


@pytest.mark.rule("M14", "M3", "M12")
def test_a_news_item_comes_and_goes_only_at_a_close(lab):
    myth = lab.myth()
    tie_news(lab, myth)
    feeds = []
    for votes in [(3, 0), (0, 3), (3, 0)]:
        lab.poll(myth, *votes)
        feeds.append(lab.feed("Cat"))
        lab.close()
        feeds.append(lab.feed("Cat"))
    assert feeds == [[], ["Run"], ["Run"], [], [], ["Run"]]
    assert Post.objects.get().revisions.count() == 1


@pytest.mark.rule("M14")
@pytest.mark.parametrize("ending", ["untie", "retire"])
def test_untying_or_retiring_ends_an_effect_at_once(lab, ending):
    myth = lab.myth()
    effects = [tie_modifier(lab, myth, costs=5), tie_news(lab, myth)]
    lab.poll(myth, 3)
    lab.close()
    assert sorted(Modifier.objects.values_list("region__name", "costs")) == [("North", 5), ("South", 5)]
    if ending == "retire":
        lab.rule("media.retire_myth", myth=myth)
    else:
        for effect in effects:
            lab.do(MASTER, "media.untie_effect", effect=effect)
    assert (Modifier.objects.count(), lab.feed("Cat")) == (0, [])
    lab.close()
    assert (Modifier.objects.count(), lab.feed("Cat")) == (0, [])


@pytest.mark.rule("M14")
def test_an_effect_is_a_masters_and_must_do_something(lab):
    myth = lab.myth()
    with refused("invalid", "revenue"):
        tie_modifier(lab, myth)
    with refused("forbidden"):
        lab.do("Ann", "media.tie_modifier", myth=myth, revenue=50, cause="Mine")


@pytest.mark.rule("M14")
def test_posts_that_name_or_quote_a_believed_myth_are_pointed_out(lab):
    popular, doubted, dots = lab.myth("Tax is theft."), lab.myth("Work pays."), lab.myth("...")
    for myth, votes in [(popular, (2, 1)), (doubted, (1, 2)), (dots, (3, 0))]:
        lab.poll(myth, *votes)
    lab.write(title="Named", cites=popular)
    lab.write("Bob", "Speech", "Academy", text="We all know that TAX is\ntheft, friends!")
    lab.write(title="Pun", text="Syntax is theft.")
    lab.write(title="Unpopular", text="Work pays.", cites=doubted)
    lab.write(title="Draft", cites=popular, publish=False)
    lab.write("Lee", "By one who left", cites=popular)
    lab.rule("metagame.remove_character", character=lab.holder("Lee"))
    assert cited(lab) == [("Named", "Tax is theft."), ("Speech", "Tax is theft.")]


@pytest.mark.rule("M14")
def test_a_master_rewards_a_citation_once_or_passes_it_over_in_silence(lab):
    myth = lab.myth()
    lab.poll(myth, 3)
    good, poor = lab.write("Jo", cites=myth), lab.write("Kim", cites=myth)
    lab.rule("media.settle_citation", post=good, amount=3)
    lab.rule("media.settle_citation", post=poor, amount=0)
    lab.do("Jo", "media.edit_post", post=fresh(good), text="Once more.")
    with refused("not_found", "post"):
        lab.rule("media.settle_citation", post=good, amount=3)
    assert (lab.influence("Jo", "Kim"), lab.notices("Kim"), cited(lab)) == ([3, 0], [], [])
