"""What higher packages set up for each new organisation, by its kind."""

from collections.abc import Callable
from dataclasses import dataclass

from metagame.games.change import Change
from metagame.people.models import Holder
from metagame.registry import Registry


@dataclass(frozen=True)
class OnFounding:
    name: str
    run: Callable[[Change, Holder], None]


on_founding: Registry[OnFounding] = Registry()


def founded(change: Change, organisation: Holder) -> None:
    for each in on_founding:
        each.run(change, organisation)
