from django.db.models import Prefetch
from rest_framework import serializers

from economy.enterprises import queries
from economy.enterprises.models import Enterprise, Product, ProductionLine
from metagame.api.views import Reference, RowSerializer, Table


class ProductionLineSerializer(serializers.ModelSerializer[ProductionLine]):
    product = Reference(allow_null=True)

    class Meta:
        model = ProductionLine
        fields = ["product", "output", "costs"]


class EnterpriseSerializer(RowSerializer):
    owner = Reference()
    region = Reference(source="slot.region")
    lines = ProductionLineSerializer(many=True)
    private = ("lines", "idle")

    class Meta:
        model = Enterprise
        fields = ["id", "name", "kind", "owner", "region", "lines", "idle"]

    def shows_private(self, row: Enterprise) -> bool:
        return self.viewer.sees(row.owner_id)


class Enterprises(Table):
    """Every enterprise. Its lines come only for its owner, and for masters."""

    serializer_class = EnterpriseSerializer
    rows = staticmethod(
        lambda viewer: queries.enterprises(viewer).prefetch_related(Prefetch("lines", queries.lines(viewer)))
    )


class ProductSerializer(RowSerializer):
    class Meta:
        model = Product
        fields = ["id", "name", "units"]


class Products(Table):
    """What enterprises make, and how many goods a line yields."""

    serializer_class = ProductSerializer
    rows = staticmethod(queries.products)
