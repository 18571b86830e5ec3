"""Measure the web client in Chromium: how soon an answer is drawn, how long a flood blocks, and what a page weighs."""

import os
import shutil
from statistics import median

from playwright.sync_api import Browser, Page, sync_playwright

from bench.servers import Running, sweeproom
from bench.tables import heading, percentile, row

_FLOODS = 5

# The listener is added before the page's own, and a message posted in an animation frame arrives once it is painted.
_TIME_ANSWERS = """
window.drawn = [];
const afterPaint = (then) => requestAnimationFrame(() => {
  const channel = new MessageChannel();
  channel.port1.onmessage = then;
  channel.port2.postMessage(0);
});
window.WebSocket = class extends WebSocket {
  constructor(url) {
    super(url);
    this.addEventListener("message", ({ data, timeStamp }) => {
      const { type, cells } = JSON.parse(data);
      if (type !== "diff") return;
      const { x, y, v } = cells.at(-1);
      const cell = () => document.querySelector("[role=grid]").children[y].children[x];
      const check = () => cell().dataset.v === v[0] ? drawn.push(performance.now() - timeStamp) : afterPaint(check);
      afterPaint(check);
    });
  }
};
"""
_FRAME_MS = """async () => {
  const frame = () => new Promise(requestAnimationFrame);
  const began = await frame();
  for (let count = 1; count < 60; count++) await frame();
  return ((await frame()) - began) / 60;
}"""
_WATCH_GAPS = """() => {
  let last = performance.now();
  window.longestGap = 0;
  setInterval(() => {
    longestGap = Math.max(longestGap, performance.now() - last);
    last = performance.now();
  });
}"""
_WEIGHTS = """() => performance.getEntries().filter((entry) => "encodedBodySize" in entry)
    .map((entry) => entry.encodedBodySize)"""


def time_answers(browser: Browser, server: Running) -> None:
    """Click every safe cell of an expert board that opens in many small steps and some floods."""
    layout = ["".join(".*"[(x * 7 + y * y * 3) % 11 < 3 and x > 5] for x in range(30)) for y in range(16)]
    page = _open(browser, server, layout)
    frame_ms = page.evaluate(_FRAME_MS)
    for cell, secret in zip(page.get_by_role("gridcell").all(), "".join(layout), strict=True):
        if secret == "." and cell.get_attribute("data-v") == ".":
            count = page.evaluate("drawn.length")
            cell.click()
            page.wait_for_function("(count) => drawn.length > count", arg=count)
    frames = [ms / frame_ms for ms in page.evaluate("drawn")]
    figures = f"median {median(frames):.2f}, p99 {percentile(frames, 0.99):.2f}, worst {max(frames):.2f}"
    row(f"From answer to paint, {len(frames)} clicks on 30×16, in frames of {frame_ms:.1f} ms", figures, "2")
    page.close()


def time_floods(browser: Browser, server: Running) -> None:
    """Open all but one cell of 100×100 with a click, and find the longest that the page could not run a timer."""
    gaps, totals = [], []
    for _ in range(_FLOODS):
        page = _open(browser, server, ["." * 100] * 99 + ["." * 99 + "*"])
        box = page.locator("[role=gridcell]").first.bounding_box()
        assert box is not None
        page.evaluate(_WATCH_GAPS)
        page.mouse.click(box["x"] + 5, box["y"] + 5)
        page.wait_for_function("() => drawn.length", polling=200)
        gaps.append(page.evaluate("longestGap"))
        totals.append(page.evaluate("drawn[0]"))
        page.close()
    figures = f"median {median(gaps):.0f} ms, worst {max(gaps):.0f} ms; all drawn in {median(totals):.0f} ms"
    row(f"Longest block in a 100×100 flood, {_FLOODS} floods", figures, "100 ms")


def weigh_page(browser: Browser, server: Running) -> None:
    """Add up the compressed bodies of a first visit."""
    page = _open(browser, server, ["*.", ".."])
    page.get_by_role("gridcell").first.click()
    page.get_by_text("3BV/s").wait_for()
    weights = page.evaluate(_WEIGHTS)
    row(
        "The game page, compressed, up to its first result",
        f"{sum(weights) / 1000:.1f} KB in {len(weights)} files",
        "100 KB",
    )
    page.close()


def main() -> None:
    """Print the three figures."""
    with sweeproom() as server, sync_playwright() as playwright:
        path = os.environ.get("CHROMIUM") or shutil.which("chromium")
        browser = playwright.chromium.launch(executable_path=path, args=["--disable-background-networking"])
        heading(f"Chromium {browser.version}", "Measured", "Target")
        for measure in (time_answers, time_floods, weigh_page):
            measure(browser, server)


def _open(browser: Browser, server: Running, layout: list[str]) -> Page:
    page = browser.new_page(viewport={"width": 1280, "height": 800})
    page.add_init_script(_TIME_ANSWERS)
    page.goto(server.room(layout=layout)["play_url"])
    page.wait_for_function(
        "(count) => document.querySelectorAll('[data-v]').length === count", arg=len("".join(layout))
    )
    return page


if __name__ == "__main__":
    main()
