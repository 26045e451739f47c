"""With this configuration, gunicorn's own command serves exactly what `hanakado serve` does.

    gunicorn -c python:hanakado_service.gunicorn_config

It reads the `HANAKADO_*` environment variables, and gunicorn's own flags override them.
"""

from hanakado_service._server.configuration import gunicorn_options as _gunicorn_options
from hanakado_service._server.settings import Settings as _Settings

wsgi_app = "hanakado_service:app"

# gunicorn takes each of its options from the variable that has the option's name.
globals().update(_gunicorn_options(_Settings.load()))
