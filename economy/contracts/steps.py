from economy.contracts import lifecycle
from economy.contracts.clauses import UNDER_CONTRACT, clause_kinds
from economy.contracts.models import Clause, Contract
from economy.ledger.debts import Debts
from metagame.clock.close import Close, step


@step("dues", order=20)
def pay_under_contracts(close: Close) -> None:
    debts = close.shared(Debts)
    due = Clause.objects.filter(
        game=close.game,
        contract__status=Contract.Status.IN_FORCE,
        kind__in=[kind.name for kind in clause_kinds if kind.each_tact],
    )
    for clause in due.select_related("contract").order_by("contract__number", "pk"):
        reason, rule = UNDER_CONTRACT(title=clause.contract.title), clause_kinds[clause.kind].rule
        debts.charge(clause.giver_id, clause.receiver_id, clause.asset, clause.amount, reason, rule)


@step("society", order=30)
def end_contracts(close: Close) -> None:
    over = Contract.objects.filter(game=close.game, status=Contract.Status.IN_FORCE, last_tact__lte=close.tact)
    lifecycle.end(close, list(over.order_by("number")))
