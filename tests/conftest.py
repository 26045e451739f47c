import pytest

from hanakado_service import create_app
from tests.servers import hanakado_serve


@pytest.fixture(scope="session")
def server():
    """`hanakado serve`, for real, with two workers."""
    with hanakado_serve("--workers", "2") as started:
        yield started


@pytest.fixture(scope="session")
def http():
    """The application in this process, for tests that are not about the server around it."""
    return create_app().test_client()
