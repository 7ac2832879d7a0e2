// Focus is never left on nothing, from where a keyboard or a screen reader starts all over again.

const NAMED = "[aria-label], [aria-labelledby], main";

let isDrawing = false;
/** Until a key is pressed, a ring round the hand would only puzzle. */
let focusVisible = false;

for (const type of ["keydown", "pointerdown"]) {
  const note = () => {
    focusVisible = type === "keydown";
  };
  globalThis.document?.addEventListener(type, note, { capture: true });
}

/** Whether nothing that can be used has the focus. */
export function isFocusLost() {
  const active = document.activeElement;
  return !active || active === document.body || active.matches(":disabled");
}

/**
 * Focus a control, or a heading or group that the Tab key does not stop at.
 * @param {Element | null | undefined} element
 */
export function focusOn(element) {
  if (!(element instanceof HTMLElement)) return;
  if (element.tabIndex < 0) element.tabIndex = -1;
  element.focus({ preventScroll: true, focusVisible });
}

/**
 * If drawing takes away what had the focus, the group round it gets it. Another control would not
 * do: a second press of Enter would play the next card.
 * @param {() => void} draw
 */
export function keepFocus(draw) {
  if (isDrawing) return draw();
  /** @type {Element[]} */
  const places = [];
  let at = document.activeElement === document.body ? null : document.activeElement;
  for (; at; at = at.parentElement?.closest(NAMED) ?? null) places.push(at);
  isDrawing = true;
  try {
    draw();
  } finally {
    isDrawing = false;
  }
  if (places.length === 0 || !isFocusLost()) return;
  const nearest = places.find((one) => one.isConnected && !one.matches(":disabled"));
  focusOn(nearest ?? document.querySelector("main"));
}
