"""Serves what people open in a browser: the playground and the API's description."""

from importlib.resources import files
from urllib.parse import quote

from flask import Flask, Response, abort, redirect, request, send_from_directory
from werkzeug import Response as BaseResponse

from hanakado_service._http import openapi

_PLAYGROUND_FOLDER = str(files("hanakado_playground"))
_SWAGGER_UI_FOLDER = str(files("flask_swagger_ui") / "dist")
_DOCS_PAGE = (files(__package__) / "docs.html").read_text("utf-8")
_PLAYGROUND_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data: blob:",
    "X-Content-Type-Options": "nosniff",
}


def add_pages(app: Flask) -> None:
    """Adds the routes of the playground, of `/docs` and of the OpenAPI description."""

    @app.get("/")
    def home() -> BaseResponse:
        # The page's links are relative, so under a prefix its address must end with a slash.
        last_part = request.environ.get("SCRIPT_NAME", "").rpartition("/")[2]
        if last_part and not request.environ.get("PATH_INFO"):
            query = f"?{request.query_string.decode('latin-1')}" if request.query_string else ""
            return redirect(f"./{quote(last_part, encoding='latin-1')}/{query}", 308)
        return playground("index.html")

    @app.get("/playground/<path:name>")
    def playground(name: str) -> Response:
        # The folder is a Python package, and its Python files are not for the browser.
        if not name.endswith((".html", ".css", ".js", ".svg")):
            abort(404)
        response = send_from_directory(_PLAYGROUND_FOLDER, name)
        response.headers.update(_PLAYGROUND_HEADERS)
        return response

    @app.get("/openapi.json")
    def openapi_json() -> Response:
        return Response(openapi.as_json(), content_type="application/json")

    @app.get("/openapi.yaml")
    def openapi_yaml() -> Response:
        return Response(openapi.as_yaml(), content_type="application/yaml")

    @app.get("/docs")
    def docs() -> str:
        # The page's links are relative, so that they work behind a proxy that adds a path prefix.
        root = "../" if request.path.endswith("/") else "./"
        return _DOCS_PAGE.replace("ROOT/", root)

    @app.get("/docs/<name>")
    def swagger_ui(name: str) -> Response:
        return send_from_directory(_SWAGGER_UI_FOLDER, name)
