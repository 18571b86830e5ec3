/** The line under the board: what is going on, or for a while why something was refused. */

/** @import { Room } from "./room.js" */
import { announce } from "../lib/announcer.js";
import { h, setText } from "../lib/dom.js";
import { hintText } from "./hint.js";
import { situation } from "./outcome.js";

const REMARK_MS = 5000;

/** @param {Room} room */
export function statusLine(room) {
  const element = h("p", { class: "status-line" });
  let remark = "";
  let advising = false;
  let timer = 0;

  /**
   * @param {string} text
   * @param {boolean} [lasting] Whether it stays until the board changes.
   */
  function setRemark(text, lasting = false) {
    advising = lasting;
    remark = text;
    clearTimeout(timer);
    if (text && !lasting) timer = setTimeout(() => setRemark(""), REMARK_MS);
    redraw();
  }

  function redraw() {
    const over = room.game.status === "over";
    const onTurn = room.me !== null && room.game.turn === room.me;
    setText(element, room.live ? (over ? "" : remark) || situation(room) : "Not connected. Moves are paused.");
    element.dataset.tone =
      !room.live || (remark && !over && !advising) ? "warning" : over || advising || onTurn ? "strong" : "plain";
  }

  room.watch((news) => {
    if (news.type === "remark" && room.game.status !== "over") {
      announce(news.text);
      setRemark(news.text);
    } else if (news.type === "hint") setRemark(hintText(room, news), true);
    else if (["reset", "link", "status"].includes(news.type) || (advising && news.type === "diff")) setRemark("");
    else redraw();
  });
  return element;
}
