/** Numbers and settings as people read them. */

/** @import { RoomSettings } from "../protocol.js" */

export const PRESETS = {
  classic: { label: "Classic", width: 10, height: 10, mines: 10 },
  beginner: { label: "Beginner", width: 9, height: 9, mines: 10 },
  intermediate: { label: "Intermediate", width: 16, height: 16, mines: 40 },
  expert: { label: "Expert", width: 30, height: 16, mines: 99 },
};

/** @typedef {keyof typeof PRESETS} Preset */
/** @typedef {{width: number, height: number, mines: number}} Size */

export const DEALS = {
  safe: "Safe start",
  opening: "Opening",
  no_guess: "No guess",
  blind: "Blind",
};

export const MODES = {
  coop: { label: "Co-op", gist: "One board for all", rules: "Clear one board together, on shared lives." },
  race: {
    label: "Race",
    gist: "First to clear wins",
    rules: "Everyone gets the same board, and the first to clear it wins. A mine costs a life and freezes you.",
  },
  flags: {
    label: "Flags",
    gist: "Two hunt mines",
    rules: "Take turns to find the mines. A mine scores and keeps your turn, and more than half of them wins.",
  },
};

/**
 * A name to go inside a sentence, fenced so that its writing direction does not move the words around it.
 * @param {string} name
 */
export function isolated(name) {
  return `\u2068${name}\u2069`;
}

/**
 * @param {Size} size
 * @returns {Preset | undefined}
 */
export function presetOf(size) {
  return /** @type {Preset[]} */ (Object.keys(PRESETS)).find((name) => sizeText(PRESETS[name]) === sizeText(size));
}

/** @param {Size} size */
export function sizeText({ width, height, mines }) {
  return `${width}×${height}, ${counted(mines, "mine")}`;
}

/** @param {RoomSettings} settings */
export function settingsText(settings) {
  const preset = presetOf(settings);
  const kind = settings.mode === "coop" ? preset && PRESETS[preset].label : MODES[settings.mode].label;
  return [kind, sizeText(settings), settings.deal === "no_guess" && "no guess"].filter(Boolean).join(" · ");
}

/**
 * @param {number} count
 * @param {string} one
 * @param {string} [many]
 */
export function counted(count, one, many = `${one}s`) {
  return `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
}

/** @param {number} ms */
export function seconds(ms) {
  return `${(ms / 1000).toFixed(2)}\u00a0s`;
}

/**
 * A chance in per cent. Only what is certain is shown as 0 or 100.
 * @param {number} chance
 */
export function percent(chance) {
  return chance === 0 || chance === 1 ? 100 * chance : Math.min(Math.max(Math.round(100 * chance), 1), 99);
}
