"""Turning comments into rating points (M5, M6)."""

from django.utils.translation import gettext_lazy as _

from media.posts.models import Post
from media.rating import queries, rules
from media.rating.models import RatingPoint
from media.rating.settings import COMMENTERS, EMPTY_PHRASES, FEWEST_LETTERS, INTERVIEW_RATING
from metagame.games.change import Change
from metagame.games.models import Game
from metagame.phrases import phrase

EARNED = phrase("media.point_earned", _("“%(title)s” has earned you a rating point."))


def is_meaningful(game: Game, text: str) -> bool:
    return rules.is_meaningful(text, FEWEST_LETTERS.of(game), EMPTY_PHRASES.of(game).split(","))


def recount(change: Change, post: Post) -> None:
    """Bring an article's points into line with its comments."""
    if not post.is_article:
        return
    commenters = 0 if post.hidden_reason else queries.commenters([post]).get(post.pk, 0)
    earlier = list(post.points.order_by("number"))
    # Each point remembers what it took, so that a change of the setting rewrites none of them (G18).
    for point in earlier:
        if point.stands != (commenters >= point.commenters):
            point.stands = not point.stands
            point.save()
            change.touch_public("press")
    step = COMMENTERS.of(change.game)
    first = (earlier[-1].commenters if earlier else 0) + step
    for number, needed in enumerate(range(first, commenters + 1, step), len(earlier) + 1):
        award_point(change, post, number, needed)


def award_point(change: Change, post: Post, number: int, commenters: int) -> None:
    assert post.author_id
    gets_publicity = number == 1 and post.about and post.about.is_character and post.about_id != post.author_id
    rating = RatingPoint.objects.filter(journalist=post.author_id, stands=True).count() + 1
    post.points.create(
        game=change.game,
        number=number,
        commenters=commenters,
        journalist_id=post.author_id,
        day=change.day,
        is_video=bool(post.video_url),
        subject=post.about if gets_publicity else None,
        is_guest=bool(gets_publicity) and post.is_interview and rating >= INTERVIEW_RATING.of(change.game),
    )
    change.notify([post.author_id], EARNED(title=post.title), change.game.url("post", post.uid))
    change.touch_public("press")
