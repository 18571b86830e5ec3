/** A list on the page that follows a list of things, and keeps each one's element, so that focus survives. */

/**
 * @template Item
 * @param {HTMLElement} container
 * @param {(item: Item) => unknown} keyOf
 * @param {(item: Item) => {element: HTMLElement, update: (item: Item, index: number) => void}} make
 * @returns {(items: Item[]) => void}
 */
export function liveList(container, keyOf, make) {
  /** @type {Map<unknown, ReturnType<typeof make>>} */
  let rows = new Map();
  return (items) => {
    const old = rows;
    rows = new Map(items.map((item) => [keyOf(item), old.get(keyOf(item)) ?? make(item)]));
    const focused = /** @type {HTMLElement | null} */ (document.activeElement);
    for (const [key, { element }] of old) if (!rows.has(key)) element.remove();
    [...rows.values()].forEach(({ element, update }, index) => {
      if (container.children[index] !== element) container.insertBefore(element, container.children[index] ?? null);
      update(items[index], index);
    });
    if (focused !== document.activeElement) (focused?.isConnected ? focused : container).focus({ preventScroll: true });
  };
}
