"""Fixtures for tests in a real browser."""

import pytest

from tests.support.browser import Visitors, chromium


@pytest.fixture(scope="session")
async def browser():
    async with chromium() as running:
        yield running


@pytest.fixture
async def visitors(browser):
    async with Visitors(browser) as people:
        yield people
