/** The card with the room's links, and how many are watching. */

/** @import { Room } from "./room.js" */
import { copyButton } from "../lib/copy.js";
import { card, h, setText } from "../lib/dom.js";
import { address } from "../net/http.js";

/** @param {Room} room */
export function sharingCard(room) {
  const { seat } = room;
  const audience = h("p", { class: "muted" });
  room.watch(() => {
    const { spectators } = room.state;
    setText(audience, spectators ? `${spectators.toLocaleString("en")} watching` : "Nobody is watching yet.");
  });
  return card(
    "Share",
    copyButton("eye", "Copy watch link", () => address(`watch/${seat.watchCode}`)),
    seat.playCode && copyButton("invite", "Copy invite link", () => address(`play/${seat.playCode}`)),
    audience,
  );
}
