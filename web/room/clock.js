/** The game's clocks. They are the server's: the page only counts on from the last time it was told. */

/** @import { Room } from "./room.js" */

const REDRAW_MS = 100;
/** A tick that arrives late would otherwise make the clock step back. */
const JITTER_MS = 500;

/**
 * Call `show` whenever the time may have changed.
 * @param {Room} room
 * @param {(elapsedMs: number, secondsLeft: number | null) => void} show The second is until the game's deadline.
 */
export function watchClock(room, show) {
  let [toldElapsedAt, toldRemainingAt] = [performance.now(), performance.now()];
  let shown = 0;

  function redraw() {
    const { status, elapsed_ms, remaining_ms } = room.game;
    const running = status === "playing";
    const now = elapsed_ms + (running ? performance.now() - toldElapsedAt : 0);
    if (!running || now > shown || now < shown - JITTER_MS) shown = now;
    const left = remaining_ms === null ? null : remaining_ms - (performance.now() - toldRemainingAt);
    show(shown, left === null ? null : Math.max(Math.ceil(left / 1000), 0));
  }

  room.watch((news) => {
    const whole = news.type === "snapshot" || news.type === "reset";
    if (whole || "elapsed_ms" in news) toldElapsedAt = performance.now();
    if (whole || "remaining_ms" in news) toldRemainingAt = performance.now();
    redraw();
  });
  setInterval(redraw, REDRAW_MS);
}
