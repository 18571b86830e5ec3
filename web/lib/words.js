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
  return [preset && PRESETS[preset].label, sizeText(settings), settings.deal === "no_guess" && "no guess"]
    .filter(Boolean)
    .join(" · ");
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
  return `${(ms / 1000).toFixed(2)} s`;
}

/**
 * A chance in per cent. Only what is certain is shown as 0 or 100.
 * @param {number} chance
 */
export function percent(chance) {
  return chance === 0 || chance === 1 ? 100 * chance : Math.min(Math.max(Math.round(100 * chance), 1), 99);
}
