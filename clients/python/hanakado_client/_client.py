# The types are the server's word, which tests hold it to. A cast in every method would add nothing.
# mypy: disable-error-code="no-any-return"

from typing import Self

from hanakado_client import types
from hanakado_client._games import Detective, Nekonoko
from hanakado_client._transport import Transport


class Client:
    """A connection to one Hanakado server. Use one client for each thread.

    A call waits up to `timeout` seconds for a connection and as long for an answer. It is retried
    `retries` times, after the pause that the server asks for. Failing that, the first retry is at
    once, and then the pause starts near `backoff` seconds and doubles.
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
        return self._transport.get("/v1/games")["games"]

    def health(self) -> types.Health:
        return self._transport.get("/healthz")

    def close(self) -> None:
        self._transport.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()
