"""`hanakado serve`."""

import click

from hanakado_service._settings import LOG_LEVELS, Settings, SettingsError, load_settings


@click.command()
@click.option("--host", help=f"The address to listen on.  [default: {Settings.host}]")
@click.option("--port", metavar="N", help=f"0 takes a free port.  [default: {Settings.port}]")
@click.option("--workers", metavar="N", help="Processes.  [default: one for each core]")
@click.option(
    "--cors-origins",
    metavar="LIST",
    help="Origins whose pages may call the API, with commas between, or *.  [default: none]",
)
@click.option(
    "--log-level",
    metavar=f"[{'|'.join(LOG_LEVELS)}]",
    help=f"Requests are logged at info.  [default: {Settings.log_level}]",
)
@click.option(
    "--request-timeout",
    metavar="SECONDS",
    help=f"For a client to send a body and take the answer.  [default: {Settings.request_timeout}]",
)
@click.option(
    "--graceful-timeout",
    metavar="SECONDS",
    help=f"For requests to finish after SIGTERM.  [default: {Settings.graceful_timeout}]",
)
def serve(**flags: str | None) -> None:
    """Serve the API, its docs and the playground.

    Each flag can also be set as a variable: --log-level is HANAKADO_LOG_LEVEL, and so on.
    """
    from hanakado_service import _server  # gunicorn needs Unix, and the other commands do not

    try:
        settings = load_settings(**flags)
    except SettingsError as error:
        raise click.UsageError(str(error)) from None
    _server.serve(settings)
