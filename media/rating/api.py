from rest_framework import serializers

from media.rating import queries
from metagame.api.views import Figures, Listing, Reference
from metagame.games.viewer import masters


class JournalistSerializer(Reference):
    rating = serializers.IntegerField()
    today = serializers.IntegerField(help_text="The points earned on the running day.")
    articles = serializers.IntegerField()


class Journalists(Listing):
    """The public table of ratings."""

    serializer_class = JournalistSerializer
    rows = staticmethod(queries.journalists)


class SupportSerializer(Figures):
    reader = Reference()
    author = Reference()
    articles = serializers.IntegerField()


class RingSerializer(Figures):
    members = Reference(many=True)
    links = SupportSerializer(many=True)


class Rings(Listing):
    """Journalists who comment on each other's articles in a ring. For masters."""

    who = staticmethod(masters)
    serializer_class = RingSerializer
    rows = staticmethod(queries.rings)
