from django.db.models import Q, QuerySet

from metagame.games.viewer import Viewer
from metagame.live.models import Notice


def notices(viewer: Viewer) -> QuerySet[Notice]:
    own = Q(audience=Notice.Audience.MASTERS) if viewer.is_master else Q(holder__in=viewer.holder_ids)
    return (
        Notice.objects.filter(own | Q(audience=Notice.Audience.EVERYONE), game=viewer.game)
        .select_related("holder")
        .order_by("-pk")
    )
