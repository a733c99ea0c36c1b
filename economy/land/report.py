from typing import Any

from django.db.models import Count, Q

from economy.land.models import Region
from metagame.games.models import Game
from metagame.rehearsal.rehearse import Section, sections


def regions(game: Game) -> dict[str, dict[str, Any]]:
    rows = Region.objects.filter(game=game).annotate(free=Count("slots", filter=Q(slots__occupant=None)))
    return {
        region.name: {"gdp": region.gdp, "forecast": region.forecast, "free_slots": region.free}
        for region in rows.order_by("pk")
    }


sections.add(Section("regions", regions, 20))
