from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.utils import timezone, translation
from django.utils.dateformat import format as format_date

from metagame.calendar import queries
from metagame.calendar.feed import feed
from metagame.calendar.kinds import sitting_kinds
from metagame.calendar.models import CalendarLink, Sitting
from metagame.games.viewer import Viewer, find_viewer
from metagame.shell.extensions import SITTING, panels_at
from metagame.shell.pages import absolute, game_page, page_of


def listed(viewer: Viewer, sitting: Sitting) -> dict[str, Any]:
    day = format_date(sitting.starts_at.astimezone(viewer.game.zone), "l, j E")
    return {"sitting": sitting, "kind": sitting_kinds[sitting.kind], "day": day}


@game_page()
def calendar(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    begun = queries.with_answers(viewer).filter(starts_at__lte=timezone.now()).reverse()
    page = page_of(request, begun) if "past" in request.GET else None
    link = queries.own_link(viewer)
    context = {
        "rows": [listed(viewer, each) for each in (queries.not_over(viewer) if page is None else page)],
        "page": page,
        "link": absolute(request, reverse("calendar-feed", args=[link.secret])) if link else "",
    }
    return render(request, "calendar/calendar.html", context)


@game_page()
def sitting(request: HttpRequest, viewer: Viewer, sitting: str) -> HttpResponse:
    found = get_object_or_404(queries.with_answers(viewer), uid=sitting)
    context = {
        **listed(viewer, found),
        "is_host": viewer.is_master or found.host == viewer.character,
        "attendances": queries.attendances(viewer).filter(sitting=found),
        "panels": panels_at(SITTING, viewer, found),
    }
    return render(request, "calendar/sitting.html", context)


def calendar_feed(request: HttpRequest, secret: str) -> HttpResponse:
    link = get_object_or_404(CalendarLink.objects.select_related("game", "user"), secret=secret)
    viewer = find_viewer(link.user, link.game)
    if viewer is None:
        raise Http404
    with translation.override(link.game.language):
        return HttpResponse(feed(viewer, lambda path: absolute(request, path)), "text/calendar; charset=utf-8")
