"""Sends an answer's headers and its body in one packet.

gunicorn writes them apart, and a second packet costs about a tenth of a light call's time.
"""

import socket
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain


class CorkedAnswer:
    """A WSGI answer whose writes the kernel holds back until the last. Only Linux can do that."""

    def __init__(self, answer: Iterable[bytes], client: socket.socket) -> None:
        self._answer = answer
        self._client = client

    def __iter__(self) -> Iterator[bytes]:
        self._set_cork(True)
        yield from chain(self._answer)  # With `chain`, only `close` below closes the answer.
        self._set_cork(False)

    def close(self) -> None:
        if hasattr(self._answer, "close"):
            self._answer.close()

    def _set_cork(self, is_on: bool) -> None:
        with suppress(AttributeError, OSError):  # This is not Linux, or not TCP.
            self._client.setsockopt(socket.IPPROTO_TCP, socket.TCP_CORK, is_on)
