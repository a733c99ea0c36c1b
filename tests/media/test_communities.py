import pytest

from media.communities.queries import editors
from media.models import Community, Membership, Section
from tests.economy.lab import refused
from tests.media.newsroom import fresh
from tests.world import MASTER


def sections(community):
    return [str(section) for section in community.sections.order_by("pk")]


@pytest.mark.rule("M1")
def test_which_organisations_have_a_community(lab):
    for kind in ("lifestyle", "service", "company"):
        lab.rule("metagame.add_organisation", name=kind, kind=kind)
    assert {str(each): sections(each) for each in Community.objects.all()} == {
        "Herald": ["News", "Opinion"],
        **{name: ["News"] for name in ("Academy", "Land", "North", "South", "lifestyle")},
    }


@pytest.mark.rule("M1", "G2")
def test_the_editors_are_the_organisations_officers(lab):
    herald, paper = lab.community(), lab.holder("Herald")
    with refused("not_found", "community"):
        lab.do("Kim", "media.add_section", community=herald, name="Sport")
    lab.do("Jo", "metagame.name_deputy", organisation=paper, character=lab.holder("Kim"))
    lab.do("Kim", "media.add_section", community=herald, name="Sport")
    assert [office.character.name for office in editors(herald)] == ["Jo", "Kim"]
    lab.do("Jo", "metagame.hand_over", organisation=paper, character=lab.holder("Lee"))
    with refused("not_found", "community"):
        lab.do("Jo", "media.add_section", community=herald, name="Chess")


@pytest.mark.rule("M1")
def test_a_member_writes_until_the_membership_ends_and_keeps_their_draft(lab):
    with refused("not_found", "community"):
        lab.write("Cat")
    membership = lab.admit("Cat", "Herald").id
    with refused("already_member", "character"):
        lab.admit("Cat", "Herald")
    draft = lab.write("Cat", publish=False)
    with refused("not_found", "membership"):
        lab.do("Kim", "media.end_membership", membership=membership)
    lab.do("Jo", "media.end_membership", membership=membership)
    with refused("not_a_member"):
        lab.do("Cat", "media.edit_post", post=draft, publish=True)
    assert (fresh(draft).is_draft, lab.can_read("Cat", draft)) == (True, True)
    assert lab.notices("Cat") == ["You can now write in “Herald”.", "You are no longer a member of “Herald”."]


@pytest.mark.rule("M1")
def test_a_member_can_leave_and_a_removed_character_does(lab):
    lab.do("Kim", "media.end_membership", membership=Membership.objects.get(character__name="Kim"))
    lab.rule("metagame.remove_character", character=lab.holder("Lee"))
    assert (Membership.objects.count(), lab.notices("Kim")) == (0, [])


@pytest.mark.rule("M1")
def test_editors_add_sections_and_remove_only_those(lab):
    def add(name):
        return lab.do("Jo", "media.add_section", community=lab.community(), name=name).id

    post = lab.write(section=add("Sport"))
    with refused("name_taken", "name"):
        add("SPORT")
    with refused("not_found", "section"):
        lab.do("Jo", "media.remove_section", section=lab.community().sections.get(code="news"))
    lab.do("Jo", "media.remove_section", section=Section.objects.get(pk=post.section_id))
    assert (sections(lab.community()), fresh(post).section, lab.feed("Cat")) == (["News", "Opinion"], None, ["Scoop"])
    for n in range(10):
        add(f"Part {n}")
    with refused("too_many_sections"):
        add("One more")


@pytest.mark.rule("M1", "M3", "G6")
def test_a_closed_community_is_for_its_members(lab):
    post = lab.write("Bob", "Drill", "Academy")
    lab.admit("Cat")
    lab.shut()
    lab.write("Bob", "Spy", "Academy", about=lab.holder("Eve"))
    assert [lab.can_read(who, post) for who in ("Bob", "Cat", MASTER, "Eve")] == [True, True, True, False]
    assert (lab.feed("Cat"), lab.notices("Eve")) == ([], [])
    lab.comment("Cat", post)
    with refused("not_found", "post"):
        lab.comment("Eve", post)
    lab.shut(is_open=True)
    assert lab.feed("Eve") == ["Spy", "Drill"]
    with refused("always_open"):
        lab.shut("Herald")


@pytest.mark.rule("M2")
def test_a_journalist_founds_a_newspaper_with_an_ideology_and_a_look(lab):
    masthead = {"name": "Spark", "ideology": "Green", "look": "tabloid", "colour": "red"}
    for who, changed, code, field in [
        ("Cat", {}, "forbidden", None),
        ("Kim", {"ideology": " "}, "invalid", "ideology"),
        ("Kim", {"name": "herald"}, "name_taken", "name"),
        ("Kim", {"look": "gothic"}, "invalid", "look"),
    ]:
        with refused(code, field):
            lab.do(who, "media.found_newspaper", **masthead | changed)
    lab.do("Kim", "media.found_newspaper", **masthead)
    spark = lab.community("Spark")
    assert (spark.is_newspaper, lab.agent("Spark")) == (True, "Kim")
    with refused("no_ideology", "ideology"):
        lab.do("Kim", "media.edit_community", community=spark, ideology="")
    lab.do("Kim", "media.edit_community", community=spark, motto="Onward")
    assert (fresh(spark).ideology, spark.motto, spark.look, spark.colour) == ("Green", "Onward", "tabloid", "red")


@pytest.mark.rule("M2")
def test_the_wall_paper_has_the_masthead_and_what_is_published(lab):
    lab.do("Jo", "media.edit_community", community=lab.community(), ideology="Sober centrism")
    lab.write(text="The dam holds.")
    lab.write(text="Not yet checked.", publish=False)
    page = lab.client("Jo").get(lab.game.url("wall-paper", lab.community().uid)).content.decode()
    assert [text in page for text in ("Sober centrism", "The dam holds.", "Not yet checked.")] == [True, True, False]
