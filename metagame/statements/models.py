from django.db import models

from metagame.tables import InGame


class Line(InGame):
    """One line of a holder's statement for a day (G14). With no holder it is for the masters."""

    day = models.PositiveIntegerField()
    phase = models.CharField(max_length=12, blank=True, help_text="Empty for what happened during the day.")
    holder = models.ForeignKey("metagame.Holder", models.CASCADE, null=True, related_name="+", db_index=False)
    text = models.JSONField()
    rule = models.CharField(max_length=4, blank=True)
    alarm = models.BooleanField(default=False)
    asset = models.CharField(max_length=12, blank=True, help_text="The kind of what moved, if anything did.")
    item = models.TextField(blank=True, help_text="The technology of chips, or the product of goods.")
    amount = models.BigIntegerField(default=0)
    other = models.TextField(blank=True, help_text="Who gave or got it, unless that was the bank.")

    class Meta:
        indexes = [models.Index(fields=["holder", "day"])]
