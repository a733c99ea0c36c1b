from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from economy.contracts import lifecycle
from economy.contracts.actions import OfDraft, require_two_parties
from economy.contracts.drafting import revised
from economy.contracts.models import Contract
from economy.ledger.assets import MONEY
from media.rating.plugin import RATING_SALARY
from metagame.actions.fields import Whole
from metagame.actions.registry import Act, Done, action
from metagame.errors import Refused
from metagame.games.viewer import players
from metagame.people.fields import PickHolder
from metagame.people.models import Holder


class AddRatingSalary(OfDraft):
    giver = PickHolder(label=_("Who gives"))
    receiver = PickHolder(label=_("The journalist"))
    amount = Whole(1, 10**9, label=_("Money for each point of rating, each tact"))


@action("media.add_rating_salary", _("Tie a salary to rating"), AddRatingSalary, who=players, rule="M7")
def add_rating_salary(act: Act, contract: Contract, giver: Holder, receiver: Holder, amount: int) -> Done:
    require_two_parties(contract, giver, receiver)
    if not receiver.is_character:
        raise Refused("no_rating", gettext("Only a character has a rating."), "M7", field="receiver")
    clause = lifecycle.add_clause(contract, RATING_SALARY, giver, receiver, asset=MONEY, amount=amount)
    return revised(act, contract, clause.uid)
