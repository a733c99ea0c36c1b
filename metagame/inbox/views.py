from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from metagame.games.viewer import Viewer
from metagame.inbox import queries
from metagame.inbox.models import Request
from metagame.inbox.requests import FREE_FORM, request_kinds
from metagame.shell.pages import game_page, page_of


@game_page()
def inbox(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    page = page_of(request, queries.requests(viewer).exclude(status__in=Request.OPEN))
    context = {
        "waiting": [(each, request_kinds[each.kind]) for each in queries.open_requests(viewer)],
        "settled": [(each, request_kinds[each.kind]) for each in page],
        "page": page,
    }
    return render(request, "inbox/inbox.html", context)


@game_page()
def request_page(request: HttpRequest, viewer: Viewer, request_id: str) -> HttpResponse:
    item = get_object_or_404(queries.requests(viewer), uid=request_id)
    kind = request_kinds[item.kind]
    context = {
        "item": item,
        "kind": kind,
        "is_message": kind is FREE_FORM,
        "can_decide": viewer.is_master and item.is_open and item.owner in (None, viewer.user),
        **kind.context(viewer, item),
    }
    return render(request, "inbox/request.html", context)
