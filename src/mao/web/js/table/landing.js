// Where the focus goes when a phase begins, or when whatever had it is shut.

/** @import { Session } from "../net/session.js" */
import { focusOn, isFocusLost } from "../ui/focus.js";

/** Never a control, so that a key pressed for the last screen does nothing on this one. */
const LANDINGS = [".round-table :is(.hand, .face-down)", "main h2:not(.unseen)", "main"];

export function land() {
  focusOn(LANDINGS.map((place) => document.querySelector(place)).find(Boolean));
}

/**
 * @param {Session} session
 * @param {Element} screen
 */
export function guideFocus({ signal }, screen) {
  /** @type {Element | null} */
  let main = null;
  const check = () => {
    if (document.querySelector("dialog[open]")) return;
    const before = main;
    main = screen.querySelector("main");
    if (main !== before && (isFocusLost() || document.activeElement === main)) land();
  };
  // The screen also changes by itself, as when the result takes the place of the last card.
  const observer = new MutationObserver(check);
  observer.observe(screen, { childList: true, subtree: true });
  signal.addEventListener("abort", () => observer.disconnect());
  // A sheet gives the focus back to what opened it, which may be gone.
  const sheetClosed = () => {
    main = null;
    check();
  };
  document.addEventListener("close", sheetClosed, { capture: true, signal });
}
