from collections.abc import Callable

from django.http import HttpRequest, HttpResponse

POLICY = "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
# The API's browser styles its elements inline.
API_DOCS_POLICY = f"{POLICY}; style-src 'self' 'unsafe-inline'"


def guard_pages(get_response: Callable[[HttpRequest], HttpResponse]) -> Callable[[HttpRequest], HttpResponse]:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        response["Content-Security-Policy"] = API_DOCS_POLICY if request.path == "/api/docs/" else POLICY
        # Pages hold secrets, and phones are passed round.
        response["Cache-Control"] = "private, no-store"
        return response

    return middleware
