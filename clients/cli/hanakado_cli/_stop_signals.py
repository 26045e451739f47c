"""Lets a command put its work in order before a signal ends it."""

import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager

# These come from Ctrl-C, from `kill`, and from a terminal that is closed. Windows has no SIGHUP.
_STOP_SIGNALS = [
    getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)
]


@contextmanager
def defer_stop_signals() -> Iterator[Callable[[], bool]]:
    """Holds back the signals that ask a program to stop, until the `with` block has ended.

    The block gets a function that tells whether one has come. The first of them then has its usual
    effect. A signal that is ignored, as SIGHUP is under `nohup`, stays ignored.
    """
    received: list[int] = []
    previous_handlers = {
        number: signal.signal(number, lambda number, frame: received.append(number))
        for number in _STOP_SIGNALS
        if signal.getsignal(number) != signal.SIG_IGN
    }
    try:
        yield lambda: bool(received)
    finally:
        for number, handler in previous_handlers.items():
            signal.signal(number, handler)
        if received:
            signal.raise_signal(received[0])
