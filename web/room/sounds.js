/** Which sound goes with what happens in a room. */

/** @import { Room } from "./room.js" */
import { playSound } from "../lib/sound.js";

/** @param {Room} room */
export function accompany(room) {
  let [cleared, lives, turn] = [0, 0, room.game.turn];
  room.watch((news) => {
    if (news.type === "diff" && room.game.boards[news.board] === room.board) {
      if (news.lives < lives) playSound("blast");
      else if (news.status === "won") playSound("win");
      else if (news.cleared > cleared) playSound(news.cleared > cleared + 1 ? "flood" : "open");
      else if (news.status === "playing") playSound("mark");
    } else if (news.type === "ping") playSound("attention");
    else if (news.type === "status") {
      const myTurnCame = news.turn !== null && news.turn === room.me && turn !== room.me;
      if (myTurnCame || news.status === "countdown") playSound("attention");
    }
    [cleared, lives, turn] = [room.board?.cleared ?? 0, room.board?.lives ?? 0, room.game.turn];
  });
}
