from typing import Any

from metagame.games.models import Game
from metagame.rehearsal.rehearse import Section, sections
from universities.campus.models import University


def universities(game: Game) -> dict[str, dict[str, Any]]:
    return {each.name: {"level": each.level} for each in University.objects.filter(game=game).order_by("pk")}


sections.add(Section("universities", universities, 30))
