from django.db.models import QuerySet

from metagame.accounts.models import Slip
from metagame.games.viewer import Viewer


def slips(viewer: Viewer) -> QuerySet[Slip]:
    rows = Slip.objects.filter(game=viewer.game).select_related("character").order_by("character__folded")
    return rows if viewer.is_master else rows.none()
