import pytest

from media.posts.queries import comments
from media.rating import queries, rules
from tests.economy.lab import refused
from tests.media.newsroom import READERS, fresh
from tests.world import MASTER


@pytest.mark.rule("M5")
def test_four_commenters_give_no_point_five_give_one_and_ten_give_two(lab):
    post, seen = lab.write(), []
    for reader in READERS:
        lab.comment(reader, post)
        progress = queries.progress_of(lab.game, [post])[post.pk]
        seen.append((lab.rating(), progress.missing))
    assert seen == [(0, 4), (0, 3), (0, 2), (0, 1), (1, 5), (1, 4), (1, 3), (1, 2), (1, 1), (2, 5)]
    assert lab.notices("Jo") == ["“Scoop” has earned you a rating point."] * 2


@pytest.mark.rule("M5", "M6")
@pytest.mark.parametrize(("who", "text"), [("R5", "+1"), ("Jo", "Thank you for reading."), ("R1", "One more thing.")])
def test_plus_one_the_author_and_a_repeat_are_posted_but_are_no_fifth_commenter(lab, who, text):
    post = lab.write()
    lab.discuss(post, 4)
    made = lab.comment(who, post, text)
    assert (lab.rating(), made in comments(lab.viewer("Cat"))) == (0, True)
    lab.comment("R5", post)
    assert lab.rating() == 1


@pytest.mark.rule("M5")
def test_commenters_count_article_by_article_and_rating_adds_up_in_a_public_table(lab):
    one, other = lab.write(), lab.write()
    lab.discuss(one, 4)
    lab.discuss(other, 4, after=4)
    assert lab.ratings() == {"Jo": 0}
    lab.comment("R9", one)
    lab.close()
    lab.comment("R9", other)
    lab.hit("Kim")
    lab.hit("Kim", points=2)
    assert list(lab.ratings().items()) == [("Kim", 3), ("Jo", 2)]


@pytest.mark.rule("M5")
def test_only_a_journalists_public_post_earns_rating(lab):
    lab.hit("Bob", community="Academy")
    lab.discuss(lab.news())
    lab.shut()
    for name in ["Jo", *READERS[:5]]:
        lab.admit(name)
    lab.hit("Jo", community="Academy")
    assert lab.ratings() == {}


@pytest.mark.rule("M5", "G18")
def test_a_new_number_of_commenters_rewrites_no_earlier_point(lab):
    post = lab.hit()
    lab.set(commenters_a_point=2)
    lab.comment("R6", post)
    assert lab.rating() == 1
    lab.comment("R7", post)
    assert lab.rating() == 2


@pytest.mark.rule("M6")
def test_a_comment_needs_three_letters_and_is_no_empty_phrase(lab):
    post = lab.write()
    empty = ["+1", "+100500", "ok!", "да", "👍👍👍", "Coool!!!", "I agree.", "ПЛЮСУЮ", "плюс 1"]
    meaningful = ["Why", "Где?", "a b c", "Cool, but who pays?"]
    assert [text for text in empty + meaningful if lab.comment("R1", post, text).is_meaningful] == meaningful


@pytest.mark.rule("M6")
def test_the_game_has_its_own_phrases_and_number_of_letters(lab):
    lab.set(empty_phrases="Hear hear; ещё бы", comment_letters=4)
    post, texts = lab.write(), ["hear, hear!", "Еще бы", "Why", "cool"]
    assert [lab.comment("R1", post, text).is_meaningful for text in texts] == [False, False, False, True]


@pytest.mark.rule("M6")
def test_a_master_overrules_either_way(lab):
    post = lab.write()
    first, *_others = lab.discuss(post, 4)
    terse = lab.comment("R5", post, "No")
    with refused("forbidden"):
        lab.do("Jo", "media.overrule_comment", comment=terse, is_meaningful=True, reason="Mine")
    lab.rule("media.overrule_comment", comment=terse, is_meaningful=True)
    assert lab.rating() == 1
    lab.rule("media.overrule_comment", comment=first, is_meaningful=False)
    lab.close()
    assert (lab.rating(), lab.influence("Jo")) == (0, [0])


def delete_and_repeat(lab, comment):
    lab.do("R1", "media.delete_comment", comment=comment)
    lab.comment("R1", comment.post)


def hide_and_show_comment(lab, comment):
    lab.rule("media.hide_comment", comment=comment)
    assert lab.rating() == 0
    lab.rule("media.show_comment", comment=comment)


def hide_and_show_post(lab, comment):
    lab.rule("media.hide_post", post=comment.post)
    assert lab.rating() == 0
    lab.rule("media.show_post", post=comment.post)


def overrule_and_back(lab, comment):
    lab.rule("media.overrule_comment", comment=comment, is_meaningful=False)
    assert lab.rating() == 0
    lab.rule("media.overrule_comment", comment=comment, is_meaningful=True)


@pytest.mark.rule("M6", "M7", "I4")
@pytest.mark.parametrize("undo", [delete_and_repeat, hide_and_show_comment, hide_and_show_post, overrule_and_back])
def test_a_point_that_goes_and_comes_back_pays_once(lab, undo):
    post = lab.write(about=lab.holder("Cat"))
    lab.discuss(post)
    for _day in range(2):
        undo(lab, post.comments.filter(author__name="R1").latest("pk"))
        lab.close()
        assert (lab.rating(), lab.influence("Jo", "Cat")) == (1, [2, 1])


@pytest.mark.rule("M6", "I4")
def test_a_point_lost_before_its_close_is_paid_on_the_day_that_it_is_earned_again(lab):
    post = lab.write()
    lab.rule("media.hide_comment", comment=lab.discuss(post)[0])
    lab.close()
    assert lab.influence("Jo") == [0]
    lab.comment("R6", post)
    lab.close(2)
    assert (lab.rating(), lab.influence("Jo")) == (1, [2])


@pytest.mark.rule("M6")
def test_who_sees_a_hidden_or_deleted_comment(lab):
    hidden, deleted = lab.discuss(lab.write(), 2)
    with refused("not_hidden"):
        lab.rule("media.show_comment", comment=hidden)
    with refused("invalid", "reason"):
        lab.do(MASTER, "media.hide_comment", comment=hidden)
    lab.rule("media.hide_comment", comment=hidden, reason="Rude")
    with refused("already_hidden"):
        lab.rule("media.hide_comment", comment=hidden)
    with refused("not_found", "comment"):
        lab.do("Jo", "media.delete_comment", comment=deleted)
    lab.do("R2", "media.delete_comment", comment=deleted)
    assert [list(comments(lab.viewer(who))) for who in ("R1", "R2", MASTER)] == [[hidden], [], [hidden, deleted]]
    assert lab.notices("R1") == ["The masters have hidden your comment on “Scoop”: Rude"]


@pytest.mark.rule("M6")
def test_a_hidden_post_is_left_to_its_author_and_the_masters(lab):
    post = lab.write("Kim")
    with refused("not_hidden"):
        lab.rule("media.show_post", post=post)
    lab.rule("media.hide_post", post=post, reason="Libel")
    assert [lab.can_read(who, post) for who in ("Kim", MASTER, "Jo", "Cat")] == [True, True, False, False]
    assert (lab.feed("Kim"), lab.notices("Kim")) == ([], ["The masters have hidden “Scoop”: Libel"])
    with refused("not_found", "post"):
        lab.comment("R1", post)
    with refused("already_hidden"):
        lab.rule("media.hide_post", post=post)
    lab.do("Kim", "media.edit_post", post=post, text="Sorry.", publish=True)
    assert fresh(post).hidden_reason == "Libel"
    lab.rule("media.show_post", post=post)
    assert lab.feed("Cat") == ["Scoop"]


@pytest.mark.rule("M6")
def test_masters_see_journalists_who_keep_commenting_on_each_other(lab):
    def rings(who=MASTER):
        return [[member.name for member in ring.members] for ring in queries.rings(lab.viewer(who))]

    jos, kims = [lab.write("Jo") for _ in range(2)], [lab.write("Kim") for _ in range(2)]
    for post in jos:
        lab.comment("Kim", post)
        lab.comment("Lee", post)
    lab.comment("Jo", kims[0])
    lab.comment("Jo", kims[0])
    lab.comment("Jo", kims[1], "+1")
    assert rings() == []
    lab.comment("Jo", kims[1])
    assert (rings(), rings("Jo")) == ([["Jo", "Kim"]], [])


@pytest.mark.rule("M6")
def test_a_ring_may_go_round_several_and_leaves_out_those_who_only_give_or_get():
    support = {(1, 2): 2, (2, 3): 5, (3, 1): 2, (4, 1): 9, (3, 5): 2, (5, 6): 2, (6, 5): 2, (1, 4): 1}
    assert rules.rings(support, 2) == [{1, 2, 3}, {5, 6}]


def salary(lab, giver="Herald", receiver="Jo"):
    contract = lab.draft("Herald", "Jo")
    sides = {"giver": lab.holder(giver), "receiver": lab.holder(receiver)}
    lab.do("Jo", "media.add_rating_salary", contract=contract, amount=30, **sides)
    return lab.sign(contract)


@pytest.mark.rule("M7")
def test_a_salary_follows_the_rating_at_each_tacts_close(lab):
    salary(lab)
    lab.tact()
    assert lab.balances("Jo", "Herald") == [0, 1000]
    lab.hit(points=2)
    lab.hit("Kim")
    lab.tact()
    assert lab.balances("Jo", "Herald") == [60, 940]
    assert lab.lines("Jo", 4, "M7")[0][1].endswith("30 × rating 2")
    lab.hit()
    lab.tact()
    assert lab.balances("Jo", "Herald") == [150, 850]


@pytest.mark.rule("M7")
def test_only_a_character_is_paid_by_rating(lab):
    with refused("no_rating", "receiver"):
        salary(lab, "Jo", "Herald")


@pytest.mark.rule("M7", "G10")
def test_a_point_earned_after_the_deadline_does_not_raise_the_ending_tacts_salary(lab):
    salary(lab)
    lab.hit()
    lab.close()
    lab.pass_deadline()
    lab.hit()
    lab.close()
    assert lab.balance("Jo") == 30
    lab.tact()
    assert lab.balance("Jo") == 90
