from typing import Any

from media.rating.queries import ratings
from metagame.games.models import Game
from metagame.people.models import Holder
from metagame.rehearsal.rehearse import Section, sections


def journalists(game: Game) -> dict[str, dict[str, Any]]:
    rated = ratings(game)
    return {each.name: {"rating": rated[each.pk]} for each in Holder.objects.filter(pk__in=rated).order_by("pk")}


sections.add(Section("journalists", journalists, 40, optional=True))
