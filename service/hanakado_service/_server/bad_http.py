"""Writes the answer to a request that gunicorn could not pass to the application."""

from email.utils import formatdate

import orjson
from gunicorn.http import errors

from hanakado_service._http import problems
from hanakado_service._http.problems import Problem
from hanakado_service._server import logs

_REFUSALS = {
    errors.ConfigurationProblem: (404, "not_found", "the path is outside the server's prefix"),
    errors.LimitRequestLine: (414, "too_large", "the request line is too long"),
    errors.LimitRequestHeaders: (431, "too_large", "the headers are too long or too many"),
    errors.ExpectationFailed: (417, "bad_request", "the only expectation met is 100-continue"),
    errors.UnsupportedTransferCoding: (501, "bad_request", "the only transfer coding is chunked"),
}


def answer_for_error(error: BaseException, with_body: bool) -> bytes:
    """Logs an error, and returns a whole HTTP answer with its problem document.

    The error's message appears in neither, because it may quote a request's body.
    """
    request_id = logs.new_request_id()
    if isinstance(error, errors.ParseException):
        name = type(error).__name__
        default = (400, "bad_request", f"the request is not valid HTTP ({name})")
        problem = Problem(*_REFUSALS.get(type(error), default))
        fields = {"status": problem.status, "code": problem.code, "error": name}
        logs.write("warning", "bad HTTP", request_id=request_id, **fields)
    else:
        problem = Problem.internal()
        logs.write("error", "failure", request_id=request_id, **logs.describe_error(error))
    body = orjson.dumps(problem.to_dict())
    head = (
        f"HTTP/1.1 {problem.status} {problems.TITLES[problem.status]}\r\n"
        f"Date: {formatdate(usegmt=True)}\r\n"
        "Connection: close\r\n"
        f"X-Request-ID: {request_id}\r\n"
        f"Content-Type: {problems.MEDIA_TYPE}\r\n"
        f"Content-Length: {len(body)}\r\n\r\n"
    ).encode()
    return head + body if with_body else head
