from rest_framework import serializers

from economy.contracts import queries
from economy.contracts.clauses import clause_kinds
from economy.contracts.models import Clause, Contract, Party
from economy.ledger.assets import Catalogue
from metagame.api.views import Reference, RowSerializer, Said, Table
from metagame.phrases import say


class PartySerializer(serializers.ModelSerializer[Party]):
    holder = Reference()

    class Meta:
        model = Party
        fields = ["holder", "signed"]


class ClauseSerializer(RowSerializer):
    giver = Reference()
    receiver = Reference()
    text = serializers.SerializerMethodField()

    class Meta:
        model = Clause
        fields = ["id", "kind", "giver", "receiver", "asset", "amount", "subject", "text"]

    def get_text(self, clause: Clause) -> str:
        catalogue = self.context.setdefault("catalogue", Catalogue(self.viewer.game))
        return say(clause_kinds[clause.kind].describe(clause, catalogue))


class ContractSerializer(RowSerializer):
    title = Said()
    parties = PartySerializer(many=True)
    clauses = ClauseSerializer(many=True)
    agree_to_end = serializers.SerializerMethodField(help_text="The ids of the parties that agree to end it now.")
    private = ("agree_to_end",)

    class Meta:
        model = Contract
        fields = [
            *("id", "title", "text", "status", "version", "is_public", "tacts"),
            *("signed_day", "last_tact", "ended_day", "parties", "clauses", "agree_to_end"),
        ]

    def shows_private(self, row: Contract) -> bool:
        return any(self.viewer.sees(party.holder_id) for party in row.parties.all())

    def get_agree_to_end(self, contract: Contract) -> list[str]:
        return [party.holder.uid for party in contract.parties.all() if party.agrees_to_end]


class Contracts(Table):
    """The caller's contracts and drafts, and everyone's public contracts."""

    serializer_class = ContractSerializer
    rows = staticmethod(lambda viewer: queries.with_clauses(queries.contracts(viewer)))
    filterset_fields = ["status"]
