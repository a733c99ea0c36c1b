"""What becomes of the property of a holder that leaves the game."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from django.db.models import QuerySet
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
    of: Callable[[Holder], QuerySet[Any]]
    owner_field: str


possessions: Registry[Possession] = Registry()


def wind_up(change: Change, holder: Holder, heir: HolderId, rule: str) -> None:
    """Creditors come first and the heir, or the bank, takes the rest. Debts that cannot be paid lapse."""
    debts = change.shared(Debts)
    for debt in debts.by_debtor[holder.pk]:
        debts.collect(debt)
        debts.lapse(debt, rule)
    for account in debts.books.holdings(holder.pk):
        debts.books.move(holder.pk, heir, account.asset, account.balance, LEFT_BY(name=holder.name), rule)
    for debt in debts.all:
        if debt.creditor_id == holder.pk:
            debt.creditor_id = heir
            if debt.debtor_id == heir:
                debt.amount = 0
    if heir:
        for possession in possessions:
            possession.of(holder).update(**{possession.owner_field: heir})
