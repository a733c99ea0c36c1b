from django.db.models import Prefetch
from rest_framework import serializers

from media.communities import queries
from media.communities.models import Community, Membership, Section
from metagame.api.views import Reference, RowSerializer, Said, Table


class SectionSerializer(RowSerializer):
    name = Said()

    class Meta:
        model = Section
        fields = ["id", "code", "name"]


class CommunitySerializer(RowSerializer):
    organisation = Reference(help_text="Its officers are the editors.")
    kind = serializers.CharField(source="organisation.kind")
    sections = SectionSerializer(many=True)

    class Meta:
        model = Community
        fields = ["id", "organisation", "kind", "ideology", "motto", "look", "colour", "is_open", "sections"]


class Communities(Table):
    """Every community. A closed one's sections come only for its members."""

    serializer_class = CommunitySerializer
    rows = staticmethod(
        lambda viewer: queries.communities(viewer).prefetch_related(Prefetch("sections", queries.sections(viewer)))
    )


class MembershipSerializer(RowSerializer):
    community = Reference()
    character = Reference()

    class Meta:
        model = Membership
        fields = ["id", "community", "character"]


class Memberships(Table):
    """The members of the communities that the caller can read."""

    serializer_class = MembershipSerializer
    rows = staticmethod(queries.memberships)
