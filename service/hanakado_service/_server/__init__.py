"""This package runs the application under gunicorn, with its settings and its logs."""
