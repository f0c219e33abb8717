import pytest
import pytest_asyncio

from partygames.table.game import clock
from partygames.table.seating import roster
from tests.web.phones import Evening, Phones, chromium, launched, missing


@pytest.fixture(autouse=True)
def never_suspended(monkeypatch):
    """A table here is on the real clock, and would take a busy machine for one that had slept,
    or its slow pages for ones that were cut off."""
    monkeypatch.setattr(clock, "_SUSPENDED_AFTER", float("inf"))
    monkeypatch.setattr(roster, "SILENCE_SECONDS", float("inf"))


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def browser():
    if chromium() is None:
        missing("chromium")
    async with launched() as browser:
        yield browser


@pytest_asyncio.fixture(loop_scope="module")
async def phones(browser):
    """A test fails if any of its pages had an error, or broke the security policy."""
    phones = Phones(browser)
    yield phones
    await phones.close()
    assert [error for phone in phones.all for error in phone.errors] == []


@pytest_asyncio.fixture(loop_scope="module")
async def evening(home):
    async with Evening() as evening:
        yield evening
