"""Adds the CORS headers that let web pages from other origins call the API."""

from collections.abc import Collection, Iterable
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

_PREFLIGHT_HEADERS = [
    ("Access-Control-Allow-Methods", "GET, POST"),
    ("Access-Control-Allow-Headers", "Authorization, Content-Type, X-Request-ID"),
    ("Access-Control-Max-Age", "7200"),
]


class AllowOrigins:
    """Middleware that lets web pages from `origins` call the API. The origin "*" allows every page.

    It is middleware so that a page can also read the refusals that never reach Flask.
    """

    def __init__(self, app: WSGIApplication, origins: Collection[str]) -> None:
        self._app = app
        self._origins = origins

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        def add_headers(status: str, headers: list[tuple[str, str]], error: Any = None) -> Any:
            return start_response(status, headers + self._headers_for(environ), error)

        return self._app(environ, add_headers)

    def _headers_for(self, environ: WSGIEnvironment) -> list[tuple[str, str]]:
        headers = [("Vary", "Origin")]
        origin = "*" if "*" in self._origins else environ.get("HTTP_ORIGIN", "")
        if origin in self._origins:
            headers.append(("Access-Control-Allow-Origin", origin))
            headers.append(("Access-Control-Expose-Headers", "X-Request-ID, Retry-After"))
            if environ["REQUEST_METHOD"] == "OPTIONS":
                headers += _PREFLIGHT_HEADERS
        return headers
