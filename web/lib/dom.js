/** Building elements. Text only ever goes in as text nodes, so a name cannot become markup. */

/** @import { IconName } from "./icons.js" */
import { icon } from "./icons.js";

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */

/**
 * Make an element. An attribute that is false or missing is left out, and so is such a child.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === null || value === undefined) continue;
    element.setAttribute(name, value === true ? "" : String(value));
  }
  fill(element, ...children);
  return element;
}

/**
 * Replace an element's children.
 * @param {Element} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren(.../** @type {(Node | string)[]} */ (children.filter(Boolean)));
}

/**
 * Set an element's text, and leave the page alone if it is the same.
 * @param {Element} element
 * @param {string | number} text
 */
export function setText(element, text) {
  if (element.textContent !== String(text)) element.textContent = String(text);
}

/**
 * @param {Attributes} attributes
 * @param {() => void} action
 * @param {Child[]} children
 */
export function button(attributes, action, ...children) {
  const element = h("button", { type: "button", ...attributes }, ...children);
  element.addEventListener("click", action);
  return element;
}

/**
 * A button that shows an icon alone.
 * @param {IconName} name
 * @param {string} label
 * @param {() => void} action
 */
export function iconButton(name, label, action) {
  return button({ class: "quiet square", "aria-label": label, title: label }, action, icon(name));
}

/**
 * A form that stays on the page when it is sent.
 * @param {Attributes} attributes
 * @param {() => void} action
 * @param {Child[]} children
 */
export function form(attributes, action, ...children) {
  const element = h("form", attributes, ...children);
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    action();
  });
  return element;
}

/**
 * A player's name, isolated so that its writing direction does not move the text around it.
 * @param {string} name
 */
export function nameText(name) {
  return h("bdi", { class: "name" }, name);
}

/**
 * @param {string} kind Classes of controls.css.
 * @param {string[]} titles
 * @param {HTMLElement[]} rows
 */
export function dataTable(kind, titles, rows) {
  const heads = titles.map((title) => h("th", { scope: "col" }, title));
  return h("table", { class: kind }, h("thead", {}, h("tr", {}, ...heads)), h("tbody", {}, ...rows));
}

/**
 * A titled box in a sidebar.
 * @param {string} title
 * @param {Child[]} children
 */
export function card(title, ...children) {
  return h("section", { class: "card", "aria-label": title }, h("h2", {}, title), ...children);
}
