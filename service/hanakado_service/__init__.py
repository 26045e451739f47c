"""Serves the Hanakado engine as a stateless JSON API."""

import sys
from typing import TYPE_CHECKING

from hanakado_service._http.json import parse_json
from hanakado_service._server.settings import Settings, SettingsError

if TYPE_CHECKING:
    from flask import Flask

__all__ = ["Settings", "SettingsError", "app", "create_app", "parse_json", "serve"]

app: "Flask"  # This is the result of `create_app()`. It is made when it is first asked for.


def create_app() -> "Flask":
    """Returns the WSGI application, which any WSGI server can run.

    It takes its settings from the `HANAKADO_*` environment variables, and raises `SettingsError` if
    one of them is invalid.
    """
    # The command line imports this package for every command, and most of them need no Flask.
    from hanakado_service._server.app import application

    return application(Settings.load())


def serve(settings: Settings) -> None:
    """Serves the API with gunicorn, until a signal stops the server. This works only on Unix."""
    # gunicorn is imported only here, so that the rest of the package also works on Windows.
    from hanakado_service._server.launcher import Launcher

    Launcher(settings).run()


def __getattr__(name: str) -> "Flask":
    if name != "app":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    global app
    app = create_app()
    return app


if "uwsgi" in sys.modules:  # uWSGI reads the module's dict, and so never calls `__getattr__`.
    app = create_app()
