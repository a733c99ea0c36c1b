from django.db.models import Prefetch, Q, QuerySet

from economy.contracts.clauses import clause_kinds
from economy.contracts.models import Clause, Contract, Party
from metagame.games.viewer import Viewer

ALIVE = (Contract.Status.DRAFT, Contract.Status.IN_FORCE)
# Places for higher packages' links and panels.
NEW_CONTRACT = "the ways to start a contract"
CONTRACT_PAGE = "a contract's page"


def own_contracts(viewer: Viewer) -> QuerySet[Contract]:
    mine = Party.objects.filter(holder__in=viewer.holder_ids).values("contract")
    return Contract.objects.filter(game=viewer.game, pk__in=mine).order_by("-pk")


def public_contracts(viewer: Viewer) -> QuerySet[Contract]:
    return Contract.objects.filter(game=viewer.game, is_public=True, number__isnull=False).order_by("-pk")


def contracts(viewer: Viewer) -> QuerySet[Contract]:
    rows = Contract.objects.filter(game=viewer.game).order_by("-pk")
    if viewer.is_master:
        return rows
    return rows.filter(Q(pk__in=own_contracts(viewer).values("pk")) | Q(pk__in=public_contracts(viewer).values("pk")))


def with_parties(rows: QuerySet[Contract]) -> QuerySet[Contract]:
    return rows.prefetch_related(Prefetch("parties", Party.objects.select_related("holder").order_by("pk")))


def with_clauses(rows: QuerySet[Contract]) -> QuerySet[Contract]:
    clauses = Clause.objects.select_related("giver", "receiver").order_by("pk")
    return with_parties(rows).prefetch_related(Prefetch("clauses", clauses))


def own_drafts(viewer: Viewer) -> QuerySet[Contract]:
    return own_contracts(viewer).filter(status=Contract.Status.DRAFT)


def own_in_force(viewer: Viewer) -> QuerySet[Contract]:
    return own_contracts(viewer).filter(status=Contract.Status.IN_FORCE)


def in_force(viewer: Viewer) -> QuerySet[Contract]:
    return contracts(viewer).filter(status=Contract.Status.IN_FORCE)


def draft_clauses(viewer: Viewer) -> QuerySet[Clause]:
    return Clause.objects.filter(contract__in=own_drafts(viewer)).select_related("contract", "giver", "receiver")


def clauses_with_amounts(viewer: Viewer) -> QuerySet[Clause]:
    return draft_clauses(viewer).exclude(asset="")


def removable_clauses(viewer: Viewer) -> QuerySet[Clause]:
    return draft_clauses(viewer).exclude(kind__in=[kind.name for kind in clause_kinds if kind.essential])


def own_parties(viewer: Viewer) -> QuerySet[Party]:
    return Party.objects.filter(holder__in=viewer.holder_ids).select_related("contract", "holder").order_by("pk")


def awaiting_signature(viewer: Viewer) -> QuerySet[Party]:
    return own_parties(viewer).filter(contract__status=Contract.Status.DRAFT, signed=False)


def asked_to_end(viewer: Viewer) -> QuerySet[Party]:
    proposed = Party.objects.filter(game=viewer.game, agrees_to_end=True).values("contract")
    return own_parties(viewer).filter(
        contract__status=Contract.Status.IN_FORCE, contract__in=proposed, agrees_to_end=False
    )
