from collections import Counter, defaultdict
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render

from economy.land import queries
from economy.land.atlas import Gauge, charts
from economy.land.extensions import object_kinds, region_figures
from economy.land.models import Slot
from economy.land.rules import population_modifier
from metagame.games.viewer import Viewer
from metagame.shell.pages import game_page


@game_page()
def world_map(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    regions = list(queries.regions(viewer))
    chosen = [region for region in regions if region.country.uid == request.GET.get("country")]
    own = {region.pk for region in regions if region.treasury_id in viewer.holder_ids}
    kinds = defaultdict(list)
    for region_id, kind in queries.slots(viewer).values_list("region", "occupant__kind"):
        kinds[region_id].append(kind)
    shown = sorted(chosen or regions, key=lambda region: region.pk not in own)
    sizes = Counter(region.country for region in regions)
    context = {
        "charts": charts(regions, shown, own),
        "cards": [(region, Gauge.of(region), kinds[region.pk], region.pk in own) for region in shown],
        "countries": [country for country, count in sizes.items() if 1 < count < len(regions)],
        "chosen": chosen[0].country if chosen else None,
        "has_own": bool(own),
        "kinds": [(kind.name, kind.label()) for kind in object_kinds],
    }
    return render(request, "economy/map.html", context)


@game_page()
def region(request: HttpRequest, viewer: Viewer, region: str) -> HttpResponse:
    regions = list(queries.regions(viewer))
    found = next((each for each in regions if each.uid == region), None)
    if found is None:
        raise Http404
    history = list(found.history.order_by("tact"))
    scale = max((max(row.gdp, row.forecast) for row in history), default=0)
    context = {
        "region": found,
        "charts": charts(regions, [found], {found.pk})[:1],
        "plots": [plot(viewer, slot) for slot in queries.slots(viewer).filter(region=found)],
        "history": [(row.tact, Gauge(row.gdp, row.forecast, scale)) for row in history],
        "figures": [(figure, figure.by_region(viewer.game).get(found.pk, 0)) for figure in region_figures],
        "migration": population_modifier(found.population, found.first_population),
        "living": found.gdp * 1_000_000 // found.population if found.population and history else None,
        "modifiers": queries.modifiers(viewer).filter(region=found),
        "governs": found.treasury_id in viewer.holder_ids,
        "governs_country": found.country.treasury_id in viewer.holder_ids,
    }
    return render(request, "economy/region.html", context)


def plot(viewer: Viewer, slot: Slot) -> dict[str, Any]:
    occupant = getattr(slot, "occupant", None)
    if occupant is None:
        return {}
    kind = object_kinds[occupant.kind]
    return {"occupant": occupant, "label": kind.label(), "url": kind.url(viewer.game, occupant)}
