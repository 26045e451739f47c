"""Settings from HANAKADO_* variables and flags, checked before anything starts."""

import os
from dataclasses import dataclass, field
from difflib import get_close_matches
from typing import Any

from marshmallow import Schema, ValidationError, fields, pre_load, validate

_PREFIX = "HANAKADO_"
_ORIGIN = r"(\*|https?://([a-z0-9.-]+|\[[0-9a-f:]+\])(:[0-9]{1,5})?)\Z"
LOG_LEVELS = ("debug", "info", "warning", "error")


class SettingsError(ValueError):
    pass


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@dataclass(frozen=True)
class Settings:
    host: str = "127.0.0.1"
    port: int = 8000
    workers: int = field(default_factory=usable_cores)
    cors_origins: list[str] = field(default_factory=list)
    log_level: str = "info"
    request_timeout: int = 30
    graceful_timeout: int = 20


def _whole_number(low: int, high: int) -> fields.Integer:
    message = f"must be a whole number from {low} to {high}"
    within = validate.Range(low, high, error=message)
    return fields.Integer(validate=within, error_messages={"invalid": message})


def _matching(pattern: str, what: str) -> fields.String:
    return fields.String(validate=validate.Regexp(pattern, error=f"must be {what}"))


class _SettingsSchema(Schema):
    host = _matching(r"([\w.-]+|[0-9a-fA-F]*:[0-9a-fA-F.]*:[0-9a-fA-F:.]*)\Z", "a name or address")
    port = _whole_number(0, 65535)
    workers = _whole_number(1, 256)
    cors_origins = fields.List(
        _matching(_ORIGIN, "origins such as https://app.example, with no path, or *")
    )
    log_level = fields.String(validate=validate.OneOf(LOG_LEVELS, error="must be one of {choices}"))
    request_timeout = _whole_number(1, 3600)
    graceful_timeout = _whole_number(1, 3600)

    @pre_load
    def tidy(self, given: dict[str, str], **_: Any) -> dict[str, Any]:
        tidied: dict[str, Any] = {name: value.strip().lower() for name, value in given.items()}
        tidied["cors_origins"] = tidied.get("cors_origins", "").replace(",", " ").split()
        return tidied


def load_settings(**flags: str | None) -> Settings:
    """A flag outranks its variable. An empty variable counts as unset."""
    schema = _SettingsSchema()
    given, spelt = {}, {}
    for variable, value in os.environ.items():
        name = variable.removeprefix(_PREFIX).lower()
        if not variable.startswith(_PREFIX) or not value:
            continue
        if name in schema.fields:
            given[name], spelt[name] = value, variable
        # Only near misses: container platforms set variables with a service's name in them.
        elif near := get_close_matches(name, schema.fields, n=1, cutoff=0.75):
            raise SettingsError(
                f"{variable} is no setting; did you mean {_PREFIX}{near[0].upper()}?"
            )
    for name, flag in flags.items():
        if flag is not None:
            given[name], spelt[name] = flag, "--" + name.replace("_", "-")
    try:
        return Settings(**schema.load(given))
    except ValidationError as error:
        name, messages = next(iter(error.normalized_messages().items()))
        [message] = next(iter(messages.values())) if isinstance(messages, dict) else messages
        raise SettingsError(f"{spelt[name]} {message}, not {given[name]!r}") from None
