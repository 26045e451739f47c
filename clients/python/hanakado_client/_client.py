"""The client's main class."""

# The transport returns parsed JSON, whose type is Any. Tests check that the server's answers have
# the declared types, so a cast in every method would add nothing.
# mypy: disable-error-code="no-any-return"

from typing import Self

from hanakado_client import types
from hanakado_client._games import Detective, Nekonoko
from hanakado_client._transport import Transport


class Client:
    """A client calls one Hanakado server. Use a separate client in each thread.

    The attributes `nekonoko` and `detective` have a method for each operation of that game. A call
    raises `ApiError` if the server refuses it, and `ConnectionFailed` if no answer comes. The
    client keeps its connections open until you call `close`, or leave its `with` block.

    Args:
        url: The address of the server. It starts with `http://` or `https://`. A name and a
            password in it are sent as basic authentication, and appear in no error.
        timeout: A call waits this many seconds for a connection, and as long again for an answer.
        retries: A call is retried up to this many times in all, after a lost connection, a
            timeout, or the status 429, 502 or 503.
        backoff: If the server asks for a pause before a retry, the client waits that long, up to 30
            seconds. Otherwise the first retry is immediate, the second comes after about `backoff`
            seconds, and each later pause is twice as long. Every pause is made longer by a random
            part of up to a half.
    """

    def __init__(
        self,
        url: str = "http://127.0.0.1:8000",
        *,
        timeout: float = 30,
        retries: int = 4,
        backoff: float = 0.25,
    ) -> None:
        self._transport = Transport(url, timeout, retries, backoff)
        self.nekonoko = Nekonoko(self._transport, "nekonoko")
        self.detective = Detective(self._transport, "four-corner-detective")

    def list_games(self) -> list[types.Game]:
        """Returns a description of each game that the server has, with its rule options."""
        return self._transport.get("/v1/games")["games"]

    def health(self) -> types.Health:
        """Returns `{"status": "ok"}` if the server works, and raises an error if it does not."""
        return self._transport.get("/healthz")

    def close(self) -> None:
        """Closes the connections that the client has kept open."""
        self._transport.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()
