// For those who do not see the screen: the news, the clock, and where the focus goes in each phase.

/** @import { View } from "#wire" */
/** @import { Session } from "../net/session.js" */
import { newsOf, warningFor } from "../core/news.js";
import { t } from "../text/text.js";
import { announce } from "../ui/announce.js";
import { guideFocus } from "./landing.js";

/** @param {Session} session */
function warnOfClock(session) {
  let timer = 0;
  /** @type {number | undefined} */
  let due;
  session.watch(() => {
    const warning =
      session.status === "open" && !session.standsStill ? warningFor(session.view) : null;
    if (warning?.ends === due) return;
    due = warning?.ends;
    clearTimeout(timer);
    if (!warning) return;
    const wait = warning.ends - warning.seconds * 1000 - session.now();
    if (wait > 0) timer = window.setTimeout(() => announce(t.readOut.left(warning.seconds)), wait);
  });
  session.signal.addEventListener("abort", () => clearTimeout(timer));
}

/**
 * @param {Session} session
 * @param {Element} screen
 */
export function announceTable(session, screen) {
  /** @type {View | null} */
  let before = null;
  session.watch((notices) => {
    const { view, status } = session;
    if (status !== "open") {
      before = null;
    } else if (view !== before) {
      announce(...newsOf(notices, view, before));
      before = view;
    }
  });
  warnOfClock(session);
  guideFocus(session, screen);
}
