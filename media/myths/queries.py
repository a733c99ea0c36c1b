"""What a player may know of the myth war. Counts are in `results`, which is for masters."""

from django.db.models import OuterRef, QuerySet, Subquery

from media.myths.models import Myth, Score, Vote
from metagame.games.viewer import Viewer


def open_myths(viewer: Viewer) -> QuerySet[Myth]:
    """Always in the order opened, which says nothing of the votes (M10)."""
    return Myth.objects.filter(game=viewer.game, status=Myth.Status.OPEN).order_by("number")


def own_votes(viewer: Viewer) -> QuerySet[Vote]:
    return Vote.objects.filter(voter__in=viewer.holder_ids[:1], myth__status=Myth.Status.OPEN)


def with_answers(viewer: Viewer) -> QuerySet[Myth]:
    return open_myths(viewer).annotate(answer=Subquery(own_votes(viewer).filter(myth=OuterRef("pk")).values("is_true")))


def unanswered(viewer: Viewer) -> QuerySet[Myth]:
    return open_myths(viewer).exclude(pk__in=own_votes(viewer).values("myth"))


def scores(viewer: Viewer) -> QuerySet[Score]:
    rows = Score.objects.filter(game=viewer.game).select_related("voter").order_by("-day", "pk")
    return rows if viewer.is_master else rows.filter(voter=viewer.character)
