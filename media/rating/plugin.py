"""The press's own clause and kinds of sitting."""

from django.utils.translation import gettext_lazy as _

from economy.contracts.clauses import ClauseKind, Multiplier, clause_kinds, sides
from media.communities.queries import is_journalist
from media.rating.queries import ratings
from metagame.calendar.kinds import SittingKind, sitting_kinds
from metagame.phrases import phrase

PAYS_BY_RATING = phrase(
    "media.pays_by_rating",
    _("%(giver)s gives %(receiver)s %(amount)s for each point of their rating, at each tact's close."),
)
TIMES_RATING = phrase("media.times_rating", _("%(reason)s: %(amount)s × rating %(times)s"))

RATING_SALARY = clause_kinds.add(
    ClauseKind(
        "media.rating_salary",
        lambda clause, names: PAYS_BY_RATING(**sides(clause, names)),
        "M7",
        each_tact=True,
        multiplier=Multiplier(ratings, TIMES_RATING),
    )
)

sitting_kinds.add(SittingKind("show", _("Show"), "microphone", is_journalist))
sitting_kinds.add(SittingKind("debate", _("Debate"), "comment", is_journalist))
sitting_kinds.add(SittingKind("press_conference", _("Press conference"), "newspaper", is_journalist))
