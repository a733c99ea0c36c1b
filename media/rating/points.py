"""Turning comments into rating points (M5, M6)."""

from django.db.models import Min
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


def days_of_commenters(change: Change, post: Post) -> list[int]:
    """For each player who counts, in order, the day whose close would pay a point that they complete.

    That is the running day, or the next for one who came after the deadline (G10).
    """
    if post.hidden_reason:
        return []
    firsts = queries.counted_comments().filter(post=post).values_list("author").annotate(Min("day"))
    return sorted(max(day, change.game.day) for _author, day in firsts)


def recount(change: Change, post: Post) -> None:
    """Bring an article's points into line with its comments."""
    if not post.is_article:
        return
    days = days_of_commenters(change, post)
    for point in post.points.all():
        review_point(change, point, days)
    last, step = post.points.order_by("number").last(), COMMENTERS.of(change.game)
    taken, earned = (last.commenters, last.number) if last else (0, 0)
    for number, needed in enumerate(range(taken + step, len(days) + 1, step), earned + 1):
        award_point(change, post, number, needed, days[needed - 1])


def review_point(change: Change, point: RatingPoint, days: list[int]) -> None:
    # Each point remembers what it took, so that a change of the setting rewrites none of them (G18).
    stands, is_paid = len(days) >= point.commenters, point.day < change.game.day
    day = days[point.commenters - 1] if stands and not is_paid else point.day
    if (stands, day) == (point.stands, point.day):
        return
    if stands or is_paid:
        point.stands, point.day = stands, day
        point.save()
    else:
        point.delete()  # No close has paid it, so it can still be earned, and paid, on a later day.
    change.touch_public("press")


def award_point(change: Change, post: Post, number: int, commenters: int, day: int) -> None:
    assert post.author_id
    gets_publicity = number == 1 and post.about and post.about.is_character and post.about_id != post.author_id
    rating = RatingPoint.objects.filter(journalist=post.author_id, stands=True).count() + 1
    post.points.create(
        game=change.game,
        number=number,
        commenters=commenters,
        journalist_id=post.author_id,
        day=day,
        is_video=bool(post.video_url),
        subject=post.about if gets_publicity else None,
        is_guest=bool(gets_publicity) and post.is_interview and rating >= INTERVIEW_RATING.of(change.game),
    )
    change.notify([post.author_id], EARNED(title=post.title), change.game.url("post", post.uid))
    change.touch_public("press")
