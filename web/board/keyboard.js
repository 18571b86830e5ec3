/** Playing by keyboard, while the board has focus. */

/** @import { Hands } from "./hands.js" */
/** @import { BoardView } from "./view.js" */
import { cellOf, pointOf } from "./grid.js";

const FAR = 1000;

/** @type {Record<string, [across: number, down: number]>} */
const STEPS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-FAR, 0],
  End: [FAR, 0],
  PageUp: [0, -10],
  PageDown: [0, 10],
};

/**
 * @param {BoardView} view
 * @param {Hands} hands
 */
export function watchKeyboard(view, hands) {
  view.element.addEventListener("keydown", (event) => {
    const step = STEPS[event.key];
    if (!step || event.altKey || event.metaKey) return;
    event.preventDefault();
    const { x, y } = pointOf(view, view.focused);
    const across = Math.min(Math.max(x + step[0], 0), view.width - 1);
    const down = Math.min(Math.max(y + step[1], 0), view.height - 1);
    view.focus(cellOf(view, { x: across, y: down }));
  });
  onKeys(view.element, ["enter", " "], () => hands.open(view.focused));
  onKeys(view.element, ["m", "f"], () => hands.mark(view.focused));
}

/**
 * Act once on each press of these keys, and leave dialogs and the browser's own shortcuts alone.
 * @param {HTMLElement} element
 * @param {string[]} keys In lower case.
 * @param {() => void} action
 */
export function onKeys(element, keys, action) {
  element.addEventListener("keydown", (event) => {
    if (!keys.includes(event.key?.toLowerCase()) || event.ctrlKey || event.metaKey || event.altKey) return;
    if (/** @type {HTMLElement} */ (event.target).closest("dialog")) return;
    event.preventDefault();
    if (!event.repeat) action();
  });
}
