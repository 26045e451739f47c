"""Starts gunicorn from Python, with the options that `gunicorn_config` also has."""

from typing import Any

from gunicorn.app.base import BaseApplication

from hanakado_service._server.configuration import gunicorn_options
from hanakado_service._server.settings import Settings


class Launcher(BaseApplication):  # type: ignore[misc]
    """Its method `run` serves the API until a signal stops the server."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        super().__init__()

    def load_config(self) -> None:
        for name, value in gunicorn_options(self._settings).items():
            self.cfg.set(name, value)

    def load(self) -> Any:
        # The master does not import this, so it stays small, and SIGHUP loads the code anew.
        from hanakado_service._server.app import application

        return application(self._settings)
