// Generated from protocol/schema.json by scripts/generate.

export type Command = Hello | Click | Mark | Chord | Reset | Sign | Hint | Sync;
export type Event = Welcome | Snapshot | Diff | Status | NewGame | Tick | Presence | Ranked | Advice | Ack | Error;

export interface SweeproomProtocol {
  Command?: Command;
  Event?: Event;
  Problem?: Problem;
  Health?: Health;
  CreatedRoom?: CreatedRoom;
  TopScore?: TopScore;
  TopTen?: TopTen;
  Stats?: Stats;
  Credit?: Credit;
  FinalBoard?: FinalBoard;
  Move?: Move;
  GameRecord?: GameRecord;
  ReviewedMove?: ReviewedMove;
  Review?: Review;
  Risks?: Risks;
  Explanation?: Explanation;
  BoardFile?: BoardFile;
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
 * Co-op: ask for a safe cell, or else the best guess. The game is then unranked.
 */
export interface Hint {
  /**
   * A command with an id gets exactly one `ack` or `error` with that id, in the order sent.
   */
  id?: number | null;
  /**
   * The game that the sender is looking at. The command is refused if that is not the current one.
   */
  game?: string | null;
  type: "hint";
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
 * The answer to `hint`, sent before its ack.
 */
export interface Advice {
  type: "hint";
  game: string;
  x: number;
  y: number;
  /**
   * 0 for a safe cell. Otherwise there is none, and this is the best guess.
   */
  risk: number;
  proof: Proof | null;
}
/**
 * Why a cell is certainly safe.
 */
export interface Proof {
  /**
   * Open cells whose numbers prove it.
   */
  numbers: Cell[];
  /**
   * Whether they prove it only together with the number of mines.
   */
  uses_mine_count: boolean;
  reason: string;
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
 * How much work a layout is, and how much of it was done on the board that got furthest.
 */
export interface Stats {
  /**
   * 3BV: the fewest clicks that clear the board without chords.
   */
  bbbv: number;
  openings: number;
  islands: number;
  solved_bbbv: number;
  /**
   * Clicks, marks and chords that changed something. Others are not stored.
   */
  clicks: number;
  /**
   * Solved 3BV a second. Null if no time passed.
   */
  bbbv_per_s: number | null;
  /**
   * Solved 3BV a click. Null if there were none.
   */
  efficiency: number | null;
}
/**
 * What one player did in a game.
 */
export interface Credit {
  id: number;
  name: string;
  /**
   * Safe cells opened.
   */
  opened: number;
  /**
   * Mines that carry this player's mark at the end, or that they took in Flags.
   */
  marked: number;
  /**
   * Mines set off.
   */
  hit: number;
}
/**
 * A board at the end of its game.
 */
export interface FinalBoard {
  player: number | null;
  status: "playing" | "won" | "lost";
  rows: string[];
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
  start: Cell | null;
  players: Credit[];
  boards: FinalBoard[];
  moves: Move[];
}
/**
 * A click or chord, judged by what was open when it was made.
 */
export interface ReviewedMove {
  /**
   * An index into the game's moves.
   */
  move: number;
  x: number;
  y: number;
  /**
   * The exact chance of a mine; for a chord, the highest among its cells. Null if it was too hard to count.
   */
  risk: number | null;
  verdict: "safe" | "forced_guess" | "needless_guess" | "unknown";
  hit_mine: boolean;
  /**
   * The lowest risk that any cell had.
   */
  least_risk: number | null;
  /**
   * After a needless guess, a cell that was certainly safe.
   */
  safe_cell: Cell | null;
  /**
   * After a chord that hit a mine, the mark that was to blame.
   */
  wrong_mark: Cell | null;
}
/**
 * Each click and chord that opened something, in order.
 */
export interface Review {
  moves: ReviewedMove[];
}
/**
 * The exact chance of a mine in each closed cell.
 */
export interface Risks {
  /**
   * Row by row, with null for an open cell.
   */
  risk: (number | null)[][];
}
/**
 * Whether a cell was certainly safe, and why.
 */
export interface Explanation {
  proof: Proof | null;
}
/**
 * A board that was read from a file.
 */
export interface BoardFile {
  layout: string[];
  width: number;
  height: number;
  mines: number;
}
