import pytest

from tests.support.processes import clear_sockets


@pytest.fixture(autouse=True)
def no_sockets_left(home):
    yield
    clear_sockets()
