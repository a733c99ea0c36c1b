import pytest

from media.myths import queries, results
from tests.economy.lab import refused
from tests.world import MASTER

TOO_EARLY = "Too few of your myths have a majority yet. You will be told at the next close."


def agrees(percent):
    return f"{percent}% of your answers agree with the majority."


def told(percent):
    return f"In the myth war, {agrees(percent)}"


def ask(lab):
    return lab.do("Cat", "media.score_votes").message


def scores(lab, who="Cat"):
    return [(score.day, score.percent) for score in queries.scores(lab.viewer(who))]


def believed(lab, count):
    myths = lab.myths(count)
    for myth in myths:
        lab.poll(myth, true=3)
    return myths


def answer(lab, myths, answers):
    for myth, letter in zip(myths, answers, strict=False):
        lab.vote("Cat", myth, letter == "T")


@pytest.mark.rule("M11")
def test_the_percentage_comes_with_the_last_answer_and_leaves_out_ties_and_myths_under_three_votes(lab):
    myths = lab.myths(8)
    # With Cat's own vote: agrees four times, differs twice, then a tie and a myth of two votes.
    for myth, votes in zip(myths, [(2, 0), (1, 1), (3, 0), (0, 2), (2, 0), (0, 3), (1, 2), (1, 0)], strict=True):
        lab.poll(myth, *votes)
    answer(lab, myths, "TTTFFTT")
    assert scores(lab) == []
    lab.vote("Cat", myths[7])
    assert (scores(lab), ask(lab)) == ([(1, 66)], agrees(66))
    assert scores(lab, "Bob") == []


@pytest.mark.rule("M12")
def test_it_takes_five_answers_that_can_be_scored(lab):
    myths = [*believed(lab, 4), lab.myth("Lonely")]
    answer(lab, myths, "TTTT")
    with refused("too_few_answers"):
        ask(lab)
    lab.vote("Cat", myths[4])
    assert ask(lab) == TOO_EARLY
    lab.close()
    assert (scores(lab), lab.notices("Cat")) == ([(1, None)], [])


@pytest.mark.rule("M12")
def test_flipping_one_answer_at_a_time_teaches_nothing_more_that_day(lab):
    myths = believed(lab, 5)
    answer(lab, myths, "TTTTF")
    seen = set()
    for myth, flipped in zip(myths, [False, False, False, False, True], strict=True):
        seen.add((lab.vote("Cat", myth, flipped).message, ask(lab), *scores(lab)))
    assert seen == {("Your answer is saved.", agrees(80), (1, 80))}
    assert [row.tally.true for row in results.results(lab.viewer(MASTER))] == [4, 3, 3, 3, 3]
    lab.close()
    assert (scores(lab), lab.notices("Cat"), lab.lines("Cat", 1, "M12")) == ([(1, 80)], [], [])
    assert (ask(lab), scores(lab)) == (agrees(20), [(2, 20), (1, 80)])


@pytest.mark.rule("M12", "M10")
def test_one_who_voted_too_early_learns_nothing_by_asking_again_and_is_told_once_at_the_close(lab):
    myths = lab.myths(5)
    answer(lab, myths, "TTTFF")
    for myth in myths:
        lab.poll(myth, true=2)
    assert ask(lab) == TOO_EARLY
    lab.close(2)
    assert (scores(lab), lab.notices("Cat")) == ([(1, 60)], [told(60)])
    assert [text for _amount, text in lab.lines("Cat", 1, "M12")] == [told(60)]


@pytest.mark.rule("M12")
def test_an_early_voter_waits_for_the_first_close_at_which_there_is_a_percentage(lab):
    myths = lab.myths(5)
    answer(lab, myths, "FFFFF")
    lab.close()
    for myth in myths:
        lab.poll(myth, true=2)
    lab.close()
    assert lab.notices("Cat") == [told(0)]


@pytest.mark.rule("M12")
def test_one_who_asks_too_early_on_a_later_day_is_told_at_the_close_as_promised(lab):
    myths = believed(lab, 5)
    answer(lab, myths, "TTTTT")
    lab.close()
    lab.poll(myths[0], true=1, false=2)
    assert ask(lab) == TOO_EARLY
    lab.poll(myths[0], false=3)
    lab.close()
    assert lab.notices("Cat") == [told(80)]


@pytest.mark.rule("M11", "M12")
def test_the_numbers_are_settings_and_a_retired_myth_is_left_out(lab):
    lab.set(myth_votes=1, myth_answers=2)
    myths = lab.myths(5)
    lab.poll(myths[0], false=2)
    lab.poll(myths[1], false=2)
    answer(lab, myths, "TTT")
    lab.rule("media.retire_myth", myth=myths[0])
    assert ask(lab) == agrees(50)
