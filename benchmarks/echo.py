"""This is the baseline for the service's speed: a bare Flask application that echoes JSON."""

from flask import Flask, Response, jsonify, request

app = Flask(__name__)


@app.post("/echo")
def echo() -> Response:
    return jsonify(request.get_json())
