// A phone that locks itself while the others play would miss its turn.

/** @import { Session } from "../net/session.js" */
import { isDealtIn } from "../core/seating.js";

/**
 * Keep the screen on while this player is in a round. Browsers offer that only over HTTPS.
 * @param {Pick<Session, "watch" | "signal" | "view">} session
 * @param {Pick<WakeLock, "request"> | undefined} screen
 */
export function keepAwake(session, screen = navigator.wakeLock) {
  /** @type {Promise<WakeLockSentinel | null> | null} */
  let held = null;
  const letGo = () => {
    held?.then((lock) => lock?.release());
    held = null;
  };
  session.watch(async () => {
    const { view } = session;
    if (view.phase !== "round" || !isDealtIn(view)) return letGo();
    if (held || !screen) return;
    const asked = screen.request("screen").catch(() => null);
    held = asked;
    const lapse = () => {
      if (held === asked) held = null;
    };
    // It is refused or taken away while the page is hidden, and asked for again with the next news.
    const lock = await asked;
    if (lock) lock.onrelease = lapse;
    else lapse();
  });
  session.signal.addEventListener("abort", letGo);
}
