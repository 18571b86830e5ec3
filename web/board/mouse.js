/**
 * Playing by mouse. These are mouse events because pointer events report only the first button of a chord.
 * Marks come from `mousedown` alone: systems differ in whether and when `contextmenu` follows.
 */

/** @import { Hands } from "./hands.js" */
/** @import { BoardView } from "./view.js" */

const [LEFT, MIDDLE, RIGHT] = [0, 1, 2];
const LEFT_AND_RIGHT_HELD = 0b11;

/**
 * @param {BoardView} view
 * @param {Hands} hands
 * @param {() => boolean} touchedLately Browsers follow a touch with mouse events of their own making.
 */
export function watchMouse(view, hands, touchedLately) {
  /** What the next release does. @type {"open" | "chord" | null} */
  let gesture = null;
  let rightButtonIsOurs = false;

  /** @param {MouseEvent} event */
  function preview(event) {
    if (gesture) hands.press(view.cellAt(event), gesture === "chord");
  }

  function cancel() {
    gesture = null;
    hands.press(null);
  }

  view.element.addEventListener("mousedown", (event) => {
    const cell = view.cellAt(event);
    if (cell === null || touchedLately() || event.altKey) return;
    if (event.button === MIDDLE) event.preventDefault();
    if (event.button === RIGHT) rightButtonIsOurs = true;
    if (event.button === MIDDLE || (event.buttons & LEFT_AND_RIGHT_HELD) === LEFT_AND_RIGHT_HELD) gesture = "chord";
    else if (event.button === RIGHT || (event.button === LEFT && event.ctrlKey)) hands.mark(cell);
    else if (event.button === LEFT) gesture = "open";
    preview(event);
  });

  addEventListener("mousemove", preview);
  addEventListener("blur", cancel);

  addEventListener("mouseup", (event) => {
    // Windows opens its menu on release, which may be off the board by then.
    if (event.button === RIGHT) {
      setTimeout(() => {
        rightButtonIsOurs = false;
      });
    }
    if (!gesture) return;
    const [action, cell] = [gesture, view.cellAt(event)];
    cancel();
    if (cell !== null) hands[action](cell);
  });

  addEventListener("contextmenu", (event) => {
    if (gesture || rightButtonIsOurs) event.preventDefault();
  });
  view.element.addEventListener("auxclick", (event) => event.preventDefault());
}
