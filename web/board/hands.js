/** What the mouse, touch and keyboard ask of a board, in one form. */

/** @import { BoardView } from "./view.js" */
/** @import { Viewport } from "./viewport.js" */
import { watchKeyboard } from "./keyboard.js";
import { watchMouse } from "./mouse.js";
import { watchTouch } from "./touch.js";

/**
 * @typedef {object} Hands
 * @property {(cell: number | null, chording?: boolean) => void} press Show what letting go here would open.
 * @property {(cell: number) => void} open Open a closed cell, or chord on a number.
 * @property {(cell: number) => void} tap As `open`, unless taps are switched to marking.
 * @property {(cell: number) => void} chord
 * @property {(cell: number) => void} mark
 */

const nothing = () => {};

/** For a board that is only looked at. @type {Hands} */
export const IDLE_HANDS = { press: nothing, open: nothing, tap: nothing, chord: nothing, mark: nothing };

/**
 * @param {BoardView} view
 * @param {Viewport} viewport
 * @param {Hands} hands
 */
export function watchHands(view, viewport, hands) {
  const touchedLately = watchTouch(view, viewport, hands);
  watchMouse(view, hands, touchedLately);
  watchKeyboard(view, hands);
  viewport.element.addEventListener("contextmenu", (event) => event.preventDefault());
}
