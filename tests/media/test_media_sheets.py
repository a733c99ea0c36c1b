import pytest

from media.models import Membership, Myth, Post
from tests.economy.lab import errors, places
from tests.media.newsroom import PRESS, fresh, newsroom
from tests.world import MASTER

pytestmark = pytest.mark.django_db
ORGANISATIONS = "name,kind,head,ideology,motto,look,colour\nAcademy,academy,Bob,,,,\n"
POSTS = "title,author,community,about,text\n"
SHEETS = {
    "organisations": ORGANISATIONS + "Herald,newspaper,Jo,Green,Onward,таблоид,red",
    "posts": POSTS + "Old,Kim,Herald,Cat,First words\nNew,Bob,Academy,,Drill",
    "myths": "myth,author\nCats rule.,Ann\nDogs drool.,",
}


@pytest.fixture
def lab():
    return newsroom(**SHEETS)


def changes(report):
    assert report.errors == []
    return [(each.sheet, each.column, each.after) for each in report.differences]


def masthead(lab):
    herald = lab.community()
    return herald.ideology, herald.motto, herald.look, herald.colour


@pytest.mark.rule("M1", "M2", "M8")
def test_the_sheets_make_a_press_that_plays(lab):
    assert masthead(lab) == ("Green", "Onward", "tabloid", "red")
    assert sorted(Membership.objects.values_list("character__name", flat=True)) == ["Kim", "Lee"]
    assert lab.feed("Cat") == ["New", "Old"]
    myths = Myth.objects.order_by("number").values_list("text", "author__name", "status")
    assert list(myths) == [("Cats rule.", "Ann", "open"), ("Dogs drool.", None, "open")]
    lab.discuss(Post.objects.get(title="Old"))
    lab.close()
    assert lab.influence("Kim", "Cat") == [2, 1]


@pytest.mark.parametrize(
    ("sheet", "text", "row", "column", "cause"),
    [
        ("members", "community,character\nFirm,Kim", 2, "community", "has no community"),
        ("members", "community,character\nHerold,Kim", 2, "community", "Did you mean “Herald”"),
        ("members", "community,character\nHerald,Firm", 2, "character", "There is no “Firm”"),
        ("posts", POSTS + "A,Nobody,Herald,,Text", 2, "author", "There is no"),
        ("posts", POSTS + "A,Jo,Herald,Nobody,Text", 2, "about", "There is no"),
        ("posts", POSTS + "A,Jo,Herald,,", 2, "text", ""),
        ("posts", POSTS + "A,Jo,Herald,,One\na,Kim,Herald,,Two", 3, "title", ""),
        ("myths", "myth,author\n" + "x" * 201 + ",", 2, "myth", "at most 200"),
        ("myths", "myth,author\nCats rule.,Firm", 2, "author", "There is no"),
        ("myths", "myth,author\nCats rule.,\nCATS  rule.,Ann", 3, "myth", ""),
        ("organisations", ORGANISATIONS + "Herald,newspaper,Jo,Green,,gothic,", 3, "look", "tabloid"),
        ("organisations", ORGANISATIONS + "Herald,newspaper,Jo,Green,,,pink", 3, "colour", "red"),
    ],
    ids=lambda value: str(value)[-20:],
)
def test_a_mistake_is_reported_at_its_cell(sheet, text, row, column, cause):
    [error] = errors(**PRESS | {sheet: text})
    assert error[:3] == (sheet, row, column)
    assert cause in error[3]


def test_a_reload_applies_edited_cells_and_new_rows(lab):
    assert changes(lab.reload()) == []
    report = lab.reload(
        organisations=SHEETS["organisations"].replace("Onward", "Upward"),
        members=PRESS["members"] + "\nAcademy,Cat",
        posts=SHEETS["posts"].replace("First words", "Better words"),
        myths="myth,author\nFish fly.,\nCats rule.,Bob\nDogs drool.,",
    )
    assert (len(changes(report)), report.warnings) == (5, [])
    assert masthead(lab) == ("Green", "Upward", "tabloid", "red")
    assert lab.write("Cat", community="Academy")
    revisions = Post.objects.get(title="Old").revisions.order_by("pk")
    assert [each.text for each in revisions] == ["First words", "Better words"]
    myths = Myth.objects.order_by("number").values_list("text", "author__name")
    assert list(myths) == [("Cats rule.", "Bob"), ("Dogs drool.", None), ("Fish fly.", None)]


def test_a_reload_brings_back_nothing_that_play_has_ended_or_renamed(lab):
    lab.do("Jo", "media.end_membership", membership=Membership.objects.get(character__name="Kim"))
    lab.do("Jo", "media.delete_post", post=Post.objects.get(title="Old"))
    lab.do("Bob", "media.edit_post", post=Post.objects.get(title="New"), title="Renamed")
    lab.rule("media.retire_myth", myth=Myth.objects.get(number=1))
    lab.do(MASTER, "media.reword_myth", myth=Myth.objects.get(number=2), text="Dogs dream.")
    assert changes(lab.reload()) == []
    assert (Membership.objects.count(), lab.feed("Cat"), Myth.objects.count()) == (1, ["Renamed"], 2)


def test_a_reload_keeps_what_play_has_changed_and_warns(lab):
    post = Post.objects.get(title="Old")
    lab.do("Kim", "media.edit_post", post=post, text="Kim's words")
    lab.do("Jo", "media.edit_community", community=lab.community(), motto="Jo's motto")
    report = lab.reload(
        organisations=SHEETS["organisations"].replace("Onward", "Upward") + "\nShop,company,Bob,,Buy,,",
        posts=SHEETS["posts"].replace("First words", "Better words").replace("New,Bob", "New,Cat"),
    )
    assert [place[:3] for place in places(report.warnings)] == [
        ("organisations", 3, "motto"),
        ("organisations", 4, "motto"),
        ("posts", 2, "text"),
        ("posts", 3, "author"),
    ]
    assert (fresh(post).text, masthead(lab)[1]) == ("Kim's words", "Jo's motto")


def test_a_row_is_not_taken_for_a_course_of_the_same_title():
    posts = POSTS + "Robots,Rita,Alpha,,"
    lab = newsroom(universities=["Alpha,North,Rita,3,9000,"], courses=["Alpha,Robots,Ivy,2,0"], posts=posts + "Soon")
    assert changes(lab.reload(posts=posts + "Now")) == [("posts", "text", "Now")]
    assert list(Post.objects.order_by("pk").values_list("text", flat=True)) == ["", "Now"]
