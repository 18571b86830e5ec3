/** How a game ended, in words. */

/** @import { Room } from "./room.js" */
import { seconds } from "../lib/words.js";

/** @param {Room} room */
export function headline(room) {
  const { winners, elapsed_ms } = room.game;
  if (!winners.length) return "Game over: a mine went off.";
  return `${room.me !== null && winners.includes(room.me) ? "You won" : "Board cleared"} in ${seconds(elapsed_ms)}!`;
}
