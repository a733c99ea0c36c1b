from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from media.letters import queries
from metagame.games.lock import writing
from metagame.games.viewer import Viewer
from metagame.people.models import Character
from metagame.shell.pages import game_page, page_of


@game_page()
def letters(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    page = page_of(request, queries.last_of_each_pair(viewer))
    waiting = set(queries.unread(viewer).values_list("sender", flat=True))
    rows = []
    for letter in page:
        other = letter.recipient if letter.sender == viewer.character else letter.sender
        rows.append((letter, other, other.pk in waiting))
    return render(request, "media/letters.html", {"page": page, "rows": rows})


@game_page()
def correspondence(request: HttpRequest, viewer: Viewer, holder: str) -> HttpResponse:
    """A player's letters with a character. A master reads all of that character's or, with `with`, one pair's."""
    cast = Character.objects.filter(game=viewer.game)
    other = get_object_or_404(cast, uid=holder)
    rows = queries.involving(queries.letters(viewer), other)
    second = None
    if viewer.is_master and (uid := request.GET.get("with", "")).isalnum():
        second = get_object_or_404(cast, uid=uid)
        rows = queries.involving(rows, second)
    page = page_of(request, rows)
    if other == viewer.character or not (other.active or viewer.is_master or page.paginator.count):
        raise Http404
    context = {"other": other, "second": second, "page": page, "letters": list(page)[::-1]}
    # Opening them is reading them, unless it is a master who looks.
    if not viewer.by_master and any(not each.is_read and each.sender == other for each in page):
        with writing():
            queries.unread(viewer).filter(sender=other, pk__lte=page[0].pk).update(is_read=True)
    return render(request, "media/correspondence.html", context)
