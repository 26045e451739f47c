"""The browser playground: static files that use only the public API."""
