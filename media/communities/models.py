from django.db import models
from django.utils.translation import gettext_lazy as _

from metagame.people.models import Holder
from metagame.phrases import say
from metagame.tables import NAME_LENGTH, Addressed, InGame, unique


class Community(Addressed, InGame):
    """An organisation's sections and feed (M1). Its editors are the organisation's officers."""

    class Look(models.TextChoices):
        BROADSHEET = "broadsheet", _("Broadsheet")
        TABLOID = "tabloid", _("Tabloid")
        MODERN = "modern", _("Modern")

    class Colour(models.TextChoices):
        BLACK = "black", _("Black")
        RED = "red", _("Red")
        BLUE = "blue", _("Blue")
        GREEN = "green", _("Green")

    organisation = models.OneToOneField(Holder, models.CASCADE, related_name="community")
    ideology = models.CharField(max_length=NAME_LENGTH, blank=True)
    motto = models.CharField(max_length=NAME_LENGTH, blank=True)
    look = models.CharField(max_length=12, choices=Look, default=Look.MODERN)
    colour = models.CharField(max_length=8, choices=Colour, default=Colour.BLUE)
    is_open = models.BooleanField(default=True, help_text="Otherwise only its members read it.")

    def __str__(self) -> str:
        return self.organisation.name

    @property
    def is_newspaper(self) -> bool:
        return self.organisation.kind == Holder.Kind.NEWSPAPER


class Section(Addressed, InGame):
    community = models.ForeignKey(Community, models.CASCADE, related_name="sections")
    code = models.CharField(max_length=20, blank=True, help_text="Of one that the rules name, which is kept.")
    name = models.JSONField()

    class Meta:
        constraints = [unique("community", "code", name="one_section_of_a_code", code__gt="")]

    def __str__(self) -> str:
        return say(self.name)


class Membership(Addressed, InGame):
    """A member reads the community even if it is closed, and can write in it."""

    community = models.ForeignKey(Community, models.CASCADE, related_name="memberships")
    character = models.ForeignKey("metagame.Character", models.CASCADE, related_name="+")

    class Meta:
        constraints = [unique("community", "character", name="member_once")]

    def __str__(self) -> str:
        return f"{self.character.name} · {self.community}"
