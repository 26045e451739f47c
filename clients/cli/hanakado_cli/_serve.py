"""The command `hanakado serve` runs the API. It has one flag for each of the service's settings."""

from dataclasses import Field, fields
from importlib.util import find_spec
from typing import Any

import click

import hanakado_service
from hanakado_service import Settings, SettingsError


def _flag_for(setting: Field[Any]) -> click.Option:
    # The flag has no type and no default of its own. `Settings.load` checks its text, and reads the
    # environment variable when the flag is not given.
    return click.Option(
        ["--" + setting.name.replace("_", "-")],
        metavar="N" if setting.type is int else None,
        help=f"{setting.metadata['about']}  [default: {setting.default or 'none'}]",
    )


@click.command(params=[_flag_for(setting) for setting in fields(Settings)])
def serve(**flags: str | None) -> None:
    """Serve the API, its docs and the playground.

    Each flag can also be set as a variable: --log-level is HANAKADO_LOG_LEVEL, and so on. PORT
    and WEB_CONCURRENCY count where HANAKADO_PORT and HANAKADO_WORKERS are not set.
    """
    try:
        settings = Settings.load(**flags)
    except SettingsError as error:
        raise click.UsageError(str(error)) from None
    if find_spec("gunicorn") is None:
        raise click.ClickException(
            "this command needs gunicorn, which runs only on Unix. Any other WSGI server can run "
            "hanakado_service:app, as in: flask --app hanakado_service run"
        )
    hanakado_service.serve(settings)
