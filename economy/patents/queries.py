from django.db.models import Prefetch, QuerySet

from economy.patents.models import Patent, Technology
from metagame.games.viewer import Viewer


def technologies(viewer: Viewer) -> QuerySet[Technology]:
    needs = Prefetch("needs", Technology.objects.select_related("patent").order_by("pk"))
    return (
        Technology.objects.filter(game=viewer.game)
        .select_related("patent__holder")
        .prefetch_related(needs)
        .order_by("pk")
    )


def unpatented(viewer: Viewer) -> QuerySet[Technology]:
    return Technology.objects.filter(game=viewer.game, patent=None).order_by("pk")


def patents(viewer: Viewer) -> QuerySet[Patent]:
    return Patent.objects.filter(game=viewer.game).select_related("technology", "holder").order_by("technology__folded")
