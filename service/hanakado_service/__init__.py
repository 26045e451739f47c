"""A stateless JSON API on the Hanakado engine."""

from typing import TYPE_CHECKING

from hanakado_service._http.json import parse_json
from hanakado_service._server.settings import Settings, SettingsError

if TYPE_CHECKING:
    from flask import Flask

__all__ = ["Settings", "SettingsError", "create_app", "parse_json", "serve"]


def create_app() -> "Flask":
    """The WSGI application, set up by the HANAKADO_* environment variables."""
    # Imported late: prometheus_client picks its storage on import, and `serve` sets that up first.
    from hanakado_service._server.observer import observed_app

    return observed_app(Settings.load())


def serve(settings: Settings) -> None:
    """Runs gunicorn until a signal says to stop."""
    from hanakado_service._server import arbiter  # gunicorn needs Unix, and nothing else does

    arbiter.serve(settings)
