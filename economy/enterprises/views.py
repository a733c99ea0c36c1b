from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from economy.enterprises import queries
from economy.enterprises.earnings import climates, earnings_of, formula
from economy.land.extensions import object_kinds
from metagame.games.viewer import Viewer
from metagame.shell.pages import game_page


@game_page()
def enterprise(request: HttpRequest, viewer: Viewer, enterprise: str) -> HttpResponse:
    found = get_object_or_404(queries.enterprises(viewer), uid=enterprise)
    region = found.slot.region
    context = {"enterprise": found, "region": region, "kind": object_kinds[found.kind].label()}
    if lines := list(queries.lines(viewer).filter(enterprise=found)):
        earnings = earnings_of(lines, climates(viewer.game, [region])[region.pk])
        taxes = earnings.tax(region.tax) + earnings.tax(region.country.tax)
        context |= {
            "lines": lines,
            "earnings": earnings,
            "formula": formula(found.name, earnings),
            "taxes": taxes,
            "left": earnings.profit - taxes,
        }
    return render(request, "economy/enterprise.html", context)
