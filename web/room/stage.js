/** The centre of the room page: the panel, the board and the line under it. */

/** @import { Moves } from "./moves.js" */
/** @import { Room } from "./room.js" */
import { cellOf } from "../board/grid.js";
import { watchHands } from "../board/hands.js";
import { onKeys } from "../board/keyboard.js";
import { BoardView } from "../board/view.js";
import { Viewport } from "../board/viewport.js";
import { button, h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { options, setOptions } from "../lib/options.js";
import { hintButton } from "./hint.js";
import { panel } from "./panel.js";
import { statusLine } from "./status-line.js";

export class Stage {
  view = new BoardView("Minefield");
  viewport = new Viewport(this.view);

  /**
   * @param {Room} room
   * @param {Moves} moves
   */
  constructor(room, moves) {
    const { view, viewport } = this;
    const seated = room.me !== null;
    const tools = h(
      "div",
      { class: "tools" },
      seated && tapSwitch(),
      seated && hintButton(room, view),
      ...viewport.buttons,
    );
    const foot = h("div", { class: "stage-foot" }, statusLine(room), tools);
    this.element = h("section", { class: "stage", "aria-label": "Game" }, panel(room, moves), viewport.element, foot);

    watchHands(view, viewport, moves);
    if (seated) onKeys(view.element, ["n"], () => moves.reset());
    room.watch((news) => {
      view.show(room.settings, moves.cells);
      view.highlight("pressed", moves.pressed);
      viewport.follow();
      const start = room.game.status === "ready" && (room.game.start ?? room.seat.start);
      view.highlight("start", start ? [cellOf(view, start)] : [], { says: "start here" });
      if (start && (news.type === "reset" || news.type === "snapshot")) view.reveal(cellOf(view, start));
      this.element.dataset.outcome = room.board?.status ?? "playing";
      this.element.classList.toggle("offline", !room.live);
      this.element.classList.toggle("playable", seated && room.live && room.game.status !== "over");
    });
  }
}

function tapSwitch() {
  const attributes = { class: "touch-only", "aria-pressed": String(options.tapMarks), "aria-label": "Mark on tap" };
  const element = button(attributes, flip, icon("mark"), "Mark");

  function flip() {
    setOptions({ tapMarks: !options.tapMarks });
    element.ariaPressed = String(options.tapMarks);
  }

  return element;
}
