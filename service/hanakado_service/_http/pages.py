"""What people open in a browser: the playground, and the API's description."""

from importlib.resources import files

from flask import Flask, Response, abort, send_from_directory
from flask_swagger_ui import get_swaggerui_blueprint

from hanakado_service._http import openapi

_PLAYGROUND = str(files("hanakado_playground"))
_PLAYGROUND_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data: blob:",
    "X-Content-Type-Options": "nosniff",
}


def add_pages(app: Flask) -> None:
    @app.get("/")
    @app.get("/playground/<name>")
    def playground(name: str = "index.html") -> Response:
        if not name.endswith((".html", ".css", ".js", ".svg")):
            abort(404)
        response = send_from_directory(_PLAYGROUND, name)
        response.headers.update(_PLAYGROUND_HEADERS)
        return response

    @app.get("/openapi.json")
    def openapi_json() -> Response:
        return Response(openapi.as_json(), content_type="application/json")

    @app.get("/openapi.yaml")
    def openapi_yaml() -> Response:
        return Response(openapi.as_yaml(), content_type="application/yaml")

    # The default validator is a service on the internet.
    config = {"app_name": "Hanakado API", "validatorUrl": None, "layout": "BaseLayout"}
    app.register_blueprint(get_swaggerui_blueprint("/docs", "/openapi.json", config))
