import pytest

from hanakado_service import create_app
from tests.servers import hanakado_serve


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="fail if any test is skipped")
    parser.addoption("--thorough", action="store_true", help="let Schemathesis run long, unseeded")


def pytest_collection_modifyitems(items):
    """Runs the core's tests first, because a fault there makes many later tests fail too."""
    items.sort(key=lambda item: not item.nodeid.startswith("tests/core/"))


def pytest_sessionfinish(session):
    if not session.config.getoption("--no-skips") or hasattr(session.config, "workerinput"):
        return  # Under xdist, the main process sees the skips of all workers.
    skipped = session.config.pluginmanager.get_plugin("terminalreporter").stats.get("skipped", [])
    # No installation can give a machine a processor feature, so those skips are only shown.
    if any("processor_feature" not in getattr(report, "keywords", ()) for report in skipped):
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
