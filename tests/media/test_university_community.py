import pytest

from economy.models import Account
from metagame.models import Request
from tests.economy.lab import refused
from tests.media.newsroom import fresh, newsroom
from tests.world import MASTER


@pytest.fixture
def lab(db):
    return newsroom(universities=["Alpha,North,Rita,3,9000,", "Beta,South,Rob,1,9000,"])


def signed_course(lab):
    lab.sign(lab.draft_course("Alpha", fee=30))
    return lab.course("Alpha")


def section_page(lab, university, code):
    community = lab.community(university)
    query = {"section": community.sections.get(code=code).uid}
    return lab.client("Cat").get(lab.game.url("community", community.uid), query).content.decode()


@pytest.mark.rule("U1", "M1")
def test_a_university_has_a_slot_a_rector_an_account_a_level_and_five_lasting_sections(lab):
    sections = list(lab.community("Alpha").sections.order_by("pk"))
    assert [str(each) for each in sections] == ["Administration", "Courses", "Research", "Contracts", "Blog"]
    assert (lab.free_slots("North"), lab.agent("Alpha"), lab.level("Alpha")) == (4, "Rita", 3)
    assert Account.objects.get(holder=lab.holder("Alpha"), asset="money").balance == 9000
    assert lab.write("Rita", community="Alpha", section=sections[4]).is_public
    for section in sections:
        with refused("not_found", "section"):
            lab.do("Rita", "media.remove_section", section=section)
    with refused("always_open"):
        lab.shut("Alpha")


@pytest.mark.rule("U1", "U3")
def test_the_contract_and_then_the_course_appear_in_their_sections_by_themselves(lab):
    contract = lab.sign(lab.draft_course("Alpha"), "Alpha")
    assert contract.uid not in section_page(lab, "Alpha", "contracts")
    lab.sign(contract, "Ivy")
    post = lab.course("Alpha").post
    assert contract.uid in section_page(lab, "Alpha", "contracts")
    assert contract.uid not in section_page(lab, "Beta", "contracts")
    assert post.uid not in section_page(lab, "Alpha", "courses")
    lab.publish("Alpha")
    assert post.uid in section_page(lab, "Alpha", "courses")
    assert post.uid not in section_page(lab, "Alpha", "blog")


@pytest.mark.rule("U3")
def test_publishing_its_post_publishes_the_course_once_even_as_a_video(lab):
    course = signed_course(lab)
    with refused("no_text", "text"):
        lab.do("Ivy", "media.edit_post", post=course.post, publish=True)
    lab.do("Ivy", "media.edit_post", post=course.post, video_url="https://example.com/lecture")
    assert not fresh(course).is_published
    lab.do("Ivy", "media.edit_post", post=course.post, section=None, publish=True)
    lab.do("Ivy", "media.edit_post", post=course.post, text="Notes", publish=True)
    lab.publish("Alpha", text="Better notes")
    assert (Request.objects.count(), course.post.revisions.count()) == (1, 3)
    assert fresh(course.post).section.code == "courses"
    lab.grade("Alpha", 2)
    lab.tact()
    assert (lab.chips_of("Alpha"), lab.balance("Ivy")) == (6, 30)


@pytest.mark.rule("U3")
def test_only_the_author_edits_a_course_and_nobody_deletes_it(lab):
    post = signed_course(lab).post
    lab.publish("Alpha")
    for who, action in [
        ("Rita", "edit_post"),
        ("Rita", "delete_post"),
        ("Ivy", "delete_post"),
        (MASTER, "delete_post"),
    ]:
        with refused("not_found", "post"):
            lab.do(who, f"media.{action}", post=post)


@pytest.mark.rule("U3")
def test_a_course_whose_contract_has_ended_cannot_be_published_through_its_post(lab):
    lab.sign(lab.draft_course("Alpha", tacts=1))
    post = lab.course("Alpha").post
    lab.tact()
    with refused("course_ended"):
        lab.do("Ivy", "media.edit_post", post=post, text="Late", publish=True)
    assert fresh(post).is_draft


@pytest.mark.rule("U3", "G6")
def test_a_courses_draft_or_hidden_text_is_not_shown_through_the_course(lab):
    course, reader = signed_course(lab), lab.client("Cat")

    def shown():
        urls = [lab.game.url("course", course.uid), f"/api/v1/games/{lab.game.uid}/courses/"]
        return ["Gearboxes" in reader.get(url).content.decode() for url in urls]

    lab.do("Ivy", "media.edit_post", post=course.post, text="Gearboxes")
    assert shown() == [False, False]
    lab.do("Ivy", "media.edit_post", post=course.post, publish=True)
    assert shown() == [True, True]
    lab.rule("media.hide_post", post=course.post)
    assert shown() == [False, False]
