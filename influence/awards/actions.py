from django.utils.translation import gettext_lazy as _

from economy.ledger import actions as ledger
from economy.ledger.assets import INFLUENCE
from metagame.actions.fields import Reason, Whole
from metagame.actions.registry import Act, Done, Input, action
from metagame.games.viewer import masters
from metagame.people.fields import PickHolder
from metagame.people.models import Holder


class GrantInfluence(Input):
    to = PickHolder(label=_("To"))
    reason = Reason(initial=_("For a deed"))
    amount = Whole(label=_("Amount"))


@action("influence.grant", _("Grant influence"), GrantInfluence, who=masters, rule="I1")
def grant(act: Act, to: Holder, amount: int, reason: str) -> Done:
    return ledger.grant(act, to, INFLUENCE, amount, reason, rule="I1")
