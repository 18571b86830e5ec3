/** Choosing the settings of a game. */

/** @import { RoomSettings, Settings } from "../protocol.js" */
import { openFormDialog } from "../chrome/dialog.js";
import { h } from "../lib/dom.js";
import { field, tiles } from "../lib/fields.js";
import { DEALS, PRESETS, presetOf, sizeText } from "../lib/words.js";

/**
 * @param {RoomSettings | undefined} current
 * @param {(settings: Settings) => Promise<unknown>} play
 */
export function openDifficulty(current, play) {
  const size = current ?? PRESETS.classic;
  const presets = Object.entries(PRESETS).map(([name, preset]) => [name, [preset.label, sizeText(preset)]]);
  const boards = { ...Object.fromEntries(presets), custom: ["Custom", "Up to 100×100"] };
  const number = (/** @type {"width" | "height" | "mines"} */ name, min = 2, max = 100) =>
    h("input", { type: "number", name, min, max, value: size[name], required: true });
  const custom = h(
    "fieldset",
    { class: "row", "aria-label": "Custom size" },
    field("Width", number("width")),
    field("Height", number("height")),
    field("Mines", number("mines", 1, 9999)),
  );
  const dialog = openFormDialog(
    { title: "Difficulty", verb: "Start game", submit: () => play(read(entered())) },
    tiles("Board", "preset", boards, presetOf(size) ?? "custom"),
    custom,
    tiles(
      "Deal",
      "deal",
      {
        safe: [DEALS.safe, "The first click is no mine"],
        opening: [DEALS.opening, "The first click is a zero"],
        no_guess: [DEALS.no_guess, "Logic alone clears it"],
        blind: [DEALS.blind, "No protection"],
      },
      current?.deal ?? "safe",
    ),
  );
  const entered = () => Object.fromEntries(new FormData(custom.form ?? undefined));

  function update() {
    custom.hidden = custom.disabled = entered().preset !== "custom";
  }

  dialog.addEventListener("change", update);
  update();
}

/**
 * @param {Record<string, FormDataEntryValue>} entered
 * @returns {Settings}
 */
function read({ preset, width, height, mines, deal }) {
  const size =
    preset === "custom" ? { width: Number(width), height: Number(height), mines: Number(mines) } : { preset };
  return /** @type {Settings} */ ({ ...size, deal });
}
