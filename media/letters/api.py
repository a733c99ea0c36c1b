from typing import Any

from django.db.models import Q, QuerySet
from django_filters import rest_framework as filters

from media.letters import queries
from media.letters.models import Letter
from metagame.api.views import Reference, RowSerializer, Table


class LetterSerializer(RowSerializer):
    sender = Reference()
    recipient = Reference()
    private = ("is_read",)

    class Meta:
        model = Letter
        fields = ["id", "sender", "recipient", "text", "day", "at", "is_read"]

    def shows_private(self, row: Letter) -> bool:
        return self.viewer.sees(row.recipient_id)


class LetterFilter(filters.FilterSet):
    character = filters.CharFilter(method="either_side")

    def either_side(self, rows: QuerySet[Any], name: str, uid: str) -> QuerySet[Any]:
        return rows.filter(Q(sender__uid=uid) | Q(recipient__uid=uid))


class Letters(Table):
    """The caller's letters, the newest first. Masters can read everyone's."""

    serializer_class = LetterSerializer
    rows = staticmethod(queries.letters)
    filterset_class = LetterFilter
