from typing import Any

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext as _

from metagame.shell.markup import opening
from metagame.tables import NAME_LENGTH, Addressed, InGame
from metagame.text import fold


class Post(Addressed, InGame):
    """With no community and no author it is the masters' news (M3)."""

    class Status(models.TextChoices):
        DRAFT = "draft"
        PUBLISHED = "published"
        DELETED = "deleted"  # Kept, because points and comments refer to it.

    community = models.ForeignKey("media.Community", models.CASCADE, null=True, related_name="posts")
    section = models.ForeignKey("media.Section", models.SET_NULL, null=True, related_name="+")
    author = models.ForeignKey("metagame.Holder", models.CASCADE, null=True, related_name="+")
    title = models.CharField(max_length=NAME_LENGTH, blank=True)
    text = models.TextField(blank=True)
    folded = models.TextField(editable=False, help_text="The title and the text, for searching.")
    summary = models.TextField(editable=False, help_text="Its opening as plain text, for feeds.")
    video_url = models.URLField(max_length=500, blank=True)
    about = models.ForeignKey("metagame.Holder", models.SET_NULL, null=True, related_name="+")
    is_interview = models.BooleanField(default=False, help_text="With the character whom it is about (M7).")
    sitting = models.ForeignKey("metagame.Sitting", models.SET_NULL, null=True, related_name="+")
    cites = models.ForeignKey("media.Myth", models.SET_NULL, null=True, related_name="+")
    citation_settled = models.BooleanField(default=False, help_text="A master has looked at it (M14).")

    status = models.CharField(max_length=10, choices=Status, default=Status.DRAFT)
    is_article = models.BooleanField(default=False, help_text="A journalist published it openly, so it earns rating.")
    is_kept = models.BooleanField(default=False, help_text="Something else, such as a course, stands on it.")
    hidden_reason = models.TextField(blank=True)
    version = models.PositiveIntegerField(default=0, help_text="Goes up as it is saved, so that no edit is made blind.")
    saved_from = models.CharField(max_length=40, blank=True, help_text="The open editor that saved it last.")
    day = models.PositiveIntegerField(null=True)
    published_at = models.DateTimeField(null=True)

    class Meta:
        indexes = [models.Index(fields=["game", "status", "-published_at"])]

    def __str__(self) -> str:
        return self.title or _("Untitled")

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.folded, self.summary = fold(f"{self.title} {self.text}"), opening(self.text)
        if "update_fields" in kwargs:
            kwargs["update_fields"] = [*kwargs["update_fields"], "folded", "summary"]
        super().save(*args, **kwargs)

    @property
    def is_draft(self) -> bool:
        return self.status == self.Status.DRAFT

    @property
    def is_shown(self) -> bool:
        return self.status == self.Status.PUBLISHED and not self.hidden_reason

    @property
    def is_public(self) -> bool:
        return self.is_shown and (self.community is None or self.community.is_open)


class Revision(Addressed, InGame):
    """A post as it stood when published, and after each later edit."""

    post = models.ForeignKey(Post, models.CASCADE, related_name="revisions")
    title = models.CharField(max_length=NAME_LENGTH)
    text = models.TextField()
    video_url = models.URLField(max_length=500, blank=True)
    files = models.TextField(blank=True, help_text="The names of its attachments, one to a line.")
    editor = models.ForeignKey("metagame.Holder", models.SET_NULL, null=True, related_name="+")
    at = models.DateTimeField(default=timezone.now)


class Attachment(Addressed, InGame):
    """Its file is named by its id in the game's upload folder. One with a width is a picture."""

    post = models.ForeignKey(Post, models.CASCADE, related_name="attachments")
    name = models.CharField(max_length=NAME_LENGTH)
    caption = models.CharField(max_length=300, blank=True)
    content_type = models.CharField(max_length=100)
    size = models.PositiveIntegerField()
    width = models.PositiveIntegerField(null=True)
    height = models.PositiveIntegerField(null=True)

    def __str__(self) -> str:
        return self.caption or self.name


class Comment(Addressed, InGame):
    post = models.ForeignKey(Post, models.CASCADE, related_name="comments")
    author = models.ForeignKey("metagame.Character", models.CASCADE, related_name="+")
    text = models.TextField()
    is_meaningful = models.BooleanField(help_text="By the rule when it was written, or as a master overruled (M6).")
    deleted = models.BooleanField(default=False, help_text="By its author. It still counts, so it cannot count twice.")
    hidden_reason = models.TextField(blank=True)
    day = models.PositiveIntegerField()
    at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"{self.author.name}: {self.text[:60]}"
