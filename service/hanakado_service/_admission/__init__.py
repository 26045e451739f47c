"""Decides when a request runs, and refuses it if the worker has no time or memory.

It is for gevent, and it imports nothing from gunicorn.
"""

# The seconds that a request has waited in a lane are left under this key of the WSGI environment.
WAIT_SECONDS_KEY = "hanakado.wait_seconds"
