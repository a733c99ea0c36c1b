"""Majorities (M11), a player's percentage (M12) and the top myths (M13)."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class Tally:
    true: int = 0
    false: int = 0

    @property
    def total(self) -> int:
        return self.true + self.false

    def majority(self, fewest_votes: int) -> bool | None:
        return None if self.true == self.false or self.total < fewest_votes else self.true > self.false


def agreement(answers: Mapping[int, bool], majorities: Mapping[int, bool | None], fewest_answers: int) -> int | None:
    agree = [answer == majorities[myth] for myth, answer in answers.items() if majorities.get(myth) is not None]
    return sum(agree) * 100 // len(agree) if len(agree) >= max(fewest_answers, 1) else None


def top(tallies: Mapping[int, Tally], count: int) -> list[int]:
    """`tallies` lists the oldest myth first. One that nobody calls true is never among the top."""
    return sorted((myth for myth in tallies if tallies[myth].true), key=lambda myth: -tallies[myth].true)[:count]
