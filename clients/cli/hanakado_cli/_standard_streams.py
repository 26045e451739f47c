"""Turns a standard stream that is closed or full into one line of error."""

import errno
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import TextIOWrapper
from typing import TextIO

import click

_STDERR_DESCRIPTOR = 2
_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


def prepare_streams() -> None:
    """Makes the standard streams safe to use, in whatever state the command was given them."""
    # A closed stream's number would go to the next file or pipe, which a child process would then
    # take for that stream. Each call of `open` takes the lowest number that is free.
    while (descriptor := os.open(os.devnull, os.O_RDWR)) <= _STDERR_DESCRIPTOR:
        os.set_inheritable(descriptor, True)
    os.close(descriptor)
    if sys.stderr is None:
        sys.stderr = os.fdopen(_STDERR_DESCRIPTOR, "w", errors="replace")
    # A name may not fit the output's encoding, and a typed key may not fit the input's.
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(errors="replace")


def require_standard_input() -> TextIO:
    """Returns standard input, or raises a click error if the command was started without it."""
    if sys.stdin is None:
        raise click.ClickException("standard input is closed")
    return sys.stdin


def require_standard_output() -> None:
    """Raises a click error if the command was started without standard output."""
    if sys.stdout is None:
        raise click.ClickException("standard output is closed")


@contextmanager
def exit_on_system_error() -> Iterator[None]:
    """Exits with one line and the code 1 after an `OSError` that no command has reported."""
    try:
        yield
    except* OSError as errors:  # The MCP server raises its errors in groups.
        click.ClickException(_system_error_text(errors)).show()
        # Python would otherwise try again to write what is left, and report that as it exits.
        if sys.stdout is not None:
            with suppress(OSError):
                sys.stdout.close()
    else:
        return
    sys.exit(1)


def _system_error_text(error: OSError | ExceptionGroup[OSError]) -> str:
    if isinstance(error, ExceptionGroup):
        return _system_error_text(error.exceptions[0])
    # The commands report errors in their own files, so only standard output is left to be full.
    if error.errno in _NO_ROOM:
        return f"standard output: {error.strerror}"
    return str(error)
