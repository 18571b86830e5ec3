"""What the page says and shows when its connection fails."""

import pytest
from playwright.async_api import expect

from tests.support.relay import Relay

WALL = ["..*..", "..*..", "..*.."]


@pytest.mark.parametrize(
    ("header", "becomes", "cause"),
    [(b"Upgrade: ", b"Dropped: ", "Upgrade headers"), (b"Host: 127.0.0.1", b"Host: elsewhere", "origin")],
)
async def test_a_socket_that_cannot_open_names_the_likely_cause(table, visitors, header, becomes, cause):
    async with Relay(table.server.port, rewrite=lambda data: data.replace(header, becomes)) as proxy:
        tab = await visitors.open(f"http://127.0.0.1:{proxy.port}/watch/{(await table.create())['watch_code']}")
        await expect(tab.page.get_by_role("alert")).to_contain_text(cause)


async def test_returning_to_the_page_finds_a_dead_socket_and_unsent_moves_are_taken_back(table, visitors):
    tab = await visitors.blank()
    await tab.page.clock.install()
    line = await tab.slow_line()
    await visitors.host(table, tab=tab, layout=WALL)
    line.open.clear()
    await tab.click(2, 0, "right")
    await tab.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    await tab.page.clock.fast_forward(3000)
    assert await tab.link.inner_text() == "Reconnecting…"
    assert [command["type"] for command in line.sent][:3] == ["hello", "mark", "sync"]
    await tab.click(2, 1, "right")
    await tab.click(0, 0)
    assert await tab.rows() == ["....."] * 3
    await expect(tab.page.locator("[data-pressed]")).to_have_count(0)


async def test_a_silent_socket_counts_as_dead_and_is_replaced(table, visitors):
    tab = await visitors.blank()
    await tab.page.clock.install()
    line = await tab.slow_line()
    await visitors.host(table, tab=tab, layout=WALL)
    line.open.clear()
    await tab.page.clock.fast_forward(12_000)
    await expect(tab.link).to_have_text("Reconnecting…")
    line.open.set()
    await tab.connected()
    await tab.open(0, 0)
