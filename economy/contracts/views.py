from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from economy.contracts import queries
from economy.contracts.clauses import clause_kinds
from economy.contracts.models import Contract
from economy.ledger.assets import Catalogue
from metagame.games.viewer import Viewer
from metagame.shell.extensions import links_at, panels_at
from metagame.shell.pages import game_page, page_of


@game_page()
def contracts(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    shelf = request.GET.get("show", "")
    rows = queries.contracts(viewer) if viewer.is_master else queries.own_contracts(viewer)
    if shelf == "public":
        rows = queries.public_contracts(viewer).filter(status=Contract.Status.IN_FORCE)
    elif shelf == "past":
        rows = rows.exclude(status__in=queries.ALIVE)
    else:
        shelf, rows = "", rows.filter(status__in=queries.ALIVE).order_by("status", "-pk")
    context = {
        "page": page_of(request, queries.with_parties(rows)),
        "shelf": shelf,
        "templates": links_at(queries.NEW_CONTRACT, viewer),
    }
    return render(request, "economy/contracts.html", context)


@game_page()
def contract(request: HttpRequest, viewer: Viewer, contract: str) -> HttpResponse:
    found = get_object_or_404(queries.with_clauses(queries.contracts(viewer)), uid=contract)
    catalogue, parties = Catalogue(viewer.game), list(found.parties.all())
    own = [party for party in parties if party.holder_id in viewer.holder_ids]
    context = {
        "contract": found,
        "clauses": [
            (each, kind := clause_kinds[each.kind], kind.describe(each, catalogue)) for each in found.clauses.all()
        ],
        "parties": parties,
        "holders": [party.holder for party in parties],
        "own": own,
        "lacking": queries.lacking_at_signing(viewer, found, catalogue) if found.is_draft else [],
        "is_insider": viewer.is_master or bool(own),
        "can_edit": found.is_draft and bool(own),
        "panels": panels_at(queries.CONTRACT_PAGE, viewer, found),
    }
    return render(request, "economy/contract.html", context)
