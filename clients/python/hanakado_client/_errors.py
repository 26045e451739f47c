from hanakado_client.types import Problem


class Error(Exception):
    """A call that the server refused, or never answered."""


class ConnectionFailed(Error):
    """No answer came, even after the retries."""


class ApiError(Error):
    """The server's refusal. `pointers` are the places in the request that are at fault."""

    def __init__(self, problem: Problem, request_id: str | None = None) -> None:
        super().__init__(problem, request_id)
        self.problem = problem
        self.request_id = request_id
        self.status = problem["status"]
        self.code = problem["code"]
        self.detail = problem["detail"]
        self.pointers = [fault["pointer"] for fault in problem.get("errors", [])]

    def __str__(self) -> str:
        return f"{self.code}: {self.detail}"
