"""Fingers, sent through the browser's own touch input."""

import asyncio

import pytest
from playwright.async_api import expect

from tests.support.browser import PHONE

CORNER = ["*..*", "....", "....", "*..*"]


async def fingers(tab):
    session = await tab.page.context.new_cdp_session(tab.page)

    async def touch(phase, *places):
        points = [{"x": x, "y": y, "id": index} for index, (x, y) in enumerate(places)]
        await session.send("Input.dispatchTouchEvent", {"type": f"touch{phase}", "touchPoints": points})

    return touch


@pytest.mark.parametrize("contextmenu", ["never", "early", "late"])
async def test_a_long_press_marks_once_while_the_finger_is_down(table, visitors, contextmenu):
    tab = await visitors.host(table, PHONE, layout=CORNER)
    touch = await fingers(tab)
    await touch("Start", await tab.centre(1, 1))
    if contextmenu == "early":
        await tab.cell(1, 1).dispatch_event("contextmenu")
    await expect(tab.cell(1, 1)).to_have_text("M")
    if contextmenu == "late":
        await tab.cell(1, 1).dispatch_event("contextmenu")
    await touch("End")
    await tab.cell(2, 2).tap()
    await tab.shows(["....", ".M..", "..1.", "...."])


async def test_a_drag_pans_and_a_pinch_zooms_and_neither_makes_a_move(table, visitors):
    tab = await visitors.blank(PHONE)
    line = await tab.slow_line()
    await visitors.host(table, tab=tab, preset="expert")
    touch, before = await fingers(tab), await tab.cell(0, 0).bounding_box()
    panel = await tab.page.locator(".panel").bounding_box()
    # Together, or a busy machine could make a long press of it.
    await asyncio.gather(touch("Start", (300, 250)), touch("Move", (250, 250)))
    await touch("Move", (150, 250))
    await touch("End")
    await tab.page.wait_for_function("() => document.querySelector('.viewport').scrollLeft > 0")
    await touch("Start", (150, 250), (200, 250))
    for spread in (15, 30, 45):
        await touch("Move", (150 - spread, 250), (200 + spread, 250))
    await touch("End")
    await tab.frame()
    assert (await tab.cell(0, 0).bounding_box())["width"] > 1.5 * before["width"]
    assert await tab.page.locator(".panel").bounding_box() == panel
    assert [command["type"] for command in line.sent] == ["hello"]


@pytest.mark.parametrize("marking", [False, True])
async def test_a_switch_makes_taps_mark_and_a_tap_on_a_number_chords_either_way(table, visitors, marking):
    tab = await visitors.host(table, PHONE, layout=CORNER)
    await tab.cell(1, 1).tap()
    await tab.button("Mark on tap").tap()
    await tab.cell(0, 0).tap()
    await tab.shows(["M...", ".1..", "....", "...."])
    if not marking:
        await tab.button("Mark on tap").tap()
    await tab.cell(1, 1).tap()
    await tab.shows(["M11.", "111.", "111.", "...."])
