from django.db import models

from metagame.phrases import say
from metagame.tables import Addressed, InGame, Named, check, unique


class Territory(Named, InGame):
    """A country or a region. One of each that share a name share their treasury."""

    treasury = models.ForeignKey("metagame.Holder", models.CASCADE, related_name="+")
    tax = models.PositiveIntegerField(default=0)
    next_tax = models.PositiveIntegerField(null=True, help_text="It applies from the next tact (E9).")

    class Meta:
        abstract = True
        constraints = [
            unique("game", "folded", name="one_%(class)s_of_a_name"),
            check("%(class)s_tax_is_a_percentage", tax__lte=100),
        ]


class Country(Territory):
    pass


class Region(Territory):
    country = models.ForeignKey(Country, models.CASCADE, related_name="regions")
    forecast = models.BigIntegerField(null=True, help_text="For the running tact. Unset, it is the first GDP.")
    gdp = models.BigIntegerField(default=0, help_text="Of the last tact.")
    last_forecast = models.BigIntegerField(null=True, help_text="What that GDP was measured against.")
    population = models.BigIntegerField()
    first_population = models.BigIntegerField()
    latitude = models.FloatField(null=True)
    longitude = models.FloatField(null=True)


class RegionTact(InGame):
    """A region's figures for a tact that has closed."""

    region = models.ForeignKey(Region, models.CASCADE, related_name="history")
    tact = models.PositiveIntegerField()
    gdp = models.BigIntegerField()
    forecast = models.BigIntegerField()

    class Meta:
        constraints = [unique("region", "tact", name="one_gdp_a_tact")]


class Slot(Addressed, InGame):
    region = models.ForeignKey(Region, models.CASCADE, related_name="slots")
    number = models.PositiveIntegerField()

    class Meta:
        constraints = [unique("region", "number", name="one_slot_of_a_number")]


class SlotObject(Named, InGame):
    """What stands in a slot. The one-to-one key is what keeps a slot to one object (E5)."""

    slot = models.OneToOneField(Slot, models.CASCADE, related_name="occupant")
    kind = models.CharField(max_length=20, help_text="A name from `object_kinds`.")
    owner = models.ForeignKey("metagame.Holder", models.CASCADE, related_name="+")
    built_day = models.PositiveIntegerField(help_text="0 for what stood before the first day.")


class Modifier(Addressed, InGame):
    """A percentage on the revenue and costs of a region's enterprises, with a cause and a term (E8)."""

    region = models.ForeignKey(Region, models.CASCADE, related_name="modifiers")
    revenue = models.IntegerField(default=0)
    costs = models.IntegerField(default=0)
    cause = models.JSONField()
    last_tact = models.PositiveIntegerField(null=True, help_text="Unset while something else carries it.")

    def __str__(self) -> str:
        return f"{self.region.name}: {say(self.cause)}"
