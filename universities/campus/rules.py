"""Upkeep (U9), the rating (U12) and last place (U13)."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class Upkeep:
    level_paid: bool
    courses_paid: int
    """How many, counting from the oldest."""


def upkeep(money: int, for_level: int, for_course: int, courses: int) -> Upkeep:
    level_paid = money >= for_level
    left = money - for_level if level_paid else money
    return Upkeep(level_paid, min(courses, left // for_course) if for_course else courses)


@dataclass(frozen=True)
class Ranking:
    places: dict[int, int]
    best: list[int]
    worst: int | None


def rank(totals: Mapping[int, int]) -> Ranking:
    in_order = sorted(totals.values(), reverse=True)
    places = {key: in_order.index(total) + 1 for key, total in totals.items()}
    if len(set(in_order)) < 2:
        return Ranking(places, [], None)
    last = [key for key, total in totals.items() if total == in_order[-1]]
    return Ranking(places, [key for key, place in places.items() if place == 1], last[0] if len(last) == 1 else None)


def count_last_places(times_last: int, is_last: bool, limit: int) -> tuple[int, bool]:
    """The new count of last places running, and whether it has just cost a level."""
    times_last = times_last + 1 if is_last else 0
    return (0, True) if times_last >= limit else (times_last, False)
