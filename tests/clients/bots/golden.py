"""Finds the files that releases have stored, and compares today's answers with them."""

from pathlib import Path

GOLDEN = Path(__file__).parents[2] / "golden/v1"


def without_new_fields(answer, stored):
    """Returns an answer with only the fields that the stored one has, at any depth."""
    if isinstance(answer, dict) and isinstance(stored, dict):
        return {key: without_new_fields(answer[key], value) for key, value in stored.items()}
    if isinstance(answer, list) and isinstance(stored, list):
        return [without_new_fields(*pair) for pair in zip(answer, stored, strict=True)]
    return answer
