"""Readers' comments, and what masters can do about them and about posts."""

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from media.posts import queries
from media.posts.models import Comment, Post
from media.posts.publishing import topic_of, touch_readers
from media.rating import points
from metagame.actions.fields import Flag, Pick, Prose, Reason
from metagame.actions.registry import Act, Done, Input, action
from metagame.errors import Refused
from metagame.games.viewer import masters, players
from metagame.phrases import phrase

POST_HIDDEN = phrase("media.post_hidden", _("The masters have hidden “%(title)s”: %(reason)s"))
POST_SHOWN = phrase("media.post_shown", _("The masters show “%(title)s” again."))
COMMENT_HIDDEN = phrase("media.comment_hidden", _("The masters have hidden your comment on “%(title)s”: %(reason)s"))


def comments_changed(act: Act, post: Post, message: str, made: str = "") -> Done:
    points.recount(act, post)
    touch_readers(act, post, topic_of(post))
    act.touch("rating", [post.author_id])
    return Done(message, f"{act.game.url('post', post.uid)}#comments", made)


class WriteComment(Input):
    post = Pick(queries.published, label=_("Post"))
    text = Prose(label=_("Your comment"))


@action("media.comment", _("Post the comment"), WriteComment, who=players, rule="M5", in_pause=True)
def comment(act: Act, post: Post, text: str) -> Done:
    meaningful = points.is_meaningful(act.game, text)
    made = post.comments.create(game=act.game, author=act.character, text=text, is_meaningful=meaningful, day=act.day)
    if post.is_article and not meaningful:
        message = gettext("Your comment is posted. It says too little to count toward the rating.")
    else:
        message = gettext("Your comment is posted.")
    return comments_changed(act, post, message, made.uid)


class DeleteComment(Input):
    comment = Pick(queries.own_comments, label=_("Comment"))


@action(
    "media.delete_comment",
    _("Delete"),
    DeleteComment,
    who=players,
    rule="M6",
    in_pause=True,
    confirm=_("Delete your comment?"),
)
def delete_comment(act: Act, comment: Comment) -> Done:
    comment.deleted = True
    comment.save()
    return comments_changed(act, comment.post, gettext("Your comment is deleted."))


class OfComment(Input):
    comment = Pick(queries.comments, label=_("Comment"))
    reason = Reason()


class OverruleComment(OfComment):
    is_meaningful = Flag(label=_("It is meaningful, and counts"))

    @staticmethod
    def current(comment: Comment) -> dict[str, bool]:
        return {"is_meaningful": not comment.is_meaningful}


@action("media.overrule_comment", _("Overrule the comment"), OverruleComment, who=masters, rule="M6")
def overrule_comment(act: Act, comment: Comment, is_meaningful: bool, reason: str) -> Done:
    comment.is_meaningful = is_meaningful
    comment.save()
    message = gettext("The comment counts.") if is_meaningful else gettext("The comment does not count.")
    return comments_changed(act, comment.post, message)


def require_hidden(row: Post | Comment, hidden: bool) -> None:
    if bool(row.hidden_reason) != hidden:
        message = gettext("It is not hidden.") if hidden else gettext("It is hidden already.")
        raise Refused("not_hidden" if hidden else "already_hidden", message, "M6")


HIDING = _("Only its author and the masters will see it, with your reason, and it will not count toward any rating.")


@action("media.hide_comment", _("Hide the comment"), OfComment, who=masters, rule="M6", help=HIDING)
def hide_comment(act: Act, comment: Comment, reason: str) -> Done:
    require_hidden(comment, False)
    comment.hidden_reason = reason
    comment.save()
    told = COMMENT_HIDDEN(title=comment.post.title, reason=reason)
    act.notify([comment.author_id], told, act.game.url("post", comment.post.uid))
    return comments_changed(act, comment.post, gettext("The comment is hidden."))


@action("media.show_comment", _("Show the comment again"), OfComment, who=masters, rule="M6")
def show_comment(act: Act, comment: Comment, reason: str) -> Done:
    require_hidden(comment, True)
    comment.hidden_reason = ""
    comment.save()
    return comments_changed(act, comment.post, gettext("The comment is shown again."))


class OfPost(Input):
    post = Pick(queries.once_published, label=_("Post"))
    reason = Reason()


@action("media.hide_post", _("Hide the post"), OfPost, who=masters, rule="M6", help=HIDING)
def hide_post(act: Act, post: Post, reason: str) -> Done:
    require_hidden(post, False)
    touch_readers(act, post, "news", topic_of(post))
    post.hidden_reason = reason
    post.save()
    act.notify([post.author_id], POST_HIDDEN(title=post.title, reason=reason), act.game.url("post", post.uid))
    return comments_changed(act, post, gettext("The post is hidden."))


@action("media.show_post", _("Show the post again"), OfPost, who=masters, rule="M6")
def show_post(act: Act, post: Post, reason: str) -> Done:
    require_hidden(post, True)
    post.hidden_reason = ""
    post.save()
    touch_readers(act, post, "news")
    act.notify([post.author_id], POST_SHOWN(title=post.title), act.game.url("post", post.uid))
    return comments_changed(act, post, gettext("The post is shown again."))
