"""Runs the application under gunicorn, with its settings and its logs."""
