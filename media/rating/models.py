from django.db import models

from metagame.tables import InGame, unique


class RatingPoint(InGame):
    """An article's first, second or later point (M5), with what it claims at its day's close (I4, M7).

    Once its day has closed it is never deleted, so it cannot pay twice. A master's decision can suspend it.
    """

    post = models.ForeignKey("media.Post", models.CASCADE, related_name="points")
    number = models.PositiveIntegerField()
    commenters = models.PositiveIntegerField(help_text="How many it took.")
    journalist = models.ForeignKey("metagame.Holder", models.CASCADE, related_name="+")
    day = models.PositiveIntegerField()
    stands = models.BooleanField(default=True)
    is_video = models.BooleanField()
    subject = models.ForeignKey(
        "metagame.Holder", models.SET_NULL, null=True, related_name="+", help_text="Who claims the publicity."
    )
    is_guest = models.BooleanField(default=False, help_text="Of an interview by a journalist of high rating.")

    class Meta:
        constraints = [unique("post", "number", name="one_point_of_a_number")]
