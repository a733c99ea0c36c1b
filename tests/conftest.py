import shutil

import pytest
from django.conf import settings
from django.utils import translation

from metagame.games.models import Game
from tests.world import World, first_tacts


def pytest_unconfigure():
    shutil.rmtree(settings.DATA, ignore_errors=True)


@pytest.fixture(autouse=True)
def in_english():
    with translation.override("en"):
        yield


@pytest.fixture
def committed_db(transactional_db):
    """For tests with threads, servers or other processes. Use it in place of `transactional_db`."""
    yield
    # The clean-up deletes ledger entries, which the database allows only along with their game.
    Game.objects.update(state=Game.State.DELETING)


@pytest.fixture
def world(db):
    """The small scenario, started."""
    return World(first_tacts()).start()
