"""What the server and the middleware tell each other about a connection."""

from contextlib import suppress
from dataclasses import dataclass
from socket import MSG_PEEK, SHUT_WR

import gevent
from gevent.event import Event
from gevent.socket import socket

# The server puts a Connection under this key of the WSGI environment.
CONNECTION_KEY = "hanakado.connection"

_MAX_SILENT_SECONDS = 2
_DISCARDED_BYTES = bytearray(1024 * 1024)  # Nobody reads this, so all connections can share it.


@dataclass(eq=False)
class Connection:
    """A Connection is one client's connection to the server.

    Attributes:
        socket: The client's socket.
        stop_waiting: The server sets this when it will soon exit. Waiting requests then get a 503.
        is_over_limit: Whether the server already had all the requests in progress that it may have,
            when the current one came.
        must_close: The middleware sets this to make the server close after the current answer.
        is_head_request: Whether the headers that the server is reading are those of a HEAD request.
    """

    socket: socket
    stop_waiting: Event
    is_over_limit: bool = False
    must_close: bool = False
    is_head_request: bool = False

    def peek(self, size: int, seconds: float) -> bytes | None:
        """Returns the next bytes from the client without consuming them, or b"" at the end.

        It returns None if nothing arrives within `seconds`, and for TLS, which cannot peek.
        """
        usual_timeout = self.socket.gettimeout()
        self.socket.settimeout(seconds)
        try:
            return self.socket.recv(size, MSG_PEEK)
        except (BlockingIOError, TimeoutError, ValueError):
            return None
        except OSError:
            return b""
        finally:
            self.socket.settimeout(usual_timeout)

    def has_hung_up(self) -> bool:
        return self.peek(1, seconds=0) == b""

    def finish(self, seconds: float) -> None:
        """Ends the answer, and discards what the client still sends, so that the socket can close.

        Closing a socket with unread data resets the connection, and the client loses the answer.
        This returns when the client closes or falls silent, and at the latest after `seconds`.
        """
        with suppress(OSError), gevent.Timeout(seconds, TimeoutError):
            self.socket.shutdown(SHUT_WR)
            self.socket.settimeout(_MAX_SILENT_SECONDS)
            while self.socket.recv_into(_DISCARDED_BYTES):
                gevent.sleep(0)  # A fast sender must not keep other connections waiting.
