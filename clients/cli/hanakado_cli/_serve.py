"""`hanakado serve`."""

from dataclasses import fields

import click

import hanakado_service
from hanakado_service import Settings, SettingsError

_FLAGS: list[click.Parameter] = [
    click.Option(
        ["--" + setting.name.replace("_", "-")],
        metavar="N" if setting.type is int else None,
        help=f"{setting.metadata['about']}  [default: {setting.default or 'none'}]",
    )
    for setting in fields(Settings)
]


@click.command(params=_FLAGS)
def serve(**flags: str | None) -> None:
    """Serve the API, its docs and the playground.

    Each flag can also be set as a variable: --log-level is HANAKADO_LOG_LEVEL, and so on.
    """
    try:
        settings = Settings.load(**flags)
    except SettingsError as error:
        raise click.UsageError(str(error)) from None
    hanakado_service.serve(settings)
