from django.db.models import Max, Q, QuerySet
from django.db.models.functions import Greatest, Least

from media.letters.models import Letter
from metagame.games.viewer import Viewer
from metagame.people.models import Character


def letters(viewer: Viewer) -> QuerySet[Letter]:
    rows = Letter.objects.filter(game=viewer.game).select_related("sender", "recipient").order_by("-pk")
    return rows if viewer.is_master else rows.filter(Q(sender=viewer.character) | Q(recipient=viewer.character))


def last_of_each_pair(viewer: Viewer) -> QuerySet[Letter]:
    pairs = letters(viewer).order_by().values(one=Least("sender", "recipient"), other=Greatest("sender", "recipient"))
    return letters(viewer).filter(pk__in=pairs.annotate(last=Max("pk")).values("last"))


def involving(rows: QuerySet[Letter], character: Character) -> QuerySet[Letter]:
    return rows.filter(Q(sender=character) | Q(recipient=character))


def unread(viewer: Viewer) -> QuerySet[Letter]:
    return Letter.objects.filter(recipient__in=viewer.holder_ids[:1], is_read=False)
