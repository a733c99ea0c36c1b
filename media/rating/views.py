from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from media.rating import queries
from metagame.games.viewer import Viewer
from metagame.shell.pages import game_page


@game_page()
def ratings(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    journalists = list(queries.journalists(viewer))
    values = [each.rating for each in journalists]  # type: ignore[attr-defined]
    rows = [
        (values.index(value) + 1, each, value * 100 // (values[0] or 1))
        for each, value in zip(journalists, values, strict=True)
    ]
    return render(request, "media/ratings.html", {"rows": rows, "rings": queries.rings(viewer)})
