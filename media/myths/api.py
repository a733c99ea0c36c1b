from rest_framework import serializers

from media.myths import queries, results
from media.myths.models import Myth, MythEffect, Score
from metagame.api.views import Figures, Listing, Reference, RowSerializer, Said, Table
from metagame.games.viewer import masters


class MythSerializer(RowSerializer):
    answer = serializers.BooleanField(allow_null=True, help_text="The caller's own vote.")

    class Meta:
        model = Myth
        fields = ["id", "text", "answer"]


class Myths(Table):
    """The table of myths, in the order opened."""

    serializer_class = MythSerializer
    rows = staticmethod(queries.with_answers)


class ScoreSerializer(serializers.ModelSerializer[Score]):
    voter = Reference()

    class Meta:
        model = Score
        fields = ["voter", "day", "percent"]


class Scores(Listing):
    """The caller's percentages of agreement with the majority, the newest first."""

    serializer_class = ScoreSerializer
    rows = staticmethod(queries.scores)


class MythDaySerializer(Figures):
    day = serializers.IntegerField()
    true = serializers.IntegerField()
    false = serializers.IntegerField()


class EffectSerializer(RowSerializer):
    description = Said()

    class Meta:
        model = MythEffect
        fields = ["id", "kind", "description", "holds"]


class ResultSerializer(Figures):
    myth = Reference()
    author = Reference(source="myth.author", allow_null=True)
    true = serializers.IntegerField(source="tally.true")
    false = serializers.IntegerField(source="tally.false")
    majority = serializers.BooleanField(allow_null=True)
    place = serializers.IntegerField(allow_null=True, help_text="Among the top myths.")
    history = MythDaySerializer(many=True)
    effects = EffectSerializer(many=True)


class Results(Listing):
    """Live counts, their history and the tied effects. For masters."""

    who = staticmethod(masters)
    serializer_class = ResultSerializer
    rows = staticmethod(results.results)


class CandidateSerializer(Figures):
    text = serializers.CharField()
    author = Reference(allow_null=True)
    commenters = serializers.IntegerField()
    rating = serializers.IntegerField()
    post = Reference(allow_null=True)
    proposal = Reference(allow_null=True)


class Candidates(Listing):
    """Articles and proposals to draw myths from. For masters."""

    who = staticmethod(masters)
    serializer_class = CandidateSerializer
    rows = staticmethod(results.candidates)


class CitationSerializer(Figures):
    post = Reference()
    myth = Reference()


class Citations(Listing):
    """Posts that cite a myth which the majority believes. For masters."""

    who = staticmethod(masters)
    serializer_class = CitationSerializer
    rows = staticmethod(results.citations)
