"""Whatever changes a game holds its lock, so changes happen one after another."""

import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from django.conf import settings
from django.db import OperationalError, connection, transaction
from django.utils.translation import gettext as _

from metagame.errors import Refused
from metagame.games.models import Game

# SQLite makes a waiting writer poll, which starves some threads; a lock in the process queues them.
sqlite_writer = threading.RLock()


def busy() -> Refused:
    return Refused("busy", _("The game is busy. Nothing was changed; try again in a moment."), status=503)


@contextmanager
def writing() -> Iterator[None]:
    """A transaction that may write."""
    with ExitStack() as stack:
        if connection.vendor == "sqlite":
            if not sqlite_writer.acquire(timeout=settings.LOCK_SECONDS):
                raise busy()
            stack.callback(sqlite_writer.release)
        try:
            stack.enter_context(transaction.atomic())
        except OperationalError as error:
            raise busy() from error
        yield


def hold(game_id: int) -> Game:
    """The game, freshly read and locked until the running transaction ends."""
    try:
        return Game.objects.select_for_update(no_key=True).get(pk=game_id)
    except OperationalError as error:
        raise busy() from error


@contextmanager
def locked(game_id: int) -> Iterator[Game]:
    """A transaction that holds the game."""
    with writing():
        yield hold(game_id)
