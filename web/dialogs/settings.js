/** Choosing settings: for the next game, for this room, or for a new one. */

/** @import { RoomSettings, Settings } from "../protocol.js" */
import { openFormDialog } from "../chrome/dialog.js";
import { goToNewRoom } from "../room/seats.js";
import { boardFields, roomFields } from "./settings-fields.js";

/** @typedef {(settings: Settings) => Promise<unknown>} Play */

/**
 * @param {RoomSettings | undefined} current
 * @param {Play} play
 */
export function openDifficulty(current, play) {
  const board = boardFields(current?.mode ?? "coop", current);
  openFormDialog({ title: "Difficulty", verb: "Start game", submit: () => play(board.read()) }, board.element);
}

/** @param {Partial<RoomSettings>} [wishes] */
export function openNewRoom(wishes = {}) {
  const room = roomFields(wishes);
  openFormDialog({ title: "New room", verb: "Open the room", submit: () => goToNewRoom(room.read()) }, room.element);
}

/**
 * @param {RoomSettings} current
 * @param {Play} play
 */
export function openRoomSettings(current, play) {
  const room = roomFields(current);
  openFormDialog({ title: "Room settings", verb: "Deal a new game", submit: () => play(room.read()) }, room.element);
}
