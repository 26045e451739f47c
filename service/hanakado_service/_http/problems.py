"""Errors as RFC 9457 problem documents."""

from collections.abc import Sequence
from http import HTTPStatus
from typing import Any

import hanakado
from hanakado_service._operations.shapes import MAX_ERRORS

MEDIA_TYPE = "application/problem+json"

# Spelt out, because Python's own phrases change between its versions.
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
    499: "Client Closed Request",  # This is nginx's status, and appears only in logs and metrics.
    500: "Internal Server Error",
    501: "Not Implemented",
    503: "Service Unavailable",
}
_STATUS_OF_CODE = {"malformed_json": 400, "too_large": 413}


class Problem(Exception):
    """A refused request. `faults` are the errors in its body, each with a JSON pointer."""

    def __init__(
        self, status: int, code: str, detail: str, faults: Sequence[hanakado.Error] = ()
    ) -> None:
        super().__init__(detail)
        self.status = status
        self.code = code
        self.faults = faults
        self.with_details = False
        self.headers: dict[str, str] = {}

    @classmethod
    def of(cls, *faults: hanakado.Error) -> "Problem":
        """Returns the refusal for errors in a body. The first one decides the status."""
        code = faults[0].code
        return cls(_STATUS_OF_CODE.get(code, 422), code, str(faults[0]), faults)

    @classmethod
    def too_large(cls, detail: str, pointer: str = "") -> "Problem":
        return cls(413, "too_large", detail, [hanakado.InvalidRequest(detail, pointer)])

    @classmethod
    def overloaded(cls, detail: str, seconds: float = 1) -> "Problem":
        problem = cls(503, "overloaded", f"{detail}; nothing was done, so send it again")
        problem.headers["Retry-After"] = str(max(1, round(seconds)))
        return problem

    @classmethod
    def internal(cls) -> "Problem":
        return cls(500, "internal_error", "the server failed, and its log says where")

    def to_dict(self) -> dict[str, Any]:
        """Returns the problem document."""
        document = {
            "type": "about:blank",
            "title": TITLES.get(self.status) or HTTPStatus(self.status).phrase,
            "status": self.status,
            "code": self.code,
            "detail": str(self),
        }
        if self.faults:
            document["errors"] = list(map(self._entry, self.faults[:MAX_ERRORS]))
        return document

    def _entry(self, fault: hanakado.Error) -> dict[str, Any]:
        entry = fault.to_dict()
        if self.with_details and fault.details:
            entry["details"] = fault.details
        return entry
