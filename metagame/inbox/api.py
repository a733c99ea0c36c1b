from rest_framework import serializers

from metagame.api.views import Reference, RowSerializer, Said, Table
from metagame.inbox import queries
from metagame.inbox.models import Request


class RequestSerializer(RowSerializer):
    sender = Reference()
    title = Said()
    answer = Said(allow_null=True)
    owner = serializers.CharField(source="owner.name", allow_null=True)

    class Meta:
        model = Request
        fields = ["id", "kind", "subject", "sender", "title", "text", "status", "owner", "answer", "day", "at"]


class Requests(Table):
    """The masters' inbox, or the caller's own requests."""

    serializer_class = RequestSerializer
    rows = staticmethod(queries.requests)
    filterset_fields = ["status", "kind"]
