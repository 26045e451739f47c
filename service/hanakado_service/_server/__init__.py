"""What an operator runs: gunicorn, settings, logs and metrics."""
