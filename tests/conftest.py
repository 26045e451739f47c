import pytest

from hanakado_service import create_app
from tests.servers import hanakado_serve


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="fail if any test is skipped")
    parser.addoption("--thorough", action="store_true", help="let Schemathesis run long, unseeded")


def pytest_sessionfinish(session):
    skipped = session.config.pluginmanager.get_plugin("terminalreporter").stats.get("skipped")
    if skipped and session.config.getoption("--no-skips"):
        session.exitstatus = pytest.ExitCode.TESTS_FAILED


@pytest.fixture(scope="session")
def server():
    """`hanakado serve`, for real, with two workers."""
    with hanakado_serve("--workers", "2") as started:
        yield started


@pytest.fixture(scope="session")
def http():
    """The application in this process, for tests that are not about the server around it."""
    return create_app().test_client()
