/** The game's clock. It is the server's: the page only counts on from the last time it was told. */

/** @import { Room } from "./room.js" */

const REDRAW_MS = 100;
/** A tick that arrives late would otherwise make the clock step back. */
const JITTER_MS = 500;

/**
 * Call `show` whenever the time may have changed.
 * @param {Room} room
 * @param {(elapsedMs: number) => void} show
 */
export function watchClock(room, show) {
  let toldAt = performance.now();
  let shown = 0;

  function redraw() {
    const running = room.game.status === "playing";
    const now = room.game.elapsed_ms + (running ? performance.now() - toldAt : 0);
    if (!running || now > shown || now < shown - JITTER_MS) shown = now;
    show(shown);
  }

  room.watch((news) => {
    if ("elapsed_ms" in news || news.type === "snapshot" || news.type === "reset") toldAt = performance.now();
    redraw();
  });
  setInterval(redraw, REDRAW_MS);
}
