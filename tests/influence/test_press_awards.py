import pytest

from influence.press.rules import share
from tests.media.newsroom import newsroom

VIDEO = "https://example.com/video"


@pytest.fixture
def lab(db):
    return newsroom()


def jo_by_day(lab, days=2):
    """What Jo holds after each of the next closes."""
    held = []
    for _day in range(days):
        lab.close()
        held += lab.influence("Jo")
    return held


@pytest.mark.rule("I4", "M7")
def test_a_point_claims_two_and_a_videos_three_on_the_day_it_is_earned(lab):
    lab.hit("Jo", points=2)
    lab.hit("Kim", video_url=VIDEO)
    lab.close()
    assert lab.lines("Jo", 1, "I4") == [(4, "The press: 4 influence = rating points 2 × 2")]
    assert lab.influence("Jo", "Kim") == [4, 3]
    lab.close()
    assert lab.influence("Jo", "Kim") == [4, 3]


@pytest.mark.rule("I4")
def test_a_days_claims_of_25_pay_exactly_10_and_the_rest_is_not_carried_over(lab):
    for points in (2, 2, 1):
        lab.hit("Jo", points)
    for points in (2, 1):
        lab.hit("Kim", points, video_url=VIDEO)
        lab.hit("Lee", points)
    lab.close()
    # Claims of 10, 9 and 6 are worth 4, 3.6 and 2.4.
    assert lab.influence("Jo", "Kim", "Lee") == [4, 4, 2]
    assert "a claim of 9 among claims of 25" in lab.lines("Kim", 1, "I4")[0][1]
    lab.hit("Lee")
    lab.close()
    assert lab.influence("Jo", "Kim", "Lee") == [4, 4, 4]


@pytest.mark.rule("I4")
@pytest.mark.parametrize(
    ("claims", "cap", "shares"),
    [
        ([4, 6], 10, [4, 6]),
        ([9, 2], 10, [8, 2]),  # 8.18 and 1.82: the remainder decides, not the size.
        ([4, 4, 4], 10, [4, 3, 3]),
        ([5, 15], 10, [2, 8]),
        ([1] * 12, 10, [1] * 10 + [0, 0]),
        ([2, 3], 0, [0, 0]),
        ([], 10, []),
    ],
)
def test_claims_share_the_cap_by_largest_remainder(claims, cap, shares):
    assert list(share(dict(enumerate(claims)), cap).values()) == shares


@pytest.mark.rule("I4", "M7")
def test_the_numbers_are_settings(lab):
    lab.set(press_cap=50, point_claim=7, video_claim=11, publicity_claim=4, interview_claim=5, interview_rating=1)
    lab.hit("Jo", about=lab.holder("Cat"), is_interview=True)
    lab.hit("Kim", video_url=VIDEO)
    lab.close()
    assert lab.influence("Jo", "Kim", "Cat") == [7, 11, 9]


@pytest.mark.rule("M7")
def test_the_subject_claims_one_card_at_the_articles_first_point_only(lab):
    post = lab.write(about=lab.holder("Cat"))
    lab.discuss(post, 4)
    lab.close()
    assert lab.influence("Cat") == [0]
    lab.discuss(post, 6, after=4)
    lab.close()
    assert lab.influence("Jo", "Cat") == [4, 1]


@pytest.mark.rule("M7")
def test_neither_an_organisation_nor_the_author_claims_publicity(lab):
    lab.hit(about=lab.holder("Firm"))
    lab.hit(about=lab.holder("Jo"))
    lab.close()
    assert lab.influence("Jo", "Firm", "Bob") == [4, 0, 0]


@pytest.mark.rule("M7")
def test_a_guest_claims_one_more_from_a_rating_of_three(lab):
    lab.hit()
    lab.hit(about=lab.holder("Cat"), is_interview=True)
    lab.close()
    lab.hit(about=lab.holder("Eve"), is_interview=True)
    lab.hit(about=lab.holder("Bob"))
    lab.close()
    assert lab.influence("Cat", "Eve", "Bob") == [1, 2, 1]


@pytest.mark.rule("M7", "I4")
def test_publicity_shares_the_same_cap(lab):
    lab.hit(points=2, about=lab.holder("Cat"), video_url=VIDEO)
    lab.hit(points=2, about=lab.holder("Cat"), is_interview=True, video_url=VIDEO)
    lab.close()
    assert lab.influence("Jo", "Cat") == [8, 2]  # Of claims of 12 and 3.


@pytest.mark.rule("I4")
def test_a_removed_journalist_takes_no_share(lab):
    lab.set(press_cap=2)
    lab.hit("Kim", points=2)
    lab.hit("Jo")
    lab.rule("metagame.remove_character", character=lab.holder("Kim"))
    lab.close()
    assert lab.influence("Jo", "Kim") == [2, 0]


@pytest.mark.rule("I4", "G10")
def test_a_comment_after_the_deadline_counts_toward_the_new_day(lab):
    post = lab.write()
    lab.discuss(post, 4)
    lab.pass_deadline()
    assert lab.comment("R5", post).day == 2
    assert jo_by_day(lab) == [0, 2]


@pytest.mark.rule("I4", "G10")
@pytest.mark.parametrize(("in_time", "held"), [(4, [2, 2]), (3, [0, 2])])
def test_a_masters_ruling_after_the_deadline_counts_for_the_ending_day_but_late_comments_do_not(lab, in_time, held):
    post = lab.write()
    lab.discuss(post, in_time)
    terse = lab.comment("R9", post, "No")
    lab.pass_deadline()
    lab.comment("R10", post)
    lab.rule("media.overrule_comment", comment=terse, is_meaningful=True)
    assert jo_by_day(lab) == held


@pytest.mark.rule("I4", "G10")
def test_a_late_comment_does_not_stand_in_for_a_hidden_one_on_the_ending_day(lab):
    post = lab.write()
    first = lab.discuss(post)[0]
    lab.pass_deadline()
    lab.comment("R6", post)
    lab.rule("media.hide_comment", comment=first)
    assert jo_by_day(lab) == [0, 2]


@pytest.mark.rule("I5", "M13")
def test_the_authors_of_the_top_three_get_five_at_the_tacts_close_and_the_older_wins_a_tie(lab):
    authors = ["Bob", "Cat", "Eve", "Ivy", "Rob"]
    myths = [lab.myth(f"By {name}", name) for name in authors]
    # The votes come newest myth first, and "false" takes nothing away.
    for myth, (true, false) in reversed(list(zip(myths, [(1, 0), (2, 5), (3, 0), (2, 0), (4, 0)], strict=True))):
        lab.poll(myth, true, false)
    lab.close()
    assert lab.influence(*authors) == [0, 0, 0, 0, 0]
    lab.close()
    assert lab.influence(*authors) == [0, 5, 5, 0, 5]
    assert lab.lines("Cat", 2, "I5") == [(5, "Your myth is among the most believed: “By Cat”")]
    lab.poll(myths[0], true=6)
    lab.tact()
    assert lab.influence(*authors) == [5, 5, 5, 0, 5]
    lab.poll(myths[1], true=7)
    lab.tact()
    assert lab.influence(*authors) == [5, 5, 5, 0, 5]


@pytest.mark.rule("I5", "M10")
def test_the_award_is_private_apart_from_the_cap_and_shows_no_order(lab):
    first, second = lab.myths(2, "Jo")
    lab.poll(first, 1)
    lab.poll(second, 2)
    lab.close()
    for _article in range(2):
        lab.hit("Jo", points=2, video_url=VIDEO)
    lab.close()
    assert lab.influence("Jo") == [20]
    assert [text[-7:-1] for _amount, text in lab.lines("Jo", 2, "I5")] == ["Myth 1", "Myth 2"]
    for path in ("statements", "notices"):
        reply = lab.client("Kim").get(f"/api/v1/games/{lab.game.uid}/{path}/")
        assert (reply.status_code, "Myth 1" in reply.content.decode()) == (200, False)


@pytest.mark.rule("I5", "M13")
def test_a_myth_with_no_believer_or_off_the_table_pays_nothing_and_one_with_no_author_keeps_its_place(lab):
    lab.set(top_myths=2, myth_award=7)
    lab.poll(lab.myth("Doubted", "Bob"), false=3)
    lab.tact()
    retired = lab.myth("Retired", "Cat")
    for myth, true in [(retired, 4), (lab.myth(), 3), (lab.myth("Second", "Eve"), 2), (lab.myth("Third", "Ivy"), 1)]:
        lab.poll(myth, true)
    lab.rule("media.retire_myth", myth=retired)
    lab.tact()
    assert lab.influence("Bob", "Cat", "Eve", "Ivy") == [0, 0, 7, 0]
