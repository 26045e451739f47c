"""A stateless JSON API on the Hanakado engine."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from flask import Flask

__all__ = ["create_app"]


def create_app() -> "Flask":
    """The WSGI application, set up by the HANAKADO_* environment variables."""
    # Imported late: prometheus_client picks its storage on import, and `serve` sets that up first.
    from hanakado_service._app import build_app
    from hanakado_service._settings import load_settings

    return build_app(load_settings())
