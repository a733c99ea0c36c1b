from django.db.models import Count, Q

from economy.land.models import Country, Region
from metagame.people.models import Holder
from metagame.people.offices import SharedHead, shared_heads


def headed_together(organisation: Holder) -> list[Holder]:
    """I2: a country with one region is headed by that region's head."""
    if organisation.kind != Holder.Kind.TREASURY:
        return []
    small = Country.objects.filter(game=organisation.game_id).annotate(n=Count("regions")).filter(n=1)
    regions = Region.objects.filter(Q(treasury=organisation) | Q(country__treasury=organisation), country__in=small)
    pairs = regions.select_related("treasury", "country__treasury")
    return [each for region in pairs for each in (region.treasury, region.country.treasury) if each != organisation]


shared_heads.add(SharedHead("country of one region", headed_together))
