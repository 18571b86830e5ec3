/** The line under the board: what is going on, or for a while why something was refused. */

/** @import { Room } from "./room.js" */
import { announce } from "../lib/announcer.js";
import { h, setText } from "../lib/dom.js";
import { settingsText } from "../lib/words.js";
import { headline } from "./outcome.js";

const REMARK_MS = 5000;

/** @param {Room} room */
export function statusLine(room) {
  const element = h("p", { class: "status-line" });
  let remark = "";
  let timer = 0;

  /** @param {string} text */
  function setRemark(text) {
    remark = text;
    clearTimeout(timer);
    if (text) timer = setTimeout(() => setRemark(""), REMARK_MS);
    redraw();
  }

  function redraw() {
    const over = room.game.status === "over";
    setText(element, room.live ? (over ? "" : remark) || situation(room) : "Not connected. Moves are paused.");
    element.dataset.tone = !room.live || (remark && !over) ? "warning" : over ? "strong" : "plain";
  }

  room.watch((news) => {
    if (news.type === "remark" && room.game.status !== "over") {
      announce(news.text);
      setRemark(news.text);
    } else if (news.type === "reset" || news.type === "link") setRemark("");
    else redraw();
  });
  return element;
}

/** @param {Room} room */
function situation(room) {
  return room.game.status === "over" ? headline(room) : settingsText(room.settings);
}
