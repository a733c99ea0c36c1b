"""What becomes of the property of a holder that leaves the game."""

from dataclasses import dataclass
from typing import Any

from django.db.models import Case, Model, QuerySet, When
from django.utils.translation import gettext_lazy as _

from economy.ledger.books import HolderId
from economy.ledger.debts import Debts
from metagame.games.change import Change
from metagame.people.models import Holder
from metagame.phrases import phrase
from metagame.registry import Registry

LEFT_BY = phrase("economy.left_by", _("What %(name)s had left"))


@dataclass(frozen=True)
class Possession:
    """A kind of property that is not in the ledger."""

    name: str
    model: type[Model]
    owner_field: str

    def of(self, holder: Holder) -> QuerySet[Any]:
        return self.model._default_manager.filter(**{self.owner_field: holder}).order_by("pk")

    def hand_over(self, heirs: dict[int, int]) -> None:
        new_owner = Case(*(When(**{self.owner_field: holder}, then=heir) for holder, heir in heirs.items()))
        self.model._default_manager.filter(**{f"{self.owner_field}__in": heirs}).update(**{self.owner_field: new_owner})


possessions: Registry[Possession] = Registry()


def wind_up(change: Change, holder: Holder, heir: HolderId, rule: str) -> None:
    wind_up_together(change, {holder.pk: heir}, rule)


def wind_up_together(change: Change, heirs: dict[int, HolderId], rule: str) -> None:
    """Creditors come first and each one's heir, or the bank, takes the rest. Debts that cannot be paid lapse."""
    debts = change.shared(Debts)
    owed = [debt for holder in heirs for debt in debts.by_debtor[holder]]
    # What one of them pays to another is there for that one's creditors, in the next round.
    for _round in heirs:
        for debt in owed:
            debts.collect(debt)
    for debt in owed:
        debts.lapse(debt, rule)
    for holder, heir in heirs.items():
        reason = LEFT_BY(name=change.holders[holder].name)
        for account in debts.books.holdings(holder):
            debts.books.move(holder, heir, account.asset, account.balance, reason, rule)
    for debt in debts.all:
        if debt.creditor_id in heirs:
            debt.creditor_id = heirs[debt.creditor_id]
            if debt.debtor_id == debt.creditor_id:
                debt.amount = 0
    for possession in possessions:
        possession.hand_over({holder: heir for holder, heir in heirs.items() if heir})
