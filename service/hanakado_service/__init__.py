"""This package serves the Hanakado engine as a stateless JSON API."""

from typing import TYPE_CHECKING

from hanakado_service._http.json import parse_json
from hanakado_service._server.settings import Settings, SettingsError

if TYPE_CHECKING:
    from flask import Flask

__all__ = ["Settings", "SettingsError", "create_app", "parse_json", "serve"]


def create_app() -> "Flask":
    """Returns the WSGI application, which any WSGI server can run.

    It takes its settings from the `HANAKADO_*` environment variables, and raises `SettingsError` if
    one of them is invalid.
    """
    # This import must wait until now. prometheus_client chooses where to store its metrics when it
    # is imported, and `serve` has to set that place up first.
    from hanakado_service._server.observer import observed_app

    return observed_app(Settings.load())


def serve(settings: Settings) -> None:
    """Serves the API with gunicorn, until a signal stops the server. This works only on Unix."""
    # gunicorn is imported only here, so that the rest of the package also works on Windows.
    from hanakado_service._server import arbiter

    arbiter.serve(settings)
