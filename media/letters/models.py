from django.db import models
from django.db.models import F, Q
from django.utils import timezone

from metagame.tables import Addressed, InGame, check


class Letter(Addressed, InGame):
    """Private to its two characters, and open to the masters."""

    sender = models.ForeignKey("metagame.Character", models.CASCADE, related_name="+")
    recipient = models.ForeignKey("metagame.Character", models.CASCADE, related_name="+")
    text = models.TextField()
    is_read = models.BooleanField(default=False, help_text="Known to its recipient alone.")
    day = models.PositiveIntegerField()
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [check("letter_to_another", ~Q(sender=F("recipient")))]
