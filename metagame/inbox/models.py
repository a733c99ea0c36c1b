from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from metagame.phrases import say
from metagame.tables import Addressed, InGame


class Request(Addressed, InGame):
    """Something that needs a master's judgement (G16)."""

    class Status(models.TextChoices):
        WAITING = "waiting", _("Waiting for a master")
        TAKEN = "taken", _("A master is on it")
        ANSWERED = "answered", _("Answered")
        DECLINED = "declined", _("Declined")
        WITHDRAWN = "withdrawn", _("Withdrawn")

    OPEN = (Status.WAITING, Status.TAKEN)

    kind = models.CharField(max_length=40)
    subject = models.CharField(max_length=14, blank=True, help_text="The id of what it is about.")
    sender = models.ForeignKey("metagame.Holder", models.CASCADE, related_name="+")
    title = models.JSONField()
    text = models.TextField(blank=True)
    status = models.CharField(max_length=10, choices=Status, default=Status.WAITING)
    owner = models.ForeignKey("metagame.User", models.SET_NULL, null=True, related_name="+")
    answer = models.JSONField(null=True)
    day = models.PositiveIntegerField()
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        indexes = [models.Index(fields=["game", "status"])]

    def __str__(self) -> str:
        return f"{self.sender.name}: {say(self.title)}"

    @property
    def is_open(self) -> bool:
        return self.status in self.OPEN
