/** A board that is only glanced at, as one of many. */

import { Thumbnail } from "./thumbnail.js";
import { BoardView } from "./view.js";

const MOST_ELEMENTS = 8000;

/**
 * @param {number} cellsOnPage How many cells all the page's miniatures have together.
 * @returns {Pick<Thumbnail, "show"> & {element: HTMLElement}}
 */
export function miniature(cellsOnPage) {
  const board = cellsOnPage <= MOST_ELEMENTS ? new BoardView("") : new Thumbnail();
  board.element.inert = true;
  return board;
}
