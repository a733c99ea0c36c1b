"""How myths reach the table, and the votes on them."""

import pytest

from media.models import Myth, Vote
from media.myths import queries, results
from metagame.models import Request
from tests.economy.lab import refused
from tests.media.newsroom import fresh
from tests.world import MASTER


def table(lab, who="Cat"):
    return [(myth.text, myth.answer) for myth in queries.with_answers(lab.viewer(who))]


def tallies(lab):
    return [(row.myth.text, row.tally.true, row.tally.false) for row in results.results(lab.viewer(MASTER))]


def candidates(lab, who=MASTER):
    return [each.text for each in results.candidates(lab.viewer(who))]


def propose(lab, who="Ann", text="Cats rule."):
    request = Request.objects.get(uid=lab.do(who, "media.propose_myth", text=text).id)
    return request, Myth.objects.get(uid=request.subject)


@pytest.mark.rule("M8")
def test_much_discussed_articles_and_high_rated_journalists_stand_first(lab):
    lab.write("Kim", "Rated")
    lab.discuss(lab.write("Lee", "Discussed"), 3)
    hit = lab.hit("Kim", title="Hit")
    lab.write("Jo", "Quiet")
    lab.write("Jo", "Draft", publish=False)
    lab.rule("media.hide_post", post=lab.write("Jo", "Hidden"))
    assert (candidates(lab), candidates(lab, "Jo")) == (["Hit", "Discussed", "Rated", "Quiet"], [])
    assert lab.myth(article=hit).author.name == "Kim"
    assert candidates(lab) == ["Discussed", "Rated", "Quiet"]


@pytest.mark.rule("M8")
def test_five_influence_held_and_not_spent_lets_a_character_propose(lab):
    lab.grant("Bob", 4, "influence")
    with refused("not_influential"):
        propose(lab, "Bob")
    request, myth = propose(lab)
    assert (lab.influence("Ann"), table(lab), candidates(lab)) == ([5], [], ["Cats rule."])
    with refused("not_found", "myth"):
        lab.vote("Cat", myth)
    lab.do(MASTER, "media.accept_myth", myth=myth, text="Cats rule the world.")
    assert (table(lab), fresh(myth).author.name) == ([("Cats rule the world.", None)], "Ann")
    assert fresh(request).status not in Request.OPEN
    with refused("not_found", "myth"):
        lab.do(MASTER, "media.accept_myth", myth=myth, text="Again")


@pytest.mark.rule("M8")
def test_a_declined_proposal_is_no_candidate(lab):
    request, myth = propose(lab)
    lab.do(MASTER, "metagame.decline_request", request=request, answer="No")
    assert candidates(lab) == []
    with refused("not_found", "myth"):
        lab.do(MASTER, "media.accept_myth", myth=myth, text=myth.text)


@pytest.mark.rule("M8")
def test_only_masters_open_a_myth_and_never_the_same_one_twice(lab):
    with refused("forbidden"):
        lab.do("Ann", "media.add_myth", text="Mine")
    request, proposed = propose(lab)
    other = lab.myths(2)[1]
    for who, action, fields in [
        (MASTER, "add_myth", {}),
        ("Ann", "propose_myth", {}),
        (MASTER, "accept_myth", {"myth": proposed}),
        (MASTER, "reword_myth", {"myth": other}),
    ]:
        with refused("myth_exists", "text"):
            lab.do(who, f"media.{action}", text=" MYTH  1", **fields)
    assert fresh(request).status in Request.OPEN


@pytest.mark.rule("M8")
def test_the_first_vote_fixes_the_wording(lab):
    myth = lab.myth()
    lab.do(MASTER, "media.reword_myth", myth=myth, text="The moon is full.")
    lab.vote("Cat", myth, False)
    with refused("wording_fixed"):
        lab.do(MASTER, "media.reword_myth", myth=myth, text="The moon is cheese.")
    assert table(lab) == [("The moon is full.", False)]


@pytest.mark.rule("M9")
def test_a_player_has_one_vote_on_each_myth_and_can_change_it_on_any_day(lab):
    first, second = lab.myths(2)
    for myth in (first, first, second):
        lab.vote("Cat", myth)
    assert tallies(lab) == [("Myth 1", 1, 0), ("Myth 2", 1, 0)]
    lab.close(3)
    lab.vote("Cat", first, False)
    assert tallies(lab) == [("Myth 2", 1, 0), ("Myth 1", 0, 1)]
    assert table(lab) == [("Myth 1", False), ("Myth 2", True)]


@pytest.mark.rule("M9", "G10")
def test_votes_that_are_refused(lab):
    myth, retired = lab.myths(2)
    lab.rule("media.retire_myth", myth=retired)
    with refused("not_found", "myth"):
        lab.vote("Cat", retired)
    with refused("invalid", "is_true"):
        lab.do("Cat", "media.vote", myth=myth)
    with refused("forbidden"):
        lab.vote(MASTER, myth)
    lab.pass_deadline()
    with refused("past_deadline"):
        lab.vote("Cat", myth)
    assert not Vote.objects.exists()


@pytest.mark.rule("M9")
def test_a_removed_characters_vote_stops_counting(lab):
    lab.poll(lab.myth("Gone"), 2, 1)
    lab.rule("metagame.remove_character", character=lab.holder("R1"))
    assert tallies(lab) == [("Gone", 1, 1)]


@pytest.mark.rule("M10")
def test_a_player_gets_no_result_and_others_votes_change_neither_their_table_nor_their_answer(lab):
    first, second = lab.myths(2)
    before = lab.vote("Cat", first), table(lab)
    lab.poll(first, false=4)
    lab.poll(second, true=4)
    lab.do(MASTER, "media.tie_news", myth=first, title="Soon", text="Text")
    lab.write(cites=second)
    propose(lab)
    lab.close()
    assert (lab.vote("Cat", first), table(lab)) == before
    assert (lab.notices("Cat"), lab.statement("Cat", 1)) == ([], [])
    for secret in (results.results, results.effects, results.proposals, results.candidates, results.citations):
        assert (bool(secret(lab.viewer(MASTER))), bool(secret(lab.viewer("Ann")))) == (True, False)


@pytest.mark.rule("M10", "M13")
def test_masters_see_the_top_three_and_each_days_count(lab):
    myths = lab.myths(4)
    for myth, true in zip(myths, [1, 1, 1, 2], strict=True):
        lab.poll(myth, true, 1)
    lab.close()
    lab.poll(myths[3], 4)
    lab.close()
    rows = results.results(lab.viewer(MASTER))
    assert [(row.myth.text, row.place) for row in rows] == [
        ("Myth 4", 1),
        ("Myth 1", 2),
        ("Myth 2", 3),
        ("Myth 3", None),
    ]
    assert [(day.day, day.true, day.false) for day in rows[0].history] == [(1, 2, 1), (2, 4, 0)]
