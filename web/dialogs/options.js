/** The Options dialog. Each change takes effect at once. */

import { openDialog } from "../chrome/dialog.js";
import { h } from "../lib/dom.js";
import { choice, field, select } from "../lib/fields.js";
import { options, setOptions } from "../lib/options.js";

export function openOptions() {
  openDialog(
    "Options",
    h(
      "div",
      { class: "row" },
      field("Theme", picker("theme", { system: "System", light: "Light", dark: "Dark" })),
      field("Skin", picker("skin", { calm: "Calm", retro: "Retro" })),
    ),
    choice(toggle("zeros"), "Show zeros", "A faint 0 on cells that touch no mine."),
    choice(toggle("questionMarks"), "Use the ? mark", "Without it, a second right click clears an M."),
    choice(toggle("sound"), "Sound"),
  );
}

/**
 * @param {"theme" | "skin"} name
 * @param {Record<string, string>} choices
 */
function picker(name, choices) {
  const control = select(choices, options[name]);
  control.addEventListener("change", () => setOptions({ [name]: control.value }));
  return control;
}

/** @param {"zeros" | "questionMarks" | "sound"} name */
function toggle(name) {
  const control = h("input", { type: "checkbox", checked: options[name] });
  control.addEventListener("change", () => setOptions({ [name]: control.checked }));
  return control;
}
