from django.db import models

from economy.land.effects import effect_kinds
from metagame.phrases import Text, say
from metagame.tables import Addressed, InGame, unique

WORDING_LENGTH = 200


class Myth(Addressed, InGame):
    """A claim that goes round in society (M8)."""

    class Status(models.TextChoices):
        PROPOSED = "proposed"
        OPEN = "open"
        RETIRED = "retired"

    text = models.CharField(max_length=WORDING_LENGTH)
    status = models.CharField(max_length=8, choices=Status)
    author = models.ForeignKey("metagame.Holder", models.SET_NULL, null=True, related_name="+")
    source = models.ForeignKey("media.Post", models.SET_NULL, null=True, related_name="+")
    number = models.PositiveIntegerField(null=True, help_text="Its place in the order of opening (M13).")
    rewarded = models.BooleanField(default=False, help_text="It has been among the top myths, which pays once (I5).")

    class Meta:
        constraints = [unique("game", "number", name="one_myth_of_a_number")]

    def __str__(self) -> str:
        return self.text


class Vote(InGame):
    myth = models.ForeignKey(Myth, models.CASCADE, related_name="votes")
    voter = models.ForeignKey("metagame.Character", models.CASCADE, related_name="+")
    is_true = models.BooleanField()
    day = models.PositiveIntegerField(help_text="On which it was last changed.")

    class Meta:
        constraints = [unique("myth", "voter", name="one_vote_each")]


class Score(InGame):
    """A player's agreement with the majority. Its uniqueness is what keeps it to once a day (M12)."""

    voter = models.ForeignKey("metagame.Character", models.CASCADE, related_name="+")
    day = models.PositiveIntegerField()
    percent = models.PositiveIntegerField(null=True, help_text="Unset while too few answers can be scored.")

    class Meta:
        constraints = [unique("voter", "day", name="one_score_a_day")]


class MythDay(InGame):
    """A myth's votes at a day's close."""

    myth = models.ForeignKey(Myth, models.CASCADE, related_name="days")
    day = models.PositiveIntegerField()
    true = models.PositiveIntegerField()
    false = models.PositiveIntegerField()

    class Meta:
        constraints = [unique("myth", "day", name="one_count_a_day")]


class MythEffect(Addressed, InGame):
    """Holds while the majority believes its myth (M14)."""

    myth = models.ForeignKey(Myth, models.CASCADE, related_name="effects")
    kind = models.CharField(max_length=40, help_text="A name from `effect_kinds`.")
    terms = models.JSONField()
    holds = models.BooleanField(default=False)

    def __str__(self) -> str:
        return say(self.description)

    @property
    def description(self) -> Text:
        return effect_kinds[self.kind].describe(self.terms)
