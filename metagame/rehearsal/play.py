"""Bots, which play a game through the same actions as people."""

import random
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from django.db import models
from django.db.models import QuerySet

from metagame.accounts.models import User
from metagame.accounts.slips import login_for
from metagame.actions.runner import Answer, run_action
from metagame.errors import Refused
from metagame.games.models import Game
from metagame.games.viewer import Viewer
from metagame.people.models import Character
from metagame.registry import Registry

Thing = TypeVar("Thing")


class Play:
    """The bots of one game. Their choices depend only on the seed, never on ids."""

    def __init__(self, game: Game, master: User, seed: int) -> None:
        self.game = game
        self.random = random.Random(seed)
        self.master = Viewer(master, game)
        self.characters = list(Character.objects.filter(game=game, active=True).order_by("pk"))
        self.logins = {character.pk: login_for(character) for character in self.characters}
        self.done: Counter[str] = Counter()
        self.refused: Counter[str] = Counter()

    def viewer(self, character: Character) -> Viewer:
        return Viewer(self.logins[character.pk], self.game, character)

    def acting_for(self, holder_id: int) -> Viewer | None:
        """The character themselves, or the head of an organisation."""
        rows = Character.objects.filter(game=self.game, active=True)
        mine = models.Q(pk=holder_id) | models.Q(offices__organisation=holder_id, offices__is_head=True)
        character = rows.filter(mine).first()
        return self.viewer(character) if character else None

    def some(self, things: list[Thing] | QuerySet[Any], count: int) -> list[Any]:
        things = list(things)
        return self.random.sample(things, min(count, len(things)))

    def players(self, count: int) -> list[Viewer]:
        return [self.viewer(character) for character in self.some(self.characters, count)]

    def chance(self, percent: int) -> bool:
        return self.random.randrange(100) < percent

    def do(self, viewer: Viewer, name: str, /, **fields: Any) -> Answer | None:
        """Run an action. A bot that is refused shrugs, as a player would."""
        data = {field: getattr(value, "uid", value) for field, value in fields.items()}
        try:
            answer = run_action(viewer.user, self.game, name, data)
        except Refused as refusal:
            self.refused[f"{name}: {refusal.code}"] += 1
            return None
        self.done[name] += 1
        return answer

    def day(self) -> None:
        self.game.refresh_from_db()
        for each in bots:
            each.play(self)


@dataclass(frozen=True)
class Bot:
    name: str
    play: Callable[[Play], None]
    order: int


bots: Registry[Bot] = Registry()
BotFunction = Callable[[Play], None]


def bot(order: int) -> Callable[[BotFunction], BotFunction]:
    """Play one subject once a day. Answers to the day before come first, so something is always pending."""

    def register(function: BotFunction) -> BotFunction:
        bots.add(Bot(f"{function.__module__}.{function.__name__}", function, order))
        return function

    return register
