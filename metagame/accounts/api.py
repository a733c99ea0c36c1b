from django.urls import reverse
from rest_framework import serializers

from metagame.accounts import queries
from metagame.accounts.models import Invitation, Slip
from metagame.api.views import Listing, Reference, RowSerializer, Table
from metagame.games.queries import invitations
from metagame.games.viewer import masters


class SlipSerializer(serializers.ModelSerializer[Slip]):
    character = Reference()

    class Meta:
        model = Slip
        fields = ["character", "code"]


class Slips(Listing):
    """Sign-in codes that have not been used. For masters."""

    who = staticmethod(masters)
    serializer_class = SlipSerializer
    rows = staticmethod(queries.slips)


class InvitationSerializer(RowSerializer):
    url = serializers.SerializerMethodField()

    class Meta:
        model = Invitation
        fields = ["id", "name", "url"]

    def get_url(self, invitation: Invitation) -> str:
        return reverse("join", args=[invitation.secret])


class Invitations(Table):
    """Links for new masters that have not been used. For masters."""

    who = staticmethod(masters)
    serializer_class = InvitationSerializer
    rows = staticmethod(invitations)
