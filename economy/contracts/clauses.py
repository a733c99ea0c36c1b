"""The kinds of clause (E15): payments here, and others from higher packages."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from django.db.models import QuerySet
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from economy.contracts.models import Clause, Contract
from economy.ledger.assets import Catalogue
from economy.ledger.books import Books
from metagame.errors import Refused
from metagame.games.change import Change
from metagame.games.models import Game
from metagame.phrases import Phrase, Text, phrase
from metagame.registry import Registry

PAYS_ONCE = phrase("economy.pays_once", _("%(giver)s gives %(receiver)s %(amount)s at signing."))
PAYS_EACH_TACT = phrase("economy.pays_each_tact", _("%(giver)s gives %(receiver)s %(amount)s at each tact's close."))
UNDER_CONTRACT = phrase("economy.under_contract", _("Contract: %(title)s"))


@dataclass(frozen=True)
class Multiplier:
    """A figure of the receiver's, such as a rating, by which a clause's amount is multiplied."""

    by_holder: Callable[[Game], dict[int, int]]
    formula: Phrase
    """Takes `reason`, `amount` and `times`."""


@dataclass(frozen=True)
class ClauseKind:
    name: str
    describe: Callable[[Clause, Catalogue], Text]
    rule: str
    on_signing: Callable[[Change, Clause], None] = lambda change, clause: None
    """Raising `Refused` leaves the contract unsigned, with nothing moved."""
    on_end: Callable[[Change, list[Clause]], None] = lambda change, clauses: None
    is_ready: Callable[[Change, Clause], bool] = lambda change, clause: True
    """If not, it is carried out after the contract's other clauses, which may bring what it needs."""
    each_tact: bool = False
    """Its amount falls due at each tact's close."""
    multiplier: Multiplier | None = None
    essential: bool = False
    """It is what the contract is for, so it cannot be struck out."""
    public: bool = False
    """A contract that has it cannot be private (E16)."""


clause_kinds: Registry[ClauseKind] = Registry()


def due_each_tact(game: Game) -> QuerySet[Clause]:
    kinds = [kind.name for kind in clause_kinds if kind.each_tact]
    return Clause.objects.filter(game=game, contract__status=Contract.Status.IN_FORCE, kind__in=kinds)


def amounts_due(game: Game, clauses: QuerySet[Clause]) -> Iterator[tuple[Clause, int, Text]]:
    """Each clause with what it makes due at this tact's close, and why, in the order signed."""
    figures: dict[str, dict[int, int]] = {}
    for clause in clauses.select_related("contract").order_by("contract__number", "pk"):
        reason, multiplier = UNDER_CONTRACT(title=clause.contract.title), clause_kinds[clause.kind].multiplier
        if multiplier is None:
            yield clause, clause.amount, reason
            continue
        if clause.kind not in figures:
            figures[clause.kind] = multiplier.by_holder(game)
        times = figures[clause.kind].get(clause.receiver_id, 0)
        yield clause, clause.amount * times, multiplier.formula(reason=reason, amount=clause.amount, times=times)


def sides(clause: Clause, catalogue: Catalogue) -> dict[str, str | Text]:
    amount = catalogue.amount(clause.asset, clause.amount)
    return {"giver": clause.giver.name, "receiver": clause.receiver.name, "amount": amount}


def can_pay(change: Change, clause: Clause) -> bool:
    return change.shared(Books).balance(clause.giver_id, clause.asset) >= clause.amount


def pay_at_signing(change: Change, clause: Clause) -> None:
    if not can_pay(change, clause):
        # The other parties read this too, so it does not say how much the giver has.
        message = gettext("%(giver)s cannot give what is due at signing, so nothing has moved.")
        raise Refused("not_enough", message % {"giver": clause.giver}, "E14")
    reason = UNDER_CONTRACT(title=clause.contract.title)
    change.shared(Books).move(clause.giver_id, clause.receiver_id, clause.asset, clause.amount, reason, "E14")


ONCE = clause_kinds.add(
    ClauseKind(
        "economy.once", lambda clause, names: PAYS_ONCE(**sides(clause, names)), "E15", pay_at_signing, is_ready=can_pay
    )
)
EACH_TACT = clause_kinds.add(
    ClauseKind(
        "economy.each_tact",
        lambda clause, names: PAYS_EACH_TACT(**sides(clause, names)),
        "E15",
        each_tact=True,
    )
)
