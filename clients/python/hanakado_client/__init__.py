"""A typed client for the Hanakado API. It contains no rules of any game."""

from hanakado_client._client import Client
from hanakado_client._errors import ApiError, ConnectionFailed, Error

__all__ = ["ApiError", "Client", "ConnectionFailed", "Error"]
