import pytest

from tests.support.seats import Party


@pytest.fixture
def party():
    with Party() as party:
        yield party


@pytest.fixture
def headless():
    with Party(headless=True) as party:
        yield party
