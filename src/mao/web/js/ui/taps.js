// Taps that were not meant: the second half of a double one, and one aimed at what has just changed.

const DOUBLE_TAP_MS = 400;
const THUMB_PX = 20;
// A thumb that is on its way takes about this long to stop.
const REACTION_MS = 450;

/** @type {{click: MouseEvent, control: Element | null} | null} */
let last = null;
let isWary = false;
let byFinger = false;

/**
 * A mouse counts its clicks. Not every phone counts taps, so those are known by time and place.
 * @type {(first: MouseEvent, second: MouseEvent) => boolean}
 */
function isDouble(first, second) {
  const isSoon = second.timeStamp - first.timeStamp < DOUBLE_TAP_MS;
  const byKey = first.detail === 0 || second.detail === 0;
  if (byKey) return isSoon && first.target === second.target;
  if (!byFinger) return second.detail > 1;
  const apart = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  return isSoon && apart < THUMB_PX;
}

/**
 * The rest of a double tap never counts on something that its first half uncovered.
 * @param {MouseEvent} click
 */
function screen(click) {
  const control = /** @type {Element} */ (click.target).closest("button, dialog");
  const isUncovered = control !== null && control !== last?.control;
  if (last && (isWary || isUncovered) && isDouble(last.click, click)) {
    click.preventDefault();
    click.stopPropagation();
  } else {
    last = { click, control };
    isWary = false;
  }
}

/** @param {PointerEvent} event */
function notePointer({ pointerType }) {
  byFinger = pointerType !== "mouse";
}

document.addEventListener("pointerdown", notePointer, { capture: true });
document.addEventListener("click", screen, { capture: true });

/**
 * For a control on which a double tap counts once.
 * @param {() => unknown} tapped
 */
export const singleTap = (tapped) => () => {
  isWary = true;
  return tapped();
};

/**
 * Take no taps for a moment. Keys still work, since the focus stays with its control.
 * @param {Element} element
 */
export const holdOff = (element) =>
  element.animate({ pointerEvents: ["none", "none"] }, REACTION_MS);

/** @param {Element} element */
export const isHeldOff = (element) => getComputedStyle(element).pointerEvents === "none";

/** @param {unknown} element */
const isField = (element) =>
  element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement;

/**
 * For `mousedown`: a tap beside a field leaves the keyboard up, so nothing moves under the thumb.
 * @param {MouseEvent} event
 */
export function keepKeyboard(event) {
  if (isField(document.activeElement) && !isField(event.target)) event.preventDefault();
}
