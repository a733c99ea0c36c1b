"""A myth's history as the points of two lines, in a box 100 wide and 40 high."""

from dataclasses import dataclass

from media.myths.results import Result

WIDTH, HEIGHT = 100, 40


@dataclass(frozen=True)
class Chart:
    true: str
    false: str
    first_day: int


def chart(result: Result, today: int, most: int) -> Chart:
    """From no votes, through each close, to now. `most` is the top of the scale."""
    counts = [(0, 0), *((day.true, day.false) for day in result.history), (result.tally.true, result.tally.false)]

    def line(side: int) -> str:
        return " ".join(
            f"{index * WIDTH / (len(counts) - 1):.1f},{HEIGHT - pair[side] * HEIGHT / most:.1f}"
            for index, pair in enumerate(counts)
        )

    return Chart(line(0), line(1), result.history[0].day if result.history else today)


def highest(results: list[Result]) -> int:
    counts = [max(each.true, each.false) for result in results for each in [result.tally, *result.history]]  # type: ignore[attr-defined]
    return max([1, *counts])
