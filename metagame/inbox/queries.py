from django.db.models import QuerySet

from metagame.games.viewer import Viewer
from metagame.inbox.models import Request
from metagame.inbox.requests import request_kinds


def requests(viewer: Viewer) -> QuerySet[Request]:
    rows = Request.objects.filter(game=viewer.game).select_related("sender", "owner").order_by("-pk")
    return rows if viewer.is_master else rows.filter(sender__in=viewer.holder_ids)


def open_requests(viewer: Viewer) -> QuerySet[Request]:
    """The oldest first."""
    return requests(viewer).filter(status__in=Request.OPEN).order_by("pk")


def declinable_requests(viewer: Viewer) -> QuerySet[Request]:
    return open_requests(viewer).filter(kind__in=[kind.name for kind in request_kinds if kind.can_be_declined])
