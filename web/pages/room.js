/** The page on which a game is played or watched. */

/** @import { Settings } from "../protocol.js" */
import { onKeys } from "../board/keyboard.js";
import { buildFrame, showNotice, showPage } from "../chrome/frame.js";
import { h } from "../lib/dom.js";
import { address } from "../net/http.js";
import { linkIndicator, showLink } from "../room/link.js";
import { Moves } from "../room/moves.js";
import { narrate } from "../room/narrator.js";
import { resultCard } from "../room/result.js";
import { Room } from "../room/room.js";
import { goToNewRoom, seatForPage } from "../room/seats.js";
import { sharingCard } from "../room/sharing.js";
import { Stage } from "../room/stage.js";

/** Set once the room has been shown. @type {{room: Room, moves: Moves, stage: Stage} | undefined} */
let table;

/** The table, while this browser has a seat at it. */
function ownTable() {
  return table && table.room.me !== null && table.room.connection.link.state !== "ended" ? table : undefined;
}

function newGame() {
  const own = ownTable();
  if (!own) return location.assign(address(""));
  own.moves.reset();
  own.stage.view.focus();
}

/** @param {Settings} settings */
function play(settings) {
  const room = ownTable()?.room;
  if (!room) return goToNewRoom(settings);
  delete room.seat.start;
  return room.connection.ask({ type: "reset", settings });
}

/** @param {Room} room */
function layTable(room) {
  const moves = new Moves(room);
  const stage = new Stage(room, moves);
  const result = resultCard(room, stage.view);
  showPage("table", stage.element, h("div", { class: "side" }, result, sharingCard(room)));
  stage.viewport.follow();
  narrate(room);
  if (room.me !== null) onKeys(document.body, ["f2"], newGame);
  return { room, moves, stage };
}

const settings = () => table?.room.settings;
buildFrame({ newGame, play, settings }, linkIndicator);

try {
  const room = new Room(await seatForPage());
  showLink(room);
  room.watch(() => {
    if (room.ready && room.live) table ??= layTable(room);
  });
} catch (failure) {
  linkIndicator.remove();
  showNotice("No game could be started", /** @type {Error} */ (failure).message);
}
