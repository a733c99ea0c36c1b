from django.db import models
from django.utils import timezone

from metagame.tables import InGame, unique


class ClosedDay(InGame):
    """Its uniqueness is the last guard of "exactly once" (G9)."""

    day = models.PositiveIntegerField()
    tact = models.PositiveIntegerField()
    ends_tact = models.BooleanField()
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [unique("game", "day", name="one_close_a_day")]


class Override(InGame):
    """A master's amount in place of an award that the coming close would work out (G12)."""

    day = models.PositiveIntegerField()
    award = models.CharField(max_length=100)
    amount = models.BigIntegerField()
    reason = models.TextField()

    class Meta:
        constraints = [unique("game", "day", "award", name="one_override_an_award")]


class Roll(InGame):
    purpose = models.CharField(max_length=100)
    sides = models.PositiveIntegerField()
    value = models.PositiveIntegerField()

    class Meta:
        constraints = [unique("game", "purpose", name="one_roll_a_purpose")]


class Heartbeat(models.Model):
    """One row: when the due jobs last ran."""

    at = models.DateTimeField()
