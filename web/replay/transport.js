/** The controls of a replay: the timeline with its guesses, and the buttons and keys that move along it. */

/** @import { Child } from "../lib/dom.js" */
/** @import { Playback } from "./playback.js" */
import { onKeys } from "../board/keyboard.js";
import { button, fill, h, iconButton } from "../lib/dom.js";
import { icon } from "../lib/icons.js";

const SPEEDS = ["0.5", "1", "2", "4", "8"];

/**
 * @param {Playback} playback
 * @param {Child[]} tools Go at the end of the row of buttons.
 */
export function transport(playback, ...tools) {
  const step = (/** @type {number} */ by) => playback.seek(playback.made + by);
  const play = button({ class: "primary square" }, () => playback.toggle());
  const speed = h(
    "select",
    { "aria-label": "Speed" },
    ...SPEEDS.map((value) => h("option", { value, selected: value === "1" }, `${value}×`)),
  );
  speed.addEventListener("change", () => {
    playback.speed = Number(speed.value);
  });

  playback.watch(() => {
    const label = playback.playing ? "Pause" : "Play";
    if (play.ariaLabel === label) return;
    play.ariaLabel = play.title = label;
    fill(play, icon(playback.playing ? "pause" : "play"));
  });
  watchKeys(playback, step);
  const buttons = [
    iconButton("back", "Step back", () => step(-1)),
    play,
    iconButton("forward", "Step forward", () => step(1)),
  ];
  return h(
    "div",
    { class: "transport" },
    timeline(playback),
    h("div", { class: "tools" }, ...buttons, speed),
    h("div", { class: "tools" }, ...tools),
  );
}

/**
 * The guesses on this board, each with its place among the steps.
 * @param {Playback} playback
 */
export function guessesOf({ steps, verdicts, record }) {
  // In Flags a mine is the prize, so the review's idea of a guess does not apply.
  if (record.settings.mode === "flags") return [];
  return steps.flatMap((index, step) => {
    const move = verdicts.get(index);
    return move?.verdict.endsWith("guess") ? [{ step, move }] : [];
  });
}

/** @param {Playback} playback */
function timeline(playback) {
  const slider = h("input", { type: "range", min: 0, "aria-label": "Moves made" });
  const marks = h("div", { class: "timeline-marks", "aria-hidden": "true" });
  let drawn = "";
  slider.addEventListener("input", () => playback.seek(slider.valueAsNumber));
  playback.watch(() => {
    slider.max = String(playback.steps.length);
    slider.value = String(playback.made);
    if (drawn === `${playback.board} ${playback.verdicts.size}`) return;
    drawn = `${playback.board} ${playback.verdicts.size}`;
    const pins = guessesOf(playback).map(({ step, move }) => {
      const pin = h("span", { class: `pin ${move.verdict}` });
      pin.style.left = `${(100 * step) / playback.steps.length}%`;
      pin.addEventListener("click", () => playback.seek(step));
      return pin;
    });
    fill(marks, ...pins);
  });
  return h("div", { class: "timeline" }, marks, slider);
}

/**
 * @param {Playback} playback
 * @param {(by: number) => void} step
 */
function watchKeys(playback, step) {
  /** @type {Record<string, () => void>} */
  const anywhere = { j: () => step(-1), l: () => step(1) };
  /** Keys that the board and the controls have their own use for. @type {Record<string, () => void>} */
  const elsewhere = {
    ArrowLeft: () => step(-1),
    ArrowRight: () => step(1),
    Home: () => playback.seek(0),
    End: () => playback.seek(playback.steps.length),
  };
  onKeys(document.body, ["k"], () => playback.toggle());
  addEventListener("keydown", (event) => {
    const target = /** @type {HTMLElement} */ (event.target);
    if (event.ctrlKey || event.metaKey || event.altKey || target.closest("dialog, .menu")) return;
    const taken = event.defaultPrevented || target.matches("input, select");
    const toggles = event.key === " " && !event.defaultPrevented && !target.matches("button, select");
    const action = toggles ? () => playback.toggle() : (anywhere[event.key] ?? (taken ? null : elsewhere[event.key]));
    if (!action) return;
    event.preventDefault();
    action();
  });
}
