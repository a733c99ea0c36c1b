from django.db import models
from django.utils import timezone

from metagame.tables import InGame, unique


class LoadedRow(InGame):
    """What a row said when it was last loaded, which tells a master's edit from a change made by play."""

    sheet = models.CharField(max_length=40)
    key = models.TextField()
    values = models.JSONField()

    class Meta:
        constraints = [unique("game", "sheet", "key", name="one_loaded_row")]


class UploadedFile(models.Model):
    """Part of a workbook that waits for its master to look at the changes and confirm them."""

    upload = models.CharField(max_length=14, db_index=True)
    user = models.ForeignKey("metagame.User", models.CASCADE, related_name="+")
    name = models.TextField()
    content = models.BinaryField()
    at = models.DateTimeField(default=timezone.now)
