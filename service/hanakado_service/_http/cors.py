"""This module adds the CORS headers that let web pages from other origins call the API."""

from collections.abc import Collection

from flask import Flask, Response, request

_PREFLIGHT_HEADERS = {
    "Access-Control-Allow-Methods": "GET, POST",
    "Access-Control-Allow-Headers": "Content-Type, X-Request-ID",
    "Access-Control-Max-Age": "7200",
}


def allow_origins(app: Flask, origins: Collection[str]) -> None:
    """Lets web pages from these origins call the application. The origin "*" allows every page."""

    @app.after_request
    def add_cors_headers(response: Response) -> Response:
        response.vary.add("Origin")
        origin = "*" if "*" in origins else request.origin
        if origin and origin in origins:
            response.headers["Access-Control-Allow-Origin"] = origin
            response.headers["Access-Control-Expose-Headers"] = "X-Request-ID, Retry-After"
            if request.method == "OPTIONS":
                response.headers.update(_PREFLIGHT_HEADERS)
        return response
