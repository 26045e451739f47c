"""Serves the baseline for the service's speed: a bare Flask application that echoes JSON.

It runs under the same gunicorn set-up as `hanakado serve`.
"""

from flask import Flask, Response, jsonify, request

from hanakado_service import Settings
from hanakado_service._server.arbiter import serve


def build_echo(settings: Settings) -> Flask:
    app = Flask(__name__)

    @app.post("/echo")
    def echo() -> Response:
        return jsonify(request.get_json())

    return app


if __name__ == "__main__":
    serve(Settings(port=0, workers=1), "benchmarks.echo:build_echo")
