/** The panel over the board: mines left, a reset button and the time. */

import { counter } from "../lib/counter.js";
/** @import { Moves } from "./moves.js" */
/** @import { Room } from "./room.js" */
import { button, h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { watchClock } from "./clock.js";

/**
 * @param {Room} room
 * @param {Moves} moves
 */
export function panel(room, moves) {
  const [mines, lives, time] = [counter("mine", "Mines left"), counter("heart", "Lives"), counter("clock", "Seconds")];
  const reset = button({ class: "reset" }, () => moves.reset(), icon("restart"), "New game");
  const watching = h("span", { class: "watching" }, icon("eye"), "Watching");

  watchClock(room, (elapsedMs) => time.show(Math.floor(elapsedMs / 1000)));
  room.watch(() => {
    mines.show(room.board?.mines_left ?? room.settings.mines);
    lives.show(room.board?.lives ?? room.settings.lives);
    lives.element.hidden = room.settings.lives === 1;
    reset.ariaDisabled = String(!moves.canReset);
    reset.classList.toggle("primary", room.game.status === "over");
  });
  const counters = h("div", { class: "counters" }, mines.element, lives.element);
  return h("div", { class: "panel" }, counters, room.me === null ? watching : reset, time.element);
}
