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

/**
 * Ignore the second half of a double tap, which would land on whatever the first half uncovered.
 * @param {() => unknown} tapped
 * @returns {(event: MouseEvent) => unknown}
 */
export const singleTap = (tapped) => (event) => event.detail === 2 || tapped();
