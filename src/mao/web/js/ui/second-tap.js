// The second half of a double tap would say a phrase twice, or land on what the first uncovered.
// It is known by its time and place, since not every phone counts taps.

const DOUBLE_TAP_MS = 400;
const THUMB_PX = 20;

/** @type {MouseEvent | null} */
let last = null;
let isWary = false;

/** @type {(first: MouseEvent, second: MouseEvent) => boolean} */
function isDouble(first, second) {
  if (second.timeStamp - first.timeStamp > DOUBLE_TAP_MS) return false;
  const byKey = first.detail === 0 || second.detail === 0;
  const apart = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  return byKey ? first.target === second.target : apart < THUMB_PX;
}

document.addEventListener(
  "click",
  (event) => {
    if (isWary && last && isDouble(last, event)) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      last = event;
      isWary = false;
    }
  },
  { capture: true },
);

/** If the tap that is being handled turns out to be a double one, the rest of it does nothing. */
export function ignoreSecondTap() {
  isWary = true;
}
