from django.db import models

from metagame.tables import Addressed, InGame, Named, unique


class Technology(Named, InGame):
    description = models.TextField(blank=True)
    needs = models.ManyToManyField("self", symmetrical=False, related_name="leads_to")

    class Meta:
        constraints = [unique("game", "folded", name="one_technology_of_a_name")]


class Patent(Addressed, InGame):
    technology = models.OneToOneField(Technology, models.CASCADE, related_name="patent")
    holder = models.ForeignKey("metagame.Holder", models.CASCADE, related_name="+")

    def __str__(self) -> str:
        return self.technology.name
