/** A drop-down menu that works by mouse, touch and keyboard. */

import { button, h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";

/** @typedef {[label: string, action: () => void]} MenuItem */

/**
 * @param {string} label
 * @param {MenuItem[]} entries
 */
export function menu(label, entries) {
  const items = entries.map(([text, action]) =>
    button(
      { role: "menuitem", tabindex: -1 },
      () => {
        close();
        action();
      },
      text,
    ),
  );
  const list = h("div", { role: "menu", "aria-label": label, hidden: true }, ...items);
  const attributes = { class: "quiet", "aria-haspopup": "menu", "aria-expanded": "false" };
  const opener = button(attributes, () => (list.hidden ? open(0) : close()), label, icon("down"));
  const element = h("div", { class: "menu" }, opener, list);

  /** @param {boolean} shown */
  function show(shown) {
    list.hidden = !shown;
    opener.setAttribute("aria-expanded", String(shown));
  }

  /** @param {number} index Counted from the end if negative. */
  function open(index) {
    show(true);
    items.at(index % items.length)?.focus();
  }

  function close() {
    show(false);
    opener.focus();
  }

  element.addEventListener("keydown", (event) => {
    const at = items.indexOf(/** @type {HTMLButtonElement} */ (event.target));
    const next = { ArrowDown: at + 1, ArrowUp: Math.max(at, 0) - 1, Home: 0, End: -1 }[event.key];
    if (next !== undefined) {
      event.preventDefault();
      open(next);
    } else if (!list.hidden && (event.key === "Escape" || event.key === "Tab")) {
      close();
    }
  });
  // Safari does not focus a button that is clicked, so losing focus cannot be what closes the menu.
  addEventListener("pointerdown", ({ target }) => element.contains(/** @type {Node} */ (target)) || show(false));
  return element;
}
