/** Pointing at cells to explain something. */

/** @import { Cell } from "../protocol.js" */
/** @import { BoardView } from "./view.js" */
import { cellOf } from "./grid.js";

/**
 * Replace whatever was pointed out before.
 * @param {BoardView} view
 * @param {{safe?: Cell | null, guess?: Cell | null, blame?: Cell | null, proof?: Cell[]}} cells
 */
export function pointOut(view, { safe, guess, blame, proof = [] }) {
  const cells = (/** @type {(Cell | null | undefined)[]} */ points) =>
    points.flatMap((point) => (point ? [cellOf(view, point)] : []));
  view.highlight("safe", cells([safe]), { says: "certainly safe" });
  view.highlight("guess", cells([guess]), { says: "the best guess" });
  view.highlight("blame", cells([blame]), { says: "the wrong mark" });
  view.highlight("proof", cells(proof), { says: "part of the proof" });
  const subject = blame ?? safe ?? guess;
  if (subject) view.reveal(subject);
}
