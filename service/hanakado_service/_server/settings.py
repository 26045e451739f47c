"""Reads and checks the settings, from flags and environment variables."""

import os
import re
from collections.abc import Callable
from dataclasses import dataclass, field, fields
from difflib import get_close_matches
from typing import Any, Self

from hanakado_service._server.cores import usable_cores

_PREFIX = "HANAKADO_"
# Hosting platforms set these variables. Each counts where the setting's own variable is not set.
_PLATFORM_VARIABLES = {"port": "PORT", "workers": "WEB_CONCURRENCY"}
# For a Service with our name, Kubernetes sets variables such as HANAKADO_PORT=tcp://10.0.0.1:80.
_SERVICE_LINKS = ("tcp://", "udp://", "sctp://")
_HOST = r"[\w.-]+|[0-9a-f]*:[0-9a-f.]*:[0-9a-f:.]*"
_ORIGINS = r"[ ,]*((\*|https?://([a-z0-9.-]+|\[[0-9a-f:]+\])(:[0-9]{1,5})?)([\s,]+|$))*"
_LEVELS = ("debug", "info", "warning", "error")


class SettingsError(ValueError):
    """A setting has a bad value, or a variable's name is misspelt."""


def _read_origins(text: str) -> tuple[str, ...]:
    """Returns the origins as browsers send them, which is without a scheme's default port."""
    return tuple(
        origin.removesuffix(":443" if origin.startswith("https:") else ":80")
        for origin in text.replace(",", " ").split()
    )


def _setting(
    default: Any, about: str, must_be: str, fits: Callable[[str], Any], read: Any = str
) -> Any:
    checks = {"about": about, "must_be": must_be, "fits": fits, "read": read}
    return field(default=default, metadata=checks)


def _whole_number(default: int, low: int, high: int, about: str) -> Any:
    def fits(text: str) -> bool:
        return text.isdecimal() and len(text) < 10 and low <= int(text) <= high

    return _setting(default, about, f"a whole number from {low} to {high}", fits, int)


@dataclass(frozen=True)
class Settings:
    """These are the server's settings. Each field has its help text in `metadata["about"]`."""

    host: str = _setting(
        "127.0.0.1", "The address to listen on.", "a name or address", re.compile(_HOST).fullmatch
    )
    port: int = _whole_number(8000, 0, 65535, "The port to listen on. 0 takes a free one.")
    workers: int = _whole_number(usable_cores(), 1, 256, "The number of processes.")
    cors_origins: tuple[str, ...] = _setting(
        (),
        "The origins whose pages may call the API, separated by commas, or * for all.",
        "origins such as https://app.example, with no path, or *",
        re.compile(_ORIGINS).fullmatch,
        _read_origins,
    )
    log_level: str = _setting(
        "info",
        f"One of {', '.join(_LEVELS)}. Requests are logged at info.",
        f"one of {', '.join(_LEVELS)}",
        _LEVELS.__contains__,
    )
    request_timeout: int = _whole_number(
        30, 1, 3600, "Seconds for a client to send a body, and again to take the answer."
    )
    graceful_timeout: int = _whole_number(
        20, 1, 3600, "Seconds for requests to finish after SIGTERM."
    )
    max_wait: int = _whole_number(
        5, 0, 3600, "Seconds that an expensive request may wait for its turn before it gets a 503."
    )
    max_memory: int = _whole_number(
        256, 256, 65536, "Megabytes for each worker. Its limits on load are derived from this."
    )
    keep_alive: int = _whole_number(75, 1, 3600, "Seconds that a connection may stay idle.")

    @classmethod
    def load(cls, **flags: str | None) -> Self:
        """Returns the settings from flags and the environment, or raises `SettingsError`.

        A flag overrides its variable, and an empty variable counts as not set.
        """
        known = {setting.name: setting.metadata for setting in fields(cls)}
        given = {
            name: (variable, os.environ[variable])
            for name, variable in _PLATFORM_VARIABLES.items()
            if os.environ.get(variable)
        }
        for variable, value in os.environ.items():
            name = variable.removeprefix(_PREFIX).lower()
            if not variable.startswith(_PREFIX) or not value or value.startswith(_SERVICE_LINKS):
                continue
            if name in known:
                given[name] = variable, value
            # Only a name that is close to a setting is an error, because container platforms set
            # variables that start with a service's name.
            elif near := get_close_matches(name, known, n=1, cutoff=0.75):
                meant = _PREFIX + near[0].upper()
                raise SettingsError(f"{variable} is no setting; did you mean {meant}?")
        for name, flag in flags.items():
            if flag is not None:
                given[name] = "--" + name.replace("_", "-"), flag
        values = {}
        for name, (spelt, value) in given.items():
            if not known[name]["fits"](text := value.strip().lower()):
                raise SettingsError(f"{spelt} must be {known[name]['must_be']}, not {value!r}")
            values[name] = known[name]["read"](text)
        return cls(**values)
