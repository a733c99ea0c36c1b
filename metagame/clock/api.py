from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from metagame.api.views import Figures, GameView, Reference, Said
from metagame.clock.queries import coming_close
from metagame.games.viewer import masters
from metagame.statements.api import LineSerializer


class AwardSerializer(Figures):
    key = serializers.CharField(source="award.key", help_text="What metagame.override_award takes.")
    holder = Reference()
    asset = serializers.CharField(source="award.asset")
    item = serializers.CharField(source="award.item")
    by_rule = serializers.IntegerField(source="award.by_rule")
    amount = serializers.IntegerField(source="award.amount")
    text = Said(source="award.text")
    rule = serializers.CharField(source="award.rule")


class PreviewSerializer(Figures):
    day = serializers.IntegerField()
    ends_tact = serializers.BooleanField()
    alarms = LineSerializer(many=True)
    awards = AwardSerializer(many=True)
    lines = LineSerializer(many=True)


class Preview(GameView):
    """The coming close, worked out and rolled back (G12). For masters."""

    who = staticmethod(masters)
    serializer_class = PreviewSerializer

    def get(self, request: Request, game: str) -> Response:
        return Response(PreviewSerializer(coming_close(self.viewer)).data)
