"""The demo's front page. `routes` has these only in the demo, which has a database of its own."""

from collections import defaultdict

from django.contrib.auth import login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import get_language
from django.views.decorators.http import require_POST

from metagame.accounts.slips import login_for
from metagame.games.models import Master
from metagame.people.models import Character
from metagame.rehearsal.demo import ready_games


def roles(request: HttpRequest) -> HttpResponse:
    game = ready_games().filter(language=get_language()).first() or ready_games().first()
    by_role = defaultdict(list)
    for character in Character.objects.filter(game=game, active=True).order_by("pk"):
        by_role[character.role].append(character)
    groups = sorted(by_role.items(), key=lambda pair: -len(pair[1]))
    return render(request, "demo/roles.html", {"demo_game": game, "groups": groups})


@require_POST
def enter(request: HttpRequest, game: str) -> HttpResponse:
    chosen = get_object_or_404(ready_games(), uid=game)
    if uid := request.POST.get("character"):
        user = login_for(get_object_or_404(Character, game=chosen, uid=uid, active=True))
    else:
        user = Master.objects.filter(game=chosen).earliest("pk").user
    login(request, user)
    return redirect(chosen.url("home"))
