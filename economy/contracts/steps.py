from django.db.models import Q

from economy.contracts import lifecycle
from economy.contracts.clauses import amounts_due, clause_kinds, due_each_tact
from economy.contracts.models import Contract
from economy.ledger.assets import CHIPS
from economy.ledger.debts import Debts
from metagame.clock.close import Close, step
from metagame.people.models import Holder

# A university's store is empty in the dues phase, so the chips it owes go out as they arrive (U8).
FROM_A_STORE = Q(giver__kind=Holder.Kind.UNIVERSITY, asset__startswith=CHIPS)


@step("dues", order=20)
def pay_under_contracts(close: Close) -> None:
    pay_clauses(close, ~FROM_A_STORE)


def pay_clauses(close: Close, which: Q) -> None:
    debts = close.shared(Debts)
    for clause, amount, reason in amounts_due(close.game, due_each_tact(close.game).filter(which)):
        debts.charge(clause.giver_id, clause.receiver_id, clause.asset, amount, reason, clause_kinds[clause.kind].rule)


@step("society", order=30)
def end_contracts(close: Close) -> None:
    over = Contract.objects.filter(game=close.game, status=Contract.Status.IN_FORCE, last_tact__lte=close.tact)
    lifecycle.end(close, list(over.order_by("number")))
