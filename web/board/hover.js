/** Which cell the mouse or the keyboard is over. */

/** @import { BoardView } from "./view.js" */

/**
 * @param {BoardView} view
 * @param {(cell: number | null) => void} moved
 */
export function watchHover(view, moved) {
  const { element } = view;
  element.addEventListener("mousemove", (event) => moved(view.cellAt(event)));
  element.addEventListener("mouseleave", () => moved(null));
  element.addEventListener("focusin", () => moved(view.focused));
}
