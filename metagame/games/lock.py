"""Whatever changes a game holds its lock, so changes happen one after another."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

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
    if connection.vendor != "sqlite":
        with transaction.atomic():
            yield
        return
    if not sqlite_writer.acquire(timeout=settings.LOCK_SECONDS):
        raise busy()
    try:
        with transaction.atomic():
            yield
    finally:
        sqlite_writer.release()


@contextmanager
def locked(game_id: int) -> Iterator[Game]:
    """A transaction that holds the game, freshly read."""
    held = False
    try:
        with writing():
            game = Game.objects.select_for_update(no_key=True).get(pk=game_id)
            held = True
            yield game
    except OperationalError as error:
        if held:
            raise
        raise busy() from error
