from pathlib import Path

from django.conf import settings

from metagame.games.models import Game


def upload_folder(game: Game) -> Path:
    """Nothing serves it as it is: each file goes out through a view that checks who is asking."""
    return settings.DATA / "uploads" / game.uid
