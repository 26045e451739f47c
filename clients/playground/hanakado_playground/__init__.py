"""The playground's static files, which use only the public API."""
