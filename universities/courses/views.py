from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from media.posts.queries import article_context
from metagame.games.viewer import Viewer
from metagame.shell.pages import game_page
from universities.courses import queries
from universities.courses.grading import formula


@game_page()
def course(request: HttpRequest, viewer: Viewer, course: str) -> HttpResponse:
    found = get_object_or_404(queries.courses(viewer), uid=course)
    context = {
        "course": found,
        **(article_context(found.post) if found.post.is_shown else {}),
        "is_author": found.author_id in viewer.holder_ids and not found.ended,
        "can_grade": queries.gradable(viewer).filter(pk=found.pk).exists(),
        "chips": None if found.quality is None or found.ended else formula(found.quality, found.university.level),
    }
    return render(request, "universities/course.html", context)
