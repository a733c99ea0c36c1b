from typing import Any

from django.db.models import F, Prefetch, QuerySet
from django_filters import rest_framework as filters
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema, extend_schema_field
from rest_framework import serializers
from rest_framework.request import Request

from media.posts import queries
from media.posts.models import Attachment, Comment, Post, Revision
from media.posts.search import search
from media.posts.views import serve_attachment
from media.rating.queries import progress_of
from metagame.api.views import Figures, GameView, Reference, RowSerializer, Table
from metagame.games.viewer import Viewer


class AttachmentSerializer(RowSerializer):
    class Meta:
        model = Attachment
        fields = ["id", "name", "caption", "content_type", "size", "width", "height"]


class ProgressSerializer(Figures):
    commenters = serializers.IntegerField()
    points = serializers.IntegerField()
    missing = serializers.IntegerField(help_text="Commenters still needed for the next point.")


class PostSerializer(RowSerializer):
    community = Reference(allow_null=True, help_text="Null for the masters' news.")
    section = Reference(allow_null=True)
    author = Reference(allow_null=True)
    about = Reference(allow_null=True)
    sitting = Reference(allow_null=True)
    cites = Reference(allow_null=True)
    attachments = AttachmentSerializer(many=True)
    progress = serializers.SerializerMethodField()
    private = ("progress", "hidden_reason")

    class Meta:
        model = Post
        fields = [
            *("id", "community", "section", "author", "title", "text", "video_url", "about", "is_interview"),
            *("sitting", "cites", "attachments", "status", "version", "day", "published_at", "is_article"),
            *("progress", "hidden_reason"),
        ]

    def shows_private(self, row: Post) -> bool:
        return self.viewer.sees(row.author_id)

    @extend_schema_field(ProgressSerializer(allow_null=True))
    def get_progress(self, post: Post) -> Any:
        if "progress" not in self.context:
            listed = self.parent.instance if self.parent else [post]
            self.context["progress"] = progress_of(self.viewer.game, list(listed or []))
        progress = self.context["progress"].get(post.pk)
        return ProgressSerializer(progress).data if progress else None


class PostFilter(filters.FilterSet):
    q = filters.CharFilter(method="search", help_text="Words, in English or Russian, in any form.")
    news = filters.BooleanFilter(method="only_news", help_text="Only what the news feed carries.")
    community = filters.CharFilter("community__uid")
    author = filters.CharFilter("author__uid")

    def search(self, rows: QuerySet[Post], name: str, value: str) -> QuerySet[Post]:
        return search(rows, value)

    def only_news(self, rows: QuerySet[Post], name: str, value: bool) -> QuerySet[Post]:
        return rows.filter(queries.SHOWN, queries.OPEN) if value else rows


class Posts(Table):
    """What the caller can read, and their own drafts."""

    serializer_class = PostSerializer
    filterset_class = PostFilter

    @staticmethod
    def rows(viewer: Viewer) -> QuerySet[Post]:
        attached = Prefetch("attachments", Attachment.objects.order_by("pk"))
        rows = queries.posts(viewer).select_related("about", "sitting", "cites").prefetch_related(attached)
        return rows.order_by(F("published_at").desc(nulls_first=True), "-pk")


class OfPost(filters.FilterSet):
    post = filters.CharFilter("post__uid")


class RevisionSerializer(RowSerializer):
    post = Reference()
    editor = Reference(allow_null=True)

    class Meta:
        model = Revision
        fields = ["id", "post", "title", "text", "video_url", "files", "editor", "at"]


class Revisions(Table):
    """Each post as it was published, and after each edit."""

    serializer_class = RevisionSerializer
    rows = staticmethod(queries.revisions)
    filterset_class = OfPost


class CommentSerializer(RowSerializer):
    post = Reference()
    author = Reference()

    class Meta:
        model = Comment
        fields = ["id", "post", "author", "text", "is_meaningful", "deleted", "hidden_reason", "day", "at"]


class Comments(Table):
    """Comments on what the caller can read."""

    serializer_class = CommentSerializer
    rows = staticmethod(queries.comments)
    filterset_class = OfPost


class Download(GameView):
    """The file of an attachment, for those who can read its post."""

    @extend_schema(
        parameters=[OpenApiParameter("small", bool, description="A picture's copy for phones.")],
        responses={(200, "*/*"): OpenApiTypes.BINARY},
    )
    def get(self, request: Request, game: str, id: str) -> Any:
        return serve_attachment(self.viewer, id, small=request.GET.get("small") == "true")
