"""These are the exceptions that the client raises."""

from hanakado_client.types import Problem


class Error(Exception):
    """This is the base class of the client's errors. A call was refused, or it got no answer."""


class ConnectionFailed(Error):
    """No complete answer came from the server, even after the retries."""


class ApiError(Error):
    """The server refused a request.

    Attributes:
        status: This is the HTTP status, such as 422.
        code: This names the cause for programs, such as `invalid_request`. It is stable. The code
            `unexpected_response` means that something else answered, such as a proxy.
        detail: This describes the cause for programmers, in English.
        pointers: These JSON pointers show the places in the request that are at fault.
        text: This describes the cause for players. It is None unless the request included "text"
            and a player can have caused the error.
        candidates: These are the moves that a player may have meant. Most errors have None.
        problem: This is the whole problem document.
        request_id: This is the request's id in the server's log. It is None for an error that a
            batch returns for one of its requests.
    """

    def __init__(self, problem: Problem, request_id: str | None = None) -> None:
        super().__init__(problem, request_id)
        self.problem = problem
        self.request_id = request_id
        self.status = problem["status"]
        self.code = problem["code"]
        self.detail = problem["detail"]
        faults = problem.get("errors", [])
        self.pointers = [fault["pointer"] for fault in faults]
        self.text = faults[0].get("text") if faults else None
        self.candidates = faults[0].get("candidates") if faults else None

    def __str__(self) -> str:
        return f"{self.code}: {self.detail}"
