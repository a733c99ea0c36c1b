"""Django finds a package's tables here; each is defined beside its subject."""

from media.communities.models import Community, Membership, Section
from media.letters.models import Letter
from media.myths.models import Myth, MythDay, MythEffect, Score, Vote
from media.posts.models import Attachment, Comment, Post, Revision
from media.rating.models import RatingPoint

__all__ = [
    "Attachment",
    "Comment",
    "Community",
    "Letter",
    "Membership",
    "Myth",
    "MythDay",
    "MythEffect",
    "Post",
    "RatingPoint",
    "Revision",
    "Score",
    "Section",
    "Vote",
]
