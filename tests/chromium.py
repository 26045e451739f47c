"""A real Chromium, for the tests that have it."""

import shutil
from contextlib import contextmanager

import pytest


def playwright():
    return pytest.importorskip("playwright.sync_api", reason="playwright is not installed")


@contextmanager
def chromium():
    program = shutil.which("chromium") or pytest.skip("chromium is not on PATH")
    with playwright().sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=program)
