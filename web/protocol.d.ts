// Generated from protocol/schema.json by scripts/generate.

export type Command = Hello | Click | Mark | Chord | Reset | Sign | Sync;
export type Event = Welcome | Snapshot | Diff | Status | NewGame | Tick | Presence | Ranked | Ack | Error;

export interface SweeproomProtocol {
  Command?: Command;
  Event?: Event;
  Problem?: Problem;
  Health?: Health;
  CreatedRoom?: CreatedRoom;
  TopScore?: TopScore;
  TopTen?: TopTen;
  Stats?: Stats;
  Move?: Move;
  GameRecord?: GameRecord;
}
/**
 * A player's first message: take a new seat, or return to the one that `token` belongs to.
 */
export interface Hello {
  /**
   * A command with an id gets exactly one `ack` or `error` with that id, in the order sent.
   */
  id?: number | null;
  /**
   * The game that the sender is looking at. The command is refused if that is not the current one.
   */
  game?: string | null;
  type: "hello";
  name?: string | null;
  token?: string | null;
  /**
   * Declares that a program is playing. Its wins are not ranked.
   */
  bot?: boolean;
}
/**
 * Open a closed cell.
 */
export interface Click {
  /**
   * A command with an id gets exactly one `ack` or `error` with that id, in the order sent.
   */
  id?: number | null;
  /**
   * The game that the sender is looking at. The command is refused if that is not the current one.
   */
  game?: string | null;
  x: number;
  y: number;
  type: "click";
}
/**
 * Set a closed cell's mark.
 */
export interface Mark {
  /**
   * A command with an id gets exactly one `ack` or `error` with that id, in the order sent.
   */
  id?: number | null;
  /**
   * The game that the sender is looking at. The command is refused if that is not the current one.
   */
  game?: string | null;
  x: number;
  y: number;
  type: "mark";
  /**
   * Without it the mark steps from blank to M to ? to blank.
   */
  to?: ("M" | "?" | ".") | null;
}
/**
 * Open the unmarked cells around a number that has as many marks around it.
 */
export interface Chord {
  /**
   * A command with an id gets exactly one `ack` or `error` with that id, in the order sent.
   */
  id?: number | null;
  /**
   * The game that the sender is looking at. The command is refused if that is not the current one.
   */
  game?: string | null;
  x: number;
  y: number;
  type: "chord";
}
/**
 * Deal a new game, with the room's settings or with new ones.
 */
export interface Reset {
  /**
   * A command with an id gets exactly one `ack` or `error` with that id, in the order sent.
   */
  id?: number | null;
  /**
   * The game that the sender is looking at. The command is refused if that is not the current one.
   */
  game?: string | null;
  type: "reset";
  settings?: Settings | null;
}
/**
 * The settings that a client asks for. All are optional: none at all is the classic game.
 */
export interface Settings {
  mode?: "coop" | "race" | "flags";
  preset?: ("classic" | "beginner" | "intermediate" | "expert") | null;
  width?: number | null;
  height?: number | null;
  mines?: number | null;
  /**
   * Rows of `*` (mine) and `.` (safe): play exactly this board.
   */
  layout?: string[] | null;
  deal?: ("safe" | "opening" | "no_guess" | "blind") | null;
  lives?: number | null;
  /**
   * How long the server holds the game back from spectators.
   */
  watch_delay_s?: number | null;
  /**
   * Race: false shows spectators only progress until the game is over.
   */
  watch_boards?: boolean;
  countdown_s?: number;
  /**
   * Race: how long a racer cannot move after hitting a mine.
   */
  freeze_s?: number;
  /**
   * Whether the room is listed for spectators.
   */
  public?: boolean;
}
/**
 * Put a name on one's own top-ten entry.
 */
export interface Sign {
  /**
   * A command with an id gets exactly one `ack` or `error` with that id, in the order sent.
   */
  id?: number | null;
  /**
   * The game that was won. It may be an earlier one.
   */
  game: string;
  type: "sign";
  name: string;
}
/**
 * Do nothing. The ack shows that the connection is alive and that earlier commands are answered.
 */
export interface Sync {
  /**
   * A command with an id gets exactly one `ack` or `error` with that id, in the order sent.
   */
  id?: number | null;
  /**
   * The game that the sender is looking at. The command is refused if that is not the current one.
   */
  game?: string | null;
  type: "sync";
}
/**
 * The answer to `hello`.
 */
export interface Welcome {
  type: "welcome";
  protocol: number;
  player: number;
  /**
   * Present it in a later `hello` to return to this seat.
   */
  token: string;
  watch_code: string;
}
/**
 * The whole room. It replaces whatever the client knew.
 */
export interface Snapshot {
  players: Player[];
  spectators: number;
  type: "snapshot";
  seq: number;
  settings: RoomSettings;
  game: Game;
}
/**
 * A seat in a room.
 */
export interface Player {
  id: number;
  name: string;
  host: boolean;
  online: boolean;
  bot: boolean;
}
/**
 * A room's settings with every default filled in. They never hold a layout.
 */
export interface RoomSettings {
  mode: "coop" | "race" | "flags";
  width: number;
  height: number;
  mines: number;
  deal: "safe" | "opening" | "no_guess" | "blind";
  lives: number;
  watch_delay_s: number;
  watch_boards: boolean;
  countdown_s: number;
  freeze_s: number;
  public: boolean;
}
/**
 * A game as one viewer may see it.
 */
export interface Game {
  status: "ready" | "countdown" | "playing" | "over";
  elapsed_ms: number;
  turn: number | null;
  scores: Score[];
  winners: number[];
  id: string;
  /**
   * Where a no-guess board begins.
   */
  start: Cell | null;
  boards: Board[];
}
/**
 * One side of a game of Flags.
 */
export interface Score {
  player: number;
  score: number;
}
/**
 * A place on a board, counted from 0: `x` is the column and `y` the row.
 */
export interface Cell {
  x: number;
  y: number;
}
/**
 * A board as one viewer may see it.
 */
export interface Board {
  status: "playing" | "won" | "lost";
  mines_left: number;
  lives: number;
  /**
   * How many safe cells are open.
   */
  cleared: number;
  /**
   * Whose board it is, or null if it is shared.
   */
  player: number | null;
  /**
   * One character a cell, or null if the board is hidden from this viewer.
   */
  rows: string[] | null;
}
/**
 * A change to one board.
 */
export interface Diff {
  status: "playing" | "won" | "lost";
  mines_left: number;
  lives: number;
  /**
   * How many safe cells are open.
   */
  cleared: number;
  type: "diff";
  seq: number;
  game: string;
  /**
   * An index into the game's boards.
   */
  board: number;
  by: number | null;
  cells: Run[];
  elapsed_ms: number;
}
/**
 * Cell characters that overwrite row `y`, rightwards from `x`.
 */
export interface Run {
  x: number;
  y: number;
  v: string;
}
/**
 * A change to the game as a whole.
 */
export interface Status {
  status: "ready" | "countdown" | "playing" | "over";
  elapsed_ms: number;
  turn: number | null;
  scores: Score[];
  winners: number[];
  type: "status";
  seq: number;
  game: string;
}
/**
 * A new game has been dealt.
 */
export interface NewGame {
  type: "reset";
  seq: number;
  settings: RoomSettings;
  game: Game;
}
/**
 * The server's clock: each second while playing, otherwise every five.
 */
export interface Tick {
  type: "tick";
  game: string;
  elapsed_ms: number;
}
/**
 * Who is in the room.
 */
export interface Presence {
  players: Player[];
  spectators: number;
  type: "presence";
}
/**
 * Sent to a winner who made the top ten.
 */
export interface Ranked {
  type: "ranked";
  game: string;
  rank: number;
}
/**
 * The command is done, and whatever it changed is stored.
 */
export interface Ack {
  type: "ack";
  id: number;
}
/**
 * The command was refused and changed nothing.
 */
export interface Error {
  type: "error";
  id: number | null;
  code:
    | "bad_message"
    | "off_board"
    | "bad_settings"
    | "stale_game"
    | "not_playing"
    | "use_start"
    | "frozen"
    | "not_your_turn"
    | "not_allowed"
    | "read_only"
    | "rate_limited"
    | "unavailable";
  message: string;
}
/**
 * The body of every error.
 */
export interface Problem {
  /**
   * The cause, in plain words.
   */
  detail: string;
}
/**
 * The answer of a health check that passed.
 */
export interface Health {
  status: "ok";
  version: string;
}
/**
 * The ways into a new room.
 */
export interface CreatedRoom {
  play_code: string;
  watch_code: string;
  host_token: string;
  play_url: string;
  watch_url: string;
}
/**
 * One line of a top ten.
 */
export interface TopScore {
  name: string;
  elapsed_ms: number;
  game: string;
  won_at: string;
}
/**
 * The fastest wins, and of equal times the earlier first.
 */
export interface TopTen {
  scores: TopScore[];
}
/**
 * How much work a layout is.
 */
export interface Stats {
  /**
   * 3BV: the fewest clicks that clear the board without chords.
   */
  bbbv: number;
  openings: number;
  islands: number;
}
/**
 * One move that changed a board.
 */
export interface Move {
  /**
   * `start` is the opening that the server makes for each racer.
   */
  kind: "click" | "mark" | "chord" | "bomb" | "start";
  player: number;
  board: number;
  x: number;
  y: number;
  elapsed_ms: number;
  cells: Run[];
}
/**
 * A game that is over.
 */
export interface GameRecord {
  id: string;
  settings: RoomSettings;
  layout: string[];
  elapsed_ms: number;
  ended_at: string;
  winners: number[];
  /**
   * Why a win cannot enter a top ten. Null for a win that can, and for a game that nobody won.
   */
  unranked: ("mode" | "chosen_board" | "custom_size" | "lives" | "together" | "bot" | "hint" | "too_easy") | null;
  stats: Stats;
  moves: Move[];
}
