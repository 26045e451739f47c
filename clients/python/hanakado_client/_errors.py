"""The exceptions that the client raises."""

from hanakado_client.types import Problem


class Error(Exception):
    """A call was refused, or it got no answer. The client's other errors inherit from this one."""


class ConnectionFailed(Error):
    """No complete answer came from the server, even after the retries."""


class ApiError(Error):
    """The server refused a request.

    Attributes:
        status: The HTTP status, such as 422.
        code: The cause for programs, such as `invalid_request`. It never changes. The code
            `unexpected_response` means that something else answered, such as a proxy.
        detail: The cause for programmers, in English.
        errors: An entry for each fault, with its `pointer`, its `detail` and any `details`.
        pointers: A JSON pointer to each place in the request that is wrong.
        text: The cause for players. It is None unless the request included "text"
            and a player can have caused the error.
        candidates: The moves that a player may have meant. It is None for most errors.
        problem: The whole error as the server sent it, which is an RFC 9457 problem document.
        request_id: The request's id in the server's log. It is None for an error that a
            batch returns for one of its requests.
    """

    def __init__(self, problem: Problem, request_id: str | None = None) -> None:
        super().__init__(problem, request_id)
        self.problem = problem
        self.request_id = request_id
        self.status = problem["status"]
        self.code = problem["code"]
        self.detail = problem["detail"]
        self.errors = errors = problem.get("errors", [])
        self.pointers = [error["pointer"] for error in errors]
        self.text = errors[0].get("text") if errors else None
        self.candidates = errors[0].get("candidates") if errors else None

    def __str__(self) -> str:
        return f"{self.code}: {self.detail}"
