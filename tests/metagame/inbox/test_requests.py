import pytest

from metagame.inbox import queries
from metagame.models import Master, Request
from metagame.phrases import say
from tests.metagame.support import by_master, refused, second_master, told
from tests.world import ANNA, CENTRAL, ILYA, LINES, MASTER, PYOTR, VERA, World, first_tacts

pytestmark = pytest.mark.rule("G16")


@pytest.fixture
def letter(world):
    return Request.objects.get(uid=world.do(VERA, "metagame.write_to_masters", text="May I\nbuild a port?").id)


def as_its_sender_sees(world):
    request = queries.requests(world.viewer(VERA)).get()
    return request.status, request.owner, say(request.answer)


def test_a_sender_follows_the_request_to_its_answer(world, letter):
    assert (say(letter.title), letter.text) == ("May I build a port?", "May I\nbuild a port?")
    assert as_its_sender_sees(world) == ("waiting", None, "")
    by_master(world, "take_request", request=letter)
    assert as_its_sender_sees(world) == ("taken", world.master, "")
    by_master(world, "answer_request", request=letter, answer="Yes, 100% of it.")
    assert as_its_sender_sees(world) == ("answered", world.master, "Yes, 100% of it.")
    assert told(world, VERA)[0] == "May I build a port?: Yes, 100% of it."
    assert not queries.open_requests(world.viewer(MASTER))
    assert not queries.requests(world.viewer(ANNA))


def test_declining_needs_an_answer_and_makes_the_master_the_owner(world, letter):
    with refused("invalid", field="answer"):
        by_master(world, "decline_request", request=letter, answer="")
    by_master(world, "decline_request", request=letter, answer="No sea.")
    assert as_its_sender_sees(world) == ("declined", world.master, "No sea.")


@pytest.mark.parametrize("verb", ["take_request", "release_request", "answer_request", "decline_request"])
def test_a_request_has_one_owner(world, letter, verb):
    world.do(second_master(world), "metagame.take_request", request=letter)
    with refused("another_owner", rule="G16"):
        by_master(world, verb, request=letter, answer="No.")
    by_master(world, "take_request", request=letter, take_over=True)
    assert as_its_sender_sees(world) == ("taken", world.master, "")
    by_master(world, verb, request=letter, answer="No.")


def test_a_request_can_be_put_back(world, letter):
    by_master(world, "take_request", request=letter)
    by_master(world, "release_request", request=letter)
    assert as_its_sender_sees(world) == ("waiting", None, "")


def test_a_removed_masters_open_requests_go_back_to_the_inbox(world, letter):
    leaver = second_master(world)
    world.do(leaver, "metagame.take_request", request=letter)
    settled = world.do(ANNA, "metagame.write_to_masters", text="And I?").id
    world.do(leaver, "metagame.answer_request", request=settled, answer="Yes.")
    by_master(world, "remove_master", master=Master.objects.get(user=leaver), reason="Went home")
    assert as_its_sender_sees(world) == ("waiting", None, "")
    assert Request.objects.get(uid=settled).status == "answered"


def test_only_its_sender_withdraws_a_request(world, letter):
    with refused("not_found"):
        world.do(ANNA, "metagame.withdraw_request", request=letter)
    world.do(VERA, "metagame.withdraw_request", request=letter)
    assert as_its_sender_sees(world) == ("withdrawn", None, "")


def test_a_settled_request_stays_as_it_is(world, letter):
    by_master(world, "answer_request", request=letter, answer="Yes.")
    for verb in ("take_request", "release_request", "answer_request", "decline_request"):
        with refused("not_found"):
            by_master(world, verb, request=letter, answer="No.")
    with refused("not_found"):
        world.do(VERA, "metagame.withdraw_request", request=letter)


@pytest.mark.rule("G2")
def test_an_organisations_request_goes_with_the_office(world):
    central = world.holder(CENTRAL)
    world.do(ANNA, "metagame.write_to_masters", text="More rooms", acting_for=central)
    world.do(ANNA, "metagame.hand_over", organisation=central, character=world.holder(PYOTR))
    assert [queries.requests(world.viewer(who)).count() for who in (ANNA, PYOTR)] == [0, 1]


def test_other_packages_requests_share_the_inbox_and_cannot_be_brushed_off(db):
    world = World(first_tacts(courses=f"university,technology,author\n{CENTRAL},{LINES},{ILYA}")).start()
    world.do(VERA, "metagame.write_to_masters", text="Hello")
    grading, message = queries.open_requests(world.viewer(MASTER))
    assert (grading.kind, message.kind) == ("universities.grade", "metagame.message")
    for who, verb in [(MASTER, "answer_request"), (MASTER, "decline_request"), (ILYA, "withdraw_request")]:
        with refused("not_found"):
            world.do(who, f"metagame.{verb}", request=grading, answer="Fine.")


@pytest.mark.parametrize("text", ["", "  ", "x" * 5001, "a\0b"])
def test_a_letter_is_some_text_of_a_comments_length(world, text):
    with refused("invalid", field="text"):
        world.do(VERA, "metagame.write_to_masters", text=text)
