/** The page's picture of a room. The parts of the page read it, and listen for its changes. */

/** @import * as P from "../protocol.js" */
/** @import { Seat } from "./seats.js" */
import { options } from "../lib/options.js";
import { Connection } from "../net/connection.js";
import { applyEvent } from "../net/mirror.js";
import { keepSeat } from "./seats.js";

/**
 * What listeners hear: the server's events, and what happens on this side.
 * @typedef {P.Event | {type: "link"} | {type: "local"} | {type: "remark", text: string}} News
 */

export class Room {
  /** Empty until `ready`. */
  state = /** @type {P.Snapshot} */ ({});
  ready = false;
  /** This browser's player, or null for a spectator. @type {number | null} */
  me = null;
  /** @type {((news: News) => void)[]} */
  #listeners = [];

  /** @param {Seat} seat */
  constructor(seat) {
    this.seat = seat;
    this.connection = new Connection({
      code: () => seat.playCode ?? seat.watchCode ?? "",
      greeting: () => this.#greeting(),
      received: (event) => this.#receive(event),
      linkChanged: () => this.emit({ type: "link" }),
    });
  }

  get game() {
    return this.state.game;
  }

  get settings() {
    return this.state.settings;
  }

  get live() {
    return this.connection.link.state === "live";
  }

  get isHost() {
    return this.player(this.me)?.host ?? false;
  }

  get running() {
    return this.game.status === "playing" || this.game.status === "countdown";
  }

  /** The shared board, or this player's own. @returns {P.Board | undefined} */
  get board() {
    return this.game.boards.find((board) => board.player === null || board.player === this.me);
  }

  /** @param {number | null} id */
  player(id) {
    return this.state.players.find((player) => player.id === id);
  }

  /**
   * Call `listener` now, and after each change.
   * @param {(news: News) => void} listener
   */
  watch(listener) {
    this.#listeners.push(listener);
    listener({ type: "local" });
  }

  /** @param {News} news */
  emit(news) {
    for (const listener of [...this.#listeners]) listener(news);
  }

  /**
   * Send a command about the current game. If it is refused, the page says why.
   * @param {P.Command} command
   * @returns {Promise<boolean>} Whether it was carried out.
   */
  async send(command) {
    try {
      await this.connection.ask({ game: this.game.id, ...command });
      return true;
    } catch (refused) {
      this.emit({ type: "remark", text: /** @type {Error} */ (refused).message });
      return false;
    }
  }

  /** @returns {P.Hello | null} */
  #greeting() {
    if (!this.seat.playCode) return null;
    return { type: "hello", token: this.seat.token, name: (!this.ready && options.name) || undefined };
  }

  /** @param {P.Event} event */
  #receive(event) {
    if (event.type === "welcome") {
      this.me = event.player;
      keepSeat(Object.assign(this.seat, { token: event.token, watchCode: event.watch_code }));
      return;
    }
    applyEvent(this.state, event);
    this.ready ||= event.type === "snapshot";
    if (this.ready) this.emit(event);
  }
}
