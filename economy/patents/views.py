from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from economy.patents import queries
from metagame.games.viewer import Viewer
from metagame.shell.pages import game_page


@game_page()
def technologies(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return render(request, "economy/technologies.html", {"technologies": queries.technologies(viewer)})
