/** Playing by touch. The browser pans; a finger that moves, or a second finger, makes no move. */

/** @import { Hands } from "./hands.js" */
/** @import { BoardView } from "./view.js" */
/** @import { Viewport } from "./viewport.js" */

const LONG_PRESS_MS = 350;
const SLOP_PX = 10;
const ECHO_MS = 600;

/**
 * @param {BoardView} view
 * @param {Viewport} viewport
 * @param {Hands} hands
 * @returns {() => boolean} Whether a finger is down, or has only just left.
 */
export function watchTouch(view, viewport, hands) {
  /** A finger that may yet become a tap or a long press. @type {{cell: number, start: Touch} | null} */
  let held = null;
  let timer = 0;
  let spread = 0;
  let quietFrom = 0;
  const { element } = viewport;

  function letGo() {
    const cell = held?.cell ?? null;
    held = null;
    clearTimeout(timer);
    hands.press(null);
    return cell;
  }

  function longPress() {
    const cell = letGo();
    if (cell === null) return;
    hands.mark(cell);
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(15);
  }

  /** @param {TouchEvent} event */
  function start({ touches }) {
    letGo();
    quietFrom = Number.POSITIVE_INFINITY;
    spread = touches.length === 2 ? distance(touches[0], touches[1]) : 0;
    const cell = touches.length === 1 ? view.cellAt(touches[0]) : null;
    if (cell === null) return;
    held = { cell, start: touches[0] };
    hands.press(cell);
    timer = setTimeout(longPress, LONG_PRESS_MS);
  }

  /** @param {TouchEvent} event */
  function move({ touches }) {
    if (held && (touches.length > 1 || distance(held.start, touches[0]) > SLOP_PX)) letGo();
    if (touches.length !== 2 || !spread) return;
    const [one, other] = touches;
    const between = { clientX: (one.clientX + other.clientX) / 2, clientY: (one.clientY + other.clientY) / 2 };
    viewport.zoomBy(distance(one, other) / spread, between);
    spread = distance(one, other);
  }

  /** @param {TouchEvent} event */
  function end(event) {
    const cell = letGo();
    quietFrom = performance.now() + ECHO_MS;
    if (event.cancelable) event.preventDefault();
    if (cell !== null && event.type === "touchend" && event.touches.length === 0) hands.tap(cell);
  }

  element.addEventListener("touchstart", start, { passive: true });
  element.addEventListener("touchmove", move, { passive: true });
  element.addEventListener("touchend", end);
  element.addEventListener("touchcancel", end);
  element.addEventListener("scroll", () => held && letGo());
  // Android reports a long press this way, perhaps before our timer. Whichever comes first lets go of the finger.
  element.addEventListener("contextmenu", () => held && longPress());
  return () => performance.now() < quietFrom;
}

/**
 * @param {Touch} one
 * @param {Touch} other
 */
function distance(one, other) {
  return Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
}
