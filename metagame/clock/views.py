from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from metagame.clock.queries import coming_close
from metagame.errors import Refused
from metagame.games.viewer import Viewer, masters
from metagame.shell.pages import game_page
from metagame.statements.queries import statements


@game_page(masters)
def preview_page(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    context: dict[str, Any]
    try:
        close = coming_close(viewer)
        context = {"close": close, "statements": statements(close.lines, close.holders)}
    except Refused as refusal:
        context = {"refusal": refusal}
    return render(request, "clock/preview.html", context)
