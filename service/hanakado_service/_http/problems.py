"""Writes errors as RFC 9457 problem documents."""

from collections.abc import Sequence
from http.client import responses
from typing import Any
from wsgiref.types import WSGIEnvironment

import orjson
from werkzeug import Response

import hanakado

MEDIA_TYPE = "application/problem+json"
# A refusal leaves its `logged_as` under this key of the WSGI environment.
REFUSAL_KEY = "hanakado.refusal"

# The titles are listed here, because the standard library's differ between Python versions.
TITLES = {
    400: "Bad Request",
    404: "Not Found",
    405: "Method Not Allowed",
    408: "Request Timeout",
    413: "Content Too Large",
    414: "URI Too Long",
    416: "Range Not Satisfiable",
    417: "Expectation Failed",
    422: "Unprocessable Content",
    431: "Request Header Fields Too Large",
    500: "Internal Server Error",
    501: "Not Implemented",
    503: "Service Unavailable",
}
_STATUS_OF_CODE = {"malformed_json": 400, "too_large": 413}


class Problem(Exception):
    """The request is refused. `errors` lists what is wrong in its body, with JSON pointers."""

    def __init__(
        self, status: int, code: str, detail: str, errors: Sequence[hanakado.Error] = ()
    ) -> None:
        super().__init__(detail)
        self.status = status
        self.code = code
        self.errors = errors
        self.headers: dict[str, str] = {}
        self.logged_as = (status, code)  # The log and the metrics show this status and code.

    @classmethod
    def of(cls, *errors: hanakado.Error) -> "Problem":
        """Returns the refusal for errors in a body. The first one decides the status."""
        code, faults = errors[0].code, [fault for error in errors for fault in error.errors]
        return cls(_STATUS_OF_CODE.get(code, 422), code, str(errors[0]), faults)

    @classmethod
    def too_large(cls, detail: str, pointer: str = "") -> "Problem":
        """Returns the refusal for a body, a batch or an answer that is over its limit."""
        return cls(413, "too_large", detail, [hanakado.InvalidRequest(detail, pointer)])

    @classmethod
    def overloaded(cls, detail: str, seconds: float = 1) -> "Problem":
        """Returns the refusal of a busy server, which asks for a retry after `seconds`."""
        problem = cls(503, "overloaded", f"{detail}; nothing was done, so send it again")
        problem.headers["Retry-After"] = str(max(1, round(seconds)))
        return problem

    @classmethod
    def internal(cls) -> "Problem":
        """Returns the problem for an unexpected exception. It reveals nothing about the cause."""
        return cls(500, "internal_error", "the server failed, and its log says where")

    def to_response(self, environ: WSGIEnvironment) -> Response:
        """Returns the response that refuses a request, and notes the refusal for the log."""
        environ[REFUSAL_KEY] = self.logged_as
        body = orjson.dumps(self.to_dict())
        return Response(body, self.status, self.headers, content_type=MEDIA_TYPE)

    def to_dict(self) -> dict[str, Any]:
        """Returns the problem document."""
        document = {
            "type": "about:blank",
            "title": TITLES.get(self.status) or responses.get(self.status, "Error"),
            "status": self.status,
            "code": self.code,
            "detail": str(self),
        }
        if self.errors:
            document["errors"] = [error.to_dict() for error in self.errors[: hanakado.MAX_ERRORS]]
        return document
