import pytest

from tests.servers import serving


@pytest.fixture(
    scope="session", params=["hanakado", pytest.param("gunicorn", marks=pytest.mark.slow)]
)
def launcher(request):
    """A test that uses this runs under `hanakado serve`, and under gunicorn's own command."""
    return request.param


@pytest.fixture(scope="session")
def service(launcher):
    """The service with two workers, started by each launcher in turn."""
    with serving(launcher, workers=2) as started:
        yield started
