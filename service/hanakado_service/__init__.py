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
    # This import must wait until now, because it creates the metrics. In a gunicorn worker, that
    # has to happen after the worker has chosen where to store them.
    from hanakado_service._server.app import app_for_any_server

    return app_for_any_server(Settings.load())


def serve(settings: Settings) -> None:
    """Serves the API with gunicorn, until a signal stops the server. This works only on Unix."""
    # gunicorn is imported only here, so that the rest of the package also works on Windows.
    from hanakado_service._server.launcher import Launcher

    Launcher(settings).run()
