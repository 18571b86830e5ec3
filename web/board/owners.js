/** Showing who marked or took each cell. */

/** @import { BoardView, Note } from "./view.js" */
import { lookOf } from "../lib/badge.js";

/**
 * @param {BoardView} view
 * @param {Record<string, number>} owners Players by cell. A cell that no longer shows a mark is passed over.
 * @param {(player: number) => string} nameOf
 */
export function showOwners(view, owners, nameOf) {
  /** @type {Map<number, Note>} */
  const notes = new Map();
  for (const [key, player] of Object.entries(owners)) {
    const cell = Number(key);
    if ("M?F!".includes(view.cells[cell])) notes.set(cell, { value: lookOf(player), says: `by ${nameOf(player)}` });
  }
  view.annotate("player", notes);
}
